//! Where each kind of panel puts its children, on the first frame.

use bevy::prelude::*;
use wbp::{Property, Visibility};
use wbp_bevy::Ui;
use wbp_tests::Files;

use crate::game::*;

/// A game that shows `P`, a panel 400 by 300 at the screen's corner, with children named `A`, `B` and so on.
fn panel(keys: &str, children: &[&str]) -> Game {
    let children = children.iter().zip('A'..).map(|(keys, name)| {
        let keys = if keys.contains("kind") { (*keys).to_owned() } else { format!("kind = 'Image', {keys}") };
        format!("{{ name = '{name}', {}{keys} }},", if keys.contains("parent") { "" } else { "parent = 'P', " })
    });
    Game::showing(&format!(
        "{{ name = 'Screen', kind = 'CanvasPanel' }}, \
         {{ name = 'P', parent = 'Screen', offsets = [0, 0, 400, 300], {keys} }}, {}",
        children.collect::<String>()
    ))
}

/// Asserts where each child is, and that the next frame leaves it there.
#[track_caller]
fn check(keys: &str, children: &[(&str, [i32; 4])]) {
    let (children, expected): (Vec<_>, Vec<_>) = children.iter().copied().unzip();
    let mut game = panel(keys, &children);
    for frame in ["first", "second"] {
        let found: Vec<_> = ('A'..).take(children.len()).map(|name| game.rect(&name.to_string())).collect();
        assert_eq!(found, expected, "on the {frame} frame");
        game.frame(16);
    }
}

#[test]
fn a_root_fills_the_screen() {
    assert_eq!(panel("kind = 'Overlay'", &[]).rect("Screen"), [0, 0, 800, 600]);
}

#[test]
fn a_canvas_places_by_anchors_offsets_and_alignment() {
    let children = [
        ("offsets = [10, 20, 100, 50]", [10, 20, 100, 50]),
        ("anchors = [0.5, 0.5], alignment = [0.5, 0.5], offsets = [0, 0, 100, 50]", [150, 125, 100, 50]),
        ("anchors = [1, 1], alignment = [1, 1], offsets = [-10, -20, 100, 50]", [290, 230, 100, 50]),
        ("anchors = [0, 0, 1, 1], alignment = [0.5, 0.5], offsets = [10, 20, 30, 40]", [10, 20, 360, 240]),
        ("anchors = [0.25, 1, 0.75, 1], alignment = [0, 1], offsets = [0, 0, 0, 40]", [100, 260, 200, 40]),
    ];
    check("kind = 'CanvasPanel'", &children);
}

#[test]
fn auto_size_takes_the_size_of_the_content_and_aligns_by_it() {
    let children = [
        ("auto_size = true, size = [60, 40], offsets = [5, 5, 1, 1]", [5, 5, 60, 40]),
        ("kind = 'Border', auto_size = true, anchors = [1, 0.5], alignment = [1, 0.5]", [320, 120, 80, 60]),
        ("parent = 'B', size = [60, 40], padding = 10", [330, 130, 60, 40]),
    ];
    check("kind = 'CanvasPanel'", &children);
}

#[test]
fn a_vertical_box_stacks_pads_aligns_and_shares_the_rest() {
    let children = [
        ("size = [50, 40], padding = [1, 5, 3, 15], horizontal_alignment = 'fill'", [1, 5, 396, 40]),
        ("size = [50, 40], horizontal_alignment = 'right'", [350, 60, 50, 40]),
        ("kind = 'Border', fill = 1", [0, 100, 400, 50]),
        ("kind = 'Border', fill = 3", [0, 150, 400, 150]),
    ];
    check("kind = 'VerticalBox'", &children);
}

#[test]
fn a_horizontal_box_does_so_sideways_and_a_spacer_takes_room() {
    let children = [
        ("size = [50, 40], vertical_alignment = 'center'", [0, 130, 50, 40]),
        ("kind = 'Spacer', size = [30, 0]", [50, 0, 30, 300]),
        ("kind = 'Border', fill = 1, padding = 10", [90, 10, 250, 280]),
        ("size = [50, 40], vertical_alignment = 'bottom'", [350, 260, 50, 40]),
    ];
    check("kind = 'HorizontalBox'", &children);
}

#[test]
fn shares_under_one_in_all_still_fill_the_box() {
    let children =
        [("kind = 'Border', fill = 0.1", [0, 0, 100, 300]), ("kind = 'Border', fill = 0.3", [100, 0, 300, 300])];
    check("kind = 'HorizontalBox'", &children);
    check("kind = 'GridPanel', column_fill = [0.5], row_fill = [0.5]", &[("kind = 'Border'", [0, 0, 400, 300])]);
}

#[test]
fn a_box_that_takes_its_size_from_its_content_counts_the_children_that_fill() {
    let children = [
        ("kind = 'HorizontalBox', auto_size = true", [0, 0, 80, 40]),
        ("parent = 'A', size = [30, 40]", [0, 0, 30, 40]),
        ("parent = 'A', size = [50, 40], fill = 1", [30, 0, 50, 40]),
    ];
    check("kind = 'CanvasPanel'", &children);
}

#[test]
fn an_overlay_aligns_each_child_in_the_same_room() {
    let children = [
        ("kind = 'Border', padding = [1, 2, 3, 4]", [1, 2, 396, 294]),
        ("size = [50, 40], horizontal_alignment = 'center', vertical_alignment = 'center'", [175, 130, 50, 40]),
        ("size = [50, 40], horizontal_alignment = 'right', vertical_alignment = 'top', padding = 8", [342, 8, 50, 40]),
        ("size = [50, 40], horizontal_alignment = 'fill', vertical_alignment = 'fill'", [0, 0, 400, 300]),
    ];
    check("kind = 'Overlay'", &children);
}

#[test]
fn a_border_is_filled_by_its_child_and_a_button_centres_it() {
    check("kind = 'Border'", &[("kind = 'Overlay', padding = 12", [12, 12, 376, 276])]);
    check("kind = 'Button'", &[("size = [50, 40]", [175, 130, 50, 40])]);
}

#[test]
fn a_size_box_overrides_and_bounds_what_its_content_asks_for() {
    let children = [
        ("kind = 'SizeBox', auto_size = true, width_override = 120, min_desired_height = 70", [0, 0, 120, 70]),
        ("kind = 'Border', parent = 'A'", [0, 0, 120, 70]),
        ("kind = 'SizeBox', auto_size = true, max_desired_width = 30", [0, 0, 30, 40]),
        ("parent = 'C', size = [50, 40], horizontal_alignment = 'left'", [0, 0, 50, 40]),
    ];
    check("kind = 'CanvasPanel'", &children);
}

#[test]
fn a_grid_sizes_tracks_by_content_and_shares_and_spans_them() {
    let children = [
        ("size = [100, 40]", [0, 0, 100, 40]),
        ("kind = 'Border', column = 1", [100, 0, 300, 40]),
        ("kind = 'Border', row = 1, column_span = 2, padding = 5", [5, 45, 390, 250]),
    ];
    check("kind = 'GridPanel', column_fill = [0, 1], row_fill = [0, 1]", &children);
}

#[test]
fn a_scroll_box_lets_its_children_overflow() {
    let tall = "size = [50, 200], horizontal_alignment = 'left'";
    check("kind = 'ScrollBox'", &[(tall, [0, 0, 50, 200]), (tall, [0, 200, 50, 200])]);
}

#[test]
fn a_switcher_shows_only_its_active_child() {
    let game = panel("kind = 'WidgetSwitcher', active_index = 1", &["kind = 'Border'", "kind = 'Border'"]);
    assert_eq!((game.get::<ComputedNode>("A").size(), game.rect("B")), (Vec2::ZERO, [0, 0, 400, 300]));
}

#[test]
fn a_progress_bar_fills_its_share_and_no_more() {
    let mut game = panel("kind = 'ProgressBar', percent = 0.25", &[]);
    let bar = game.get::<Children>("P")[0];
    game.world_mut().entity_mut(bar).insert(Name::new("Bar"));
    assert_eq!(game.rect("Bar"), [0, 0, 100, 300]);
    game.set("P", Property::Percent, 1.5);
    assert_eq!(game.rect("Bar"), [0, 0, 400, 300]);
}

#[test]
fn text_asks_for_room_by_its_font_size() {
    let text = |size| format!("kind = 'TextBlock', text = 'Hello', auto_size = true, font_size = {size}");
    let game = panel("kind = 'CanvasPanel'", &[&text(20), &text(40)]);
    let ([.., small, _], [.., large, _]) = (game.rect("A"), game.rect("B"));
    assert!(small > 0 && (large - 2 * small).abs() <= 2, "{small} and {large}");
}

#[test]
fn a_collapsed_widget_gives_up_its_room_and_a_hidden_one_keeps_it() {
    let mut game = panel("kind = 'VerticalBox'", &["size = [50, 40], visibility = 'hidden'", "size = [50, 40]"]);
    assert_eq!(game.rect("B")[1], 40);
    game.set("A", Property::Visibility, Visibility::Collapsed);
    assert_eq!(game.rect("B")[1], 0);
}

#[test]
fn scale_and_rotation_leave_the_pivot_in_place_and_carry_the_children() {
    let children = [
        ("offsets = [100, 100, 80, 40], scale = [2, 2], translation = [5, 0]", [65, 80, 160, 80]),
        ("kind = 'Border', offsets = [100, 100, 80, 40], scale = [2, 2], pivot = [0, 0]", [100, 100, 160, 80]),
        ("offsets = [100, 100, 80, 40], rotation = 90, pivot = [0, 0]", [60, 100, 40, 80]),
        ("kind = 'Border', parent = 'B', padding = 10, scale = [0.5, 0.5], pivot = [1, 1]", [180, 140, 60, 20]),
    ];
    check("kind = 'CanvasPanel'", &children);
}

#[test]
fn a_pivot_follows_a_size_that_changes_in_the_same_frame() {
    let mut game = panel("kind = 'CanvasPanel'", &["offsets = [100, 100, 80, 40], scale = [2, 2], pivot = [0, 0]"]);
    game.set("A", Property::Offsets, [10.0, 20.0, 30.0, 60.0]);
    assert_eq!(game.rect("A"), [10, 20, 60, 120]);
}

#[test]
fn a_nested_blueprint_asks_for_its_room_with_the_settings_that_its_parent_sets() {
    let outer = "widget = [{ name = 'Root', kind = 'VerticalBox' }, { name = 'Nested', parent = 'Root', padding = 10, \
                 horizontal_alignment = 'right', blueprint = 'inner.wbp.toml', set = { 'Icon.size' = [70, 30] } }]";
    let inner = "widget = [{ name = 'Icon', kind = 'Image', size = [5, 5] }]";
    let class = Files::new().blueprint("inner", inner).blueprint("outer", outer).load("outer.wbp.toml").unwrap();
    let mut game = Game::new();
    game.spawn(ui_of(&class));
    assert_eq!(game.frame(0).rect("Icon"), [720, 10, 70, 30]);
}

#[test]
fn a_node_of_the_games_own_places_the_instance() {
    let mut game = Game::new();
    let ui: Ui<()> = ui("{ name = 'Root', kind = 'Border' }", "");
    game.spawn((ui, Node { left: px(30), top: px(40), width: px(200), height: px(100), ..default() }));
    assert_eq!(game.frame(0).rect("Root"), [30, 40, 200, 100]);
}

#[test]
fn text_wraps_only_if_asked_to() {
    let text = |wraps| format!("kind = 'TextBlock', text = '{}', auto_wrap = {wraps}", "word ".repeat(30));
    let game = panel("kind = 'VerticalBox'", &[&text(false), &text(true)]);
    let ([.., line], [.., width, height]) = (game.rect("A"), game.rect("B"));
    assert!(width == 400 && height > 2 * line, "{width} by {height}, in lines of {line}");
}

#[test]
fn pivots_and_alignment_hold_at_another_scale() {
    let keys = "auto_size = true, size = [40, 20], offsets = [100, 100, 0, 0], alignment = [1, 1], scale = [2, 2], pivot = [0, 0]";
    let mut game = Game::new();
    game.insert_resource(UiScale(2.0));
    game.spawn(ui(
        &format!("{{ name = 'C', kind = 'CanvasPanel' }}, {{ name = 'A', kind = 'Image', parent = 'C', {keys} }}"),
        "",
    ));
    assert_eq!([game.frame(0).rect("A"), game.frame(0).rect("A")], [[120, 160, 160, 80]; 2]);
}

#[test]
fn the_largest_numbers_that_a_file_may_hold_lay_out() {
    let children = [
        "row = 32767, column = 32767, row_span = 32767, size = [9e11, 9e11]",
        "kind = 'TextBlock', text = 'a', padding = -9e11, scale = [0, 9e11], pivot = [9e11, 0], rotation = 9e11",
    ];
    let game = panel("kind = 'GridPanel', row_fill = [9e11]", &children);
    assert!(["A", "B"].iter().all(|name| game.get::<ComputedNode>(name).size().is_finite()));
}

#[test]
fn a_picture_with_no_size_asks_for_its_own() {
    let icon = "image = 'icon.png', horizontal_alignment = 'left'";
    let mut game = panel("kind = 'VerticalBox'", &[icon]);
    // No picture format is built in, so the test stands in for the loader.
    let (mut picture, id) = (Image::default(), game.get::<ImageNode>("A").image.id());
    (picture.texture_descriptor.size.width, picture.texture_descriptor.size.height) = (30, 20);
    game.world_mut().resource_mut::<Assets<Image>>().insert(id, picture).unwrap();
    assert_eq!(game.frame(0).rect("A"), [0, 0, 30, 20]);
}

#[test]
fn wrapped_text_makes_the_border_around_it_as_tall_as_its_lines() {
    let text = format!("kind = 'TextBlock', auto_wrap = true, text = '{}'", "word ".repeat(30));
    let game = panel("kind = 'VerticalBox'", &[&text, "kind = 'Border'", &format!("parent = 'B', {text}")]);
    let height = game.rect("A")[3];
    assert_eq!([game.rect("B"), game.rect("C")], [[0, height, 400, height]; 2]);
}

#[test]
fn a_nearly_empty_bar_stays_inside_its_round_end() {
    let mut game = panel("kind = 'Overlay'", &["kind = 'ProgressBar', size = [200, 40], corner_radius = 20"]);
    let fill = game.get::<Children>("A")[0];
    game.world_mut().entity_mut(fill).insert(Name::new("Fill"));
    for (share, expected) in [(0.04, [0, 16, 8, 8]), (0.1, [0, 10, 20, 20]), (0.5, [0, 0, 100, 40])] {
        game.set("A", Property::Percent, share);
        assert_eq!([game.rect("Fill"), game.frame(0).rect("Fill")], [expected; 2], "at {share}");
    }
}

#[test]
fn negative_padding_overlaps_children_and_shortens_their_box_by_as_much() {
    let text = "kind = 'TextBlock', parent = 'A', text = 'a', font_size = 20, padding.bottom = -4";
    let picture = "parent = 'A', size = [50, 40], padding.top = -6";
    let mut game = panel("kind = 'CanvasPanel'", &["kind = 'VerticalBox'", text, picture]);
    game.frame(0);
    assert_eq!([game.rect("A"), game.rect("C")], [[0, 0, 50, 54], [0, 14, 50, 40]]);

    let overfull =
        [("size = [300, 10], padding.right = -20", [0, 0, 300, 10]), ("size = [300, 10]", [280, 0, 300, 10])];
    check("kind = 'HorizontalBox'", &overfull);
}

#[test]
fn a_line_that_does_not_wrap_is_justified_in_its_slot() {
    // Each of the default font's letters is 12 pixels wide at this size.
    for (word, start) in [("left", 0.0), ("center", 176.0), ("right", 352.0)] {
        let text = format!("kind = 'TextBlock', text = 'abcd', font_size = 20, justification = '{word}'");
        let mut game = panel("kind = 'VerticalBox'", &[&text]);
        for _ in 0..2 {
            let found = game.frame(0).get::<ComputedNode>("A").content_box().min.x + 200.0;
            assert!((found - start).abs() <= 1.0, "{word}: {found}");
        }
    }
}
