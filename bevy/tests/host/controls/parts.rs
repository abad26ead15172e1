//! The designer's own parts, and what floats or scrolls.

use bevy::input::gamepad::GamepadButton::DPadUp;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::picking::pointer::PointerAction;
use bevy::prelude::*;
use bevy_ui_widgets::ScrollbarThumb;
use wbp::Property;
use wbp_bevy::{TextResolver, Ui};

use super::player::*;
use crate::game::*;

const CORNER: &str = "horizontal_alignment = 'left', vertical_alignment = 'top'";

fn is_shown(game: &Game, name: &str) -> bool {
    game.get::<InheritedVisibility>(name).get()
}

#[test]
fn a_sliders_thumb_and_fill_follow_its_value() {
    let mut game = Game::of(&format!(
        "{{ name = 'A', kind = 'Slider', size = [240, 40], min = 10, max = 20, value = 15, {CORNER} }},
        {{ name = 'Fill', kind = 'ProgressBar', parent = 'A', part = 'fill' }},
        {{ name = 'Knob', kind = 'Image', parent = 'A', part = 'thumb', size = [40, 20] }}"
    ));
    assert_eq!(game.rect("Knob"), [100, 10, 40, 20]);
    assert_eq!(game.drag(game.middle("Knob"), vec2(50.0, 0.0)).rect("Knob"), [150, 10, 40, 20]);
    assert_eq!(game.bounds(game.get::<Children>("Fill")[0]).width(), 180.0);
}

#[test]
fn a_mark_shows_in_the_box_while_that_is_ticked() {
    let mut game = Game::of(&format!(
        "{{ name = 'A', kind = 'CheckBox', {CORNER} }}, {{ name = 'Mark', kind = 'Image', parent = 'A', part = 'mark' }}"
    ));
    assert!(!is_shown(&game, "Mark") && is_shown(game.click("A"), "Mark"));
    assert_eq!([game.rect("A"), game.rect("Mark")], [[0, 0, 20, 20], [5, 5, 10, 10]]);
}

#[test]
fn a_combo_box_uses_its_label_and_its_entry() {
    for entry in ["{ name = 'Face', kind = 'Button' }", "{ name = 'Face', kind = 'Border' }"] {
        let option = format!(
            "param = [{{ name = 'Words', type = 'text' }}]\nstate = [{{ name = 'On', when = 'focused', set = {{ 'Said.text' = 'on' }} }}]
            widget = [{entry}, {{ name = 'Said', kind = 'TextBlock', parent = 'Face', text = {{ param = 'Words' }} }}]"
        );
        let main = format!(
            "widget = [{{ name = 'A', kind = 'ComboBoxString', options = ['x', 'y'], entry = 'option.wbp.toml', {CORNER} }},
            {{ name = 'Label', kind = 'TextBlock', parent = 'A', part = 'label' }}]"
        );
        let files = wbp_tests::Files::new().blueprint("option", &option).blueprint("main", &main);
        let (mut game, _) = Game::on(ui_of(&files.load("main.wbp.toml").unwrap()));
        game.key(KeyCode::Enter);
        assert_eq!(["on", "y"].map(|words| game.showing_words(words).len()), [1, 1]);
        game.key(KeyCode::ArrowDown).key(KeyCode::Enter);
        assert_eq!((game.get::<Text>("Label").as_str(), game.find("Face")), ("y", None));
    }
}

#[test]
fn many_options_stay_on_the_screen_and_scroll() {
    let options: Vec<_> = (0..40).map(|nth| format!("o{nth}")).collect();
    let mut game = Game::of(&format!(
        "{{ name = 'Clip', kind = 'Border', clip = true, horizontal_alignment = 'right', vertical_alignment = 'bottom' }},
        {{ name = 'A', kind = 'ComboBoxString', parent = 'Clip', options = {options:?}, value = 39 }}"
    ));
    let [last, before] = ["o39", "o38"].map(|words| {
        let text = game.click_at(vec2(5.0, 5.0)).click("A").settle().showing_words(words);
        game.bounds(text.into_iter().max_by_key(|text| game.world().get::<wbp_bevy::UiNode>(*text).is_none()).unwrap())
    });
    assert!(last.max.y < game.rect("A")[1] as f32 && last.max.x <= 800.0 && before.min.y > 0.0, "{last:?}");
    assert_eq!(game.click_at(before.center()).showing_words("o38").len(), 1);
    assert_eq!(game.focused(), "A");
}

#[test]
fn a_line_of_the_wheel_moves_the_options_as_far_as_it_moves_a_scroll_box() {
    let options: Vec<_> = (0..40).map(|nth| format!("o{nth}")).collect();
    let mut game = Game::of(&format!("{{ name = 'A', kind = 'ComboBoxString', options = {options:?}, {CORNER} }}"));
    let option = game.click("A").settle().showing_words("o5")[0];
    let before = game.bounds(option).center();
    let wheel = PointerAction::Scroll { unit: MouseScrollUnit::Line, x: 0.0, y: -1.0, phase: TouchPhase::Moved };
    point(&mut game, before, &[wheel]);
    assert_eq!(before.y - game.bounds(option).center().y, 32.0);
}

const SCROLLED: &str =
    "{ name = 'Box', kind = 'ScrollBox' }, { name = 'Tall', kind = 'Image', parent = 'Box', size = [0, 1200] }";

fn thumbs(game: &mut Game) -> Vec<Rect> {
    let all: Vec<_> = game.world_mut().query_filtered::<Entity, With<ScrollbarThumb>>().iter(game.world()).collect();
    all.into_iter().map(|thumb| game.bounds(thumb)).collect()
}

#[test]
fn a_scroll_bar_exists_while_there_is_something_to_scroll_to() {
    let mut game = Game::of(SCROLLED);
    assert_eq!(thumbs(&mut game), [Rect::new(792.0, 0.0, 800.0, 300.0)]);
    assert_eq!(game.drag(vec2(796.0, 50.0), vec2(0.0, 100.0)).rect("Tall"), [0, -200, 786, 1200]);
    game.set("Tall", Property::Size, [0.0, 100.0]);
    assert_eq!((thumbs(game.settle()), game.rect("Tall")), (vec![], [0, 0, 800, 100]));
}

#[test]
fn a_scroll_boxs_thumb_is_its_handle() {
    let mut game =
        Game::of(&format!("{{ name = 'Grip', kind = 'Image', parent = 'Box', part = 'thumb' }}, {SCROLLED}"));
    game.drag(game.middle("Grip"), vec2(0.0, 100.0));
    assert_eq!((game.rect("Grip"), game.rect("Tall")[1]), ([792, 100, 8, 300], -200));
}

#[test]
fn a_scroll_boxs_thumb_is_hovered_and_pressed_even_if_a_reload_has_added_it() {
    let states = "state = [{ name = 'Over', when = 'hovered', of = 'Grip', set = { 'Grip.opacity' = 0.5 } },
        { name = 'Held', when = 'pressed', of = 'Grip', set = { 'Grip.opacity' = 0.25 } }]";
    let widgets = format!("{{ name = 'Grip', kind = 'Image', parent = 'Box', part = 'thumb' }}, {SCROLLED}");
    let mut game = Game::of(SCROLLED);
    game.single::<Ui<()>>().swap_class(&class(&widgets, states)).unwrap();
    let grip = game.settle().middle("Grip");
    let opacities = [(grip, &[][..]), (grip, &[PRESS]), (Vec2::ONE, &[RELEASE])].map(|(position, actions)| {
        point(&mut game, position, actions);
        game.frame(0).alpha("Grip")
    });
    assert_eq!(opacities, [0.5, 0.25, 1.0]);
}

#[test]
fn the_page_keys_and_the_right_stick_scroll_a_box_that_holds_no_control() {
    use KeyCode::{PageDown, PageUp};
    let mut game = Game::of(&format!("{SCROLLED}, {{ name = 'Close', kind = 'Button', size = [9, 9], {CORNER} }}"));
    assert_eq!([PageDown, PageDown, PageUp, PageUp].map(|key| game.key(key).rect("Tall")[1]), [-540, -600, -60, 0]);
    game.single::<Gamepad>().analog_mut().set(GamepadAxis::RightStickY, -1.0);
    assert_eq!((game.frame(100).rect("Tall")[1], game.focused()), (-90, "Close".to_owned()));
}

#[test]
fn the_right_stick_is_the_games_while_there_is_no_screen_and_no_focus() {
    let mut game = Game::playable();
    game.spawn(ui(SCROLLED, ""));
    game.settle().single::<Gamepad>().analog_mut().set(GamepadAxis::RightStickY, -1.0);
    assert_eq!(game.frame(100).rect("Tall")[1], 0);
}

#[test]
fn a_tooltip_shows_where_the_pointer_or_the_focus_rests() {
    let (mut game, _) = Game::on(Ui::<Form>::default());
    let apply = game.middle("Apply");
    point(&mut game, apply, &[]);
    assert_eq!(game.frame(400).showing_words("Saves it"), []);
    let tip = game.frame(200).showing_words("Saves it")[0];
    assert!(game.bounds(tip).min.y > apply.y && game.bounds(tip).min.x >= 0.0 && game.bounds(tip).height() < 40.0);
    point(&mut game, Vec2::splat(500.0), &[]);
    assert!(!game.exists(tip));

    game.insert_resource(TextResolver::new(|key| Some(key.to_uppercase())));
    assert_eq!(game.button(DPadUp).frame(600).showing_words("APPLY").len(), 1);
    assert_eq!(game.key(KeyCode::ArrowDown).showing_words("APPLY"), []);
}

#[test]
fn a_tooltip_part_takes_no_room_and_goes_with_its_widget() {
    let widgets = format!(
        "{{ name = 'A', kind = 'TextBlock', text = 'Hi', {CORNER} }},
        {{ name = 'Tip', kind = 'Image', parent = 'A', part = 'tooltip', size = [200, 50] }}"
    );
    let mut game = Game::of(&widgets);
    game.reload(&widgets.replace("200", "100"));
    assert!(!is_shown(&game, "Tip"));
    point(&mut game, Vec2::splat(5.0), &[]);
    assert!(is_shown(game.frame(600), "Tip"));
    assert_eq!([game.rect("A"), game.rect("Tip")], [[0, 0, 24, 24], [0, 28, 100, 50]]);
    game.entity("A").despawn();
    assert_eq!(game.frame(0).find("Tip"), None);
}

#[test]
fn a_tooltip_part_is_painted_even_where_every_property_is_at_its_default() {
    let game = Game::of(
        "{ name = 'A', kind = 'Border' }, { name = 'Tip', kind = 'Overlay', parent = 'A', part = 'tooltip' },
        { name = 'Icon', kind = 'Image', parent = 'Tip' }, { name = 'Tick', kind = 'CheckBox', parent = 'Tip' }",
    );
    assert_eq!((game.fill("Icon"), game.get::<Pickable>("Tick")), ([1.0; 4], &Pickable::default()));
}

#[test]
fn a_long_tooltip_grows_with_its_lines() {
    let words = "word ".repeat(20);
    let mut game = Game::of(&format!("{{ name = 'A', kind = 'CheckBox', tooltip = '{words}', {CORNER} }}"));
    let tip = game.key(KeyCode::Tab).frame(600).showing_words(words.trim())[0];
    assert_eq!(game.bounds(tip).size(), vec2(360.0, 70.0));
}

#[test]
fn a_control_keeps_its_own_corners_when_it_is_built_again() {
    for kind in ["EditableTextBox", "ComboBoxString", "CheckBox", "Button"] {
        let widgets = format!("{{ name = 'A', kind = '{kind}', corner_radius = 3 }}");
        let mut game = Game::of(&widgets);
        game.reload(&widgets.replace("= 3", "= 3, opacity = 0.5"));
        assert_eq!(game.get::<Node>("A").border_radius, BorderRadius::all(px(3)), "{kind}");
    }
}

#[test]
fn a_press_and_a_release_anywhere_in_one_control_are_one_click() {
    let mut game = Game::of(&format!(
        "{{ name = 'A', kind = 'CheckBox', size = [200, 50], {CORNER} }},
        {{ name = 'B', kind = 'TextBlock', parent = 'A', text = 'Hi', horizontal_alignment = 'center' }}"
    ));
    let (text, frame, outside) = (game.middle("B"), vec2(190.0, 25.0), vec2(400.0, 300.0));
    let drags = [(text, frame), (frame, text), (text, text), (text, outside), (outside, frame)];
    let ticks = drags.map(|(from, to)| game.drag(from, to - from).has::<bevy::ui::Checked>("A"));
    assert_eq!(ticks, [true, false, true, true, true]);
}
