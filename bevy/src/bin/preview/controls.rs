//! The list of animations, states and parameters, the scrub bar and the errors.
//!
//! They are sized from the window, since the scale of pixels belongs to the blueprint.

use bevy::prelude::*;
use wbp::{Class, PlayState};
use wbp_bevy::{Blueprint, Ui};

use super::input_list;
use super::items::{ACCENT, ITEM, item, label};
use super::stage::{Show, Stage};

const LIST_WIDTH: f32 = 18.0;
const BAR_HEIGHT: f32 = 7.0;
const PANEL: Color = Color::srgb(0.08, 0.09, 0.11);

#[derive(Component)]
struct List;

#[derive(Component)]
struct Item(String);

#[derive(Component)]
struct Played;

#[derive(Component)]
struct Clock;

#[derive(Component)]
struct Errors;

pub fn plugin(app: &mut App) {
    input_list::add_to(app);
    app.add_systems(Startup, spawn).add_systems(Update, (fill_list, show_progress, show_errors));
}

fn spawn(mut stage: Single<&mut Node, With<Stage>>, mut commands: Commands) {
    (stage.left, stage.width, stage.height) = (vw(LIST_WIDTH), vw(100.0 - LIST_WIDTH), vh(100.0 - BAR_HEIGHT));
    let panel =
        |node: Node| (Node { position_type: PositionType::Absolute, ..node }, BackgroundColor(PANEL), GlobalZIndex(1));
    let (gap, inset) = (vh(0.8), UiRect::all(vh(1.5)));
    let list = Node {
        width: vw(LIST_WIDTH),
        height: vh(100),
        flex_direction: FlexDirection::Column,
        row_gap: gap,
        padding: inset,
        overflow: Overflow::scroll_y(),
        ..default()
    };
    commands.spawn((List, panel(list))).observe(scroll);

    let bar = Node {
        left: vw(LIST_WIDTH),
        right: px(0),
        bottom: px(0),
        height: vh(BAR_HEIGHT),
        align_items: AlignItems::Center,
        column_gap: vh(2),
        padding: inset,
        ..default()
    };
    commands.spawn(panel(bar)).with_children(|bar| {
        bar.spawn((Node { flex_grow: 1.0, height: vh(2.6), ..default() }, BackgroundColor(ITEM)))
            .with_child((Played, Node { height: percent(100), ..default() }, BackgroundColor(ACCENT), Pickable::IGNORE))
            .observe(scrub::<Press>)
            .observe(scrub::<Drag>);
        bar.spawn((Clock, label(""), Node { width: vh(26), ..default() }));
    });

    let errors = Node { left: vw(LIST_WIDTH), right: px(0), padding: inset, display: Display::None, ..default() };
    commands.spawn(panel(errors)).insert(BackgroundColor(Color::srgb(0.42, 0.08, 0.1))).with_child((Errors, label("")));
}

fn fill_list(
    ui: Single<&Ui<()>>,
    list: Single<Entity, With<List>>,
    mut listed: Local<Option<Class>>,
    mut commands: Commands,
) {
    if listed.replace(ui.class().clone()).as_ref() == Some(ui.class()) {
        return;
    }
    commands.entity(*list).despawn_related::<Children>().with_children(|list| {
        list.spawn(label(if ui.variables().len() == 0 { "No animations" } else { "Animations" }));
        for variable in ui.variables() {
            list.spawn((Item(variable.name().to_owned()), item(variable.name()))).observe(play);
        }
        input_list::spawn(list, ui.class());
    });
}

fn play(click: On<Pointer<Click>>, items: Query<&Item>, mut show: ResMut<Show>, mut ui: Single<&mut Ui<()>>) -> Result {
    show.play(&mut ui, &items.get(click.entity)?.0, None)
}

fn scroll(wheel: On<Pointer<Scroll>>, list: Single<(&mut ScrollPosition, &ComputedNode), With<List>>) {
    let (mut position, node) = list.into_inner();
    position.y = (node.scroll_position.y - 40.0 * wheel.y.signum()) * node.inverse_scale_factor();
}

fn scrub<E: Clone + Reflect + std::fmt::Debug>(
    pointer: On<Pointer<E>>,
    tracks: Query<(&ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
    mut show: ResMut<Show>,
    mut ui: Single<&mut Ui<()>>,
) -> Result {
    let (Some(name), Some(Ok(length))) = (show.animation.clone(), show.anim(&ui).map(|anim| ui.length(anim))) else {
        return Ok(());
    };
    let (node, place) = tracks.get(pointer.entity)?;
    let from_centre = pointer.pointer_location.position.x * window.scale_factor() - place.translation.x;
    show.play(&mut ui, &name, Some(length.mul_f32((from_centre / node.size().x.max(1.0) + 0.5).clamp(0.0, 1.0))))
}

fn show_progress(
    (show, ui): (Res<Show>, Single<&Ui<()>>),
    mut items: Query<(&Item, &mut BackgroundColor)>,
    mut played: Single<&mut Node, With<Played>>,
    mut clock: Single<&mut Text, With<Clock>>,
) {
    for (Item(name), mut color) in &mut items {
        color.set_if_neq(BackgroundColor(if show.animation.as_ref() == Some(name) { ACCENT } else { ITEM }));
    }
    let progress =
        show.anim(&ui).and_then(|anim| Some((ui.position(anim).ok()?, ui.length(anim).ok()?, ui.state(anim).ok()?)));
    let (position, length, state) = progress.unwrap_or((default(), default(), PlayState::Idle));
    let share = if length.is_zero() { 0.0 } else { position.div_duration_f32(length) };
    played.reborrow().map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * share));
    let paused = if state == PlayState::Paused { " ||" } else { "" };
    clock.set_if_neq(Text(format!("{:.2} / {:.2} s{paused}", position.as_secs_f32(), length.as_secs_f32())));
}

fn show_errors(
    (show, blueprints, server): (Res<Show>, Res<Assets<Blueprint>>, Res<AssetServer>),
    errors: Single<(&mut Text, &ChildOf), With<Errors>>,
    mut nodes: Query<&mut Node>,
) -> Result {
    let faults = match server.load_state(&show.blueprint) {
        bevy::asset::LoadState::Failed(error) => error.to_string(),
        _ => blueprints
            .get(&show.blueprint)
            .and_then(|each| each.class().err())
            .map(ToString::to_string)
            .unwrap_or_default(),
    };
    let (mut text, panel) = errors.into_inner();
    if text.set_if_neq(Text(faults.lines().take(20).collect::<Vec<_>>().join("\n"))) {
        nodes.get_mut(panel.parent())?.display = if faults.is_empty() { Display::None } else { Display::Flex };
    }
    Ok(())
}
