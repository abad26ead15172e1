//! What the lists at the window's side are made of.

use bevy::prelude::*;

use super::text::printable;

pub const ITEM: Color = Color::srgb(0.16, 0.18, 0.22);
pub const ACCENT: Color = Color::srgb(0.16, 0.42, 0.72);

pub fn label(text: &str) -> impl Bundle + use<> {
    let font = TextFont { font_size: FontSize::Vh(2.2), ..default() };
    (Text::new(printable(text)), font, Pickable::IGNORE)
}

/// Something to click on.
pub fn item(text: &str) -> impl Bundle + use<> {
    let node = Node { padding: UiRect::all(vh(1.1)), flex_shrink: 0.0, overflow: Overflow::clip(), ..default() };
    (node, BackgroundColor(ITEM), children![label(text)])
}
