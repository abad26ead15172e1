//! Finds and renames what a name in a workspace stands for.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::sync::Arc;

use wbp_compiler::index::{Mention, NameIndex, Symbol, SymbolKind};
use wbp_compiler::read::syntax::touches;
use wbp_compiler::{Edit, Unit};

use super::Workspace;
use crate::edit::{self, EditScope, Notice};
use crate::{Error, Pair};

impl Workspace {
    /// The mentions at a byte of a file. A field has one for each blueprint that it binds something in.
    pub fn mentions_at(&self, path: &Path, offset: usize) -> Vec<Mention> {
        let at = |index: &NameIndex, file: &Path| {
            let is_here = |mention: &&Mention| touches(&mention.name_range(), offset);
            let near = index.in_file(file).iter().filter(|it| touches(&it.span.range, offset));
            let is_quote = |it: &&Mention| offset + 1 == it.name_range().start;
            near.clone().find(is_here).or_else(|| near.clone().find(is_quote)).cloned()
        };
        let mut index = NameIndex::default();
        if let Some(unit) = self.blueprint(path) {
            index.add(&unit, None);
            return at(&index, unit.blueprint.source.path()).into_iter().collect();
        } else if let Some(theme) = self.theme(path) {
            index.add_theme(&theme);
            return at(&index, theme.source.path()).into_iter().collect();
        }
        let (file, pairs) = (self.source_path(path), self.pairs());
        let has_field_here = |pair: &&Arc<Pair>| {
            let mut spans = pair.native.fields.iter().map(|field| &field.span);
            spans.any(|span| touches(&span.range, offset) && span.source.path() == file)
        };
        let found = pairs.iter().filter(has_field_here).filter_map(|pair| {
            let mut index = NameIndex::default();
            index.add(&pair.unit, Some((&pair.native, &pair.checked)));
            at(&index, &file)
        });
        found.collect()
    }

    /// Every mention of a symbol, in blueprints, themes and code.
    pub fn mentions_of(&self, symbol: &Symbol) -> Vec<Mention> {
        let has_it =
            |unit: &Unit| unit.all().iter().any(|part| part.files().any(|source| source.path() == symbol.file));
        let mut index = NameIndex::default();
        self.theme(&symbol.file).inspect(|theme| index.add_theme(theme));
        let pairs = self.pairs();
        for pair in pairs.iter().filter(|pair| has_it(&pair.unit)) {
            index.add(&pair.unit, Some((&pair.native, &pair.checked)));
        }
        // Those that are open may be excluded, or lie elsewhere.
        let open: Vec<_> = self.open.iter().filter_map(|path| self.blueprint(path)).collect();
        let parts = self.structs.units().chain(&open).filter(|unit| has_it(unit)).flat_map(|unit| unit.all());
        parts.for_each(|part| index.add(part, None));
        let mut seen = HashSet::new();
        let is_new = |it: &&Mention| seen.insert((it.span.source.name().to_owned(), it.name_range()));
        index.mentions(symbol).iter().filter(is_new).cloned().collect()
    }

    /// Where each symbol of its blueprints and themes is declared.
    pub fn declarations(&self) -> Vec<Mention> {
        let (mut index, mut files) = (NameIndex::default(), BTreeSet::new());
        for unit in self.structs.units() {
            index.add(unit, None);
            files.insert(unit.blueprint.source.path());
        }
        for theme in self.structs.themes() {
            index.add_theme(theme);
            files.insert(theme.source.path());
        }
        let symbols = files.into_iter().flat_map(|file| index.declared(file));
        symbols.filter_map(|symbol| index.mentions(symbol).iter().find(|it| it.role.declares()).cloned()).collect()
    }

    /// The edits of [`edit::rename`]. For a token in a table, `new` is only the last part of its name.
    pub fn rename(&self, symbol: &Symbol, new: &str, notices: &mut Vec<Notice>) -> Result<Vec<Edit>, Error> {
        let file = self.vfs.absolute(&symbol.file);
        let within = Some(&*self.root).filter(|root| edit::default_root(&file).starts_with(root));
        let scope = EditScope::new(&self.vfs, &symbol.file, within)?;
        let table = symbol.name.rsplit_once('.').filter(|_| symbol.kind == SymbolKind::Token);
        let new = table.map_or_else(|| new.to_owned(), |(table, _)| format!("{table}.{new}"));
        Ok(edit::rename(&scope, Some(symbol.kind), &symbol.name, &new, notices)?.into_edits())
    }
}
