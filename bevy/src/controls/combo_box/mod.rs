//! Combo boxes.

mod popup;

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy_ui_widgets::{self as widgets, Activate};
use wbp::Class;
use wbp::host::{Kind, Setting};

pub use self::popup::{Choice, close, close_for, close_if_unusable, paint_options};
use super::control::with_ancestors;
use super::focus::{Popup, Scope};
use super::language;
use super::operate::operate;
use super::plain::{self, Coloring, PlainBuilder};
use super::site::{Site, announce};
use crate::TextResolver;
use crate::draw::{self, ControlValues, SourceText};

#[derive(Component, Clone)]
pub struct ComboBox {
    options: Vec<wbp::Text>,
    entry: Option<Class>,
    /// The designer's part, or else a plain piece.
    label: Entity,
}

pub fn equip(world: &mut World, site: Site) {
    let part = site.part("label", &[Kind::ComboBoxString]).map(|part| part.adopt(world, Vec2::ZERO));
    let mut builder = PlainBuilder::new(world, site);
    // A designer who puts more than parts in it has drawn the box.
    if site.content().next().is_none() {
        builder.frame(UiRect::new(px(12), px(32), px(6), px(6)), Some(Coloring::Field));
        let place = Node { right: px(13), top: percent(50), margin: UiRect::top(px(-5)), ..default() };
        let arrow = plain::angle(Vec2::splat(9.0), 2.0, Node { position_type: PositionType::Absolute, ..place });
        builder.add(None, Some(Coloring::Stroke), arrow);
    }
    let label = part.unwrap_or_else(|| {
        let label = builder.add_text(
            Coloring::Letters,
            Node { align_self: AlignSelf::Center, ..default() },
            TextLayout::no_wrap(),
        );
        let (mut entity, settings) = (builder.world.entity_mut(label), site.widget.settings());
        if let Some(size) = settings.number(Setting::FontSize) {
            entity.insert(TextFont { font_size: draw::font_size(size), ..default() });
        }
        draw::set_font(&mut entity, settings.text(Setting::Font));
        label
    });
    builder.finish();
    let combo_box = ComboBox { options: site.widget.options().to_vec(), entry: site.widget.entry().cloned(), label };
    let mut entity = world.entity_mut(site.entity());
    announce(entity.insert((widgets::Button, combo_box)), Role::ComboBox);
    set_expanded(world, site.entity(), false);
}

pub fn show(
    mut boxes: Query<(&ComboBox, &ControlValues, &mut AccessibilityNode), Changed<ControlValues>>,
    mut labels: Query<(&mut Text, Option<&mut SourceText>)>,
    resolver: Option<Res<TextResolver>>,
) {
    for (combo_box, values, mut node) in &mut boxes {
        let option = values.chosen().and_then(|index| combo_box.options.get(index)).cloned().unwrap_or_default();
        let words = language::translated(&option, resolver.as_deref());
        if let Ok((mut text, source)) = labels.get_mut(combo_box.label) {
            plain::write_text(&mut text, &words);
            _ = source.map(|mut source| source.0 = option);
        }
        node.set_value(words);
    }
}

pub fn activate(pressed: On<Activate>, mut commands: Commands) {
    let entity = pressed.entity;
    commands.queue(move |world: &mut World| {
        let choice = with_ancestors(world, entity).find_map(|each| world.get::<Choice>(each).copied());
        match (choice, world.resource::<Scope>().popup) {
            (Some(Choice(index)), Some(Popup { opener, .. })) => {
                close(world);
                if world.get::<ControlValues>(opener).is_some_and(|values| values.chosen() != Some(index)) {
                    operate(world, opener, Some((index as f32).into()));
                }
            }
            (None, None) => _ = popup::open(world, entity),
            _ => {}
        }
    });
}

fn set_expanded(world: &mut World, combo_box: Entity, is_open: bool) {
    _ = world.get_mut::<AccessibilityNode>(combo_box).map(|mut node| node.set_expanded(is_open));
}
