//! Lists. That of `Tasks` is 200 pixels high from y = 100, and its rows are 40 high and 10 apart.

use bevy::input::gamepad::GamepadButton::{DPadDown, South};
use bevy::prelude::KeyCode::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, ArrowUp as Up, Tab};
use bevy::prelude::*;
use bevy::ui::Selectable;
use wbp::{Instance, Property, host};
use wbp_bevy::__preview::PlaceholderRows;
use wbp_bevy::{AnyUi, TextResolver, Ui, UiClock, UiTheme};

use super::player::*;
use crate::game::*;

const INSIDE: Vec2 = Vec2::new(100.0, 200.0);

fn tasks(keys: impl IntoIterator<Item = u32>) -> (Game, Log<TasksAction>) {
    let mut ui = Ui::<Tasks>::default();
    ui.fill(keys);
    Game::on(ui)
}

/// The same, with each of some replacements made in a copy of one of its files, which is not followed.
fn edited(count: u32, edits: &[(&str, &str, &str)]) -> Game {
    let mut game = Game::playable();
    edits.iter().for_each(|(stem, from, to)| game.edit(&format!("{stem}.wbp.toml"), from, to));
    let class = wbp::Class::load(game.path("tasks.wbp.toml")).expect("it compiles");
    let mut ui = Ui::from(Instance::with_class(Tasks::default(), &class).expect("the struct fits"));
    ui.fill(0..count);
    game.push(ui);
    game
}

fn sync(game: &mut Game, keys: impl IntoIterator<Item = u32>) -> &mut Game {
    game.single::<Ui<Tasks>>().fill(keys);
    game.frame(0)
}

/// The rows that exist, in reading order.
fn rows(game: &mut Game) -> Vec<Entity> {
    let mut rows: Vec<_> = game.world_mut().query_filtered::<Entity, With<Selectable>>().iter(game.world()).collect();
    rows.sort_by_key(|row| game.bounds(*row).min.yx().to_array().map(|at| at as i32));
    rows
}

/// Each row's title and top.
fn tops(game: &mut Game) -> String {
    let describe = |game: &Game, row| format!("{}@{}", game.words(row), game.bounds(row).min.y - 100.0);
    rows(game).into_iter().map(|row| describe(game, row)).collect::<Vec<_>>().join(" ")
}

/// What `read` finds in the instance of each row.
fn each_row<R: Send + 'static>(game: &mut Game, read: fn(&wbp::AnyInstance) -> R) -> Vec<R> {
    use bevy::ecs::system::RunSystemOnce;
    let rows = rows(game);
    let system =
        move |uis: AnyUi| rows.iter().map(|row| read(uis.get(*row).expect("a row is an instance"))).collect::<Vec<_>>();
    game.world_mut().run_system_once(system).expect("it runs")
}

fn opacities(game: &mut Game) -> Vec<f32> {
    let opacity = |row: &wbp::AnyInstance| row.get(row.class().widget("Line")?, Property::Opacity).ok()?.as_number();
    each_row(game, opacity).into_iter().flatten().collect()
}

fn focused_row(game: &Game) -> String {
    game.words(game.focused_instance().expect("a widget has the focus"))
}

fn walk(game: &mut Game, keys: &[KeyCode]) -> String {
    let step = |key: &KeyCode| match game.key(*key).focused().as_str() {
        "Open" => focused_row(game),
        "Tick" => focused_row(game) + "t",
        other => other.to_owned(),
    };
    keys.iter().map(step).collect::<Vec<_>>().join(" ")
}

#[test]
fn only_the_rows_in_view_exist_and_the_focused_one() {
    let (mut game, _) = tasks(0..1000);
    assert_eq!(tops(&mut game), "0@0 1@50 2@100 3@150");
    assert_eq!(tops(game.wheel(INSIDE, 520.0)), "0@-100 10@-20 11@30 12@80 13@130 14@180");
    assert_eq!((walk(&mut game, &[Down]), tops(&mut game)), ("1".into(), "1@0 2@50 3@100 4@150".into()));
}

#[test]
fn the_far_end_of_a_long_list_is_exact() {
    // The whole is 33 million pixels high, which an `f32` cannot count.
    let mut game =
        edited(100_000, &[("tasks", "gap = 10", "gap = 291, wrap_focus = true"), ("tasks", "[0, 200]", "[0, 400]")]);
    assert_eq!((walk(&mut game, &[Up]), tops(&mut game)), ("99999".into(), "99998@29 99999@360".into()));
    assert_eq!((walk(&mut game, &[Up, Up]), tops(&mut game)), ("99998 99997".into(), "99997@0 99998@331".into()));
    assert_eq!(tops(game.wheel(INSIDE, 5000.0)), "99997@-302 99998@29 99999@360");
    assert_eq!(walk(&mut game, &[Down, Down, Down]), "99998 99999 0");
    assert!(tops(game.drag(vec2(396.0, 105.0), vec2(0.0, 450.0))).ends_with("99999@360"));
}

#[test]
fn the_focus_goes_through_rows_that_do_not_exist_yet() {
    let (mut game, _) = tasks(0..9);
    (4..7).for_each(|index| game.single::<Ui<Tasks>>().list.get_mut(index).unwrap().locked = true);
    assert_eq!(
        walk(&mut game, &[Up, Down, Down, Right, Down, Down, Down, Down, Left, Down]),
        "Add 0 1 1t 2t 3t 7t 8t 8 Leave"
    );
    assert_eq!(walk(&mut game, &[Up, Tab, Tab, Tab]), "8 8t Leave Add");
}

#[test]
fn a_row_gives_its_action_its_values_and_is_selected() {
    let (mut game, log) = tasks(10..20);
    game.button(DPadDown).button(South).click_at(vec2(376.0, 220.0)).frame(0);
    assert_eq!(log.take(), [TasksAction::ListOpen(1), TasksAction::ListDone(2, true)]);
    assert!(game.single::<Ui<Tasks>>().list.get(2).unwrap().done);
    game.click("Add").wheel(INSIDE, 300.0).wheel(INSIDE, -300.0).frame(0);
    assert_eq!(each_row(&mut game, |row| host::is_active(row, "Chosen")), [false, false, true, false]);
    assert_eq!(each_row(&mut game, |row| host::param(row, "Done") == Some(&true.into())), [false, false, true, false]);
}

#[test]
fn rows_are_kept_by_key_with_their_focus() {
    let (mut game, log) = tasks([1, 2, 3]);
    let before = rows(game.frame(1000).frame(1000));
    assert_eq!(rows(sync(&mut game, [3, 1, 2])), [before[2], before[0], before[1]]);
    assert_eq!(focused_row(game.button(South)), "1");
    assert_eq!(log.take(), [TasksAction::ListOpen(1)]);
    assert_eq!(focused_row(sync(&mut game, [3, 2])), "2");
    assert_eq!(sync(game.frame(0), []).focused(), "Add");
}

#[test]
fn new_rows_enter_one_after_another_and_old_ones_leave() {
    let (mut game, _) = tasks(0..20);
    assert_eq!(opacities(game.frame(250).frame(250)), [0.5, 0.25, 0.0, 0.0]);
    game.frame(1000).frame(1000).click("Add");
    assert_eq!(opacities(game.wheel(INSIDE, 500.0)), [1.0; 4]);
    game.wheel(INSIDE, -500.0);
    assert_eq!(opacities(sync(&mut game, [0, 99, 1]).frame(250)).iter().sum::<f32>(), 1.0 + 0.25 + 1.0 + 0.75 + 0.75);
    assert_eq!(tops(game.frame(750)), "0@0 99@50 1@100");
}

#[test]
fn a_list_that_is_filled_later_still_gets_the_first_focus() {
    let (mut game, _) = tasks([]);
    assert_eq!(game.focused(), "Add");
    assert_eq!(focused_row(sync(&mut game, [5, 6])), "5");
}

#[test]
fn tiles_share_the_width_or_take_as_many_columns_as_fit() {
    for (keys, lefts) in [("'TileView', columns = 3", [0.0, 132.0, 264.0]), ("'TileView'", [0.0, 120.0, 240.0])] {
        let mut game = edited(20, &[("tasks", "\"ListView\"", keys), ("task", "[0, 40]", "[110, 40]")]);
        let rows = rows(&mut game);
        assert_eq!(
            (rows.len(), [3, 4, 5].map(|nth| game.bounds(rows[nth]).min)),
            (12, lefts.map(|left| vec2(left, 150.0)))
        );
        assert_eq!(
            walk(&mut game, &[Right, Right, Down, Down, Down, Down, Down, Down, Down]),
            "0t 1t 4t 7t 10t 13t 16t 19t Leave"
        );
    }
}

#[test]
fn a_list_with_no_size_is_as_high_as_its_rows() {
    let mut game = edited(3, &[("tasks", "size = [0, 200], ", "")]);
    assert_eq!((game.rect("List"), rows(&mut game).len()), ([0, 100, 400, 140], 3));
}

#[test]
fn rows_follow_the_theme_the_language_the_clock_and_the_file() {
    let (mut game, _) = tasks([7]);
    let (row, night) = (rows(&mut game)[0], game.frame(250).fill("Open"));
    let screen = game.world().get::<wbp_bevy::UiNode>(game.node("List")).unwrap().instance();
    game.world_mut().entity_mut(screen).insert(UiClock::Virtual);
    game.world_mut().resource_mut::<Time<Virtual>>().pause();
    assert_eq!(opacities(game.frame(250)), [0.25]);

    game.insert_resource(TextResolver::new(|_| Some("#{Title}".to_owned())));
    game.insert_resource(UiTheme::new(wbp::include_theme!("tests/host/assets/day.theme.toml")));
    assert_ne!(game.settle().fill("Open")[..3], night[..3]);
    game.edit("task.wbp.toml", "[0, 40]", "[0, 60]");
    game.notify("task.wbp.toml");
    game.notify("tasks.wbp.toml");
    game.wait_until(|game| game.rect("Line")[3] == 60);
    assert_eq!((rows(&mut game), focused_row(&game)), (vec![row], "#7".into()));
    assert_ne!(game.fill("Open")[..3], night[..3]);
}

#[test]
fn a_list_that_nothing_binds_is_empty_except_in_the_preview() {
    for (is_preview, expected) in [(false, ""), (true, "Item 1@0 Item 2@50 Item 3@100 Item 4@150")] {
        let mut game = Game::playable();
        if is_preview {
            game.init_resource::<PlaceholderRows>();
        }
        game.push(ui_of(&<Tasks as wbp::Widget>::class()));
        assert_eq!(tops(&mut game), expected);
    }
}

#[derive(wbp::Widget, Default)]
#[widget(blueprint = "tests/host/assets/board.wbp.toml", actions = BoardAction)]
struct Board {
    #[bind_widget]
    tasks: wbp::WidgetRef<Tasks>,
}

#[test]
fn a_nested_list_and_nested_radio_buttons_act_for_the_outermost_instance() {
    let mut board = Ui::<Board>::default();
    let tasks = board.tasks;
    board.child(tasks).unwrap().fill([8, 9]);
    let (mut game, log) = Game::on(board);
    game.focus_on("List").button(DPadDown).button(South).focus_on("Late").button(South).frame(0);
    assert_eq!(log.take(), [BoardAction::TasksListOpen(1), BoardAction::Order(BoardOrder::Late)]);
    let board = game.single::<Ui<Board>>();
    let lit = ["Soon", "Late"]
        .map(|name| host::is_active(board.child_ref(board.class().widget(name).unwrap()).unwrap(), "Lit"));
    assert_eq!(lit, [false, true]);
}

#[test]
fn a_page_key_scrolls_the_list_that_has_the_focus() {
    let (mut game, _) = tasks(0..1000);
    assert!(tops(game.key(KeyCode::PageDown)).ends_with("3@-30 4@20 5@70 6@120 7@170"));
    assert_eq!(focused_row(&game), "0");
}

#[test]
fn rows_that_scroll_into_view_are_stacked_for_drawing_in_that_frame() {
    let (mut game, _) = tasks(0..100);
    game.entity("List").get_mut::<ScrollPosition>().unwrap().y = 1000.0;
    let rows = rows(game.frame(0));
    let stack = &game.world().resource::<bevy::ui::UiStack>().uinodes;
    assert!(rows.len() > 1 && rows.iter().all(|row| stack.contains(row)));
}
