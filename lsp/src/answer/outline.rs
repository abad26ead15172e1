//! The tree of a blueprint or a theme, and the search for a name in all of them.

use std::ops::Range;

use gen_lsp_types::{
    BaseSymbolInformation, DocumentSymbol, DocumentSymbolParams, SymbolInformation, SymbolKind as Icon,
    WorkspaceSymbolParams,
};
use wbp_compiler::blueprint::Animation;
use wbp_compiler::index::SymbolKind;
use wbp_compiler::read::syntax::{Form, Section};
use wbp_compiler::{Span, Spanned, Theme, Unit};
use wbp_model::name::{self, Plain};

use super::describe;
use crate::lines::Lines;
use crate::session::{Locator, Session};
use crate::toml::File;

/// How many symbols a search gives. The editor asks again as the query grows.
const MOST_FOUND: usize = 500;
/// Widgets that lie deeper are listed side by side. JSON is written by recursion, and some editors read only 128 levels.
const MOST_LEVELS: usize = 48;

pub fn outline(session: &Session, params: DocumentSymbolParams) -> Option<Vec<DocumentSymbol>> {
    let open = session.find(&params.text_document.uri)?;
    let file = File::of(&open)?;
    let mut tables: Vec<_> = file.syntax.sections.iter().skip(1).map(Section::range).collect();
    file.walk(&mut |_, value| {
        tables.extend(matches!(value.form, Form::Table(_)).then(|| value.range.clone()));
        true
    });
    tables.sort_by_key(|table| table.start);
    let outline = Outline { lines: &open.lines, tables };
    let mut symbols = match &file.unit {
        Some(unit) => outline.blueprint(unit),
        None => outline.theme(file.theme.as_ref()?),
    };
    symbols.sort_by_key(|symbol| symbol.range.start);
    Some(symbols)
}

/// A name matches if it has the query's letters in their order.
pub fn search(session: &Session, params: WorkspaceSymbolParams) -> Vec<SymbolInformation> {
    let (query, mut found) = (name::squash(&params.query), Vec::new());
    for workspace in &session.workspaces {
        let declarations = workspace.declarations();
        let (base, mut locator) = (workspace.vfs().base(), Locator::new(session));
        let matches = declarations.iter().filter(|mention| {
            let name = name::fold(&mention.symbol.name);
            let mut letters = name.chars();
            query.chars().all(|wanted| letters.any(|letter| letter == wanted))
        });
        found.extend(matches.take(MOST_FOUND).map(|mention| {
            let (name, container_name) = (shown(&mention.symbol.name), Some(mention.span.source.name().to_owned()));
            let base_symbol_information =
                BaseSymbolInformation { name, kind: icon(mention.symbol.kind), tags: None, container_name };
            let location = locator.locate(base, &mention.span.source, mention.name_range());
            #[expect(deprecated, reason = "the protocol's struct has the field")]
            SymbolInformation { deprecated: None, location, base_symbol_information }
        }));
    }
    found
}

fn icon(kind: SymbolKind) -> Icon {
    match kind {
        SymbolKind::Widget => Icon::Object,
        SymbolKind::Animation => Icon::Function,
        SymbolKind::Event => Icon::Event,
        SymbolKind::Param => Icon::Variable,
        SymbolKind::State => Icon::Boolean,
        SymbolKind::Token => Icon::Constant,
        SymbolKind::Style => Icon::Class,
    }
}

/// Editors refuse a symbol whose name is blank.
fn shown(name: &str) -> String {
    if name.trim().is_empty() { format!("{name:?}") } else { Plain(name).to_string() }
}

struct Outline<'a> {
    lines: &'a Lines<'a>,
    /// In the order of their starts.
    tables: Vec<Range<usize>>,
}

impl Outline<'_> {
    fn blueprint(&self, unit: &Unit) -> Vec<DocumentSymbol> {
        let (mut roots, mut too_deep, mut children) = (Vec::new(), Vec::new(), vec![Vec::new(); unit.widgets.len()]);
        for (index, depth) in unit.tree().into_iter().rev().filter(|(index, _)| *index >= unit.inherited_widgets) {
            let node = &unit.widgets[index];
            let symbol = |inside| self.named(SymbolKind::Widget, &node.widget.name, describe::type_of(node), inside);
            let parent = node.parent.filter(|parent| *parent >= unit.inherited_widgets);
            if parent.is_some() && depth > MOST_LEVELS {
                too_deep.push(symbol(Vec::new()));
            } else {
                let mut inside = std::mem::take(&mut children[index]);
                inside.append(&mut too_deep);
                parent.map_or(&mut roots, |parent| &mut children[parent]).push(symbol(inside));
            }
        }
        let own = &unit.blueprint;
        roots.extend(
            own.params.iter().map(|it| self.named(SymbolKind::Param, &it.name, it.ty.name().into(), Vec::new())),
        );
        roots.extend(own.states.iter().map(|state| {
            self.named(SymbolKind::State, &state.name, state.when.map_or("state", |it| it.name()).into(), Vec::new())
        }));
        roots.extend(own.animations.iter().map(|animation| self.animation(animation)));
        roots
    }

    fn animation(&self, animation: &Animation) -> DocumentSymbol {
        let tracks = animation.tracks.iter().map(|track| {
            let (name, span) = (describe::track(track), &track.property.span);
            self.symbol(Icon::Property, &name, span, self.table_around(span), String::new(), Vec::new())
        });
        let events = animation.events.iter();
        let events =
            events.map(|it| self.named(SymbolKind::Event, &it.name, format!("{} s", it.time.seconds()), Vec::new()));
        let length = format!("{} s", animation.length().seconds());
        self.named(SymbolKind::Animation, &animation.name, length, tracks.chain(events).collect())
    }

    fn theme(&self, theme: &Theme) -> Vec<DocumentSymbol> {
        let symbol = |kind, name: &Spanned<String>, detail| {
            self.symbol(icon(kind), name, &name.span, name.span.range.clone(), detail, Vec::new())
        };
        let value = |name: &str| theme.model.token(name).map(describe::literal).unwrap_or_default();
        let tokens = theme.tokens.values().map(|name| symbol(SymbolKind::Token, name, value(name)));
        tokens
            .chain(theme.styles.values().map(|style| symbol(SymbolKind::Style, &style.name, "style".into())))
            .collect()
    }

    fn named(
        &self,
        kind: SymbolKind,
        name: &Spanned<String>,
        detail: String,
        children: Vec<DocumentSymbol>,
    ) -> DocumentSymbol {
        self.symbol(icon(kind), name, &name.span, self.table_around(&name.span), detail, children)
    }

    /// Its range takes in its children, which is how an editor finds the one that has the cursor.
    fn symbol(
        &self,
        kind: Icon,
        name: &str,
        span: &Span,
        whole: Range<usize>,
        detail: String,
        mut children: Vec<DocumentSymbol>,
    ) -> DocumentSymbol {
        let (mut range, selection_range) = (self.lines.range(whole), self.lines.range(span.range.clone()));
        children.sort_by_key(|child| child.selection_range.start);
        for child in &children {
            (range.start, range.end) = (range.start.min(child.range.start), range.end.max(child.range.end));
        }
        let (name, detail, children) = (shown(name), Some(detail), Some(children).filter(|it| !it.is_empty()));
        #[expect(deprecated, reason = "the protocol's struct has the field")]
        DocumentSymbol { name, detail, kind, tags: None, deprecated: None, range, selection_range, children }
    }

    fn table_around(&self, Span { range, .. }: &Span) -> Range<usize> {
        let before = &self.tables[..self.tables.partition_point(|table| table.start <= range.start)];
        before.iter().rfind(|table| range.end <= table.end).unwrap_or(range).clone()
    }
}
