//! Renames something wherever it is mentioned.

mod find;

use wbp_compiler::index::{NameIndex, Role, SymbolKind};
use wbp_compiler::{Edit, Span, Unit, identifier};
use wbp_model::name::{self, Quoted, Rule};
use wbp_model::{Markup, Tag};

use super::compiled::{Compiled, Edited};
use super::{Draft, EditScope, Notice};
use crate::{Error, walk, write_toml};

/// Drafts giving the name `new` to what is named `old`, in its file and in all that depends on that.
///
/// `kind` chooses between things of several kinds that have that name.
pub fn rename(
    scope: &EditScope,
    kind: Option<SymbolKind>,
    old: &str,
    new: &str,
    notices: &mut Vec<Notice>,
) -> Result<Draft, Error> {
    let mut afterwards = Vec::new();
    let draft = scope.draft(notices, |compiled, draft, notices| {
        let mut index = NameIndex::default();
        compiled.themes.iter().for_each(|theme| index.add_theme(theme));
        compiled.dependents.iter().for_each(|unit| index.add(unit, None));
        compiled.structs.iter().for_each(|(native, unit, checked)| index.add(unit, Some((native, checked))));
        let (symbol, symbols, written) = match &compiled.edited {
            Edited::Blueprint(unit) => {
                let symbol = find::in_blueprint(unit, kind, old)?;
                refuse_namesake(compiled, unit, symbol.kind, &symbol.name, new)?;
                if symbol.kind == SymbolKind::Animation && !compiled.structs.is_empty() {
                    afterwards = getter_calls(scope, &identifier(&symbol.name), &identifier(new));
                }
                notices.extend(unchanged_fields(compiled, unit, &symbol.name, new));
                (symbol.clone(), vec![symbol], new)
            }
            Edited::Theme(theme) => {
                let symbol = find::in_theme(index.declared(theme.source.path()), kind, old)?;
                let others = compiled.other_themes.iter().filter(|other| find::namesake(other, &symbol).is_some());
                afterwards.extend(others.map(|other| Notice::OtherTheme {
                    file: other.source.name().to_owned(),
                    old: symbol.name.clone(),
                }));
                let symbols = compiled.themes.iter().filter_map(|each| find::namesake(each, &symbol)).collect();
                let written = if symbol.kind == SymbolKind::Token { last_part(&symbol.name, new)? } else { new };
                (symbol, symbols, written)
            }
        };
        let mentions = symbols.iter().flat_map(|symbol| index.mentions(symbol));
        let fits_a_tag = matches!(Markup::tags(&format!("<{new}>")).next(), Some(Tag::Open(name, _)) if name == new);
        if !fits_a_tag && mentions.clone().any(|mention| mention.role == Role::Tag) {
            return Err(Error::conflict(format!("a rich text names the style, and no tag can hold {}", Quoted(new))));
        }
        draft.add(&mentions.filter_map(|each| naming(&each.span, &each.role, written)).collect::<Vec<_>>())?;
        if !name::same(&symbol.name, new) {
            notices.extend(still_named(compiled, draft, &symbol.name));
        }
        Ok(())
    })?;
    notices.extend(afterwards);
    Ok(draft)
}

/// What `new` has in place of the last part of the token's name `old`. The token stays in its table.
fn last_part<'a>(old: &str, new: &'a str) -> Result<&'a str, Error> {
    let Some((table, _)) = old.rsplit_once('.') else { return Ok(new) };
    let mut splits = new.match_indices('.').map(|(dot, _)| (&new[..dot], &new[dot + 1..]));
    splits.find(|(start, rest)| name::same(start, table) && !rest.is_empty()).map(|(_, rest)| rest).ok_or_else(|| {
        let start = format!("{table}.");
        Error::Refused(format!("a token stays in its table, so the new name must start with {}", Quoted(&start)))
    })
}

/// Whether `unit` is `base`, or extends it.
fn extends(unit: &Unit, base: &Unit) -> bool {
    unit.ancestry().any(|each| std::ptr::eq(each, base))
}

/// Some things replace an inherited namesake without an error, so compiling would not show this clash.
fn refuse_namesake(compiled: &Compiled, edited: &Unit, kind: SymbolKind, old: &str, new: &str) -> Result<(), Error> {
    let children = compiled.dependents.iter().filter(|unit| extends(unit, edited)).map(|unit| &**unit);
    let mut relatives = children.chain(edited.ancestry()).filter(|unit| !std::ptr::eq(*unit, edited));
    let has_it = |Unit { blueprint, .. }: &&Unit| match kind {
        SymbolKind::Animation => blueprint.animations.iter().any(|own| name::same(&own.name, new)),
        SymbolKind::Param => blueprint.params.iter().any(|own| name::same(&own.name, new)),
        SymbolKind::State => blueprint.states.iter().any(|own| name::same(&own.name, new)),
        _ => false,
    };
    match relatives.find(has_it).filter(|_| !name::same(old, new)) {
        Some(unit) => Err(Error::conflict(format!(
            "{} has {} {} named {}, and one would replace the other",
            Quoted(unit.blueprint.source.name()),
            if kind == SymbolKind::Animation { "an" } else { "a" },
            kind.noun(),
            Quoted(new)
        ))),
        None => Ok(()),
    }
}

/// The fields that are named like `old`, and whose attributes could not be read.
fn unchanged_fields(compiled: &Compiled, edited: &Unit, old: &str, new: &str) -> Vec<Notice> {
    let old = name::Index::new([old]);
    let structs = compiled.structs.iter().filter(|(_, unit, _)| extends(unit, edited));
    let fields = structs.flat_map(|(native, ..)| &native.fields);
    let unread = fields.filter(|field| field.has_bad_attribute && field.binding.is_none());
    let notices = unread.filter(|field| !old.find(&field.name, Rule::Field).is_empty()).map(|field| {
        let file = field.name.span.source.name().to_owned();
        Notice::UnchangedField { file, field: field.name.value.clone(), new: new.to_owned() }
    });
    notices.collect()
}

/// The blueprints with errors that hold `old` as a word even after the edit.
fn still_named(compiled: &Compiled, draft: &Draft, old: &str) -> Vec<Notice> {
    let lower = old.to_lowercase();
    let holds_it = |text: &str| {
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
        let is_word =
            |at: usize| !text[..at].ends_with(is_in_word) && !text[at + lower.len()..].starts_with(is_in_word);
        text.match_indices(&lower).any(|(at, _)| is_word(at))
    };
    let faulty = compiled.dependents.iter().filter(|unit| unit.diagnostics.iter().any(|each| each.is_error()));
    let sources = faulty.filter_map(|unit| draft.source(unit.blueprint.source.path()).ok());
    let named = sources.filter(|source| source.text().is_some_and(|text| holds_it(&text.to_lowercase())));
    named.map(|source| Notice::StillNamed { file: source.name().to_owned(), old: old.to_owned() }).collect()
}

/// Each call of a method named `old` that has no arguments.
fn getter_calls(scope: &EditScope, old: &str, new: &str) -> Vec<Notice> {
    let files = scope.listing.of(walk::Role::Rust).filter(|_| old != new);
    let mut calls = Vec::new();
    for source in files.filter_map(|path| scope.vfs.read_if_it_holds(path, old).ok()?) {
        let text = source.text().unwrap_or_default();
        for (at, _) in text.match_indices(old) {
            let arguments = text[at + old.len()..].trim_start().strip_prefix('(').map(str::trim_start);
            if text[..at].trim_end().ends_with('.') && arguments.is_some_and(|rest| rest.starts_with(')')) {
                let span = source.span(at..at + old.len());
                calls.push(Notice::GetterCall { span, old: old.to_owned(), new: new.to_owned() });
            }
        }
    }
    calls
}

/// The edit that makes a mention name `new`. A field keeps its identifier, so that no other line of code changes.
pub fn naming(span: &Span, role: &Role, new: &str) -> Option<Edit> {
    Some(match role {
        Role::Declares | Role::Replaces | Role::Repeats | Role::Parent | Role::Track | Role::Uses | Role::Passed => {
            requote(span, new)
        }
        Role::SetKey { before, after } | Role::Token { before, after, .. } => {
            requote(span, &format!("{before}{new}{after}"))
        }
        Role::Tag => Edit { span: span.clone(), text: new.to_owned() },
        Role::Attribute => Edit { span: span.clone(), text: format!("{new:?}") },
        Role::Field { attribute_end } => {
            let Span { source, range } = attribute_end.as_ref()?;
            match source.text()?.get(..range.start)?.trim_end() {
                inside if inside.ends_with(')') => Edit::insert(source, inside.len() - 1, format!("name = {new:?}")),
                inside => Edit::insert(source, inside.len(), format!("(name = {new:?})")),
            }
        }
    })
}

/// Replaces a TOML string or key, and quotes it as it was where the new text allows.
pub fn requote(span: &Span, new: &str) -> Edit {
    let written = span.source.text().and_then(|text| text.get(span.range.clone())).unwrap_or_default();
    let quote = ["'''", "'", "\"\"\"", "\""].into_iter().find(|quote| written.starts_with(quote)).unwrap_or_default();
    let is_plain = match quote {
        "" => new.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-')),
        "'" | "'''" => !new.contains(|c| c == '\'' || name::is_hidden(c)),
        _ => !new.contains(|c| matches!(c, '"' | '\\') || name::is_hidden(c)),
    };
    Edit { span: span.clone(), text: if is_plain { format!("{quote}{new}{quote}") } else { write_toml::string(new) } }
}
