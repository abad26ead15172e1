//! Renames and quick fixes. The editor makes the edits, so they can be undone there.

use std::collections::HashSet;

use gen_lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, PrepareRenamePlaceholder, RenameParams, TextDocumentPositionParams,
    WorkspaceEdit,
};
use wbp_compiler::index::{Mention, Role, SymbolKind};
use wbp_project::edit::Notice;

use super::Refusal;
use crate::diagnostics::Shown;
use crate::session::{Locator, Open, Session};

pub fn prepare_rename(session: &Session, params: TextDocumentPositionParams) -> Option<PrepareRenamePlaceholder> {
    let (open, offset) = session.find_at(&params.text_document.uri, params.position)?;
    let mention = renamed(&open, offset)?;
    let name = &mention.symbol.name;
    let last = name.rsplit('.').next().filter(|_| mention.symbol.kind == SymbolKind::Token);
    Some(PrepareRenamePlaceholder {
        range: open.lines.range(mention.name_range()),
        placeholder: last.unwrap_or(name).to_owned(),
    })
}

pub fn rename(
    session: &Session,
    params: RenameParams,
    notices: &mut Vec<Notice>,
) -> Result<Option<WorkspaceEdit>, Refusal> {
    let at = params.text_document_position_params;
    let Some((open, offset)) = session.find_at(&at.text_document.uri, at.position) else { return Ok(None) };
    let Some(mention) = renamed(&open, offset) else { return Ok(None) };
    let edits = open.workspace.rename(&mention.symbol, &params.new_name, notices)?;
    Ok(Some(Locator::new(session).edits(open.workspace.vfs().base(), &edits)))
}

/// A field's own name is for the language's own server to rename.
fn renamed(open: &Open<'_>, offset: usize) -> Option<Mention> {
    let mention = open.workspace.mentions_at(&open.document.path, offset).pop();
    mention.filter(|it| !matches!(it.role, Role::Field { .. }) && it.symbol.kind != SymbolKind::Event)
}

pub fn actions(session: &Session, params: CodeActionParams) -> Option<Vec<CodeAction>> {
    let wanted =
        |kinds: &Vec<_>| kinds.iter().any(|kind| matches!(kind, CodeActionKind::QuickFix | CodeActionKind::Empty));
    let open = session.find(&params.text_document.uri).filter(|_| params.context.only.as_ref().is_none_or(wanted))?;
    let (workspace, range) = (open.workspace, open.lines.bytes(params.range));
    let (groups, base) = (workspace.findings(), workspace.vfs().base());
    let (mut locator, mut fixes) = (Locator::new(session), Vec::new());
    for shown in groups.iter().flat_map(|group| group.iter()).flat_map(Shown::of) {
        let span = &shown.label.span;
        if span.source.path().file_name() == open.document.path.file_name()
            && shown.range().start <= range.end
            && range.start <= shown.range().end
            && locator.span(base, span).uri == open.document.uri
        {
            let diagnostic = shown.convert(base, &mut locator);
            let found = workspace.fixes(&shown.finding.diagnostic).into_iter().enumerate();
            fixes.extend(found.map(|(index, fix)| (fix, Some(vec![diagnostic.clone()]), index == 0)));
        }
    }
    fixes.extend(workspace.fields_to_add(&open.document.path, range.start).into_iter().map(|fix| (fix, None, false)));
    let (mut seen, mut locator) = (HashSet::new(), Locator::new(session));
    let distinct =
        fixes.iter().filter(|(fix, ..)| seen.insert((&fix.title, fix.edits.first().map(|it| it.span.range.start))));
    let actions = distinct.map(|(fix, diagnostics, is_preferred)| CodeAction {
        title: fix.title.clone(),
        kind: Some(CodeActionKind::QuickFix),
        diagnostics: diagnostics.clone(),
        is_preferred: Some(*is_preferred),
        edit: Some(locator.edits(base, &fix.edits)),
        ..CodeAction::default()
    });
    Some(actions.collect())
}
