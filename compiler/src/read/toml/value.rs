//! Single values: numbers, names, words and colours, written out or by a token.

use std::fmt::Display;

use toml::de::{DeTable, DeValue};
use wbp_model::code::Code;
use wbp_model::{Interpreter, Literal, Misfit, Scalar, Shape, Themed, Time, Value};

use super::{Item, Reader};
use crate::theme::{interpreter, report_misfit};
use crate::{Span, Spanned};

/// The name in `{ <key> = "name" }`, if that is the whole of `item`.
pub fn reference<'t, 'a>(item: &'t Item<'a>, key: &str) -> Option<&'t Item<'a>> {
    item.get_ref().as_table().filter(|table| table.len() == 1)?.get(key).filter(|name| name.get_ref().is_str())
}

fn describe(item: &Item<'_>) -> String {
    match item.get_ref() {
        DeValue::String(_) => "a string".to_owned(),
        DeValue::Integer(_) | DeValue::Float(_) => "a number".to_owned(),
        DeValue::Boolean(_) => "a flag".to_owned(),
        DeValue::Datetime(_) => "a date or time".to_owned(),
        DeValue::Array(elements) => format!("a list of {}", elements.len()),
        DeValue::Table(_) if reference(item, "param").is_some() => "a parameter".to_owned(),
        DeValue::Table(_) if reference(item, "token").is_some() => "a token".to_owned(),
        DeValue::Table(_) => "a table".to_owned(),
    }
}

impl Reader<'_> {
    /// Reports that `item` is not `wanted`.
    pub(super) fn expected<T>(&mut self, item: &Item<'_>, wanted: impl Display) -> Option<T> {
        self.refuse(item, format!("expected {wanted}, found {}", describe(item)))
    }

    /// Reports what is wrong with `item`.
    pub(super) fn refuse<T>(&mut self, item: &Item<'_>, message: impl Into<String>) -> Option<T> {
        let span = self.span(item);
        self.report.error(Code::BadValue, &span, message);
        None
    }

    /// Reports that what is at `span` is past a limit.
    pub(super) fn too_large<T>(&mut self, span: &Span, whose: &str, limit: usize, what: &str) -> Option<T> {
        self.report.error(Code::TooLarge, span, format!("{whose} has more than {limit} {what}"));
        None
    }

    pub(super) fn flag(&mut self, item: &Item<'_>) -> Option<bool> {
        self.fixed(item, |rules, literal| rules.value(literal, Shape::Flag))?.as_flag()
    }

    pub(super) fn string<'t>(&mut self, item: &'t Item<'_>) -> Option<&'t str> {
        item.get_ref().as_str().or_else(|| self.expected(item, "a string"))
    }

    /// A string to show.
    pub(super) fn prose(&mut self, item: &Item<'_>) -> Option<String> {
        if let Scalar::String(prose) = self.plain(item) { Some(prose) } else { self.expected(item, "a string") }
    }

    /// A string that is not empty.
    pub(super) fn name(&mut self, item: &Item<'_>) -> Option<Spanned<String>> {
        let name = Literal::Scalar(Scalar::String(self.string(item)?.to_owned()));
        let name = self.interpret(item, name, |rules, literal| rules.name(literal))?;
        Some(self.span(item).with(name.value))
    }

    /// One of `choices`, ignoring case, `_`, `-` and spaces.
    pub(super) fn word<T>(
        &mut self,
        item: &Item<'_>,
        choices: impl IntoIterator<Item = (&'static str, T), IntoIter: Clone>,
    ) -> Option<T> {
        self.fixed(item, |rules, literal| rules.word(literal, choices.into_iter()))
    }

    pub(super) fn float(&mut self, item: &Item<'_>) -> Option<f64> {
        self.fixed(item, |rules, literal| rules.float(literal))
    }

    /// A number of this shape.
    pub(super) fn number(&mut self, item: &Item<'_>, shape: Shape) -> Option<f32> {
        self.fixed(item, |rules, literal| rules.value(literal, shape))?.as_number()
    }

    pub(super) fn resolution(&mut self, item: &Item<'_>) -> Option<[f32; 2]> {
        let Some([width, height]) = item.get_ref().as_array().map(|list| &list[..]) else {
            return self.expected(item, "`[width, height]`");
        };
        Some([self.number(width, Shape::Whole(1))?, self.number(height, Shape::Whole(1))?])
    }

    pub(super) fn value(&mut self, item: &Item<'_>, shape: Shape) -> Option<Themed<Value>> {
        self.themed(item, |rules, literal| rules.value(literal, shape))
    }

    pub(super) fn time(&mut self, item: &Item<'_>) -> Option<Themed<Time>> {
        self.themed(item, |rules, literal| rules.time(literal))
    }

    /// A time that is not negative.
    pub(super) fn length(&mut self, item: &Item<'_>) -> Option<Themed<Time>> {
        self.themed(item, |rules, literal| rules.length(literal))
    }

    /// Reads a value that may be a token, or a list that holds tokens.
    pub(super) fn themed<T>(
        &mut self,
        item: &Item<'_>,
        read: impl FnOnce(Interpreter<'_>, &Literal) -> Result<T, Misfit>,
    ) -> Option<Themed<T>> {
        let literal = self.literal(item);
        self.interpret(item, literal, read)
    }

    /// Reads a value that no theme can change.
    fn fixed<T>(
        &mut self,
        item: &Item<'_>,
        read: impl FnOnce(Interpreter<'_>, &Literal) -> Result<T, Misfit>,
    ) -> Option<T> {
        self.interpret(item, Literal::Scalar(self.plain(item)), read).map(|read| read.value)
    }

    /// Reads the `literal` that `item` holds.
    pub(super) fn interpret<T>(
        &mut self,
        item: &Item<'_>,
        literal: Literal,
        read: impl FnOnce(Interpreter<'_>, &Literal) -> Result<T, Misfit>,
    ) -> Option<Themed<T>> {
        let misfit = match read(interpreter(self.theme.as_deref()), &literal) {
            Ok(value) => return Some(Themed::new(value, literal)),
            Err(misfit) => misfit,
        };
        let element = misfit.element.and_then(|index| item.get_ref().as_array()?.get(index));
        let culprit = element.unwrap_or(item);
        let span = self.span(reference(culprit, "token").unwrap_or(culprit));
        let diagnostic = report_misfit(&misfit, &span, self.theme.as_deref(), self.report)?;
        if reference(culprit, "param").is_some() {
            diagnostic.help(match element {
                Some(_) => "give the parameter to one component, as in `translation.x = { param = \"…\" }`",
                None => "a parameter can stand for a property, a key's value or a text's argument; a token, for more",
            });
        }
        None
    }

    pub(super) fn literal(&mut self, item: &Item<'_>) -> Literal {
        match item.get_ref() {
            DeValue::Array(list) => Literal::List(list.iter().map(|element| self.scalar(element)).collect()),
            _ => Literal::Scalar(self.scalar(item)),
        }
    }

    pub(super) fn scalar(&mut self, item: &Item<'_>) -> Scalar {
        let Some(name) = reference(item, "token") else { return self.plain(item) };
        let name = self.span(name).with(name.get_ref().as_str().unwrap_or_default().to_owned());
        Scalar::Token(self.token_uses.push_mut(name).value.clone())
    }

    fn plain(&self, item: &Item<'_>) -> Scalar {
        // Line breaks must not depend on how the file was saved or checked out.
        let has_returns =
            || self.source.text().and_then(|text| text.get(item.span())).is_some_and(|it| it.contains('\r'));
        match item.get_ref() {
            DeValue::Boolean(flag) => Scalar::Flag(*flag),
            DeValue::Float(float) => Scalar::Number(float.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Integer(whole) => {
                Scalar::Number(i128::from_str_radix(whole.as_str(), whole.radix()).map_or(f64::NAN, |n| n as f64))
            }
            DeValue::String(text) if has_returns() => Scalar::String(text.replace("\r\n", "\n")),
            DeValue::String(text) => Scalar::String(text.to_string()),
            _ => Scalar::Other(describe(item)),
        }
    }

    /// The table that `item` stands for, if it names a token that is a table. Each of its values is a token in turn.
    pub(super) fn token_table(&self, item: &Item<'_>) -> Option<Item<'static>> {
        // No table that a token can stand for has so many keys, so the rest would only be further errors.
        const KEYS: usize = 16;
        let group = reference(item, "token")?;
        let entry = |key: &str, value| {
            (toml::Spanned::new(group.span(), key.to_owned().into()), Item::new(group.span(), value))
        };
        let members = self.theme.as_ref()?.group(group.get_ref().as_str()?).take(KEYS).map(|(key, name)| {
            entry(key, DeValue::Table(DeTable::from_iter([entry("token", DeValue::String(name.value.clone().into()))])))
        });
        let table = Some(DeTable::from_iter(members)).filter(|table| !table.is_empty())?;
        Some(Item::new(item.span(), DeValue::Table(table)))
    }
}
