//! 10,000 nodes whose `BackgroundColor` loops, under wbp, bevy_tweening and bevy_animation.
//!
//! No app lays out or draws, which would cost all three the same.

use std::any::TypeId;
use std::time::{Duration, Instant};

use bevy::animation::animation_curves::{AnimatableCurve, AnimatableKeyframeCurve, AnimatableProperty, EvaluatorId};
use bevy::animation::{AnimatedBy, AnimationEntityMut, AnimationEvaluationError, AnimationTargetId};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_tweening::{Lens, RepeatCount, Tween, TweenAnim, TweeningPlugin};
use wbp::{Class, Instance, Play};
use wbp_benches::{Outcome, at_least, at_most, median};
use wbp_bevy::{Ui, WbpPlugin};

const NODES: usize = 10_000;
const FRAMES: usize = 240;
const LENGTH: Duration = Duration::from_secs(2);
const FROM: LinearRgba = LinearRgba::new(0.0, 0.2, 0.4, 0.5);
const TO: LinearRgba = LinearRgba::new(1.0, 0.9, 0.8, 1.0);

/// Makes an app whose nodes play, or stand idle.
type Build = fn(bool) -> Outcome<App>;

fn main() -> Outcome {
    let builders: [(&str, Build); _] = [("wbp", wbp), ("bevy_tweening", tweening), ("bevy_animation", animation)];
    let mut apps = Vec::new();
    for (name, build) in builders {
        apps.push((name, [build(true)?, build(false)?], [Vec::new(), Vec::new()]));
    }
    for _ in 0..7 {
        for (_, apps, samples) in &mut apps {
            for (app, samples) in apps.iter_mut().zip(samples) {
                let start = Instant::now();
                (0..FRAMES).for_each(|_| app.update());
                samples.push(start.elapsed().as_secs_f64() * 1e6 / FRAMES as f64);
            }
        }
    }
    let mut costs = Vec::new();
    for (name, [mut animated, _], samples) in apps {
        check_it_animates(name, &mut animated)?;
        let [busy, idle] = samples.map(median);
        println!(
            "{name}: {busy:.0} µs a frame, {:.1} ns a channel; an idle frame {idle:.0} µs",
            busy * 1e3 / (4 * NODES) as f64
        );
        costs.push([busy, busy - idle, idle]);
    }
    for (nth, what) in ["whole frames", "less the idle frame"].into_iter().enumerate() {
        at_least(
            &format!("times as fast as the better peer, {what}"),
            costs[1][nth].min(costs[2][nth]) / costs[0][nth],
            3.0,
        );
    }
    at_most("an idle frame, over bevy_tweening's", costs[0][2] / costs[1][2], 1.2);
    Ok(())
}

fn check_it_animates(name: &str, app: &mut App) -> Outcome {
    let colors =
        |app: &mut App| app.world_mut().query::<&BackgroundColor>().iter(app.world()).copied().collect::<Vec<_>>();
    let before = colors(app);
    app.update();
    match before.iter().zip(colors(app)).filter(|(before, after)| *before != after).count() {
        NODES => Ok(()),
        changed => Err(format!("{name} changed {changed} nodes in a frame").into()),
    }
}

fn app<M>(plugins: impl bevy::app::Plugins<M>) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default())).add_plugins(plugins);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_nanos(16_666_667)));
    app
}

fn phase(node: usize) -> Duration {
    LENGTH * (node as u32 * 7919 % NODES as u32) / NODES as u32
}

/// One instance for each node, which is wbp's worst case.
fn wbp(plays: bool) -> Outcome<App> {
    let (from, to) = (FROM.to_f32_array(), TO.to_f32_array());
    let text = format!(
        "format = 1\n[[widget]]\nname = 'Box'\nkind = 'Border'\n[[animation]]\nname = 'Loop'\n[[animation.track]]\n\
         widget = 'Box'\nproperty = 'background'\nkeys = [{{ time = 0, value = {from:?} }}, {{ time = 2, value = {to:?} }}]"
    );
    let class = Class::load_with("box.wbp.toml", |_| Ok(text.clone().into()))?;
    let anim = class.variable("Loop").ok_or("no animation")?.anim();
    let mut app = app(WbpPlugin);
    for node in 0..NODES {
        let mut instance = Instance::with_class((), &class)?;
        if plays {
            instance.play(anim, Play::endless().start_at(phase(node)))?;
        }
        app.world_mut().spawn(Ui::from(instance));
    }
    Ok(app)
}

struct Blend;

impl Lens<BackgroundColor> for Blend {
    fn lerp(&mut self, mut target: Mut<'_, BackgroundColor>, ratio: f32) {
        target.0 = FROM.mix(&TO, ratio).into();
    }
}

fn tweening(plays: bool) -> Outcome<App> {
    let mut app = app(TweeningPlugin);
    for node in 0..NODES {
        let mut entity = app.world_mut().spawn(Node::default());
        if plays {
            let mut tween = Tween::new(EaseFunction::Linear, LENGTH, Blend).with_repeat_count(RepeatCount::Infinite);
            bevy_tweening::Tweenable::set_elapsed(&mut tween, phase(node));
            entity.insert(TweenAnim::new(tween));
        }
    }
    Ok(app)
}

#[derive(Clone)]
struct Background;

impl AnimatableProperty for Background {
    type Property = LinearRgba;

    fn get_mut<'a>(&self, entity: &'a mut AnimationEntityMut) -> Result<&'a mut LinearRgba, AnimationEvaluationError> {
        match entity.get_mut::<BackgroundColor>().map(Mut::into_inner) {
            Some(BackgroundColor(Color::LinearRgba(color))) => Ok(color),
            _ => Err(AnimationEvaluationError::PropertyNotPresent(TypeId::of::<LinearRgba>())),
        }
    }

    fn evaluator_id(&self) -> EvaluatorId<'_> {
        EvaluatorId::Type(TypeId::of::<Self>())
    }
}

fn animation(plays: bool) -> Outcome<App> {
    let mut app = app(AnimationPlugin);
    let target = AnimationTargetId::from_name(&Name::new("Box"));
    let mut clip = AnimationClip::default();
    clip.add_curve_to_target(
        target,
        AnimatableCurve::new(Background, AnimatableKeyframeCurve::new([(0.0, FROM), (2.0, TO)])?),
    );
    let clip = app.world_mut().resource_mut::<Assets<AnimationClip>>().add(clip);
    let (graph, index) = AnimationGraph::from_clip(clip);
    let graph = app.world_mut().resource_mut::<Assets<AnimationGraph>>().add(graph);
    for node in 0..NODES {
        let mut player = AnimationPlayer::default();
        if plays {
            player.play(index).repeat().seek_to(phase(node).as_secs_f32());
        }
        let mut entity = app.world_mut().spawn((Node::default(), BackgroundColor(FROM.into()), player, target));
        entity.insert((AnimationGraphHandle(graph.clone()), AnimatedBy(entity.id())));
    }
    Ok(app)
}
