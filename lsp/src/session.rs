//! The folders and the documents that the editor has open.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use gen_lsp_types::{Location, Position, TextDocumentContentChangeEvent as Change, TextEdit, Uri, WorkspaceEdit};
use wbp_compiler::paths::real;
use wbp_compiler::{Edit, Source, Span};
use wbp_project::workspace::{Language, ReadBaseline, Workspace};

use crate::lines::Lines;
use crate::uri;

pub struct Session {
    /// The editor's folders, and one for each document outside them that needs one.
    pub workspaces: Vec<Workspace>,
    /// Whether the editor can fill in snippets.
    pub takes_snippets: bool,
    read_baseline: ReadBaseline,
    folders: Vec<PathBuf>,
    /// Only those of a kind that wbp reads.
    documents: BTreeMap<PathBuf, Document>,
}

pub struct Document {
    pub uri: Uri,
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    pub version: i32,
    real: Option<PathBuf>,
}

/// A document, and what is needed to answer a request about it.
pub struct Open<'a> {
    pub session: &'a Session,
    pub workspace: &'a Workspace,
    pub document: &'a Document,
    pub lines: Lines<'a>,
}

impl Session {
    pub fn new(read_baseline: ReadBaseline) -> Self {
        let (workspaces, takes_snippets, folders, documents) = Default::default();
        Self { workspaces, takes_snippets, read_baseline, folders, documents }
    }

    pub fn add_folder(&mut self, folder: PathBuf) {
        self.add_workspace(&folder);
        self.folders.push(folder);
        self.drop_unneeded();
    }

    pub fn remove_folder(&mut self, folder: &Path) {
        self.folders.retain(|each| each != folder);
        self.workspaces.retain(|workspace| workspace.root() != folder);
        self.documents.keys().cloned().collect::<Vec<_>>().iter().for_each(|path| self.ensure_workspace(path));
    }

    pub fn open(&mut self, uri: Uri, text: String, version: i32) {
        let Some((language, path)) = uri::to_path(&uri).and_then(|path| Some((Language::of(&path)?, path))) else {
            return;
        };
        let document = Document { uri, real: real(&path).ok(), path: path.clone(), language, text, version };
        self.documents.insert(path.clone(), document);
        self.pass_on_text(&path);
    }

    pub fn change(&mut self, uri: &Uri, changes: Vec<Change>, version: i32) {
        let Some(document) = uri::to_path(uri).and_then(|path| self.documents.get_mut(&path)) else { return };
        for change in changes {
            match change {
                Change::TextDocumentContentChangePartial(change) => {
                    let range = Lines::new(&document.text).bytes(change.range);
                    document.text.replace_range(range, &change.text);
                }
                Change::TextDocumentContentChangeWholeDocument(change) => document.text = change.text,
            }
        }
        document.version = version;
        let path = document.path.clone();
        self.pass_on_text(&path);
    }

    pub fn close(&mut self, uri: &Uri) {
        if let Some(document) = uri::to_path(uri).and_then(|path| self.documents.remove(&path)) {
            self.workspaces.iter_mut().for_each(|workspace| workspace.set_text(&document.path, None));
            self.drop_unneeded();
        }
    }

    /// Takes note that a file or folder has been written, made or removed.
    pub fn changed_on_disk(&mut self, path: &Path) {
        self.workspaces.iter_mut().for_each(|workspace| workspace.changed(path));
    }

    /// Has every file read again.
    pub fn changed_anything(&mut self) {
        self.workspaces.iter_mut().for_each(Workspace::changed_anything);
    }

    /// `None` for a document that is none of wbp's concern.
    pub fn find(&self, uri: &Uri) -> Option<Open<'_>> {
        let document = self.documents.get(&uri::to_path(uri)?)?;
        let holders = self.workspaces.iter().filter(|workspace| workspace.holds(&document.path));
        let workspace = holders.min_by_key(|workspace| workspace.root().as_os_str().len())?;
        Some(Open { session: self, workspace, document, lines: Lines::new(&document.text) })
    }

    /// The same, with the byte at a position.
    pub fn find_at(&self, uri: &Uri, position: Position) -> Option<(Open<'_>, usize)> {
        let open = self.find(uri)?;
        let offset = open.lines.offset(position);
        Some((open, offset))
    }

    pub fn version(&self, uri: &Uri) -> Option<i32> {
        Some(self.documents.get(&uri::to_path(uri)?)?.version)
    }

    /// The URI by which the editor has a file open, or else one that is made from its path.
    pub fn uri_of(&self, path: &Path) -> Uri {
        let by_another_path = || {
            let target = real(path).ok()?;
            self.documents.values().find(|document| document.real.as_ref() == Some(&target))
        };
        self.documents.get(path).or_else(by_another_path).map_or_else(|| uri::from_path(path), |open| open.uri.clone())
    }

    /// Every workspace gets the text, since a blueprint in one may extend a file in another.
    fn pass_on_text(&mut self, path: &Path) {
        self.documents.get_mut(path).into_iter().for_each(Document::blank_byte_order_mark);
        let text = self.documents.get(path).map(|document| document.text.clone());
        self.workspaces.iter_mut().for_each(|workspace| workspace.set_text(path, text.clone()));
        self.ensure_workspace(path);
    }

    /// Code outside the editor's folders is a library's or the engine's, and is left alone.
    fn ensure_workspace(&mut self, path: &Path) {
        let Some(document) = self.documents.get(path) else { return };
        let is_wanted = self.folders.is_empty() || document.language.is_blueprint_or_theme();
        if is_wanted
            && !self.workspaces.iter().any(|workspace| workspace.holds(path))
            && let Some(root) = Workspace::root_for(path, &document.text)
        {
            self.add_workspace(root);
        }
    }

    fn add_workspace(&mut self, root: &Path) {
        let mut workspace = Workspace::open(root).with_baselines(self.read_baseline);
        self.documents.values().for_each(|document| workspace.set_text(&document.path, Some(document.text.clone())));
        self.workspaces.retain(|other| other.root() != workspace.root());
        self.workspaces.push(workspace);
    }

    fn drop_unneeded(&mut self) {
        let is_outside = |path: &&PathBuf| !self.folders.iter().any(|folder| path.starts_with(folder));
        self.workspaces.retain(|workspace| {
            self.folders.iter().any(|folder| folder == workspace.root())
                || self.documents.keys().filter(is_outside).any(|path| workspace.holds(path))
        });
    }
}

impl Document {
    /// Readers drop a byte-order mark, which would move the first line's columns. A space is as wide.
    fn blank_byte_order_mark(&mut self) {
        if self.text.starts_with('\u{feff}') {
            self.text.replace_range(..'\u{feff}'.len_utf8(), " ");
        }
    }
}

/// Turns spans into locations, and indexes each source once.
pub struct Locator<'a> {
    session: &'a Session,
    sources: HashMap<*const Source, (Uri, Lines<'a>)>,
}

impl<'a> Locator<'a> {
    pub fn new(session: &'a Session) -> Self {
        Self { session, sources: HashMap::new() }
    }

    /// `base` is the folder that the source's path starts from.
    pub fn locate(&mut self, base: &Path, source: &'a Source, range: std::ops::Range<usize>) -> Location {
        let (uri, lines) = self.sources.entry(source).or_insert_with(|| {
            let path = wbp_compiler::paths::tidy(&base.join(source.path()));
            (self.session.uri_of(&path), Lines::new(source.text().unwrap_or_default()))
        });
        Location { uri: uri.clone(), range: lines.range(range) }
    }

    pub fn span(&mut self, base: &Path, span: &'a Span) -> Location {
        self.locate(base, &span.source, span.range.clone())
    }

    /// New lines end as the first of their file does.
    pub fn edits(&mut self, base: &Path, edits: &'a [Edit]) -> WorkspaceEdit {
        let mut changes = HashMap::<_, Vec<_>>::new();
        for Edit { span, text } in edits {
            let Location { uri, range } = self.span(base, span);
            let new_text = text.replace('\n', line_end(span.source.text().unwrap_or_default()));
            changes.entry(uri).or_default().push(TextEdit { range, new_text });
        }
        for edits in changes.values_mut() {
            edits.sort_by_key(|edit| edit.range.start);
            edits.dedup();
        }
        WorkspaceEdit { changes: Some(changes), ..WorkspaceEdit::default() }
    }
}

pub fn line_end(text: &str) -> &'static str {
    if text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r')) { "\r\n" } else { "\n" }
}
