//! Finds the one thing that a user has named.

use wbp_compiler::index::{Symbol, SymbolKind};
use wbp_compiler::{Report, Theme, Unit};
use wbp_model::name::{Index, Quoted, Rule};

use crate::Error;

/// What `name` names in `unit`. It must be the file's own, since that is where its dependents are known from.
pub fn in_blueprint(unit: &Unit, kind: Option<SymbolKind>, name: &str) -> Result<Symbol, Error> {
    let animations = unit.animations.iter().map(|animation| Symbol::animation(unit, animation));
    let params = unit.params.iter().map(|param| Symbol::param(unit, param));
    let states = unit.states.iter().map(|state| Symbol::state(unit, state));
    let own: Vec<_> = animations.chain(unit.widgets.iter().map(Symbol::widget)).chain(params).chain(states).collect();
    let in_theme = |theme: &Theme| Symbol::token(theme, name).or_else(|| Symbol::style(theme, name));
    let symbol = match (choose(&own, kind, name)?, unit.theme()) {
        (Some(symbol), _) => symbol,
        (None, Some(theme)) if in_theme(theme).is_some() => return Err(elsewhere(name, theme.source.name())),
        (None, _) => return Err(absent(&own, kind, name, "the blueprint", "animation, widget, parameter or state")),
    };
    match unit.ancestry().skip(1).find(|ancestor| ancestor.blueprint.source.path() == symbol.file) {
        Some(ancestor) => Err(elsewhere(&symbol.name, ancestor.blueprint.source.name())),
        None => Ok(symbol),
    }
}

/// What `name` names among all that a theme has `declared`.
pub fn in_theme(declared: &[Symbol], kind: Option<SymbolKind>, name: &str) -> Result<Symbol, Error> {
    choose(declared, kind, name)?.ok_or_else(|| absent(declared, kind, name, "the theme", "token or style"))
}

/// The token or style of `theme` that is named as `symbol` is.
pub fn namesake(theme: &Theme, symbol: &Symbol) -> Option<Symbol> {
    if symbol.kind == SymbolKind::Token {
        Symbol::token(theme, &symbol.name)
    } else {
        Symbol::style(theme, &symbol.name)
    }
}

fn of_kind(symbols: &[Symbol], kind: Option<SymbolKind>) -> impl Iterator<Item = &Symbol> + Clone {
    symbols.iter().filter(move |symbol| kind.is_none_or(|kind| symbol.kind == kind))
}

fn choose(symbols: &[Symbol], kind: Option<SymbolKind>, name: &str) -> Result<Option<Symbol>, Error> {
    let symbols: Vec<_> = of_kind(symbols, kind).collect();
    match *Index::new(symbols.iter().map(|symbol| symbol.name.as_str())).find(name, Rule::Field) {
        [] => Ok(None),
        [only] => Ok(Some(symbols[only].clone())),
        ref several => {
            let mut kinds: Vec<_> = several.iter().map(|index| symbols[*index].kind).collect();
            kinds.dedup();
            Err(Error::Ambiguous { name: name.to_owned(), kinds })
        }
    }
}

fn absent(symbols: &[Symbol], kind: Option<SymbolKind>, name: &str, file: &str, nouns: &'static str) -> Error {
    let help = Report::default().suggest(name, "names", of_kind(symbols, kind).map(|symbol| symbol.name.as_str()));
    Error::Refused(format!("{file} has no {} named {}; {help}", kind.map_or(nouns, SymbolKind::noun), Quoted(name)))
}

fn elsewhere(name: &str, file: &str) -> Error {
    Error::Refused(format!("{} comes from {}; rename it there", Quoted(name), Quoted(file)))
}
