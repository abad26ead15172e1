//! What stands for a property's value: a value, a parameter, or a text with arguments.

use toml::de::DeValue;
use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_model::{Argument, Literal, Operand, Piece, Shape, Text, Themed, Value};

use super::value::reference;
use super::{Item, Reader, vocabulary};
use crate::blueprint::ParamUse;
use crate::limits::ARGUMENTS;

impl Reader<'_> {
    pub(super) fn operand(&mut self, item: &Item<'_>, shape: Shape) -> Option<Operand> {
        if let Some(name) = reference(item, "param") {
            let name = self.name(name)?;
            return Some(Operand::Param(self.param_uses.push_mut(ParamUse { name, shape }).name.value.clone()));
        }
        match shape {
            Shape::Text | Shape::Argument if self.is_text_table(item) => self.text(item),
            _ => self.value(item, shape).map(Operand::Value),
        }
    }

    /// Whether `item` is a table other than a parameter or a token, or is a token that stands for one.
    pub(super) fn is_text_table(&self, item: &Item<'_>) -> bool {
        let is_reference = ["param", "token"].iter().any(|key| reference(item, key).is_some());
        item.get_ref().is_table() && (!is_reference || self.token_table(item).is_some())
    }

    /// `{ key, default, args }`.
    pub(super) fn text(&mut self, item: &Item<'_>) -> Option<Operand> {
        let expanded = self.token_table(item);
        let item = expanded.as_ref().unwrap_or(item);
        let table = self.table(item, "a text", const { vocabulary::names(&vocabulary::TEXT) })?;
        let [key, default, args] = table.items;
        let arguments = args.map(|args| self.arguments(args));
        let key = if args.and(default).is_some() { key } else { Some(self.required(&table, "key")?) };
        // Each is read alone first, so that a fault points at it.
        let is_key = key.is_none_or(|key| self.themed(key, |rules, literal| rules.name(literal)).is_some());
        let default = default.or(key).filter(|_| is_key)?;
        let mut text = self.value(default, Shape::Text)?;
        if let Some(key) = key {
            let uses = self.token_uses.len();
            let literal = Literal::Translated(self.scalar(key), self.scalar(default));
            self.token_uses.truncate(uses);
            text = self.interpret(item, literal, |rules, literal| rules.value(literal, Shape::Text))?;
        }
        let Some(arguments) = arguments else { return Some(Operand::Value(text)) };
        let arguments = arguments?;
        self.check_placeholders(default, &text, &arguments);
        Some(Operand::Format(text, arguments))
    }

    fn arguments(&mut self, item: &Item<'_>) -> Option<Vec<(String, Argument)>> {
        let DeValue::Table(entries) = item.get_ref() else {
            return self.expected(item, "a table such as `{ count = { param = \"Count\" } }`");
        };
        if entries.len() > ARGUMENTS {
            return self.too_large(&self.span(item), "the text", ARGUMENTS, "arguments");
        } else if entries.is_empty() {
            return self.refuse(item, "this must not be empty");
        }
        let names: Vec<_> = entries.keys().map(|name| self.span(name).with(name.get_ref().to_string())).collect();
        self.report.check_namesakes("arguments", &names);
        let arguments = entries.iter().map(|(name, item)| {
            let argument = match self.operand(item, Shape::Argument)? {
                Operand::Value(value) => Argument::Value(value),
                Operand::Param(name) => Argument::Param(name),
                _ => return self.refuse(item, "an argument takes no arguments of its own"),
            };
            Some((name.get_ref().to_string(), argument))
        });
        arguments.collect::<Vec<_>>().into_iter().collect()
    }

    fn check_placeholders(&mut self, item: &Item<'_>, text: &Themed<Value>, arguments: &[(String, Argument)]) {
        let names = || arguments.iter().map(|(name, _)| name.as_str());
        let unknown = Text::pieces(text.value.as_str().unwrap_or_default()).find_map(|piece| match piece {
            Piece::Placeholder { name, .. } if !names().any(|known| name::same(known, name)) => Some(name),
            _ => None,
        });
        if let Some(name) = unknown {
            let (span, help) = (self.span(item), self.report.suggest(name, "arguments", names()));
            let message = format!("the text has no argument named {}", Quoted(name));
            self.report.error(Code::UnknownParam, &span, message).about(name).help(help);
        }
    }
}
