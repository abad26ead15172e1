//! The keys of a track, with their easings and tangents.

use std::mem::discriminant;

use toml::de::DeValue;
use wbp_model::{MAX_MAGNITUDE, Property, Value};

use super::vocabulary::EASES;
use super::{Item, Reader, vocabulary};
use crate::blueprint::{Ease, Key, Tangent};

impl Reader<'_> {
    pub(super) fn keys(&mut self, item: Option<&Item<'_>>, property: &Property, component: Option<u8>) -> Vec<Key> {
        let mut shape = None;
        let (keys, _) = self.list(item, "keys", |reader, item| {
            let key = reader.key(item, property, component)?;
            if *shape.get_or_insert(discriminant(&key.value)) != discriminant(&key.value) {
                return reader.refuse(item, "a track's values are all numbers or all flags");
            }
            Some(key)
        });
        keys
    }

    fn key(&mut self, item: &Item<'_>, property: &Property, component: Option<u8>) -> Option<Key> {
        let keys = const { vocabulary::names(&vocabulary::KEYFRAME) };
        let table = self.table(item, "a keyframe", keys)?;
        let [_, _, written, arrive, leave, arrive_weight, leave_weight] = table.items;
        let time = self.required(&table, "time").and_then(|time| self.time(time));
        let value = self.required(&table, "value").and_then(|value| match component {
            Some(_) => self.number(value).map(Value::Number),
            None => self.value(value, property),
        });
        let ease = written.and_then(|ease| self.ease(ease));

        let value = value?;
        let width = value.numbers().len();
        if width == 0 {
            let smooth = written.filter(|_| ease.is_some_and(|ease| ease != Ease::Constant));
            if let Some(item) = smooth.or(arrive).or(leave).or(arrive_weight).or(leave_weight) {
                self.refuse::<()>(item, "this value steps from key to key, so it takes no easing or tangent");
            }
            let time = time?;
            return Some(Key::new(&time.span, *time, value, Ease::Constant));
        }
        let outgoing = leave.or(leave_weight);
        if let (Some(item), Some(ease)) = (outgoing, ease)
            && ease != Ease::Cubic
        {
            self.refuse::<()>(item, "a tangent shapes only `ease = \"cubic\"`");
        }
        let ease = ease.unwrap_or(if outgoing.is_some() { Ease::Cubic } else { Ease::Linear });
        let arrive = self.tangent(arrive, arrive_weight, width);
        let leave = self.tangent(leave, leave_weight, width);
        Some(Key { time: time?, value, ease, arrive, leave })
    }

    fn tangent(&mut self, slope: Option<&Item<'_>>, weight: Option<&Item<'_>>, width: usize) -> Tangent {
        let slope = slope.and_then(|item| self.per_component(item, width, Self::number));
        Tangent { slope, weight: weight.and_then(|item| self.per_component(item, width, Self::amount)) }
    }

    /// One number for every component, or a list with one for each.
    fn per_component(
        &mut self,
        item: &Item<'_>,
        width: usize,
        read: fn(&mut Self, &Item<'_>) -> Option<f32>,
    ) -> Option<[f32; 4]> {
        match item.get_ref() {
            DeValue::Array(list) if list.len() == width => {
                let mut numbers = [0.0; 4];
                for (number, item) in numbers.iter_mut().zip(list.iter()) {
                    *number = read(self, item)?;
                }
                Some(numbers)
            }
            DeValue::Array(_) => self.expected(item, format_args!("a number, or a list of {width}")),
            _ => Some([read(self, item)?; 4]),
        }
    }

    fn ease(&mut self, item: &Item<'_>) -> Option<Ease> {
        let text = self.string(item)?;
        if let Some((_, ease)) = EASES.iter().find(|(name, _)| name == text) {
            return Some(*ease);
        }
        let lower = text.trim().to_ascii_lowercase();
        let Some(arguments) = lower.strip_prefix("cubic-bezier") else {
            return self.word(item, EASES.iter().map(|(name, ease)| (name.as_str(), *ease)));
        };
        bezier(arguments).or_else(|| self.refuse(item, "write `cubic-bezier(x1, y1, x2, y2)`, with each x from 0 to 1"))
    }
}

fn bezier(arguments: &str) -> Option<Ease> {
    let numbers = arguments.trim_start().strip_prefix('(')?.strip_suffix(')')?.split(',');
    let numbers = numbers.map(|number| number.trim().parse().ok().filter(|n: &f32| n.abs() <= MAX_MAGNITUDE));
    let handles @ [x1, _, x2, _]: [f32; 4] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    [x1, x2].iter().all(|x| (0.0..=1.0).contains(x)).then_some(Ease::Bezier(handles))
}
