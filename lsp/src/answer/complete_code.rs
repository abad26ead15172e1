//! What can be typed in a Rust struct or a C++ class: the fields that its blueprint offers, and the names in attributes.

use std::collections::HashSet;

use gen_lsp_types::{CompletionItemKind as Icon, TextEdit};
use wbp_compiler::native::Target;
use wbp_compiler::read::vocabulary::Referent;
use wbp_project::fields::NewField;
use wbp_project::workspace::Language;

use super::describe::code;
use super::offers::Offers;
use crate::session::{Document, Open, line_end};
use crate::toml::Word;

pub fn complete<'a>(open: &'a Open<'a>, offset: usize) -> Option<Offers<'a>> {
    let Open { workspace, document, .. } = open;
    if let Some((sort, word)) = path_at(document, offset) {
        let mut offers = Offers::new(open, word);
        offers.paths(workspace.folder_for(&document.path).as_deref(), Some(sort));
        return Some(offers);
    }
    let mut pairs = workspace.pairs_in(&document.path);
    pairs.retain(|pair| pair.has_room_at(offset));
    let mut seen = HashSet::new();
    let fields = pairs.iter().flat_map(|pair| workspace.new_fields(pair).into_iter().map(move |field| (field, pair)));
    let fields = fields.filter(|(field, _)| seen.insert((field.target, field.binds.clone())));
    let is_cpp = pairs.first()?.is_cpp();

    let text = &document.text;
    let line_start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    if let Some((before, word)) = string_at(text, offset, &[]) {
        let target = target_in(before).filter(|_| without_spaces(before).ends_with("(name="))?;
        let mut offers = Offers::new(open, word);
        fields
            .filter(|(field, _)| field.target == target)
            .for_each(|(field, _)| _ = offers.string(Icon::Field, &field.binds));
        return Some(offers);
    }

    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let start = text[..offset].trim_end_matches(is_in_word).len();
    let end = text.len() - text[offset..].trim_start_matches(is_in_word).len();
    let (before, after) = (&text[line_start..start], text[end..].lines().next().unwrap_or_default().trim());
    // The attributes that are there already: on this line, and on those above that belong to no other field.
    let earlier = text[..start].rfind(if is_cpp { &[';', '{', '}'][..] } else { &['{'][..] }).map_or(0, |at| at + 1);
    let lines = text[earlier..start].split('\n').rev().enumerate();
    let mut attributes =
        lines.take_while(|(above, line)| is_cpp || *above == 0 || line.trim_start().starts_with(['#', '/']));
    let marked = attributes.find_map(|(_, line)| target_in(line));
    let head = before.rsplit(if is_cpp { ')' } else { ']' }).next().unwrap_or_default().trim();
    let needs_type = head.is_empty() || (!is_cpp && head.starts_with("pub") && !head.contains(':'));
    let has_type = is_cpp && marked.is_some() && head.ends_with(['>', '*']);
    if !needs_type && !has_type {
        return None;
    }

    let mut offers = Offers::new(open, Word { range: start..end, ..Word::empty(start) });
    let (indent, line_end) = (&before[..before.len() - before.trim_start().len()], line_end(text));
    for (field, pair) in
        fields.filter(|(field, _)| marked.is_none_or(|target| target == field.target && !field.is_named))
    {
        let NewField { ident, attributes, declaration, target, binds, .. } = field;
        let typed = if has_type || after.starts_with([':', ';']) { ident.clone() } else { declaration.clone() };
        let offer = offers.add(Icon::Field, &ident, typed).detail(declaration.trim_end_matches([',', ';']));
        let blueprint = code(pair.unit.blueprint.source.name());
        let offer = offer.about(format!("Binds the {} {} of {blueprint}.", target.noun(), code(&binds)));
        if marked.is_none() {
            let new_text = attributes.iter().map(|attribute| format!("{indent}{attribute}{line_end}")).collect();
            offer.item.additional_text_edits =
                Some(vec![TextEdit { range: open.lines.range(line_start..line_start), new_text }]);
        }
    }
    Some(offers)
}

/// The path that a Rust struct's `blueprint` or `themes` has at `offset`.
pub fn path_at(document: &Document, offset: usize) -> Option<(Referent, Word)> {
    let (before, word) = string_at(&document.text, offset, &['/']).filter(|_| document.language == Language::Rust)?;
    let start = document.text[..word.whole.start].rfind("#[").unwrap_or(word.whole.start);
    let attribute = without_spaces(&document.text[start..word.whole.start]);
    let in_themes = attribute.rsplit_once("themes(").is_some_and(|(_, list)| !list.contains(')'));
    let is_ours = attribute.contains("widget(") && !attribute.contains(']');
    if is_ours && without_spaces(before).ends_with("blueprint=") {
        return Some((Referent::Blueprint, word));
    }
    ((is_ours && in_themes) || before.ends_with("include_theme!(")).then_some((Referent::Theme, word))
}

/// The word in the string at `offset`, after what comes before that string on its line.
fn string_at<'t>(text: &'t str, offset: usize, separators: &[char]) -> Option<(&'t str, Word)> {
    let line_start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    let before = &text[line_start..offset];
    let start = line_start + before.rfind('"').filter(|_| before.matches('"').count() % 2 == 1)?;
    let rest = text[offset..].lines().next().unwrap_or_default();
    let end = offset + rest.find('"').map_or(rest.len(), |at| at + 1);
    Some((&text[line_start..start], Word::at(text, start..end, offset, separators)?))
}

/// What the binding attribute on a line binds.
fn target_in(line: &str) -> Option<Target> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').find_map(|word| {
        let binds = |target: Target, optional| {
            word == target.attribute(optional)
                || (target.has_handle() && word.eq_ignore_ascii_case(target.meta(optional)))
        };
        Target::ALL.into_iter().find(|target| binds(*target, false) || binds(*target, true))
    })
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
