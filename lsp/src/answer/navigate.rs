//! Goes from a name to where it is declared, and to where it is used.

use std::collections::HashSet;
use std::path::PathBuf;

use gen_lsp_types::{DocumentHighlight, Location, Range, ReferenceParams, TextDocumentPositionParams};
use wbp_compiler::index::{Mention, Role};
use wbp_compiler::paths::tidy;
use wbp_compiler::read::vocabulary::{Referent, Takes};
use wbp_model::Shape;

use super::complete_code;
use crate::session::{Locator, Open, Session};
use crate::toml::{Cursor, File, Place, Spot, Wanted};

pub fn is_in_code(mention: &Mention) -> bool {
    matches!(mention.role, Role::Field { .. } | Role::Attribute)
}

/// From a declaration, it goes to the fields that bind it.
pub fn definition(session: &Session, params: TextDocumentPositionParams) -> Option<Vec<Location>> {
    let (open, offset) = session.find_at(&params.text_document.uri, params.position)?;
    let here = open.workspace.mentions_at(&open.document.path, offset);
    let Some(first) = here.first() else {
        let file = named_file(&open, offset).filter(|file| file.is_file())?;
        return Some(vec![Location { uri: session.uri_of(&tidy(&file)), range: Range::default() }]);
    };
    let all = all_mentions(&open, &here);
    let fields: Vec<_> = all.iter().filter(|mention| first.role.declares() && is_in_code(mention)).collect();
    // What a child blueprint replaces is declared again there.
    let pairs = open.workspace.pairs_in(&open.document.path);
    let units = open.workspace.blueprint(&open.document.path).into_iter().chain(pairs.iter().map(|it| it.unit.clone()));
    let units: Vec<_> = units.collect();
    let replacement = units.iter().flat_map(|unit| unit.ancestry()).find_map(|unit| {
        let is_there = |it: &&Mention| it.span.source.path() == unit.blueprint.source.path() && it.span != first.span;
        all.iter().filter(is_there).find(|mention| mention.role == Role::Replaces)
    });
    let targets = match replacement {
        _ if !fields.is_empty() => fields,
        Some(replacement) => vec![replacement],
        None => all.iter().filter(|mention| mention.role.declares()).collect(),
    };
    Some(locations(&open, targets))
}

pub fn references(session: &Session, params: ReferenceParams) -> Option<Vec<Location>> {
    let at = params.text_document_position_params;
    let (open, offset) = session.find_at(&at.text_document.uri, at.position)?;
    let here = Some(open.workspace.mentions_at(&open.document.path, offset)).filter(|here| !here.is_empty())?;
    // To a field, the declaration in the blueprint is a reference like any other.
    let wants_all = params.context.include_declaration || is_in_code(&here[0]);
    Some(locations(&open, all_mentions(&open, &here).iter().filter(|mention| wants_all || !mention.role.declares())))
}

pub fn highlights(session: &Session, params: TextDocumentPositionParams) -> Option<Vec<DocumentHighlight>> {
    let (open, offset) = session.find_at(&params.text_document.uri, params.position)?;
    let here = open.workspace.mentions_at(&open.document.path, offset).pop().filter(|it| !is_in_code(it))?;
    let all = open.workspace.mentions_of(&here.symbol);
    let own = all.iter().filter(|mention| mention.span.source.path() == here.span.source.path());
    Some(own.map(|mention| DocumentHighlight { range: open.lines.range(mention.name_range()), kind: None }).collect())
}

fn all_mentions(open: &Open<'_>, here: &[Mention]) -> Vec<Mention> {
    let symbols: HashSet<_> = here.iter().map(|mention| &mention.symbol).collect();
    symbols.into_iter().flat_map(|symbol| open.workspace.mentions_of(symbol)).collect()
}

fn locations<'a>(open: &Open<'a>, mentions: impl IntoIterator<Item = &'a Mention>) -> Vec<Location> {
    let (base, mut locator) = (open.workspace.vfs().base(), Locator::new(open.session));
    let mut all: Vec<_> =
        mentions.into_iter().map(|it| locator.locate(base, &it.span.source, it.name_range())).collect();
    all.sort_by(|a, b| (&a.uri.0, a.range.start).cmp(&(&b.uri.0, b.range.start)));
    all.dedup();
    all
}

/// The file whose path is written at `offset`.
fn named_file(open: &Open<'_>, offset: usize) -> Option<PathBuf> {
    let (workspace, document) = (open.workspace, open.document);
    let (folder, word) = match File::of(open) {
        None => (workspace.folder_for(&document.path)?, complete_code::path_at(document, offset)?.1),
        Some(file) => {
            let cursor = Cursor::at(&file, offset).filter(|cursor| matches!(cursor.spot, Spot::Value))?;
            let folder = match cursor.place {
                Place::Plain(Takes::Reference(Referent::Blueprint | Referent::Theme)) => {
                    workspace.folder_for(&document.path)
                }
                Place::Value(Wanted::Shape(Shape::Path) | Wanted::Any, _) => workspace.asset_folder(&document.path),
                _ => None,
            };
            (folder?, cursor.word)
        }
    };
    Some(folder.join(document.text[word.whole].replace('\\', "/")))
}
