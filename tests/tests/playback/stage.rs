//! Short ways to write a blueprint, play it and read what happened.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use wbp::{Anim, AnyInstance, Class, Event, Instance, Play, Property, Value, WidgetRef, host};
use wbp_tests::Files;

/// A project's own widget has every property.
const WIDGET: &str = "{ name = 'W', kind = 'TextBlock', class = 'Any', text = 'rest' }";

pub const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// The line that declares `W` with these further keys.
pub fn widget(keys: &str) -> String {
    format!("widget = [{{ name = 'W', kind = 'TextBlock', class = 'Any', {keys} }}]\n")
}

/// A track of the widget `W`. `rest` holds its keys and any options.
pub fn track(property: &str, rest: &str) -> String {
    format!("{{ widget = 'W', property = '{property}', {rest} }}")
}

/// The keys of a straight line that starts at time 0.
pub fn line(from: f32, to: f32, seconds: f64) -> String {
    format!("keys = [{{ time = 0, value = {from} }}, {{ time = {seconds}, value = {to} }}]")
}

pub fn ramp(property: &str, from: f32, to: f32, seconds: f64) -> String {
    track(property, &line(from, to, seconds))
}

pub fn additive(property: &str, from: f32, to: f32, seconds: f64) -> String {
    track(property, &format!("additive = true, {}", line(from, to, seconds)))
}

pub fn animation(name: &str, tracks: &[String], events: &[(&str, f64)]) -> String {
    let events: Vec<_> = events.iter().map(|(name, time)| format!("{{ name = '{name}', time = {time} }}")).collect();
    format!("[[animation]]\nname = '{name}'\ntrack = [{}]\nevent = [{}]\n", tracks.join(", "), events.join(", "))
}

/// `Fade`, which takes opacity from 0 to 1 in a second.
pub fn fade(events: &[(&str, f64)]) -> String {
    animation("Fade", &[ramp("opacity", 0.0, 1.0, 1.0)], events)
}

/// A class whose one widget is `W`.
pub fn class(animations: &[String]) -> Class {
    wbp_tests::load(&format!("widget = [{WIDGET}]\n{}", animations.concat()))
}

/// Three blueprints that each have `W` and these animations. `Middle` is nested in the root, and `Inner` in that.
pub fn nest(animations: &[String], overrides: &str) -> Class {
    let body = |nested: &str| format!("widget = [{WIDGET}, {nested}]\n{}", animations.concat());
    Files::new()
        .blueprint("inner", &body(""))
        .blueprint("middle", &body("{ name = 'Inner', blueprint = 'inner.wbp.toml' }"))
        .blueprint(
            "outer",
            &body(&format!("{{ name = 'Middle', blueprint = 'middle.wbp.toml', set = {{ {overrides} }} }}")),
        )
        .load("outer.wbp.toml")
        .expect("the blueprints load")
}

pub fn instance(class: &Class) -> Instance<()> {
    Instance::with_class((), class).expect("a struct with no fields binds to any class")
}

/// An instance, with its animations and widgets reached by name.
pub struct Stage(Box<AnyInstance>);

impl Stage {
    pub fn new(animations: &[String]) -> Self {
        Self::of(&class(animations))
    }

    pub fn of(class: &Class) -> Self {
        Self(Box::new(instance(class)))
    }

    /// An instance of a whole blueprint, given without its `format` line.
    #[track_caller]
    pub fn load(body: &str) -> Self {
        Self::of(&wbp_tests::load(body))
    }

    /// One animation, just started.
    pub fn playing(animation: String, play: Play) -> Self {
        let mut stage = Self::new(&[animation]);
        let anim = stage.only();
        stage.play(anim, play).expect("the play is accepted");
        stage
    }
}

impl Deref for Stage {
    type Target = AnyInstance;

    fn deref(&self) -> &AnyInstance {
        &self.0
    }
}

impl DerefMut for Stage {
    fn deref_mut(&mut self) -> &mut AnyInstance {
        &mut self.0
    }
}

pub trait ByName {
    fn anim(&self, name: &str) -> Anim;
    /// The first animation.
    fn only(&self) -> Anim;
    fn w(&self) -> WidgetRef;
    fn inside(&mut self, name: &str) -> &mut AnyInstance;
    fn start(&mut self, name: &str, play: Play);
    /// Ticks by `milliseconds`.
    fn after(&mut self, milliseconds: u64) -> &mut Self;
    fn put(&mut self, property: Property, value: impl Into<Value>);
    fn give(&mut self, param: &str, value: impl Into<Value>) -> &mut Self;
    fn turn(&mut self, state: &str, on: bool) -> &mut Self;
    fn value(&self, property: Property) -> Value;
    fn text(&self) -> String;
    fn opacity(&self) -> f32;
    fn rotation(&self) -> f32;
    /// Drains the events, and gives them as words.
    fn log(&mut self) -> String;
}

impl ByName for AnyInstance {
    fn anim(&self, name: &str) -> Anim {
        self.variable(name).expect("the animation exists").anim()
    }

    fn only(&self) -> Anim {
        self.variables().next().expect("there is an animation").anim()
    }

    fn w(&self) -> WidgetRef {
        self.class().widget("W").expect("the widget exists")
    }

    fn inside(&mut self, name: &str) -> &mut AnyInstance {
        self.child(self.class().widget(name).expect("the widget exists")).expect("it nests a blueprint")
    }

    fn start(&mut self, name: &str, play: Play) {
        self.play(self.anim(name), play).expect("the play is accepted");
    }

    fn after(&mut self, milliseconds: u64) -> &mut Self {
        self.tick(ms(milliseconds));
        self
    }

    fn put(&mut self, property: Property, value: impl Into<Value>) {
        self.set(self.w(), property, value).expect("the value is accepted");
    }

    fn value(&self, property: Property) -> Value {
        self.get(self.w(), property).expect("the widget has the property")
    }

    fn give(&mut self, param: &str, value: impl Into<Value>) -> &mut Self {
        host::set_param(self, param, value).expect("the value is accepted");
        self
    }

    fn turn(&mut self, state: &str, on: bool) -> &mut Self {
        host::set_state(self, state, on).expect("the state exists");
        self
    }

    fn text(&self) -> String {
        self.value(Property::Text).as_str().expect("a text").to_owned()
    }

    fn opacity(&self) -> f32 {
        self.value(Property::Opacity).numbers()[0]
    }

    fn rotation(&self) -> f32 {
        self.value(Property::Rotation).numbers()[0]
    }

    fn log(&mut self) -> String {
        self.drain_events().iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

pub fn word(event: &Event) -> String {
    match event {
        Event::Started(_) => "Started".into(),
        Event::Looped(_, 1) => "Looped".into(),
        Event::Looped(_, count) => format!("Looped*{count}"),
        Event::Named(_, name) => name.as_str().into(),
        Event::Finished(_) => "Finished".into(),
        Event::Stopped(_) => "Stopped".into(),
        other => panic!("{other:?} needs a word"),
    }
}

/// Asserts equality to a few roundings of an `f32`.
#[track_caller]
pub fn near(found: f32, expected: f32) {
    assert!((found - expected).abs() <= 1e-6 * expected.abs().max(1.0), "found {found}, expected {expected}");
}
