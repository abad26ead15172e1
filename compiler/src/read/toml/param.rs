//! `[[param]]` tables, the `params` that a widget passes on, and transitions.

use toml::de::DeValue;
use wbp_model::code::Code;
use wbp_model::{Cause, Ease, Misfit, Operand, ParamType, Shape, Themed, Transition, Value};

use super::value::reference;
use super::{Item, Reader, vocabulary};
use crate::blueprint::{Param, Passed, PassedValue};
use crate::limits::PARAMS;

impl Reader<'_> {
    pub(super) fn param(&mut self, item: &Item<'_>) -> Option<Param> {
        let table = self.table(item, "a parameter", const { vocabulary::names(&vocabulary::PARAM) })?;
        let [_, _, default, eased] = table.items;
        let name = self.required(&table, "name").and_then(|name| self.name(name));
        let ty = self.required(&table, "type").and_then(|item| {
            Some(self.span(item).with(self.word(item, ParamType::ALL.iter().map(|ty| (ty.name(), *ty)))?))
        });
        let ty = ty?;
        let default = default.and_then(|item| self.default(item, ty.shape())).unwrap_or_else(|| ty.initial().into());
        let transition = eased.and_then(|item| match ty.eases() {
            true => self.transition(item),
            false => self.refuse(item, format!("a value of the type `{}` steps, so it takes no transition", ty.name())),
        });
        Some(Param { name: name?, ty, default, transition })
    }

    fn default(&mut self, item: &Item<'_>, shape: Shape) -> Option<Themed<Value>> {
        match self.operand(item, shape)? {
            Operand::Value(default) => Some(default),
            _ => self.refuse(item, "a default is a value or a token, and takes no parameter or argument"),
        }
    }

    pub(super) fn transition(&mut self, item: &Item<'_>) -> Option<Transition> {
        let token = reference(item, "token").and_then(|name| name.get_ref().as_str()).map(str::to_owned);
        let expanded = self.token_table(item);
        let item = expanded.as_ref().unwrap_or(item);
        let wanted = "a table such as `{ time = 0.2, ease = \"quad-out\" }`";
        if reference(item, "token").is_some() {
            let misfit = Misfit::new(Cause::Other(Code::BadValue, format!("expected {wanted}")), token.as_deref());
            // A token that the theme lacks is reported as that.
            return self.themed(item, |rules, literal| rules.look_up_all(literal).and(Err(misfit))).map(|it| it.value);
        } else if !item.get_ref().is_table() {
            return self.expected(item, wanted);
        }
        let table = self.table(item, "a transition", const { vocabulary::names(&vocabulary::TRANSITION) })?;
        let time = self.required(&table, "time").and_then(|time| self.length(time));
        let ease = table.items[1].map_or(Some(Ease::Linear.into()), |ease| self.ease(ease));
        Some(Transition { time: time?, ease: ease?, token })
    }

    /// Reads a widget's `params`, which mean something only if it `nests` a blueprint.
    pub(super) fn passed(&mut self, item: &Item<'_>, nests: bool) -> Option<Vec<Passed>> {
        let DeValue::Table(entries) = item.get_ref() else { return self.expected(item, "`{ Name = value }`") };
        if !nests {
            return self.refuse(item, "`params` needs `blueprint` beside it");
        } else if entries.len() > PARAMS {
            return self.too_large(&self.span(item), "the table", PARAMS, "parameters");
        }
        let passed = entries.iter().filter_map(|(name, item)| {
            let (name, span) = (self.span(name).with(name.get_ref().to_string()), self.span(item));
            Some(Passed { name, value: span.with(self.passed_value(item)?) })
        });
        Some(passed.collect())
    }

    fn passed_value(&mut self, item: &Item<'_>) -> Option<PassedValue> {
        match reference(item, "param") {
            Some(name) => self.name(name).map(PassedValue::Param),
            None if self.is_text_table(item) => self.text(item).map(PassedValue::Text),
            None => Some(PassedValue::Literal(self.literal(item))),
        }
    }
}
