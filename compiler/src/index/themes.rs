//! The mentions of tokens and styles.

use std::collections::HashSet;
use std::sync::Arc;

use toml::de::DeValue;
use wbp_model::{Markup, Property, Tag};

use super::{NameIndex, Role, Symbol};
use crate::read::key_paths;
use crate::{Source, Span, Spanned, Theme, Unit};

impl NameIndex {
    /// Adds the mentions in a theme.
    pub fn add_theme(&mut self, theme: &Theme) {
        if theme.identity.is_none() || !self.added.insert(theme.source.path().to_owned()) {
            return;
        }
        for path in key_paths(&theme.source) {
            match &path[..] {
                [table, key, ..] if **table == "style" => {
                    Symbol::style(theme, key).into_iter().for_each(|symbol| self.declare(symbol, &key.span));
                }
                [table, keys @ ..] if **table == "token" => {
                    let mut group = String::new();
                    for key in keys {
                        self.add_token(theme, &group, key, &key.span, true);
                        group = format!("{group}{}.", **key);
                    }
                }
                _ => {}
            }
        }
        self.add_token_uses(theme, &theme.token_uses);
        self.add_tags(theme, &theme.source, &HashSet::new());
    }

    pub(super) fn add_theme_uses(&mut self, unit: &Unit) {
        let Some(theme) = unit.theme() else { return };
        self.add_theme(theme);
        self.add_token_uses(theme, &unit.blueprint.token_uses);
        for name in unit.blueprint.widgets.iter().filter_map(|widget| widget.style.as_ref()) {
            Symbol::style(theme, name).into_iter().for_each(|symbol| self.push(symbol, &name.span, Role::Uses));
        }
        if unit.all().iter().any(|part| part.markup.is_some()) {
            let plain = unit.own_widgets().filter(|(_, node)| !node.is_rich_text());
            let texts = plain.filter_map(|(_, node)| node.style.operand(&Property::Text)?.value()?.as_str());
            self.add_tags(theme, &unit.blueprint.source, &texts.collect());
        }
    }

    /// Adds each tag that names a style. Tokens and parameters can bring any string to a rich text, but the `plain`.
    fn add_tags(&mut self, theme: &Theme, source: &Arc<Source>, plain: &HashSet<&str>) {
        let text = source.text().unwrap_or_default();
        for token in toml_parser::Source::new(text).lex() {
            let start = token.span().start();
            let Some(written) = text.get(start..token.span().end()).filter(|it| it.contains('<')) else { continue };
            if !DeValue::parse(written).is_ok_and(|it| it.get_ref().as_str().is_some_and(|it| !plain.contains(it))) {
                continue;
            }
            for tag in Markup::tags(written) {
                let Tag::Open(name, _) = tag else { continue };
                let at = start + (name.as_ptr().addr() - written.as_ptr().addr());
                let span = source.span(at..at + name.len());
                Symbol::style(theme, name).into_iter().for_each(|symbol| self.push(symbol, &span, Role::Tag));
            }
        }
    }

    fn add_token_uses(&mut self, theme: &Theme, uses: &[Spanned<String>]) {
        // The name of a table counts as a use of each token in it, so what is written has to be read again.
        for Spanned { span, .. } in uses {
            let written = span.source.text().and_then(|text| DeValue::parse(text.get(span.range.clone())?).ok());
            if let Some(name) = written.as_ref().and_then(|written| written.get_ref().as_str()) {
                self.add_token(theme, "", name, span, false);
            }
        }
    }

    /// Adds a mention for each part of the dotted name `written`, which continues that of `group`.
    fn add_token(&mut self, theme: &Theme, group: &str, written: &str, span: &Span, declares: bool) {
        let mut start = 0;
        for part in written.split('.') {
            let end = start + part.len();
            let Some(symbol) = Symbol::token(theme, &format!("{group}{}", &written[..end])) else { return };
            let (before, after) = (written[..start].to_owned(), written[end..].to_owned());
            self.push(symbol, span, Role::Token { declares, before, after });
            start = end + 1;
        }
    }
}
