//! Grids that place their children by a count of columns.

use bevy::prelude::*;

use crate::game::*;
use crate::logs::warnings;

const TILE: &str = "kind = 'Image', size = [100, 50]";

/// A panel 300 wide at the screen's corner, and as high as its content.
fn grid(keys: &str, children: &str) -> String {
    format!(
        "{{ name = 'Screen', kind = 'CanvasPanel' }}, {{ name = 'Grid', parent = 'Screen', offsets = [0, 0, 300, 0], {keys} }}, {children}"
    )
}

/// The corners of five instances that the game spawns in the grid.
fn corners(keys: &str) -> Vec<[i32; 2]> {
    let mut game = Game::showing(&grid(keys, ""));
    let parent = ChildOf(game.node("Grid"));
    for nth in 0..5 {
        game.spawn((ui(&format!("{{ name = 'T{nth}', {TILE} }}"), ""), parent.clone()));
    }
    game.frame(0);
    (0..5).map(|nth| game.rect(&format!("T{nth}"))).map(|[x, y, ..]| [x, y]).collect()
}

#[test]
fn instances_fill_one_row_after_another() {
    for (kind, second) in [("UniformGridPanel", 150), ("TileView", 150), ("GridPanel", 100)] {
        let expected = [[0, 0], [second, 0], [0, 50], [second, 50], [0, 100]];
        assert_eq!(corners(&format!("kind = '{kind}', columns = 2")), expected, "{kind}");
    }
}

#[test]
fn a_tile_view_with_no_count_takes_as_many_columns_as_fit() {
    assert_eq!(corners("kind = 'TileView'"), [[0, 0], [100, 0], [200, 0], [0, 50], [100, 50]]);
}

#[test]
fn widgets_that_name_no_cell_flow_around_those_that_do() {
    let children = [("A", ""), ("B", "column = 1,"), ("C", "column_span = 2,"), ("D", "")]
        .map(|(name, keys)| format!("{{ name = '{name}', parent = 'Grid', {keys} {TILE} }},"));
    let game = Game::showing(&grid("kind = 'UniformGridPanel', columns = 3", &children.concat()));
    let found = ["A", "B", "C", "D"].map(|name| game.rect(name)).map(|[x, y, ..]| [x, y]);
    assert_eq!(found, [[0, 0], [100, 0], [0, 50], [200, 50]]);
}

#[test]
fn more_rows_than_layout_can_count_are_warned_of() {
    let tall = |nth| format!("{{ name = 'T{nth}', parent = 'Grid', kind = 'Spacer', row_span = 1000 }},");
    let widgets = grid("kind = 'GridPanel', columns = 1", &(0..70).map(tall).collect::<String>());
    let logged = warnings(|| _ = Game::showing(&widgets));
    assert_eq!(logged, ["a grid's children span over 20000 rows, so the rest share its first cell"]);
}
