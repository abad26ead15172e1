//! A theme's file: its tokens and its styles.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use toml::de::{DeTable, DeValue};
use wbp_model::code::Code;
use wbp_model::extent::setting_bytes;
use wbp_model::{Assignment, name};

use super::assignment::{is_widget_key, widget_keys};
use super::token::{Token, resolve};
use super::value::reference;
use super::{Item, OnSyntaxError, Reader, read_document, vocabulary};
use crate::limits::{NAME_BYTES, STYLE_VALUES, TOKEN_BYTES, TOKENS};
use crate::{NamedStyle, Report, Source, Spanned, Theme};

pub fn read_theme(source: &Arc<Source>, identity: PathBuf, on_error: OnSyntaxError) -> Theme {
    let mut report = Report::default();
    let theme = read_document(source, on_error, &mut report, |reader, document| reader.theme(document));
    let theme = theme.unwrap_or_else(|| Theme::unreadable(Arc::clone(source), Report::default()));
    Theme { identity: Some(identity), has_gaps: report.count() > 0, diagnostics: report.finish(), ..theme }
}

impl Reader<'_> {
    fn theme(mut self, document: &Item<'_>) -> Option<Theme> {
        let table = self.top_level(document, "a theme", const { vocabulary::names(&vocabulary::THEME) })?;
        let [_, tokens, styles] = table.items.map(|item| item.filter(|item| item.get_ref().is_table()));
        for item in table.items[1..].iter().flatten().filter(|item| !item.get_ref().is_table()) {
            self.expected::<()>(item, "a table of names");
        }
        let mut written = BTreeMap::new();
        tokens.and_then(|tokens| tokens.get_ref().as_table()).inspect(|tokens| self.tokens("", tokens, &mut written));
        let mut theme = Theme::unreadable(Arc::clone(self.source), Report::default());
        theme.tokens = written.iter().map(|(key, token)| (key.clone(), token.name.clone())).collect();
        theme.has_gaps = self.report.count() > 0;
        theme.model = resolve(&written, &theme, self.report);
        // A style that names a faulty token has no fault of its own.
        theme.has_gaps = self.report.count() > 0;

        self.theme = Some(Arc::new(theme));
        let styles = styles.and_then(|styles| styles.get_ref().as_table()).map(|styles| self.styles(styles));
        let (mut theme, styles) = (Arc::into_inner(self.theme?)?, styles.unwrap_or_default());
        let values = |style: &NamedStyle| style.assignments.iter().map(|each| each.value.clone()).collect();
        theme.model = theme.model.with_styles(styles.values().map(|style| (style.name.as_str(), values(style))));
        Some(Theme { styles, token_uses: self.token_uses, ..theme })
    }

    /// Adds the tokens of a table. Those of a table inside it get its name and a dot before their own.
    fn tokens(&mut self, prefix: &str, table: &DeTable<'_>, tokens: &mut BTreeMap<String, Token>) {
        for (key, item) in table {
            let name = self.span(key).with(format!("{prefix}{}", key.get_ref()));
            match item.get_ref() {
                _ if tokens.len() > TOKENS => {}
                _ if name.len() > NAME_BYTES => drop(self.too_large::<()>(&name.span, "the name", NAME_BYTES, "bytes")),
                DeValue::Table(inner) if ["token", "param"].iter().all(|key| reference(item, key).is_none()) => {
                    self.tokens(&format!("{}.", *name), inner, tokens);
                }
                DeValue::Table(_) if reference(item, "param").is_some() => drop(self.expected::<()>(item, "a value")),
                _ => {
                    let token = Token { name: name.clone(), value: self.span(item).with(self.literal(item)) };
                    if let Some(other) = tokens.insert(name::fold(&name), token) {
                        self.report.namesakes("tokens", &name, &other.name);
                    } else if tokens.len() > TOKENS {
                        self.too_large::<()>(&name.span, "the theme", TOKENS, "tokens");
                    }
                }
            }
        }
    }

    fn styles(&mut self, table: &DeTable<'_>) -> BTreeMap<String, NamedStyle> {
        let mut styles = BTreeMap::new();
        for (key, item) in table {
            let name = self.span(key).with(key.get_ref().to_string());
            let style = NamedStyle { name: name.clone(), assignments: self.style(item).unwrap_or_default() };
            if let Some(other) = styles.insert(name::fold(&name), style) {
                self.report.namesakes("styles", &name, &other.name);
            }
        }
        styles
    }

    fn style(&mut self, item: &Item<'_>) -> Option<Vec<Spanned<Assignment>>> {
        let (mut table, entries) = self.open_table(item, "a style", [])?;
        let mut assignments = Vec::new();
        for (key, value) in entries {
            match is_widget_key(key.get_ref()) {
                true => self.assignments(key, value, &mut assignments),
                false => self.stray(&mut table, (key, value), &widget_keys()),
            }
        }
        for used in self.param_uses.drain(..) {
            self.report
                .error(Code::BadValue, &used.name.span, "a theme has no parameters")
                .help("give the parameter to the widget, in its blueprint");
        }
        if assignments.len() > STYLE_VALUES {
            return self.too_large(&table.span, "the style", STYLE_VALUES, "values");
        }
        // Each widget that names the style has a copy of its settings.
        let is_large = |each: &&Spanned<_>| matches!(&each.value, Assignment::Setting(_, given) if setting_bytes(&given.value) > TOKEN_BYTES);
        if let Some(large) = assignments.iter().find(is_large) {
            return self.too_large(&large.span, "the value", TOKEN_BYTES, "bytes");
        }
        assignments.sort_by_key(|assignment| matches!(assignment.value, Assignment::Property(_, Some(_), _)));
        Some(assignments)
    }
}
