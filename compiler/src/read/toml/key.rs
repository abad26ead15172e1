//! The keys of a track, with their easings and tangents.

use std::mem::discriminant;

use toml::de::DeValue;
use wbp_model::{Literal, Operand, Property, Scalar, Shape, Themed, Value};

use super::value::reference;
use super::{Item, Reader, vocabulary};
use crate::blueprint::{Ease, Key, Tangent};

impl Reader<'_> {
    pub(super) fn keys(&mut self, item: Option<&Item<'_>>, property: &Property, component: Option<u8>) -> Vec<Key> {
        // What a parameter's key holds in place of a value. A custom property is a flag if any key says so.
        let elements = item.and_then(|item| item.get_ref().as_array()).into_iter().flatten();
        let mut values = elements.filter_map(|key| key.get_ref().get("value"));
        let example = match component {
            Some(_) => Value::Number(0.0),
            None if property.shape() == Shape::NumberOrFlag && values.any(|it| self.is_flag(it)) => false.into(),
            None => property.initial(),
        };
        let mut first = None;
        let (keys, _) = self.list(item, "keys", |reader, item| {
            let key = reader.key(item, property.shape_of(component), &example)?;
            if *first.get_or_insert(discriminant(&key.value)) != discriminant(&key.value) {
                return reader.refuse(item, "a track's values are all numbers or all flags");
            }
            Some(key)
        });
        keys
    }

    fn is_flag(&self, item: &Item<'_>) -> bool {
        let token = || self.theme.as_ref()?.model.token(reference(item, "token")?.get_ref().as_str()?);
        item.get_ref().is_bool() || matches!(token(), Some(Literal::Scalar(Scalar::Flag(_))))
    }

    fn key(&mut self, item: &Item<'_>, shape: Shape, example: &Value) -> Option<Key> {
        let keys = const { vocabulary::names(&vocabulary::KEYFRAME) };
        let table = self.table(item, "a keyframe", keys)?;
        let [_, _, written, arrive, leave, arrive_weight, leave_weight] = table.items;
        let time = self.required(&table, "time").and_then(|time| Some(self.span(time).with(self.time(time)?)));
        let operand = self.required(&table, "value").and_then(|value| self.key_value(value, shape, example));
        let ease = written.and_then(|ease| self.ease(ease));

        let operand = operand?;
        let value = operand.value().unwrap_or(example).clone();
        let width = value.numbers().len();
        let outgoing = leave.or(leave_weight);
        let (ease, arrive, leave) = if width == 0 {
            let smooth = written.filter(|_| ease.as_ref().is_some_and(|ease| ease.value != Ease::Constant));
            if let Some(item) = smooth.or(arrive).or(leave).or(arrive_weight).or(leave_weight) {
                self.refuse::<()>(item, "this value steps from key to key, so it takes no easing or tangent");
            }
            (Ease::Constant.into(), Tangent::default(), Tangent::default())
        } else {
            if let Some(item) = outgoing.filter(|_| ease.as_ref().is_some_and(|ease| ease.value != Ease::Cubic)) {
                self.refuse::<()>(item, "a tangent shapes only `ease = \"cubic\"`");
            }
            let ease = ease.unwrap_or_else(|| if outgoing.is_some() { Ease::Cubic } else { Ease::Linear }.into());
            (ease, self.tangent(arrive, arrive_weight, width), self.tangent(leave, leave_weight, width))
        };
        let crate::Spanned { value: time, span } = time?;
        Some(Key {
            time: span.with(time.value),
            value,
            operand: (!matches!(operand, Operand::Value(Themed { written: None, .. }))).then(|| Box::new(operand)),
            written_time: time.written,
            written_ease: ease.written,
            ease: ease.value,
            arrive,
            leave,
        })
    }

    fn key_value(&mut self, item: &Item<'_>, shape: Shape, example: &Value) -> Option<Operand> {
        match item.get_ref().as_table().filter(|table| table.len() == 1).and_then(|table| table.get("resting")) {
            Some(flag) if self.flag(flag)? => Some(Operand::Resting),
            Some(flag) => self.refuse(flag, "write `{ resting = true }`, or a value"),
            None if reference(item, "param").is_some() => self.operand(item, shape.narrowed(example)),
            None => self.operand(item, shape),
        }
    }

    fn tangent(&mut self, slope: Option<&Item<'_>>, weight: Option<&Item<'_>>, width: usize) -> Tangent {
        let slope = slope.and_then(|item| self.per_component(item, width, Shape::Number));
        Tangent { slope, weight: weight.and_then(|item| self.per_component(item, width, Shape::Amount)) }
    }

    /// One number for every component, or a list with one for each.
    fn per_component(&mut self, item: &Item<'_>, width: usize, shape: Shape) -> Option<[f32; 4]> {
        match item.get_ref() {
            DeValue::Array(list) if list.len() == width => {
                let mut numbers = [0.0; 4];
                for (number, item) in numbers.iter_mut().zip(list.iter()) {
                    *number = self.number(item, shape)?;
                }
                Some(numbers)
            }
            DeValue::Array(_) => self.expected(item, format_args!("a number, or a list of {width}")),
            _ => Some([self.number(item, shape)?; 4]),
        }
    }

    pub(super) fn ease(&mut self, item: &Item<'_>) -> Option<Themed<Ease>> {
        self.themed(item, |rules, literal| rules.ease(literal))
    }
}
