//! A theme's file, and how a value that does not fit is reported.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_model::{Assignment, Cause, Interpreter, Misfit};

use crate::{Diagnostic, Report, Source, Span, Spanned};

/// What a reader could make of a theme's file.
#[derive(Debug)]
pub struct Theme {
    /// The file.
    pub source: Arc<Source>,
    /// The one path that stands for all the ways to name the file, if it could be opened.
    pub identity: Option<PathBuf>,
    /// Its values.
    pub model: wbp_model::Theme,
    /// The name of each token, by its folded name.
    pub tokens: BTreeMap<String, Spanned<String>>,
    /// Each style, by its folded name.
    pub styles: BTreeMap<String, NamedStyle>,
    /// Every mention of a token in it.
    pub token_uses: Vec<Spanned<String>>,
    /// Whether part of it is unknown after an error. A name that it lacks is then not reported.
    pub has_gaps: bool,
    /// Its faults.
    pub diagnostics: Vec<Diagnostic>,
}

/// One of a theme's styles.
#[derive(Debug)]
pub struct NamedStyle {
    /// Its name.
    pub name: Spanned<String>,
    /// Its values, with components after whole properties.
    pub assignments: Vec<Spanned<Assignment>>,
}

impl Theme {
    /// Stands in for a file that could not be read, for the reasons in `report`.
    pub fn unreadable(source: Arc<Source>, report: Report) -> Self {
        let (identity, model, tokens, styles, token_uses) = Default::default();
        Self { source, identity, model, tokens, styles, token_uses, has_gaps: true, diagnostics: report.finish() }
    }

    /// The style of this name, ignoring case.
    pub fn style(&self, name: &str) -> Option<&NamedStyle> {
        self.styles.get(&name::fold(name))
    }

    /// The tokens whose names start with `group` and a dot, each after the rest of its folded name.
    pub fn group(&self, group: &str) -> impl Iterator<Item = (&str, &Spanned<String>)> + use<'_> {
        let prefix = name::fold(group) + ".";
        self.tokens.range(prefix.clone()..).map_while(move |(key, name)| Some((key.strip_prefix(&prefix)?, name)))
    }

    /// The name and the place of each token, and of each table that holds some.
    fn token_names(&self) -> Vec<(&str, &Span)> {
        let tokens = self.tokens.values().map(|name| (name.as_str(), &name.span));
        let tables = tokens.clone().filter_map(|(name, span)| Some((name.rsplit_once('.')?.0, span)));
        let mut names: Vec<_> = tokens.chain(tables).collect();
        names.dedup_by_key(|(name, _)| *name);
        names
    }
}

/// Reads values under `theme`.
pub fn interpreter(theme: Option<&Theme>) -> Interpreter<'_> {
    Interpreter(theme.map(|theme| &theme.model))
}

/// Reports at `span` why a value could not be read under `theme`, unless that follows from a fault of the theme's own.
pub fn report_misfit<'r>(
    misfit: &Misfit,
    span: &Span,
    theme: Option<&Theme>,
    report: &'r mut Report,
) -> Option<&'r mut Diagnostic> {
    let name = misfit.name.as_deref();
    let (noun, known): (_, Vec<_>) = match (&misfit.cause, theme) {
        (Cause::UnknownToken | Cause::UnknownStyle, None) => {
            let message = format!("there is no theme to take {} from", Quoted(name?));
            let diagnostic = report.error(misfit.code(), span, message).about(name?);
            return Some(diagnostic.help("name one at the top of the file, as in `theme = \"dark.theme.toml\"`"));
        }
        (Cause::UnknownToken | Cause::UnknownStyle, Some(theme)) if theme.has_gaps => return None,
        _ if !report.may_suggest() => return Some(report.error(misfit.code(), span, misfit.to_string())),
        (Cause::UnknownToken, Some(theme)) if let Some((_, first)) = theme.group(name?).next() => {
            let message = format!("the token {} is a table, which cannot stand here", Quoted(name?));
            let help = report.offer("tokens in it", theme.group(name?).map(|(_, part)| part.as_str()));
            let diagnostic = report.error(Code::WrongType, span, message).about(name?).help(help);
            return Some(diagnostic.also(&first.span, "the theme gives it here"));
        }
        (Cause::UnknownToken, Some(theme)) => ("token", theme.token_names()),
        (Cause::UnknownStyle, Some(theme)) => {
            ("style", theme.styles.values().map(|it| (it.name.as_str(), &it.name.span)).collect())
        }
        (cause, _) => {
            let choices = if let Cause::NoChoice(word, choices) = cause { Some((word, choices)) } else { None };
            let help = choices.map(|(word, choices)| report.suggest(word, "choices", choices.iter().copied()));
            let diagnostic = report.error(misfit.code(), span, misfit.to_string());
            diagnostic.name = name.or(choices.map(|it| it.0.as_str())).map(str::to_owned);
            help.into_iter().for_each(|help| _ = diagnostic.help(help));
            let declared = theme.zip(name).and_then(|(theme, name)| {
                theme.tokens.get(&name::fold(name)).or_else(|| Some(&theme.style(name)?.name))
            });
            return Some(
                declared.into_iter().fold(diagnostic, |it, name| it.also(&name.span, "the theme gives it here")),
            );
        }
    };
    let name = span.with(name?.to_owned());
    let diagnostic = report.unknown(misfit.code(), &name, misfit.to_string(), noun, known.iter().copied());
    Some(if diagnostic.related.is_empty() { diagnostic.also(&theme?.source.start(), "the theme") } else { diagnostic })
}
