//! Reads a `.wbp.toml` file, or a theme.

mod animation;
mod assignment;
mod interaction;
mod key;
mod operand;
mod param;
#[cfg(feature = "project")]
mod recover;
#[cfg(feature = "project")]
mod set_keys;
mod size;
mod state;
#[cfg(feature = "project")]
pub mod syntax;
mod table;
mod theme;
mod token;
mod value;
pub mod vocabulary;
mod widget;

use std::ops::Range;
use std::sync::Arc;

use toml::de::{DeTable, DeValue};
use wbp_model::code::Code;
use wbp_model::name::{Plain, is_hidden};
use wbp_unreal::asset::LFS_POINTER;

use super::OnSyntaxError;
use crate::blueprint::{Blueprint, Gaps, ParamUse, Reference};
use crate::rules::FileRules;
use crate::{Report, Source, Span, Spanned, Theme};
#[cfg(feature = "project")]
pub use assignment::property;
#[cfg(feature = "project")]
pub use set_keys::{SetKeys, key_paths};
pub use theme::read_theme;
use vocabulary::FORMAT;

type Item<'a> = toml::Spanned<DeValue<'a>>;

/// Gives the theme at the path that a blueprint names, or if it names none, the one that it inherits.
pub type FindTheme<'a> = dyn FnMut(Option<&Spanned<String>>) -> Option<Arc<Theme>> + 'a;

struct Reader<'r> {
    source: &'r Arc<Source>,
    report: &'r mut Report,
    theme: Option<Arc<Theme>>,
    gaps: Gaps,
    /// How many values widgets have been given.
    assigned: usize,
    param_uses: Vec<ParamUse>,
    token_uses: Vec<Spanned<String>>,
}

pub fn read(
    source: &Arc<Source>,
    on_error: OnSyntaxError,
    find_theme: &mut FindTheme<'_>,
    report: &mut Report,
) -> Blueprint {
    let blueprint = read_document(source, on_error, report, |reader, document| reader.blueprint(document, find_theme));
    blueprint.unwrap_or_else(|| Blueprint::unreadable(Arc::clone(source)))
}

fn read_document<T>(
    source: &Arc<Source>,
    on_error: OnSyntaxError,
    report: &mut Report,
    read: impl FnOnce(Reader<'_>, &Item<'_>) -> Option<T>,
) -> Option<T> {
    let (document, broken) = parse(source, on_error, report)?;
    let content = read(Reader::new(source, report), &Item::new(0..0, DeValue::Table(document)));
    report.drop_within(broken);
    content
}

/// The document, and the parts of it that are broken.
fn parse<'a>(
    source: &'a Arc<Source>,
    on_error: OnSyntaxError,
    report: &mut Report,
) -> Option<(DeTable<'a>, Vec<Range<usize>>)> {
    let text = source.text().unwrap_or_default();
    if let Some((limit, what)) = size::excess(text) {
        report
            .error(Code::TooLarge, &source.start(), format!("the file has more than {limit} {what}"))
            .help("split it into blueprints that nest or extend each other");
        return None;
    }
    match DeTable::parse(text) {
        Ok(document) => Some((document.into_inner(), Vec::new())),
        Err(_) if text.as_bytes().starts_with(LFS_POINTER) => {
            super::uasset::report_lfs_pointer(&source.start(), report);
            None
        }
        // What follows a syntax error is guesswork, so only the first is reported.
        Err(error) => {
            let span = source.span(error.span().unwrap_or_default());
            let diagnostic = report.error(Code::Syntax, &span, format!("invalid TOML: {}", Plain(error.message())));
            // Text pasted from a web page or a chat brings no-break spaces, which look like any other.
            let is_culprit = |c: &char| is_hidden(*c) && !matches!(c, '\t' | '\r' | '\n');
            if let Some(hidden) = text.get(span.range).unwrap_or_default().chars().find(is_culprit) {
                diagnostic.help(format!("remove the hidden character `{}`", hidden.escape_default()));
            }
            match on_error {
                OnSyntaxError::Stop => None,
                #[cfg(feature = "project")]
                OnSyntaxError::ReadOn => Some(recover::recover(text)),
            }
        }
    }
}

impl<'r> Reader<'r> {
    fn new(source: &'r Arc<Source>, report: &'r mut Report) -> Self {
        let (theme, gaps, assigned, param_uses, token_uses) = Default::default();
        Self { source, report, theme, gaps, assigned, param_uses, token_uses }
    }

    fn blueprint(mut self, document: &Item<'_>, find_theme: &mut FindTheme<'_>) -> Option<Blueprint> {
        let table = self.top_level(document, "a blueprint", const { vocabulary::names(&vocabulary::BLUEPRINT) })?;
        let [_, extends, theme, resolution, enter, exit, screen, set, params, widgets, states, animations] =
            table.items;
        if table.has_strays || table.items.iter().all(Option::is_none) {
            self.gaps = Gaps::ALL;
        }

        let mut blueprint = Blueprint::new(Arc::clone(self.source), &FileRules::STRICT);
        blueprint.parent = extends.and_then(|path| self.reference(path));
        if extends.is_some() && blueprint.parent.is_none() {
            self.gaps = Gaps::ALL;
        }
        self.theme = match theme.map(|path| self.name(path)) {
            Some(None) => Some(Arc::new(Theme::unreadable(Arc::clone(self.source), Report::default()))),
            path => find_theme(path.flatten().as_ref()),
        };
        blueprint.theme = theme.zip(self.theme.clone()).map(|(path, theme)| self.span(path).with(theme));
        blueprint.resolution = resolution.and_then(|size| self.resolution(size));
        blueprint.screen = self.screen([enter, exit, screen]);
        blueprint.overrides = self.overrides(set, extends.is_some(), "extends");
        let (params, has_params) = self.list(params, "param", |reader, item| reader.param(item).map(Arc::new));
        let (widgets, has_widgets) = self.list(widgets, "widget", |reader, item| reader.widget(item).map(Arc::new));
        let (states, has_states) = self.list(states, "state", |reader, item| reader.state(item).map(Arc::new));
        let (animations, has_animations) =
            self.list(animations, "animation", |reader, item| reader.animation(item).map(Arc::new));
        let lost =
            Gaps { widgets: !has_widgets, animations: !has_animations, params: !has_params, states: !has_states };
        let Self { param_uses, token_uses, gaps, .. } = self;
        Some(Blueprint {
            widgets,
            animations,
            params,
            states,
            param_uses,
            token_uses,
            gaps: gaps.union(lost),
            ..blueprint
        })
    }

    /// The table of a whole file, whose first key is `format`.
    fn top_level<'t, 'a, const N: usize>(
        &mut self,
        document: &'t Item<'a>,
        what: &'static str,
        keys: [&'static str; N],
    ) -> Option<table::Table<'t, 'a, N>> {
        // Checked first: a later format's keys are not mistakes.
        if let Some(item) = document.get_ref().get("format")
            && let format = self.float(item)?
            && format != FORMAT
        {
            if format < FORMAT {
                return self.refuse(item, format!("there is no such format; write `format = {FORMAT}`"));
            }
            let span = self.span(item);
            self.report
                .error(Code::NewerFormat, &span, format!("this version of wbp reads only format {FORMAT}"))
                .help("update wbp if a newer version wrote the file");
            return None;
        }
        let table = self.table(document, what, keys)?;
        if table.items[0].is_none() {
            self.report
                .error(Code::MissingKey, &table.span, "the file does not say which format it is in")
                .about("format")
                .help(format!("start it with `format = {FORMAT}`"));
        }
        Some(table)
    }

    fn reference(&mut self, item: &Item<'_>) -> Option<Spanned<Reference>> {
        let path = self.name(item)?;
        Some(path.span.with(Reference::File(path.value)))
    }

    fn span<T>(&self, item: &toml::Spanned<T>) -> Span {
        self.source.span(item.span())
    }
}
