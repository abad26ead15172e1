//! A blueprint as its file gives it: names unresolved, and a span on all that a diagnostic may point at.

use std::sync::Arc;

pub use wbp_model::{Assignment, Ease, ExtrapolationMode, Tangent};
use wbp_model::{
    Condition, Keyframe, Literal, Operand, ParamType, Property, Section, Shape, Text, Themed, Time, Transition, Value,
    Way, WidgetType, extent,
};

use crate::rules::{FileRules, Target};
use crate::{Source, Span, Spanned, Theme};

/// What a reader could make of one file.
#[derive(Debug)]
pub struct Blueprint {
    /// The file.
    pub source: Arc<Source>,
    /// The blueprint's name.
    pub name: String,
    /// How its format is checked.
    pub rules: &'static FileRules,
    /// What it inherits from.
    pub parent: Option<Spanned<Reference>>,
    /// Whether its format requires a parent, and the file names none.
    pub lacks_parent: bool,
    /// Where the blueprint went, if the file is only what a move left behind.
    pub moved_to: Option<Reference>,
    /// Changes to the widgets that it inherits.
    pub overrides: Vec<Override>,
    /// Its own widgets.
    pub widgets: Vec<Arc<Widget>>,
    /// Its own animations.
    pub animations: Vec<Arc<Animation>>,
    /// Its own parameters.
    pub params: Vec<Arc<Param>>,
    /// Its own states.
    pub states: Vec<Arc<State>>,
    /// The theme that it names.
    pub theme: Option<Spanned<Arc<Theme>>>,
    /// The size of the screen that it was designed for.
    pub resolution: Option<[f32; 2]>,
    /// How an instance comes and goes.
    pub screen: Screen,
    /// What an asset loses in translation, in words, other than a widget's values and what has a diagnostic.
    pub left_out: Vec<String>,
    /// Every mention of a parameter, other than in what a widget passes on.
    pub param_uses: Vec<ParamUse>,
    /// Every mention of a token.
    pub token_uses: Vec<Spanned<String>>,
    /// What the reader had to leave out.
    pub gaps: Gaps,
    /// Whether its text has an error that no theme could mend.
    pub is_malformed: bool,
}

impl Blueprint {
    /// A blueprint with nothing in it yet.
    pub fn new(source: Arc<Source>, rules: &'static FileRules) -> Self {
        let file = source.path().file_stem().unwrap_or_default().to_string_lossy();
        let name = match file.rsplit_once('.') {
            Some((stem, suffix)) if suffix.eq_ignore_ascii_case("wbp") => stem.to_owned(),
            _ => file.into_owned(),
        };
        let (parent, lacks_parent, moved_to, overrides, widgets, animations, gaps) = Default::default();
        let (params, states, theme, param_uses, token_uses) = Default::default();
        Self {
            source,
            name,
            rules,
            parent,
            lacks_parent,
            moved_to,
            overrides,
            widgets,
            animations,
            params,
            states,
            theme,
            resolution: None,
            left_out: Vec::new(),
            screen: Screen::default(),
            param_uses,
            token_uses,
            gaps,
            is_malformed: false,
        }
    }

    /// Stands in for a file that could not be read.
    pub fn unreadable(source: Arc<Source>) -> Self {
        Self { gaps: Gaps::ALL, ..Self::new(source, &FileRules::STRICT) }
    }
}

/// Which lists are incomplete after an error. A name that is absent from one is not reported: it may be in the gap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gaps {
    /// Some widgets are unknown.
    pub widgets: bool,
    /// Some animations or events are unknown.
    pub animations: bool,
    /// Some parameters are unknown.
    pub params: bool,
    /// Some states are unknown.
    pub states: bool,
}

impl Gaps {
    /// Nothing is known for sure.
    pub const ALL: Self = Self { widgets: true, animations: true, params: true, states: true };

    /// What is unknown in either.
    pub fn union(self, other: Self) -> Self {
        Self {
            widgets: self.widgets || other.widgets,
            animations: self.animations || other.animations,
            params: self.params || other.params,
            states: self.states || other.states,
        }
    }

    /// Whether some of the things of this sort are unknown.
    pub fn has(self, target: Target) -> bool {
        match target {
            Target::Widget | Target::List => self.widgets,
            Target::Animation => self.animations,
            Target::Param => self.params,
            Target::State => self.states,
        }
    }
}

/// Another blueprint, or a class.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reference {
    /// A path from the referring file's folder. The file must exist.
    File(String),
    /// A class of another tool's, which may not be found.
    Class {
        /// Where that tool looks for it.
        package: String,
        /// Its name there.
        name: String,
        /// Whether it is written in code, and not generated from a blueprint.
        is_native: bool,
        /// What it is named for.
        usage: Usage,
    },
}

/// What a class is named for, which decides the redirects that apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Usage {
    /// As a parent, or as the type of something.
    Type,
    /// As the class of a placed widget.
    Instance,
}

impl Reference {
    /// The class at an asset's `path`.
    pub(crate) fn class(path: &wbp_unreal::asset::ObjectPath, usage: Usage) -> Self {
        Self::Class {
            package: path.package.clone(),
            name: path.name.clone(),
            is_native: path.module().is_some(),
            usage,
        }
    }

    /// Whether it names a class that is written in code.
    pub fn is_native(&self) -> bool {
        matches!(self, Self::Class { is_native: true, .. })
    }
}

impl std::fmt::Display for Reference {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::File(path) => f.write_str(path),
            Self::Class { package, name, .. } => write!(f, "{package}.{name}"),
        }
    }
}

/// A widget.
#[derive(Debug)]
pub struct Widget {
    /// Its name.
    pub name: Spanned<String>,
    /// What it is, unless that was reported as unreadable.
    pub ty: Option<Spanned<WidgetType>>,
    /// The blueprint or class that it is an instance of.
    pub instance_of: Option<Spanned<Reference>>,
    /// The class that an asset gives it, even if that is one of the engine's.
    pub class: Option<Reference>,
    /// Whether an asset gives it a variable. `None` leaves that to its class.
    pub is_variable: Option<bool>,
    /// The name of the widget that holds it.
    pub parent: Option<Spanned<String>>,
    /// The inherited widget that it is the content of, if that exists.
    pub fills: Option<String>,
    /// The slot that it fills in the blueprint that its parent nests.
    pub slot: Option<Spanned<String>>,
    /// The theme's style that it starts from.
    pub style: Option<Spanned<String>>,
    /// Its resting values and settings.
    pub assignments: Vec<Spanned<Assignment>>,
    /// What it changes inside its nested blueprint.
    pub overrides: Vec<Override>,
    /// What it gives to the parameters of its nested blueprint.
    pub passed: Vec<Passed>,
    /// The keys that only controls and lists have.
    pub interaction: Interaction,
    /// The paths of stored values that wbp has no key for, and of those that it changes, each with how in brackets.
    pub left_out: Vec<String>,
}

/// The keys of a widget that say how it takes input, other than properties and settings.
#[derive(Debug, Default)]
pub struct Interaction {
    /// A combo box's options.
    pub options: Option<Spanned<Vec<Spanned<Text>>>>,
    /// The blueprint of a list's rows, or of a combo box's options.
    pub entry: Option<Spanned<Reference>>,
    /// Where the focus goes from it: left, up, right and down.
    pub neighbors: Option<Box<Spanned<Neighbors>>>,
}

/// A widget's `navigation`.
pub type Neighbors = [Way<Spanned<String>>; 4];

/// How an instance comes and goes. What is not given is inherited.
#[derive(Debug, Default)]
pub struct Screen {
    /// The name of the animation that it appears with.
    pub enter: Option<Spanned<String>>,
    /// The name of the one that it leaves with.
    pub exit: Option<Spanned<String>>,
    /// The name of the widget that has the focus first.
    pub focus: Option<Spanned<String>>,
    /// The name of the widget that the back button presses.
    pub back: Option<Spanned<String>>,
    /// Whether what lies beneath stays visible.
    pub is_modal: Option<bool>,
}

/// What a widget gives to a parameter of the blueprint that it nests.
#[derive(Debug)]
pub struct Passed {
    /// The parameter's name there.
    pub name: Spanned<String>,
    /// The value.
    pub value: Spanned<PassedValue>,
}

/// A value whose type is another file's to say.
#[derive(Debug)]
pub enum PassedValue {
    /// One that is still to be read.
    Literal(Literal),
    /// One of this blueprint's parameters.
    Param(Spanned<String>),
    /// A text that has a key or arguments.
    Text(Operand),
}

/// A parameter.
#[derive(Debug)]
pub struct Param {
    /// Its name.
    pub name: Spanned<String>,
    /// What it holds.
    pub ty: Spanned<ParamType>,
    /// Its value until it is given another.
    pub default: Themed<Value>,
    /// How it moves to a new value.
    pub transition: Option<Transition>,
}

/// A `{ param = "…" }`.
#[derive(Debug)]
pub struct ParamUse {
    /// The parameter's name.
    pub name: Spanned<String>,
    /// What its place takes.
    pub shape: Shape,
}

/// A state.
#[derive(Debug)]
pub struct State {
    /// Its name.
    pub name: Spanned<String>,
    /// What makes it active, other than code.
    pub when: Option<Condition>,
    /// The name of the widget of which that must hold.
    pub of: Option<Spanned<String>>,
    /// Its values. One with an empty path is for the whole instance.
    pub set: Vec<Override>,
    /// How they come and go.
    pub transition: Option<Transition>,
    /// The names of the animations that it plays: on entering, over and over, and on leaving.
    pub plays: [Option<Spanned<String>>; 3],
}

/// A value that a `set` gives to a widget.
#[derive(Debug)]
pub struct Override {
    /// The widget's name, after those of the nested widgets that lead to it, joined by dots.
    pub path: String,
    /// The value.
    pub assignment: Spanned<Assignment>,
}

/// An animation.
#[derive(Clone, Debug)]
pub struct Animation {
    /// Its name.
    pub name: Spanned<String>,
    /// The name of its movie scene, or where the file says that it has none.
    pub movie_scene: Spanned<Option<String>>,
    /// Its label, which is its name unless the file gives one.
    pub label: Spanned<String>,
    /// Its length, if the file gives one.
    pub length: Option<Themed<Time>>,
    /// Every mention of a widget, including those by tracks that could not be read.
    pub targets: Vec<Spanned<String>>,
    /// Its tracks.
    pub tracks: Vec<Track>,
    /// Its events.
    pub events: Vec<Event>,
}

impl Animation {
    /// The length: as given, or else up to the last key or event.
    pub fn length(&self) -> Time {
        let keys = self.tracks.iter().flat_map(|track| &track.keys).map(|key| *key.time);
        let last = || keys.chain(self.events.iter().map(|event| *event.time)).fold(Time::ZERO, Time::max);
        self.length.as_ref().map_or_else(last, |length| length.value)
    }
}

/// A named moment of an animation.
#[derive(Clone, Debug)]
pub struct Event {
    /// Its name.
    pub name: Spanned<String>,
    /// When it fires.
    pub time: Spanned<Time>,
    /// How `time` is written, if that names a token.
    pub written_time: Option<Box<Literal>>,
}

/// The keys of one property of one widget.
#[derive(Clone, Debug)]
pub struct Track {
    /// The widget's name, or `None` for the whole instance.
    pub widget: Option<String>,
    /// What it animates.
    pub property: Spanned<Property>,
    /// The one component that it animates, if not all.
    pub component: Option<u8>,
    /// Whether it adds to the value in place of setting it.
    pub additive: bool,
    /// Whether it is switched off.
    pub muted: bool,
    /// When it applies.
    pub section: Section,
    /// How the section's start and end are written, where that names a token.
    pub written_bounds: [Option<Box<Literal>>; 2],
    /// What happens before the first key.
    pub before: ExtrapolationMode,
    /// What happens after the last key.
    pub after: ExtrapolationMode,
    /// Its keys, whose values all have one shape.
    pub keys: Vec<Key>,
}

/// A value at a time.
#[derive(Clone, Debug)]
pub struct Key {
    /// When.
    pub time: Spanned<Time>,
    /// The value. Where `operand` has none, this only shows its shape.
    pub value: Value,
    /// What stands for the value, unless that is written out in full.
    pub operand: Option<Box<Operand>>,
    /// How `time` is written, if that names a token.
    pub written_time: Option<Box<Literal>>,
    /// Likewise for `ease`.
    pub written_ease: Option<Box<Literal>>,
    /// The way to the next key.
    pub ease: Ease,
    /// How a cubic segment comes into this key.
    pub arrive: Tangent,
    /// How a cubic segment goes out of this key.
    pub leave: Tangent,
}

impl Key {
    /// A key with automatic tangents.
    pub fn new(span: &Span, time: Time, value: Value, ease: Ease) -> Self {
        let (operand, written_time, written_ease, arrive, leave) = Default::default();
        Self { time: span.with(time), value, operand, written_time, written_ease, ease, arrive, leave }
    }

    /// The bytes of text in its value.
    pub fn text_bytes(&self) -> usize {
        self.operand.as_deref().map_or_else(|| extent::text_bytes(&self.value), extent::operand_bytes)
    }

    /// The key without its place.
    pub fn keyframe(&self) -> Keyframe {
        Keyframe {
            time: Themed { value: *self.time, written: self.written_time.clone() },
            operand: self.operand.as_deref().cloned().unwrap_or_else(|| self.value.clone().into()),
            ease: Themed { value: self.ease, written: self.written_ease.clone() },
            arrive: self.arrive,
            leave: self.leave,
        }
    }
}
