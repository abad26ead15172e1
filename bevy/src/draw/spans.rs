//! Rich text, as Bevy's `TextSpan`s.

use bevy::prelude::*;
use wbp::Class;
use wbp::host::{self, Setting, Span};

use super::assets::PendingFont;
use super::content::{font_size, set_font};
use super::look::Look;
use super::text::{SourceText, TextResolver};
use crate::UiNode;

/// The class whose theme styles the tags of a `RichTextBlock`.
#[derive(Component)]
pub struct RichText(pub Class);

/// The colour that a span has in place of its widget's.
#[derive(Component)]
pub struct SpanColor(Option<Vec4>);

type Reworded = (With<RichText>, Or<(Changed<RichText>, Changed<SourceText>, Changed<TextFont>)>);

/// Replaces the text that has been written with its tags by its spans.
pub fn cut_spans(texts: Query<Entity, Reworded>, mut commands: Commands) {
    for entity in &texts {
        commands.queue(move |world: &mut World| _ = cut(world, entity));
    }
}

fn cut(world: &mut World, entity: Entity) -> Option<()> {
    let widget = world.get_entity(entity).ok()?;
    let (RichText(class), SourceText(source), font, node) =
        widget.get_components::<(&RichText, &SourceText, &TextFont, &UiNode)>().ok()?;
    let resolver = world.get_resource::<TextResolver>();
    let look_up = |key: &str, text: &wbp::Text| resolver?.look_up(key, text);
    let mut spans = host::spans(class, source, look_up);
    let lead = spans.first().is_some_and(is_plain).then(|| spans.remove(0));
    let lead = lead.as_ref().map_or("", Span::text);
    let mut old = existing(world, entity).into_iter();
    // Text with no tags is there already, unless the game has written its own.
    if spans.is_empty() && old.len() == 0 && lead == source.translate(look_up) {
        return None;
    }
    let (font, node) = (font.clone(), node.clone());
    lead.clone_into(&mut world.get_mut::<Text>(entity)?.0);
    for span in spans {
        let child = old.next().unwrap_or_else(|| world.spawn(ChildOf(entity)).id());
        let size = span.settings().number(Setting::FontSize).map_or(font.font_size, font_size);
        let mut child = world.entity_mut(child);
        child.remove::<PendingFont>().insert((
            TextSpan::new(span.text()),
            TextFont { font_size: size, ..font.clone() },
            SpanColor(span.color().map(Vec4::from_array)),
            Pickable::IGNORE,
            node.clone(),
        ));
        if let Some(path) = span.settings().text(Setting::Font) {
            set_font(&mut child, Some(path));
        }
    }
    old.for_each(|child| _ = world.try_despawn(child));
    world.get_mut::<Look>(entity).map(|mut look| look.set_changed())
}

fn is_plain(span: &Span) -> bool {
    span.color().is_none() && ![Setting::Font, Setting::FontSize].iter().any(|key| span.settings().contains(*key))
}

fn existing(world: &World, entity: Entity) -> Vec<Entity> {
    let children = world.get::<Children>(entity).into_iter().flatten().copied();
    children.filter(|child| world.get::<SpanColor>(*child).is_some()).collect()
}

/// Takes the spans off what is no longer rich text.
pub fn remove(entity: &mut EntityWorldMut<'_>) {
    if entity.take::<RichText>().is_some() {
        let spans = existing(entity.world(), entity.id());
        entity.world_scope(|world| spans.into_iter().for_each(|span| _ = world.try_despawn(span)));
    }
}

type Recolored = (With<RichText>, Changed<Look>);

/// Gives spans their widget's opacity and tint. Picking hits a span in place of its node, so it needs that setting too.
pub fn color_spans(
    texts: Query<(&Look, &Children), Recolored>,
    mut spans: Query<(&SpanColor, &mut TextColor, &mut Pickable)>,
) {
    for (look, children) in &texts {
        let mut spans = spans.iter_many_mut(children);
        while let Some((SpanColor(own), mut color, mut pickable)) = spans.fetch_next() {
            color.set_if_neq(TextColor(look.drawn(own.unwrap_or(look.color))));
            pickable.set_if_neq(look.pickable());
        }
    }
}
