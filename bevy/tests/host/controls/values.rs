//! Each control under each device, its action, and the field that it is tied to.

use accesskit::{Role, Toggled};
use bevy::a11y::AccessibilityNode;
use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadButton::{DPadDown, DPadLeft, DPadRight, East, South};
use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowRight, Backspace, Enter, Escape, ShiftLeft, Space};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::{Checked, InteractionDisabled, Pressed};
use wbp::host;
use wbp_bevy::{RegisterWidget, TextResolver, Ui, UiAction};

use super::player::*;
use crate::game::*;

fn form() -> (Game, Log<FormAction>) {
    Game::on(Ui::<Form>::default())
}

fn typed(game: &Game, name: &str) -> String {
    game.get::<EditableText>(name).value().to_string()
}

#[test]
fn a_button_is_pressed_by_each_device() {
    let (mut game, log) = form();
    game.click("ApplyText").key(Enter).key(Space).button(South);
    assert_eq!(log.take(), vec![FormAction::Apply; 4]);
    assert!(game.hold_button(South, 1.0).has::<Pressed>("Apply"));
    assert!(!game.hold_button(South, 0.0).has::<Pressed>("Apply"));
}

#[test]
fn a_slider_moves_in_steps_under_each_device() {
    let (mut game, log) = form();
    game.key(ArrowRight).button(DPadRight).button(DPadLeft).key(ArrowLeft).key(ArrowLeft);
    assert_eq!(log.take(), [0.1, 0.2, 0.1, 0.0].map(FormAction::Volume));
    // The thumb has 200 pixels to travel.
    game.drag(game.middle("Volume") + vec2(3.0, 0.0), vec2(78.0, 0.0));
    assert_eq!(log.take(), [0.5, 0.9].map(FormAction::Volume));
    assert_eq!(game.single::<Ui<Form>>().volume, 0.9);
}

#[test]
fn a_check_box_in_a_nested_blueprint_drives_its_states_and_the_outer_field() {
    let (mut game, log) = form();
    game.click("Tick").key(Space).button(South).frame(0);
    assert_eq!(log.take(), [true, false, true].map(FormAction::Sound));
    let form = game.single::<Ui<Form>>();
    assert!(form.sound && host::is_active(&form, "OnSound"));
    assert!(form.nested().all(|(_, toggle)| host::is_active(toggle, "Lit")));
}

#[test]
fn one_radio_button_is_ticked_at_a_time() {
    let (mut game, log) = form();
    let ticked = |game: &Game| ["Easy", "Hard"].map(|name| game.has::<Checked>(name));
    assert_eq!(ticked(game.click("Hard").click("Hard")), [false, true]);
    assert_eq!(ticked(game.key(ArrowLeft).key(Enter)), [true, false]);
    assert_eq!(ticked(game.button(DPadRight).button(South).button(South)), [false, true]);
    assert_eq!(log.take(), [FormLevel::Hard, FormLevel::Easy, FormLevel::Hard].map(FormAction::Level));
    game.single::<Ui<Form>>().level = -1;
    assert_eq!(ticked(game.frame(0)), [false, false]);
}

#[test]
fn a_combo_box_is_chosen_from_by_each_device() {
    let (mut game, log) = form();
    let high = game.click("Quality").showing_words("High")[0];
    game.click_at(game.bounds(high).center());
    assert_eq!(game.words(game.node("Quality")), "High");
    assert_eq!(game.walk(&[Enter, ArrowDown, KeyCode::ArrowUp, Enter]), "High High Low Quality");
    game.button(South).button(DPadDown).button(South);
    assert_eq!(log.take(), [FormQuality::High, FormQuality::Low, FormQuality::High].map(FormAction::Quality));
}

#[test]
fn back_or_a_click_outside_only_closes_the_options() {
    let (mut game, log) = form();
    let closers: [fn(&mut Game); _] =
        [|game| _ = game.key(Escape), |game| _ = game.button(East), |game| _ = game.click("Apply")];
    for close in closers {
        assert_eq!(game.click("Quality").showing_words("High").len(), 1);
        close(&mut game);
        assert_eq!((game.showing_words("High").len(), game.focused()), (0, "Quality".to_owned()));
    }
    assert_eq!(log.take(), []);
}

#[test]
fn a_text_box_is_edited_up_to_its_length() {
    let (mut game, log) = form();
    assert_eq!(game.words(game.node("Name")), "Who?");
    game.click("Name").write("Adela");
    game.hold(ShiftLeft, ButtonState::Pressed).key(ArrowLeft).key(ArrowLeft).hold(ShiftLeft, ButtonState::Released);
    game.write("a").key(Enter);
    assert_eq!(log.take(), ["A", "Ad", "Ade", "Adel", "Ada"].map(|name| FormAction::Name(name.to_owned())));
    assert_eq!((game.words(game.node("Name")).as_str(), game.single::<Ui<Form>>().name.as_str()), ("", "Ada"));
    assert_eq!(typed(game.click("Notes").write("a").key(Enter).write("b"), "Notes"), "a\nb");
}

#[test]
fn a_text_box_that_is_tied_to_a_number_shows_that_again_when_it_is_left() {
    let (mut game, _) = form();
    assert_eq!(typed(game.focus_on("Age").key(Backspace), "Age"), "");
    assert_eq!(typed(game.write("42x"), "Age"), "42x");
    assert_eq!(typed(game.button(DPadDown), "Age"), "42");
    assert_eq!(game.single::<Ui<Form>>().age, 42);
}

#[test]
fn fields_move_their_controls_without_an_action() {
    let (mut game, log) = form();
    let mut form = game.single::<Ui<Form>>();
    (form.volume, form.sound, form.name) = (0.25, true, "Bo".to_owned());
    game.frame(0).frame(0);
    assert_eq!(game.get::<AccessibilityNode>("Volume").numeric_value(), Some(0.25));
    assert!(game.has::<Checked>("Tick") && typed(&game, "Name") == "Bo");
    assert_eq!(log.take(), []);
}

#[test]
fn a_value_that_the_game_takes_back_is_not_shown() {
    let (mut game, log) = form();
    game.add_observer(|_: On<UiAction<Form>>, mut form: Single<&mut Ui<Form>>| (form.volume, form.name) = default());
    game.key(ArrowRight).key(ArrowRight);
    assert_eq!(log.take(), [0.1; 2].map(FormAction::Volume));
    assert_eq!(typed(game.click("Name").write("x"), "Name"), "");
}

#[test]
fn what_is_in_a_disabled_panel_is_dimmed_and_takes_no_input() {
    let (mut game, log) = form();
    let thumb = |game: &Game| *game.get::<Children>("Volume").last().unwrap();
    let alpha = |game: &Game| game.world().get::<BackgroundColor>(thumb(game)).unwrap().0.alpha();
    game.single::<Ui<Form>>().locked = true;
    game.frame(0).click("Volume").click("Tick");
    assert!(log.take().is_empty() && alpha(&game) < 0.5 && game.get::<AccessibilityNode>("Tick").is_disabled());
    assert_eq!(game.focus_on("Apply").walk(&[ArrowDown]), "Hard");

    game.single::<Ui<Form>>().locked = false;
    assert_eq!(alpha(game.frame(0).click("Tick")), 1.0);
    game.entity("Group").insert(InteractionDisabled);
    assert!(game.frame(0).click("Tick").has::<InteractionDisabled>("Tick"));
    game.entity("Group").remove::<InteractionDisabled>();
    game.frame(0).click("Tick");
    assert_eq!(log.take(), [true, false].map(FormAction::Sound));
}

#[test]
fn screen_readers_get_roles_names_and_values_in_the_players_language() {
    let (mut game, _) = form();
    let roles = ["Apply", "Volume", "Tick", "Level", "Easy", "Quality", "Name", "Notes"];
    use Role::*;
    let expected = [Button, Slider, CheckBox, RadioGroup, RadioButton, ComboBox, TextInput, MultilineTextInput];
    assert_eq!(roles.map(|name| game.get::<AccessibilityNode>(name).role()), expected);
    game.insert_resource(TextResolver::new(|key| Some(key.to_uppercase())));
    game.frame(0);
    let node = |name| game.get::<AccessibilityNode>(name);
    assert_eq!([node("Volume").label(), node("Easy").label()], [Some("Loudness"), Some("Easy")]);
    assert_eq!([node("Quality").value(), node("Apply").description()], [Some("LOW"), Some("APPLY")]);
    assert_eq!((node("Easy").toggled(), node("Name").placeholder()), (Some(Toggled::True), Some("Who?")));
}

#[test]
fn a_reload_keeps_the_focus_the_text_and_the_actions() {
    let (mut game, log) = form();
    let count = game.click("Name").write("A").node_count();
    game.edit("form.wbp.toml", "[220, 0]", "[300, 0]");
    game.notify("form.wbp.toml");
    game.wait_until(|game| game.rect("Name")[2] == 300);
    game.write("b").click("Tick");
    assert_eq!(log.take()[1..], [FormAction::Name("Ab".to_owned()), FormAction::Sound(true)]);
    assert_eq!(game.node_count(), count);
}

#[test]
fn a_widget_that_becomes_another_kind_keeps_nothing_of_the_control() {
    for kind in ["Slider", "CheckBox", "ComboBoxString", "EditableTextBox", "Button"] {
        let mut game = Game::of(&format!("{{ name = 'A', kind = '{kind}' }}, {{ name = 'B', kind = 'Button' }}"));
        game.reload("{ name = 'A', kind = 'TextBlock', text = 'a' }, { name = 'B', kind = 'Button' }");
        assert_eq!(
            (game.node_count(), game.focused(), game.words(game.node("A"))),
            (2, "B".into(), "a".into()),
            "{kind}"
        );
        assert!(
            !game.has::<EditableText>("A") && game.get::<Node>("A").padding == UiRect::ZERO && game.alpha("A") == 0.0
        );
    }
}

#[test]
fn a_kind_or_class_that_has_a_spawner_is_left_to_it_as_all_are_without_the_plugin() {
    const WIDGETS: &str = "{ name = 'A', kind = 'Slider' }, { name = 'B', kind = 'EditableTextBox', class = 'Mine' }";
    let mut game = Game::playable();
    game.register_widget("Slider", |_| {}).register_widget("Mine", |_| {});
    game.push(ui(WIDGETS, ""));
    for mut game in [game, Game::showing(WIDGETS)] {
        assert!(!game.has::<bevy_ui_widgets::Slider>("A") && game.has::<Text>("B"));
        assert_eq!(game.node_count(), 2);
    }
}

#[test]
fn a_control_that_is_extended_goes_on_working() {
    let mut game = Game::playable();
    game.extend_widget("Slider", |slider| _ = slider.insert(OverrideClip));
    game.push(ui("{ name = 'A', kind = 'Slider' }", ""));
    assert!(game.has::<bevy_ui_widgets::Slider>("A") && game.has::<OverrideClip>("A"));
}

#[test]
fn an_idle_frame_writes_to_no_node() {
    type Written = Or<(Changed<Node>, Changed<BackgroundColor>, Changed<Visibility>, Changed<Text>, Changed<Outline>)>;
    let (mut game, _) = form();
    let mut tasks = Ui::<Tasks>::default();
    tasks.fill(0..100);
    game.spawn(tasks);
    game.key(ArrowDown).settle().frame(5000).frame(5000).settle();
    let counter = game.world_mut().register_system(|nodes: Query<(), Written>| nodes.iter().count());
    assert_ne!(game.world_mut().run_system(counter).unwrap(), 0);
    assert_eq!(game.frame(16).world_mut().run_system(counter).unwrap(), 0);
}

#[test]
fn only_the_primary_button_operates_a_control() {
    use bevy::picking::pointer::PointerAction::{Press, Release};
    let (mut game, log) = form();
    for button in [PointerButton::Secondary, PointerButton::Middle] {
        for name in ["Apply", "Tick", "Hard", "Quality", "Volume"] {
            let middle = game.middle(name);
            point(&mut game, middle, &[Press(button)]);
            assert!(!game.has::<Pressed>(name), "{name}");
            point(&mut game, middle + vec2(5.0, 0.0), &[Release(button)]);
        }
    }
    assert_eq!((log.take(), game.showing_words("High")), (vec![], vec![]));
    game.key(ArrowRight).click("Apply");
    assert_eq!(log.take(), [FormAction::Volume(0.1), FormAction::Apply]);
}

#[test]
fn a_screen_reader_operates_the_controls_that_the_player_could() {
    use accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
    fn ask(game: &mut Game, target: Entity, action: Action, data: Option<ActionData>) {
        assert!(game.world().get::<AccessibilityNode>(target).unwrap().supports_action(action));
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(target.to_bits()), data };
        game.world_mut().write_message(bevy::a11y::ActionRequest(request));
        game.frame(0);
    }
    let (mut game, log) = form();
    let [apply, volume, tick, name, quality] =
        ["Apply", "Volume", "Tick", "Name", "Quality"].map(|name| game.node(name));
    ask(&mut game, apply, Action::Click, None);
    ask(&mut game, tick, Action::Click, None);
    assert_eq!(log.take(), [FormAction::Apply, FormAction::Sound(true)]);
    ask(&mut game, volume, Action::Increment, None);
    ask(&mut game, volume, Action::SetValue, Some(ActionData::NumericValue(f64::NAN)));
    ask(&mut game, volume, Action::SetValue, Some(ActionData::NumericValue(0.52)));
    ask(&mut game, volume, Action::Decrement, None);
    assert_eq!(log.take(), [0.1, 0.5, 0.4].map(FormAction::Volume));
    ask(&mut game, name, Action::Focus, None);
    ask(&mut game, name, Action::SetValue, Some(ActionData::Value("Ab\ncdef".into())));
    assert_eq!((game.focused(), typed(&game, "Name")), ("Name".to_owned(), "Abcd".to_owned()));
    assert_eq!(log.take(), [FormAction::Name("Abcd".to_owned())]);
    ask(&mut game, quality, Action::Click, None);
    let high = game.showing_words("High")[0];
    let option = game.world().get::<ChildOf>(high).unwrap().parent();
    ask(&mut game, option, Action::Click, None);
    assert_eq!(log.take(), [FormAction::Quality(FormQuality::High)]);

    game.single::<Ui<Form>>().locked = true;
    ask(game.frame(0), volume, Action::Increment, None);
    game.push(Ui::<Confirm>::default());
    ask(&mut game, apply, Action::Click, None);
    assert_eq!(log.take(), []);
}

#[test]
fn a_box_that_starts_ticked_shows_that_at_once_and_eases_from_then_on() {
    let state =
        "state = [{ name = 'On', when = 'checked', set = { 'A.background' = [1, 0, 0] }, transition = { time = 1 } }]";
    let (mut game, _) =
        Game::on(ui("{ name = 'A', kind = 'CheckBox', checked = true, background = [0, 0, 0] }", state));
    assert_eq!(game.fill("A")[0], 1.0);
    assert_eq!(game.key(Space).frame(500).fill("A")[0], 0.5);
}
