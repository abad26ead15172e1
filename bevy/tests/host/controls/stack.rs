//! Screens, and instances of any struct.

use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadButton::East;
use bevy::prelude::KeyCode::{ArrowLeft, ArrowUp, Enter, Escape, Tab};
use bevy::prelude::*;
use wbp::host;
use wbp_bevy::{AnyUi, Ui, UiAction, UiCommands, UiNode};

use super::player::*;
use crate::game::*;

fn pop(game: &mut Game) -> &mut Game {
    game.command(|commands| commands.pop_screen());
    game.frame(0)
}

#[test]
fn a_modal_traps_the_pointer_and_the_focus_and_gives_the_focus_back() {
    let (mut game, form) = Game::on(Ui::<Form>::default());
    let answers = game.focus_on("Hard").actions::<Confirm>();
    game.push(Ui::<Confirm>::default());
    assert!(game.get::<InheritedVisibility>("Apply").get());
    assert_eq!(game.click("Apply").click("Tick").click("Name").focused(), "No");
    assert_eq!(game.walk(&[ArrowLeft, ArrowLeft, ArrowUp, Tab, Tab]), "Yes Yes Yes No Yes");
    game.key(Escape).button(East).click("Yes");
    assert_eq!((form.take(), answers.take()), (vec![], vec![ConfirmAction::No, ConfirmAction::No, ConfirmAction::Yes]));
    assert_eq!(pop(&mut game).focused(), "Hard");
    game.click("Yes").click("Apply");
    assert_eq!((form.take(), answers.take()), (vec![FormAction::Apply], vec![]));
}

#[test]
fn a_screen_enters_and_leaves_while_the_game_is_paused() {
    let mut game = Game::playable();
    game.world_mut().resource_mut::<Time<Virtual>>().pause();
    let screen = game.push(Ui::<Confirm>::default());
    assert_eq!([0, 250, 750].map(|time| game.frame(time).alpha("Yes")), [0.0, 0.25, 1.0]);
    assert_eq!(pop(&mut game).frame(250).alpha("Yes"), 0.75);
    assert!(!game.frame(750).exists(screen));
    game.frame(0);
    assert_eq!(game.world_mut().query::<&Node>().iter(game.world()).count(), 0);
}

#[test]
fn another_screen_hides_those_beneath_and_back_closes_all_but_the_last() {
    let (mut game, _) = Game::on(Ui::<Form>::default());
    let tasks = game.push(Ui::<Tasks>::default());
    assert!(!game.get::<InheritedVisibility>("Apply").get());
    let is_unheard = |game: &mut Game| {
        let is_unheard =
            !game.hold(Escape, ButtonState::Pressed).world().resource::<ButtonInput<KeyCode>>().just_pressed(Escape);
        game.hold(Escape, ButtonState::Released);
        is_unheard
    };
    assert!(is_unheard(&mut game) && !game.exists(tasks) && game.get::<InheritedVisibility>("Apply").get());
    assert!(!is_unheard(&mut game) && game.focused() == "Volume");
}

#[test]
fn several_pushes_and_pops_fit_in_one_frame() {
    let mut game = Game::playable();
    let (form, gone) = game.command(|commands| {
        commands.pop_screen();
        let form = commands.push_screen(Ui::<Form>::default()).id();
        let gone = commands.push_screen(Ui::<Tasks>::default()).id();
        commands.push_screen(Ui::<Confirm>::default());
        commands.pop_screen();
        commands.pop_screen();
        commands.push_screen(Ui::<Tasks>::default()).despawn();
        (form, gone)
    });
    assert_eq!((game.frame(0).focused(), game.exists(form), game.exists(gone)), ("Volume".into(), true, false));
}

#[test]
fn a_screen_may_be_despawned_from_anywhere_in_the_stack() {
    let (mut game, _) = Game::on(Ui::<Form>::default());
    let screens = [game.focus_on("Name").push(Ui::<Tasks>::default()), game.push(Ui::<Confirm>::default())];
    let after = screens.map(|screen| {
        game.world_mut().despawn(screen);
        game.frame(0).focused()
    });
    assert_eq!(after, ["No", "Name"]);
}

#[test]
fn a_press_that_opens_a_screen_is_the_last_that_the_old_one_hears() {
    let (mut game, log) = Game::on(Ui::<Form>::default());
    game.add_observer(|_: On<UiAction<Form>>, mut commands: Commands| {
        _ = commands.push_screen(Ui::<Confirm>::default())
    });
    let apply = game.node("Apply");
    game.command(|commands| (0..2).for_each(|_| commands.trigger(bevy_ui_widgets::Activate { entity: apply })));
    assert_eq!(log.take(), [FormAction::Apply]);
}

#[test]
fn a_screen_closes_the_options_beneath_it() {
    let (mut game, _) = Game::on(Ui::<Form>::default());
    game.focus_on("Quality").key(Enter).push(Ui::<Confirm>::default());
    assert_eq!((game.showing_words("High"), game.focused()), (vec![], "No".into()));
    assert_eq!(pop(&mut game).focused(), "Quality");
}

#[test]
fn a_covered_screen_remembers_where_code_has_put_its_focus() {
    let (mut game, _) = Game::on(Ui::<Form>::default());
    game.push(Ui::<Confirm>::default());
    assert_eq!(game.focus_on("Age").focused(), "No");
    assert_eq!(pop(&mut game).focused(), "Age");
}

#[test]
fn a_system_reaches_an_instance_without_its_struct() {
    let mut game = Game::new();
    let form = game.spawn(Ui::<Form>::default());
    let system = move |mut uis: AnyUi, nodes: Query<(Entity, &UiNode)>, _: Res<Time>| {
        let (widget, node) = nodes.iter().next().unwrap();
        host::set_param(uis.get_mut(node.instance()).unwrap(), "Volume", 0.5).unwrap();
        assert!(uis.get(widget).is_none() && uis.get(form).is_some());
        uis.iter().map(|(entity, _)| entity).collect::<Vec<_>>()
    };
    assert_eq!(game.world_mut().run_system_once(system).unwrap(), [form]);
    assert_eq!(game.single::<Ui<Form>>().volume, 0.5);
}
