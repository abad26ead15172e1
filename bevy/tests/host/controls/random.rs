//! Random input, reloads and despawns never panic, and never lose the focus.

use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy_input_focus::tab_navigation::TabIndex;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use wbp::{Class, Property, Widget};
use wbp_bevy::{Ui, UiCommands, UiNode, UiSource, UiTheme};

use super::player::*;
use crate::game::*;

#[derive(Clone, Debug)]
enum Step {
    Key(KeyCode),
    Button(GamepadButton),
    Click(Index),
    Drag(Index, i8),
    Wheel(Index, i8),
    Push(u8),
    Pop,
    Sync(Vec<u32>),
    Reload(Index),
    Theme(bool),
    Despawn(Index),
    Hide(Index),
    Disable(Index),
    Focus(Index),
    Wait,
}

fn step() -> impl Strategy<Value = Step> {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, South};
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, KeyK, Tab};
    let node = any::<Index>;
    prop_oneof![
        5 => select(&[ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, KeyK, Tab][..]).prop_map(Step::Key),
        4 => select(&[DPadDown, DPadLeft, DPadRight, DPadUp, East, South][..]).prop_map(Step::Button),
        3 => node().prop_map(Step::Click),
        1 => (node(), any::<i8>()).prop_map(|(node, by)| Step::Drag(node, by)),
        1 => (node(), any::<i8>()).prop_map(|(node, by)| Step::Wheel(node, by)),
        2 => (0..3_u8).prop_map(Step::Push),
        1 => Just(Step::Pop),
        2 => prop::collection::vec(0..12_u32, 0..10).prop_map(Step::Sync),
        2 => node().prop_map(Step::Reload),
        1 => any::<bool>().prop_map(Step::Theme),
        2 => node().prop_map(Step::Despawn),
        1 => node().prop_map(Step::Hide),
        1 => node().prop_map(Step::Disable),
        1 => node().prop_map(Step::Focus),
        1 => Just(Step::Wait),
    ]
}

/// The blueprints of the form and the tasks, each with its controls turned into others.
fn variants(game: &Game) -> Vec<(Class, Class)> {
    let edits = [
        [("form", "\"Button\"", "\"CheckBox\""), ("task", "[0, 40]", "[90, 25]")],
        [("form", "\"MultiLineEditableTextBox\"", "\"Slider\""), ("tasks", "\"ListView\"", "\"TileView\"")],
        [
            ("form", "radio = true, value = { param = \"Level\" }", "wrap_focus = true"),
            ("task", "\"Button\"", "\"Border\""),
        ],
    ];
    let load = |stem: &str| Class::load(game.path(&format!("{stem}.wbp.toml"))).expect("it compiles");
    let edited = edits.map(|edits| {
        edits.iter().for_each(|(stem, from, to)| game.edit(&format!("{stem}.wbp.toml"), from, to));
        (load("form"), load("tasks"))
    });
    edited.into_iter().chain([(Form::class(), Tasks::class())]).collect()
}

fn all<F: bevy::ecs::query::QueryFilter>(game: &mut Game) -> Vec<Entity> {
    let mut all: Vec<_> = game.world_mut().query_filtered::<Entity, F>().iter(game.world()).collect();
    all.sort_by_key(|entity| entity.index());
    all
}

fn change_each<T: Widget + Send + Sync + 'static>(game: &mut Game, change: impl Fn(&mut Ui<T>)) {
    game.world_mut().query::<&mut Ui<T>>().iter_mut(game.world_mut()).for_each(|mut ui| change(&mut ui));
}

/// `stack` is the test's own account of the screens.
fn take(game: &mut Game, step: &Step, stack: &mut Vec<Entity>, variants: &[(Class, Class)]) -> Option<()> {
    let nodes = all::<With<Node>>(game);
    let node = |index: &Index| (!nodes.is_empty()).then(|| *index.get(&nodes));
    let place = |game: &Game, index| Some(game.bounds(node(index)?).center());
    match step {
        Step::Key(key) => _ = game.key(*key),
        Step::Button(button) => _ = game.button(*button),
        Step::Click(index) => _ = game.click_at(place(game, index)?),
        Step::Drag(index, by) => _ = game.drag(place(game, index)?, Vec2::splat(f32::from(*by))),
        Step::Wheel(index, by) => _ = game.wheel(place(game, index)?, f32::from(*by)),
        Step::Push(which) => stack.push(game.command(|commands| {
            let mut tasks = Ui::<Tasks>::default();
            tasks.fill(0..8);
            // The files are not followed, since they would arrive at any time.
            match which {
                0 => commands.push_screen(Ui::<Form>::default()).remove::<UiSource>().id(),
                1 => commands.push_screen(tasks).remove::<UiSource>().id(),
                _ => commands.push_screen(Ui::<Confirm>::default()).remove::<UiSource>().id(),
            }
        })),
        Step::Pop => game.command(|commands| (commands.pop_screen(), stack.pop()).0),
        Step::Sync(keys) => change_each::<Tasks>(game, |tasks| tasks.fill(keys.iter().copied())),
        Step::Reload(index) => {
            let (form, tasks) = index.get(variants);
            change_each::<Form>(game, |ui| ui.swap_class(form).expect("the form fits"));
            change_each::<Tasks>(game, |ui| ui.swap_class(tasks).expect("the tasks fit"));
        }
        Step::Theme(true) => {
            _ = game.insert_resource(UiTheme::new(wbp::include_theme!("tests/host/assets/day.theme.toml")))
        }
        Step::Theme(false) => {
            _ = game.insert_resource(UiTheme::new(wbp::include_theme!("tests/host/assets/night.theme.toml")))
        }
        Step::Despawn(index) => _ = game.world_mut().despawn(node(index)?),
        Step::Hide(index) => {
            let node = game.world().get::<UiNode>(node(index)?).filter(|node| node.path().is_empty())?.clone();
            let mut form = game.world_mut().get_mut::<Ui<Form>>(node.instance())?;
            form.set(node.widget(), Property::Visibility, wbp::Visibility::Collapsed).ok()?;
        }
        Step::Disable(index) => _ = game.world_mut().entity_mut(node(index)?).insert(InteractionDisabled),
        Step::Focus(index) => node(index).map(|node| game.command(|commands| commands.focus(node)))?,
        Step::Wait => _ = game.frame(700),
    }
    Some(())
}

/// By Bevy's own markers, and not by what the plugin believes.
fn is_usable(game: &Game, entity: Entity) -> bool {
    game.world().get_entity(entity).is_ok_and(|entity| {
        entity.contains::<TabIndex>()
            && !entity.contains::<InteractionDisabled>()
            && entity.get::<InheritedVisibility>().is_some_and(|shown| shown.get())
    })
}

fn lineage(game: &Game, entity: Entity) -> Vec<Entity> {
    std::iter::successors(Some(entity), |entity| game.world().get::<ChildOf>(*entity).map(ChildOf::parent)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, rng_seed: RngSeed::Fixed(18), failure_persistence: None, max_shrink_iters: 200, ..ProptestConfig::default() })]

    #[test]
    fn the_top_screen_has_the_focus_whenever_it_has_a_control(first in 0..2_u8, steps in prop::collection::vec(step(), 0..60)) {
        let (mut game, mut stack) = (Game::playable(), Vec::new());
        let variants = variants(&game);
        for step in std::iter::once(&Step::Push(first)).chain(&steps) {
            take(&mut game, step, &mut stack, &variants);
            game.frame(0);
            stack.retain(|screen| game.exists(*screen));
            let Some(top) = stack.last() else { continue };
            // A row that is leaving has no control any more, so the rows do not count.
            let is_own = |entity: &Entity| game.world().get::<UiNode>(*entity).is_some_and(|node| node.instance() == *top);
            let controls = game.world().try_query_filtered::<Entity, With<TabIndex>>().map(|mut query| query.iter(game.world()).collect::<Vec<_>>());
            let has_control = controls.iter().flatten().any(|entity| is_own(entity) && is_usable(&game, *entity));
            match game.focus() {
                None => prop_assert!(!has_control, "no focus after {step:?}"),
                Some(focus) => {
                    let around = lineage(&game, focus);
                    let is_option = around.iter().any(|each| game.world().get::<GlobalZIndex>(*each).is_some_and(|z| z.0 > 1000));
                    prop_assert!(is_usable(&game, focus) && (around.contains(top) || is_option), "{} after {step:?}", game.focused());
                }
            }
        }
    }
}
