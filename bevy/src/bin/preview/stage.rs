//! The blueprint itself, and which of its animations is shown.

use std::path::Path;
use std::time::Duration;

use bevy::asset::AssetPath;
use bevy::prelude::*;
use wbp::{Anim, Class, Play, host};
use wbp_bevy::{Blueprint, Ui, UiSource, UiTheme};

use super::arguments::Arguments;
use super::inputs::Inputs;

/// The node that the blueprint fills.
#[derive(Component)]
pub struct Stage;

#[derive(Resource)]
pub struct Show {
    pub blueprint: Handle<Blueprint>,
    /// The chosen animation. A name survives a reload.
    pub animation: Option<String>,
    pub inputs: Inputs,
    /// Whether the blueprint has been on screen.
    pub has_begun: bool,
}

pub fn add_to(app: &mut App, path: &Path) {
    let blueprint: Handle<Blueprint> =
        app.world().resource::<AssetServer>().load(AssetPath::from_path_buf(path.to_owned()));
    app.world_mut().spawn(Camera2d);
    let stage = Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() };
    app.world_mut().spawn((Stage, stage, Pickable::IGNORE)).with_child((Ui::new(()), UiSource(blueprint.clone())));
    app.insert_resource(Show { blueprint, animation: None, inputs: default(), has_begun: false })
        .add_systems(Update, (begin, fit));
}

impl Show {
    pub fn anim(&self, ui: &Ui<()>) -> Option<Anim> {
        Some(ui.variable(self.animation.as_ref()?)?.anim())
    }

    /// Plays an animation from the blueprint at rest, or shows it paused `at` a time.
    pub fn play(&mut self, ui: &mut Ui<()>, name: &str, at: Option<Duration>) -> Result {
        if self.animation.as_deref() != Some(name) {
            **ui = wbp::Instance::with_class((), ui.class())?;
            // A save may have taken some of them away.
            _ = self.inputs.apply(ui);
            self.animation = Some(name.to_owned());
        }
        let Some(anim) = self.anim(ui).filter(|anim| anim.is_bound()) else { return Ok(()) };
        Ok(ui.play(anim, at.map_or(Play::once(), |at| Play::once().start_at(at).paused()))?)
    }
}

fn begin(
    mut show: ResMut<Show>,
    mut ui: Single<&mut Ui<()>>,
    blueprints: Res<Assets<Blueprint>>,
    (arguments, theme): (Res<Arguments>, Option<Res<UiTheme>>),
) -> Result {
    if show.has_begun
        || (arguments.screenshot.is_some() && theme.is_some_and(|chosen| chosen.theme().is_none()))
        || blueprints
            .get(&show.blueprint)
            .and_then(|each| each.class().ok())
            .is_none_or(|class| class.name() != ui.class().name())
    {
        return Ok(());
    }
    show.has_begun = true;
    show.inputs = Inputs { params: arguments.params.clone(), states: arguments.states.clone() };
    ***ui = wbp::Instance::with_class((), ui.class())?;
    if let Err(refusal) = show.inputs.apply(&mut ui) {
        error!("{refusal}");
    }
    let at = arguments.at.or(arguments.screenshot.as_ref().map(|_| Duration::ZERO));
    let name =
        arguments.animation.as_ref().and_then(|name| ui.variable(name)).map(|variable| variable.name().to_owned());
    name.map_or(Ok(()), |name| show.play(&mut ui, &name, at))
}

/// Scales the blueprint from its `resolution` to the stage. Unreal's are drawn for a screen 1,080 high.
fn fit(
    (stage, window): (Single<&ComputedNode, With<Stage>>, Single<&Window>),
    (ui, arguments): (Single<&Ui<()>>, Res<Arguments>),
    mut stated: Local<Option<(Class, Option<[f32; 2]>)>>,
    mut scale: ResMut<UiScale>,
) {
    stated.take_if(|(class, _)| class != ui.class());
    let (_, stated) = stated.get_or_insert_with(|| (ui.class().clone(), host::Tree::of(&ui).resolution()));
    let is_unreal = arguments.file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("uasset"));
    let resolution = stated.or(is_unreal.then_some([1920.0, 1080.0])).map(Vec2::from_array);
    let fitting =
        resolution.map_or(1.0, |designed| (stage.size() / window.scale_factor() / designed).min_element().min(16.0));
    if fitting > 0.0 && (scale.0 - fitting).abs() > 0.01 {
        scale.0 = fitting;
    }
}
