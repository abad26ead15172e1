//! Stored values as a person would write them.

use std::ops::Bound;

use wbp_unreal::asset::dump::Data;
use wbp_unreal::asset::{Extrapolation, Interp, Key, ObjectPath, Range, WeightMode};

use crate::diff::value::{CompareBy, Value};
use crate::write_toml::string;

/// A value that needs no other object, and has no parts.
pub fn scalar(data: &Data) -> Option<Value> {
    Some(Value::plain(match data {
        Data::Null => "None".to_owned(),
        Data::Bool(flag) => flag.to_string(),
        Data::Integer(integer) => integer.to_string(),
        Data::Real(number) => real(*number),
        Data::Reals(numbers) => format!("[{}]", numbers.iter().copied().map(real).collect::<Vec<_>>().join(", ")),
        Data::Name(name) => name.clone(),
        Data::String(text) => string(text),
        Data::Text { source, key } if source.is_empty() && !key.is_empty() => format!("text {key}"),
        Data::Text { source, key } => {
            return Some(Value { shown: string(source), compare_by: CompareBy::Plain(key.clone()) });
        }
        Data::Guid(bytes) => guid(bytes),
        Data::Path(object) => path(object),
        Data::Undecoded(digest) => return Some(Value::undecoded(*digest)),
        _ => return None,
    }))
}

/// Unreal 5 widened many floats, which is no change. So one that fits 32 bits is written as if it had them.
pub fn real(number: f64) -> String {
    let narrow = number as f32;
    if f64::from(narrow) == number { crate::write_toml::number(narrow) } else { number.to_string() }
}

/// As the editor writes it.
pub fn guid(bytes: &[u8; 16]) -> String {
    bytes.as_chunks().0.iter().map(|word| format!("{:08X}", u32::from_le_bytes(*word))).collect()
}

/// Without what goes without saying: UMG's module, and an asset's name after its package's.
fn path(path: &ObjectPath) -> String {
    match path.package.rsplit('/').next() {
        _ if path.package == "/Script/UMG" => path.name.clone(),
        Some(asset) if asset == path.name => path.package.clone(),
        _ => path.to_string(),
    }
}

/// The editor moves automatic tangents whenever a neighbour moves, so they are shown only if nothing else differs.
pub fn key(key: &Key) -> Value {
    let mode = ["auto", "user", "break", "none", "smart auto"].get(usize::from(key.tangent_mode));
    let mode = mode.map_or(key.tangent_mode.to_string(), |mode| (*mode).to_owned());
    let mut tangents = format!("{mode} tangents {} and {} a tick", real(key.arrive), real(key.leave));
    if key.weight_mode != WeightMode::None {
        let (arrive, leave) = (real(key.arrive_weight), real(key.leave_weight));
        tangents += &format!(", weights {arrive} and {leave} on {:?}", key.weight_mode).to_lowercase();
    }
    let ease = if key.interp == Interp::Linear { String::new() } else { format!(" {:?}", key.interp).to_lowercase() };
    Value { shown: format!("{}{ease}", real(key.value)), compare_by: CompareBy::Plain(tangents) }
}

pub fn extrapolation(mode: Extrapolation) -> Option<Value> {
    (mode != Extrapolation::Constant).then(|| Value::plain(format!("{mode:?}")))
}

/// As in `0s to before 1.5s`.
pub fn range(range: &Range, per_second: f64) -> String {
    let bound = |bound, exclusive: &str, open: &str| match bound {
        Bound::Included(tick) => seconds(tick, per_second),
        Bound::Excluded(tick) => format!("{exclusive} {}", seconds(tick, per_second)),
        Bound::Unbounded => open.to_owned(),
    };
    format!("{} to {}", bound(range.lower, "after", "no start"), bound(range.upper, "before", "no end"))
}

/// With enough digits to tell any two ticks apart.
pub fn seconds(ticks: f64, per_second: f64) -> String {
    let digits = (per_second.log10().ceil() as usize).clamp(1, 12);
    format!("{}s", format!("{:.digits$}", ticks / per_second).trim_end_matches('0').trim_end_matches('.'))
}
