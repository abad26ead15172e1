//! Text boxes.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextGeneration, TextCursorStyle, TextEdit, TextEditChange};
use bevy::ui::ContentSize;
use bevy::ui::widget::TextScroll;
use bevy_input_focus::{FocusLost, InputFocus};
use wbp::host::{Kind, Setting};

use super::language::translated;
use super::operate::operate;
use super::plain::{self, Coloring, PlainBuilder};
use super::site::{Site, announce};
use crate::TextResolver;
use crate::draw::{ControlValues, Look, SourceText};

/// The height of a multi-line box that nothing stretches, in multiples of its font's size.
const THREE_LINES: f32 = 3.6;

#[derive(Component)]
pub struct TextBox {
    hint: Entity,
    /// What the editor held when the instance last heard of it.
    reported: String,
    /// The `text` property when it was last looked at.
    property: String,
}

pub fn equip(world: &mut World, site: Site) {
    let settings = site.widget.settings();
    let has_lines = site.is_a(Kind::MultiLineEditableText) || site.is_a(Kind::MultiLineEditableTextBox);
    let linebreak = if has_lines { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
    let mut builder = PlainBuilder::new(world, site);
    if site.is_a(Kind::EditableTextBox) || site.is_a(Kind::MultiLineEditableTextBox) {
        builder.frame(UiRect::axes(px(12), px(6)), Some(Coloring::Field));
    }
    // Bevy measures no node that has children, so the hint gives the box its size.
    let frame = match has_lines {
        true => Node { min_height: px(THREE_LINES * settings.number(Setting::FontSize).unwrap_or(20.0)), ..default() },
        false => Node { align_self: AlignSelf::Center, ..default() },
    };
    let hint = builder.add_text(Coloring::Hint, frame, TextLayout::new(Justify::Left, linebreak));
    builder.finish();

    let mut entity = world.entity_mut(site.entity());
    entity.remove::<(Text, SourceText, Label)>().insert(ContentSize::default());
    entity.insert_if_new((EditableText::default(), TextCursorStyle::default()));
    entity.insert_if_new(TextBox { hint, reported: default(), property: default() });
    announce(&mut entity, if has_lines { Role::MultilineTextInput } else { Role::TextInput });
    if let Ok((mut editor, mut layout, mut text_box)) =
        entity.get_components_mut::<(&mut EditableText, &mut TextLayout, &mut TextBox)>()
    {
        editor.max_characters = settings.number(Setting::MaxLength).map(|most| most as usize);
        (editor.allow_newlines, editor.cursor_width) = (has_lines, 0.1);
        (layout.linebreak, text_box.hint) = (linebreak, hint);
    }
}

pub fn strip(entity: &mut EntityWorldMut<'_>) {
    if entity.contains::<TextBox>() {
        entity.remove::<(TextBox, EditableText, EditableTextGeneration, TextCursorStyle, TextScroll)>();
        entity.insert(ContentSize::default());
    }
}

/// Bevy also says this when only the cursor has moved.
pub fn edit(change: On<TextEditChange>, mut boxes: Query<(&EditableText, &mut TextBox)>, mut commands: Commands) {
    let entity = change.event_target();
    let Ok((editor, mut text_box)) = boxes.get_mut(entity) else { return };
    let text = editor.value().to_string();
    if text != text_box.reported {
        text_box.reported.clone_from(&text);
        commands.queue(move |world: &mut World| operate(world, entity, Some(text.as_str().into())));
    }
}

/// Puts back the number that the box is tied to, if what was typed is none.
pub fn leave(lost: On<FocusLost>, mut boxes: Query<&mut ControlValues, With<TextBox>>) {
    _ = boxes.get_mut(lost.entity).map(|mut values| values.set_changed());
}

type Edited = (Entity, &'static mut TextBox, &'static mut EditableText, &'static mut TextCursorStyle, Given);
type Given = (&'static ControlValues, &'static Look, &'static TextFont, &'static mut AccessibilityNode);
type Stale = Or<(Changed<ControlValues>, Changed<Look>, Changed<TextFont>)>;

pub fn show(
    mut boxes: Query<Edited, Stale>,
    mut hints: Query<(&mut Text, &mut TextFont, &mut Visibility), Without<TextBox>>,
    (resolver, focus): (Option<Res<TextResolver>>, Res<InputFocus>),
) {
    for (entity, mut text_box, mut editor, mut cursor, (values, look, font, mut node)) in &mut boxes {
        let [text, hint] = [&values.text, &values.hint].map(|text| translated(text, resolver.as_deref()));
        let earlier = std::mem::replace(&mut text_box.property, text.clone());
        let is_unfinished = focus.get() == Some(entity) && is_unfinished_number(&text_box.reported, &text, &earlier);
        if text != text_box.reported && !is_unfinished && !editor.is_composing() {
            editor.editor.set_text(&text);
            editor.pending_edits.insert(0, TextEdit::TextEnd(false));
            text_box.reported = text;
        }
        node.set_value(text_box.reported.as_str());
        node.set_placeholder(hint.as_str());
        let color = look.drawn(look.color);
        let selection_color = color.with_alpha(color.alpha() * plain::tint_opacity(look.color, 4));
        let unfocused_selection_color = Color::NONE;
        cursor.set_if_neq(TextCursorStyle { color, selection_color, unfocused_selection_color, ..default() });
        if let Ok((mut words, mut hint_font, mut visibility)) = hints.get_mut(text_box.hint) {
            plain::write_text(&mut words, &hint);
            hint_font.set_if_neq(font.clone());
            visibility.set_if_neq(if text_box.reported.is_empty() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
        }
    }
}

/// Whether `typed`, such as `-` or `1.0`, differs from the `property` only because that is tied to a number.
fn is_unfinished_number(typed: &str, property: &str, earlier: &str) -> bool {
    let number = |text: &str| text.trim().parse::<f64>().ok();
    number(property).is_some() && (property == earlier || number(typed) == number(property))
}

/// Bevy draws an editor's text at the top of its content, and the height of that is known only after layout.
pub fn centre(
    mut boxes: Query<(&TextBox, &TextLayout, &mut ComputedNode)>,
    hints: Query<&ComputedNode, Without<TextBox>>,
) {
    for (text_box, _, mut node) in boxes.iter_mut().filter(|(_, layout, _)| layout.linebreak == LineBreak::NoWrap) {
        let Ok(line) = hints.get(text_box.hint) else { continue };
        let spare = ((node.content_box().height() - line.size().y) / 2.0).floor();
        // Layout writes the padding afresh in each frame.
        let padding = &mut node.bypass_change_detection().padding;
        padding.min_inset.y += spare;
        padding.max_inset.y += spare;
    }
}
