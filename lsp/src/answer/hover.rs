//! Says what is under the pointer.

use std::collections::BTreeSet;
use std::ops::Range;

use gen_lsp_types::{Contents, Hover, MarkupContent, MarkupKind, TextDocumentPositionParams};
use wbp_compiler::paths::{slashed, tidy};
use wbp_compiler::read::vocabulary::Takes;
use wbp_model::{Interpreter, Kind, Literal, Property, Scalar};

use super::describe::{self, code};
use super::navigate::is_in_code;
use crate::session::{Open, Session};
use crate::toml::{About, Cursor, File, Place, Spot, Wanted};

/// How many files or fields a hover names.
const MOST_NAMED: usize = 8;

pub fn hover(session: &Session, params: TextDocumentPositionParams) -> Option<Hover> {
    let (open, offset) = session.find_at(&params.text_document.uri, params.position)?;
    let (value, range) = of_name(&open, offset).or_else(|| of_word(&File::of(&open)?, offset))?;
    let contents = Contents::MarkupContent(MarkupContent { kind: MarkupKind::Markdown, value });
    Some(Hover { contents, range: Some(open.lines.range(range)) })
}

fn of_name(Open { workspace, document, .. }: &Open<'_>, offset: usize) -> Option<(String, Range<usize>)> {
    let mentions = workspace.mentions_at(&document.path, offset);
    let first = mentions.first()?;
    let mut words = describe::symbol(workspace, &first.symbol)?.trim_end().to_owned();
    let elsewhere = mentions.iter().filter(|mention| mention.symbol.file != mention.span.source.path());
    words += &listing("Declared in", elsewhere.map(|mention| slashed(&tidy(&mention.symbol.file))).collect());
    if !is_in_code(first) {
        let (uses, pairs) = (workspace.mentions_of(&first.symbol), workspace.pairs());
        let fields = uses.iter().filter(|mention| is_in_code(mention)).filter_map(|mention| {
            let mut fields =
                pairs.iter().flat_map(|it| it.native.fields.iter().map(move |field| (&it.native.name, field)));
            let (class, field) = fields.find(|(_, field)| field.owns(&mention.span))?;
            Some(format!("{}::{}", **class, *field.name))
        });
        words += &listing("Bound by", fields.collect());
    }
    Some((words, first.name_range()))
}

fn of_word(file: &File<'_>, offset: usize) -> Option<(String, Range<usize>)> {
    let Cursor { context, place, spot, word } = Cursor::at(file, offset)?;
    let written = &file.text[word.range.clone()];
    let words = match (spot, place) {
        (Spot::Key { .. } | Spot::Header { .. }, _) => describe::about(context.member(place, written)?.about),
        (_, Place::Plain(Takes::Kind)) => describe::kind(Kind::from_name(written)?),
        (_, Place::Plain(Takes::Property)) => {
            let (property, _) = wbp_compiler::read::property(written)?;
            describe::about(About::Property(Property::BUILT_IN.iter().find(|each| **each == property)?))
        }
        (_, Place::Value(Wanted::Ease, _)) => {
            let ease = Interpreter(None).ease(&Literal::Scalar(Scalar::String(written.to_owned()))).ok()?;
            format!("Ease: `{}`", describe::ease(ease))
        }
        _ => return None,
    };
    Some((words, word.range))
}

/// A paragraph that lists some names, if there are any.
fn listing(start: &str, names: BTreeSet<String>) -> String {
    let more = if names.len() > MOST_NAMED { format!(" and {} more", names.len() - MOST_NAMED) } else { String::new() };
    let named: Vec<_> = names.iter().take(MOST_NAMED).map(|name| code(name)).collect();
    if named.is_empty() { String::new() } else { format!("\n\n{start} {}{more}.", named.join(", ")) }
}
