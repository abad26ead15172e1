//! A theme's file: its tokens and its styles.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use toml::de::{DeTable, DeValue};
use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_model::{Assignment, Interpreter, Literal};

use super::assignment::{is_widget_key, widget_keys};
use super::value::reference;
use super::{Item, Reader, parse, vocabulary};
use crate::limits::{NAME_BYTES, STYLE_VALUES, TOKEN_BYTES, TOKEN_DEPTH, TOKENS};
use crate::theme::report_misfit;
use crate::{NamedStyle, Report, Source, Spanned, Theme};

/// A token as it is written.
struct Token {
    name: Spanned<String>,
    value: Spanned<Literal>,
}

pub fn read_theme(source: &Arc<Source>, identity: PathBuf) -> Theme {
    let mut report = Report::default();
    let theme = parse(source, &mut report).and_then(|document| Reader::new(source, &mut report).theme(&document));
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
        theme.model = self.resolve(&written, &theme);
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

    /// The tokens, each with the values of those that it names in their place. `names` has their names alone.
    fn resolve(&mut self, tokens: &BTreeMap<String, Token>, names: &Theme) -> wbp_model::Theme {
        let mut resolver = Resolver { tokens, names, report: self.report, open: Vec::new(), done: HashMap::new() };
        let values = tokens.keys().filter_map(|key| Some((key.as_str(), resolver.value(key)?)));
        wbp_model::Theme::new(self.source.name().to_owned(), values)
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
        assignments.sort_by_key(|assignment| matches!(assignment.value, Assignment::Property(_, Some(_), _)));
        Some(assignments)
    }
}

/// Follows tokens that name others.
struct Resolver<'a> {
    tokens: &'a BTreeMap<String, Token>,
    names: &'a Theme,
    report: &'a mut Report,
    /// The tokens being resolved, outermost first.
    open: Vec<&'a Token>,
    /// By folded name. `None` has been reported.
    done: HashMap<&'a str, Option<Literal>>,
}

impl<'a> Resolver<'a> {
    fn value(&mut self, key: &str) -> Option<Literal> {
        let (key, token) = self.tokens.get_key_value(key)?;
        if let Some(known) = self.done.get(key.as_str()) {
            return known.clone();
        } else if let Some(start) = self.open.iter().position(|open| std::ptr::eq(*open, token)) {
            let chain: Vec<_> =
                self.open[start..].iter().chain([&token]).map(|it| Quoted(&it.name).to_string()).collect();
            self.report
                .error(Code::Cycle, &token.value.span, format!("the token {} stands for itself", Quoted(&token.name)))
                .about(&token.name)
                .help(format!("break the chain {}", chain.join(" → ")));
            return None;
        } else if self.open.len() == TOKEN_DEPTH {
            let message = format!("tokens name each other more than {TOKEN_DEPTH} deep");
            self.report.error(Code::TooLarge, &token.name.span, message);
            return None;
        }
        self.open.push(token);
        let value = self.substitute(&token.value);
        self.open.pop();
        self.done.insert(key, value.clone());
        value
    }

    fn substitute(&mut self, written: &'a Spanned<Literal>) -> Option<Literal> {
        self.within_limit(written, written)?;
        let mut named = Vec::new();
        for name in written.tokens().filter(|name| self.tokens.contains_key(&name::fold(name))) {
            named.push((name, self.value(&name::fold(name))?));
        }
        let value = Interpreter(Some(&wbp_model::Theme::new(String::new(), named))).look_up_all(written);
        let value =
            value.map_err(|misfit| report_misfit(&misfit, &written.span, Some(self.names), self.report)).ok()?;
        self.within_limit(&value, written).map(|()| value)
    }

    fn within_limit(&mut self, value: &Literal, written: &Spanned<Literal>) -> Option<()> {
        if value.bytes() > TOKEN_BYTES {
            self.report.error(Code::TooLarge, &written.span, format!("the value has more than {TOKEN_BYTES} bytes"));
            return None;
        }
        Some(())
    }
}
