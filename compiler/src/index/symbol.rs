//! The things that have names.

use std::path::PathBuf;

use wbp_model::name;

use crate::blueprint::{Animation, Param, State};
use crate::{Node, Spanned, Theme, Unit};

/// Something that has a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    /// The blueprint or theme that declares it.
    pub file: PathBuf,
    /// What it is.
    pub kind: SymbolKind,
    /// Its name, as declared.
    pub name: String,
}

/// What a [`Symbol`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SymbolKind {
    /// A widget.
    Widget,
    /// An animation, together with those that replace it in child blueprints.
    Animation,
    /// An event.
    Event,
    /// A parameter, together with those that replace it in child blueprints.
    Param,
    /// A state, likewise.
    State,
    /// A token of one theme, or a table of them. Its name starts with those of the tables around it.
    Token,
    /// A style of one theme.
    Style,
}

impl SymbolKind {
    /// The word for it.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Widget => "widget",
            Self::Animation => "animation",
            Self::Event => "event",
            Self::Param => "parameter",
            Self::State => "state",
            Self::Token => "token",
            Self::Style => "style",
        }
    }
}

impl Symbol {
    /// The symbol of a widget.
    pub fn widget(node: &Node) -> Self {
        Self::new(SymbolKind::Widget, &node.widget.name)
    }

    /// The symbol of one of the animations of `unit`, which is that of the first one that it replaces.
    pub fn animation(unit: &Unit, animation: &Animation) -> Self {
        let inherited = unit.ancestry().skip(1).flat_map(|ancestor| &ancestor.blueprint.animations);
        Self::first(SymbolKind::Animation, &animation.name, inherited.map(|other| &other.name))
    }

    /// The symbol of one of the parameters of `unit`, which is that of the first one that it replaces.
    pub fn param(unit: &Unit, param: &Param) -> Self {
        let inherited = unit.ancestry().skip(1).flat_map(|ancestor| &ancestor.blueprint.params);
        Self::first(SymbolKind::Param, &param.name, inherited.map(|other| &other.name))
    }

    /// The symbol of one of the states of `unit`, likewise.
    pub fn state(unit: &Unit, state: &State) -> Self {
        let inherited = unit.ancestry().skip(1).flat_map(|ancestor| &ancestor.blueprint.states);
        Self::first(SymbolKind::State, &state.name, inherited.map(|other| &other.name))
    }

    /// The symbol of the token, or the table of tokens, that has this name in `theme`, ignoring case.
    pub fn token(theme: &Theme, name: &str) -> Option<Self> {
        let member = || theme.group(name).next().map(|(_, member)| member);
        let declared = theme.tokens.get(&name::fold(name)).or_else(member)?;
        let parts: Vec<_> = declared.split('.').take(name.split('.').count()).collect();
        Some(Self::new(SymbolKind::Token, &declared.span.with(parts.join("."))))
    }

    /// The symbol of the style that has this name in `theme`, ignoring case.
    pub fn style(theme: &Theme, name: &str) -> Option<Self> {
        Some(Self::new(SymbolKind::Style, &theme.style(name)?.name))
    }

    /// The symbol of the last namesake of `name` among `inherited`, or else its own.
    fn first<'a>(
        kind: SymbolKind,
        name: &'a Spanned<String>,
        inherited: impl Iterator<Item = &'a Spanned<String>>,
    ) -> Self {
        Self::new(kind, inherited.filter(|other| name::same(other, name)).last().unwrap_or(name))
    }

    pub(super) fn new(kind: SymbolKind, name: &Spanned<String>) -> Self {
        Self { file: name.span.source.path().to_owned(), kind, name: name.value.clone() }
    }
}
