//! What screen readers are told. Bevy makes the nodes, but reads their text only once, and only from direct children.

use bevy::a11y::AccessibilityNode;
use bevy::ecs::entity::EntityHashSet;
use bevy::prelude::*;
use bevy::ui::CalculatedClip;

use super::look::Look;
use super::spans::RichText;
use super::text::SourceText;

/// Marks a node that wbp has hidden from screen readers, so that it shows none which the game has hidden.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Unannounced;

/// On a control that is named as a button is.
#[derive(Component)]
#[cfg_attr(not(feature = "controls"), allow(dead_code))]
pub struct NamedByText;

type Unlabelled = (Added<Text>, With<SourceText>, Without<AccessibilityNode>, Without<Button>);

/// Makes each text a `Label`, unless a spawner has given it another role. Bevy reads a label again once it is touched.
pub fn label_texts(
    new: Query<Entity, Unlabelled>,
    mut labels: Query<(&mut Label, Option<Ref<Text>>), With<SourceText>>,
    mut removed: RemovedComponents<Text>,
    mut commands: Commands,
) {
    new.iter().for_each(|entity| _ = commands.entity(entity).try_insert(Label));
    for (mut label, text) in &mut labels {
        if text.is_some_and(|text| text.is_changed()) {
            label.set_changed();
        }
    }
    removed.read().for_each(|entity| _ = labels.get_mut(entity).map(|(mut label, _)| label.set_changed()));
}

type Shown = (&'static InheritedVisibility, Option<&'static CalculatedClip>);

fn is_shown((visibility, clip): (&InheritedVisibility, Option<&CalculatedClip>)) -> bool {
    // Bevy gives this clip to all that is not laid out, such as a switcher's other pages.
    visibility.get() && clip.is_none_or(|clip| clip.clip != Rect::default())
}

type Announced = (Entity, &'static mut AccessibilityNode, Shown, Has<Unannounced>);

/// Hides from screen readers what is not on screen.
pub fn hide_unseen(mut nodes: Query<Announced, With<Look>>, mut commands: Commands) {
    for (entity, mut node, shown, is_unannounced) in &mut nodes {
        if is_shown(shown) && is_unannounced {
            node.clear_hidden();
            commands.entity(entity).try_remove::<Unannounced>();
        } else if !is_shown(shown) && !node.is_hidden() {
            node.set_hidden();
            commands.entity(entity).try_insert(Unannounced);
        }
    }
}

type Reworded = (With<Node>, Or<(Changed<Text>, Changed<Children>, Changed<Button>, Added<Unannounced>)>);
type Captioned = (Or<(With<Button>, With<NamedByText>)>, With<Look>);
type Named = (&'static mut AccessibilityNode, Option<&'static AccessibleLabel>);

/// Names each button by all the text that it shows, unless the game has given it an `AccessibleLabel`.
pub fn name_buttons(
    (reworded, mut revealed): (Query<Entity, Reworded>, RemovedComponents<Unannounced>),
    mut buttons: Query<Named, Captioned>,
    (texts, spans): (Query<(Words, Shown)>, Query<&TextSpan>),
    (parents, children): (Query<&ChildOf>, Query<&Children>),
) {
    let around = |entity| std::iter::once(entity).chain(parents.iter_ancestors(entity));
    let stale: EntityHashSet =
        reworded.iter().chain(revealed.read()).flat_map(around).filter(|entity| buttons.contains(*entity)).collect();
    for button in stale {
        let Ok((mut node, chosen)) = buttons.get_mut(button) else { continue };
        let inside: Vec<_> = texts.iter_many(children.iter_descendants_depth_first(button)).collect();
        if let Some(AccessibleLabel(name)) = chosen {
            node.set_label(name.as_str());
        } else if !inside.is_empty() {
            let shown = inside.into_iter().filter(|(_, shown)| is_shown(*shown)).map(|(words, _)| whole(words, &spans));
            node.set_label(shown.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" "));
        }
    }
}

type Words = (&'static Text, Option<&'static Children>);

fn whole((text, children): (&Text, Option<&Children>), spans: &Query<&TextSpan>) -> String {
    spans.iter_many(children.into_iter().flatten()).fold(text.0.clone(), |words, span| words + span)
}

type RichLabels = (With<RichText>, With<Label>, Changed<AccessibilityNode>);

/// Bevy puts a space between spans, even within a word.
pub fn name_rich_texts(mut texts: Query<(&mut AccessibilityNode, Words), RichLabels>, spans: Query<&TextSpan>) {
    for (mut node, words) in &mut texts {
        let words = whole(words, &spans);
        if node.value() != Some(&words) {
            node.set_value(words);
        }
    }
}

type Pictures = (Changed<ImageNode>, With<Look>, Without<Button>);

/// Bevy names a picture by the text in it, which has a node of its own. That copy would stay in the first language.
pub fn name_pictures(mut pictures: Query<Named, Pictures>) {
    for (mut node, chosen) in &mut pictures {
        match chosen {
            Some(AccessibleLabel(name)) => node.set_label(name.as_str()),
            None => node.clear_label(),
        }
    }
}
