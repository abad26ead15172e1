//! What can be told of a node's layout only once the game has had its turn.

use bevy::prelude::*;
use bevy::ui::ContentSize;

use super::layout::Layout;
use crate::warnings::warn_once;

type Measured = (&'static mut Layout, &'static mut Node, Option<&'static TextLayout>, Has<Text>, Has<Children>);
type Remeasured = Or<(Changed<ContentSize>, Changed<Children>)>;

/// Notes which nodes Bevy may size by a measure of their content, whoever has given them one.
pub fn note_measures(mut nodes: Query<Measured, Remeasured>) {
    for (mut layout, mut node, text_layout, has_text, has_children) in &mut nodes {
        let is_one_line = has_text && text_layout.is_some_and(|text| text.linebreak == LineBreak::NoWrap);
        let is_measured = !is_one_line && !has_children;
        if layout.is_measured != is_measured {
            layout.is_measured = is_measured;
            node.set_if_neq(layout.node(&node));
        }
    }
}

/// Warns of the properties that do nothing where their widget is. The compiler cannot see what code sets or spawns.
pub fn warn_of_ignored_layout(nodes: Query<(&Layout, Option<&Name>), Changed<Layout>>, mut commands: Commands) {
    for (layout, name) in &nodes {
        let Some((property, reason)) = layout.ignored_property() else { continue };
        let widget = name
            .filter(|_| !layout.is_owner)
            .map_or("an instance".to_owned(), |name| format!("`{}`", name.as_str().escape_debug()));
        let message = format!("`{property}` has no effect on {widget}, since {reason}");
        commands.queue(move |world: &mut World| warn_once(world, message));
    }
}
