//! A list of completions for one word.

use std::path::Path;

use gen_lsp_types::{
    CompletionItem, CompletionItemKind as Icon, CompletionItemTextEdit, Documentation, InsertTextFormat, MarkupContent,
    MarkupKind, Range, TextEdit,
};
use wbp_compiler::paths::is_hidden_or_built;
use wbp_compiler::read::vocabulary::Referent;
use wbp_compiler::read::{Format, is_theme};
use wbp_model::name::{Plain, is_hidden};
use wbp_project::write_toml;

use crate::session::Open;
use crate::toml::Word;

/// They are shown in the order in which they are added.
pub struct Offers<'a> {
    pub items: Vec<CompletionItem>,
    pub word: Word,
    /// Those that single quotes cannot hold, which are not sent.
    withheld: Vec<CompletionItem>,
    open: &'a Open<'a>,
    range: Range,
}

/// An offer that can still be described.
pub struct Offer<'a> {
    pub item: &'a mut CompletionItem,
    takes_snippets: bool,
}

impl<'a> Offers<'a> {
    pub fn new(open: &'a Open<'a>, word: Word) -> Self {
        Self { items: Vec::new(), withheld: Vec::new(), range: open.lines.range(word.range.clone()), word, open }
    }

    /// Offers `text` as it is.
    pub fn add(&mut self, icon: Icon, label: &str, text: String) -> Offer<'_> {
        let item = CompletionItem {
            label: Plain(label).to_string(),
            kind: Some(icon),
            sort_text: Some(format!("{:05}", self.items.len())),
            text_edit: Some(CompletionItemTextEdit::TextEdit(TextEdit { range: self.range, new_text: text })),
            ..CompletionItem::default()
        };
        let is_withheld = self.word.quote == Some('\'') && label.contains(|c| c == '\'' || is_hidden(c));
        let list = if is_withheld { &mut self.withheld } else { &mut self.items };
        Offer { item: list.push_mut(item), takes_snippets: self.open.session.takes_snippets }
    }

    /// Offers a string, with the quotes that are still missing.
    pub fn string(&mut self, icon: Icon, name: &str) -> Offer<'_> {
        let closing = self.word.quote.filter(|_| self.word.is_unclosed).map(String::from).unwrap_or_default();
        let text = if self.word.quote.is_some() { self.escaped(name) + &closing } else { write_toml::string(name) };
        self.add(icon, name, text)
    }

    /// `name` as it is written between the word's quotes.
    pub fn escaped(&self, name: &str) -> String {
        let quoted = write_toml::string(name);
        if self.word.quote == Some('\'') { name.to_owned() } else { quoted[1..quoted.len() - 1].to_owned() }
    }

    /// Offers what lies in the folder that the word's path has reached from `start`. With no `sort`, that is any file.
    pub fn paths(&mut self, start: Option<&Path>, sort: Option<Referent>) {
        let Some(start) = start else { return };
        let folder = start.join(&self.open.document.text[self.word.whole.start..self.word.range.start]);
        let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| !is_hidden_or_built(path) && *path != self.open.document.path);
        paths.sort_by_cached_key(|path| (path.is_dir(), path.clone()));
        for (path, name) in paths.iter().filter_map(|path| Some((path, path.file_name()?.to_str()?))) {
            let fits = match sort {
                Some(Referent::Theme) => is_theme(path),
                Some(_) => Format::of(path).is_some(),
                None => Format::of(path).is_none() && !is_theme(path),
            };
            if path.is_dir() {
                // The path goes on, so an open quote stays open.
                let name = format!("{name}/");
                let text = if self.word.quote.is_some() { self.escaped(&name) } else { write_toml::string(&name) };
                self.add(Icon::Folder, &name, text);
            } else if fits {
                self.string(Icon::File, name);
            }
        }
    }
}

impl Offer<'_> {
    pub fn detail(self, detail: impl Into<String>) -> Self {
        self.item.detail = Some(detail.into());
        self
    }

    pub fn about(self, value: String) -> Self {
        self.item.documentation =
            Some(Documentation::MarkupContent(MarkupContent { kind: MarkupKind::Markdown, value }));
        self
    }

    /// Has it match what is typed as if it were `text`.
    pub fn filter(self, text: &str) -> Self {
        self.item.filter_text = Some(text.to_owned());
        self
    }

    /// Adds `rest`, in which `$0` marks where the cursor goes, if the editor can do that.
    pub fn then(self, rest: &str) -> Self {
        if let Some(CompletionItemTextEdit::TextEdit(edit)) = &mut self.item.text_edit
            && self.takes_snippets
            && !rest.is_empty()
            && !edit.new_text.contains(['$', '\\'])
        {
            edit.new_text += rest;
            self.item.insert_text_format = Some(InsertTextFormat::Snippet);
        }
        self
    }
}
