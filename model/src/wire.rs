//! The byte form of a class: fields in order, little-endian, with a count before each list.
//!
//! serde would have to be built for the derive as well as for the game, before anything else of wbp can start.
//! That adds a third to a user's cold build.

use crate::*;

pub trait Wire: Sized {
    fn put(&self, out: &mut Vec<u8>);
    fn take(bytes: &mut &[u8]) -> Option<Self>;
}

/// Implements [`Wire`] from an expression that writes a value and one that reads it.
macro_rules! wire {
    ($(<$($param:ident),*>)? for $ty:ty: |$value:pat_param, $out:ident| $put:expr, |$bytes:ident| $take:expr) => {
        impl$(<$($param: Wire),*>)? Wire for $ty {
            fn put(&self, $out: &mut Vec<u8>) {
                let $value = self;
                $put;
            }

            fn take($bytes: &mut &[u8]) -> Option<Self> {
                $take
            }
        }
    };
}

macro_rules! numbers {
    ($($ty:ty),*) => {$(
        wire!(for $ty: |number, out| out.extend_from_slice(&number.to_le_bytes()), |bytes| {
            Some(Self::from_le_bytes(bytes.split_off(..size_of::<Self>())?.try_into().ok()?))
        });
    )*};
}

macro_rules! structs {
    ($($ty:ident { $($field:tt),* })*) => {$(
        wire!(for $ty: |value, out| { $(value.$field.put(out);)* }, |bytes| Some(Self { $($field: Wire::take(bytes)?),* }));
    )*};
}

macro_rules! enums {
    ($($ty:ident { $($tag:literal $variant:ident $(($($field:ident),*))?),* })*) => {$(
        wire!(
            for $ty: |value, out| match value {
                $(Self::$variant $(($($field),*))? => { out.push($tag); $($($field.put(out);)*)? })*
            },
            |bytes| match u8::take(bytes)? {
                $($tag => { $($(let $field = Wire::take(bytes)?;)*)? Some(Self::$variant $(($($field),*))?) })*
                _ => None,
            }
        );
    )*};
}

/// For enums without fields that list themselves in order in `ALL`.
macro_rules! listed {
    ($($ty:ty),*) => {$(
        wire!(for $ty: |value, out| out.push(*value as u8), |bytes| Self::ALL.get(usize::from(u8::take(bytes)?)).copied());
    )*};
}

numbers!(u8, u32, i64, f32, f64);
listed!(Condition, Control, Kind, ParamType, Setting, Visibility);

wire!(for bool: |flag, out| out.push(u8::from(*flag)), |bytes| Some(u8::take(bytes)? != 0));
wire!(for String: |text, out| put_text(text, out), |bytes| {
    let length = u32::take(bytes)? as usize;
    str::from_utf8(bytes.split_off(..length)?).ok().map(str::to_owned)
});
wire!(<A, B> for (A, B): |(a, b), out| (a.put(out), b.put(out)), |bytes| Some((A::take(bytes)?, B::take(bytes)?)));
wire!(<T> for [T; 2]: |[a, b], out| (a.put(out), b.put(out)), |bytes| Some([T::take(bytes)?, T::take(bytes)?]));
wire!(<T> for [T; 4]: |all, out| all.iter().for_each(|each| each.put(out)), |bytes| {
    Some([T::take(bytes)?, T::take(bytes)?, T::take(bytes)?, T::take(bytes)?])
});
wire!(<T> for Option<T>: |value, out| (value.is_some().put(out), value.iter().for_each(|value| value.put(out))), |bytes| {
    Some(if bool::take(bytes)? { Some(T::take(bytes)?) } else { None })
});
// Collecting into an `Option` reserves nothing ahead, so a false count costs no memory.
wire!(<T> for Vec<T>: |list, out| ((list.len() as u32).put(out), list.iter().for_each(|each| each.put(out))), |bytes| {
    (0..u32::take(bytes)?).map(|_| T::take(bytes)).collect()
});
wire!(for CustomName: |name, out| put_text(name.as_str(), out), |bytes| Some(Self::new(&String::take(bytes)?)));
// A built-in property is its row in the table, and a custom one the row after the last.
wire!(for Property: |property, out| {
    out.push(Self::BUILT_IN.iter().take_while(|row| *row != property).count() as u8);
    if let Self::Custom(name) = property {
        name.put(out);
    }
}, |bytes| match usize::from(u8::take(bytes)?) {
    row if row == Self::BUILT_IN.len() => CustomName::take(bytes).map(Self::Custom),
    row => Self::BUILT_IN.get(row).cloned(),
});
// A class keeps a text's arguments beside it.
wire!(for Text: |text, out| (put_text(text.as_str(), out), text.key().map(str::to_owned).put(out)), |bytes| {
    Some(match <(String, Option<String>)>::take(bytes)? {
        (default, Some(key)) => Self::keyed(key, default),
        (text, None) => text.into(),
    })
});
wire!(<T> for Box<T>: |boxed, out| T::put(boxed, out), |bytes| T::take(bytes).map(Box::new));
wire!(<T> for Themed<T>: |themed, out| (themed.value.put(out), themed.written.put(out)), |bytes| {
    Some(Self { value: T::take(bytes)?, written: Wire::take(bytes)? })
});

fn put_text(text: &str, out: &mut Vec<u8>) {
    (text.len() as u32).put(out);
    out.extend_from_slice(text.as_bytes());
}

structs! {
    Bundle { nested, root }
    Class { name, widgets, animations, variables, params, states, resolution, markup, screen, has_one_action }
    Screen { enter, exit, focus, back, is_modal }
    Interaction { control, options, members, neighbors, entry }
    Markup { required, styles }
    Widget { name, ty, parent, slot, nested, style, overrides, passed, interaction }
    WidgetType { kind, class }
    Style { named, assignments }
    Override { path, assignment }
    Param { name, ty, default, transition }
    Passed { param, ty, operand }
    State { name, when, of, set, transition, enter, repeat, exit }
    StateValue { widget, property, component, operand }
    Transition { time, ease, token }
    Theme { name, tokens, styles }
    Variable { name, display_name, category, flags }
    Flags { transient, visible, read_only, rep_skip }
    Animation { name, movie_scene, length, tracks, events, timeline }
    Track { number, widget, property, component, additive, section, curves, steps, terms }
    Term { operand, weights }
    Timeline { length, tracks, events }
    KeyedTrack { widget, property, component, width, additive, muted, bounds, restore, beyond, keys }
    Keyframe { time, operand, ease, arrive, leave }
    Tangent { slope, weight }
    Section { start, end, restore }
    Event { name, time }
    Curve { keys, before, after }
    Easing { 0, 1 }
    Time { 0 }
    ClassIndex { 0 }
    WidgetIndex { 0 }
}

enums! {
    Value { 0 Number(a), 1 Vec2(a), 2 Vec4(a), 3 Flag(a), 4 Visibility(a), 5 Text(a), 6 Integer(a) }
    Assignment { 0 Property(a, b, c), 1 Setting(a, b) }
    Operand { 0 Value(a), 1 Param(a), 2 Format(a, b), 3 Resting }
    Way { 0 Automatic, 1 Stop, 2 To(a) }
    Argument { 0 Value(a), 1 Param(a) }
    Literal { 0 Scalar(a), 1 List(a), 2 Translated(a, b) }
    Scalar { 0 Flag(a), 1 Number(a), 2 String(a), 3 Token(a), 4 Other(a) }
    Ease { 0 Constant, 1 Linear, 2 Cubic, 3 Named(a), 4 Bezier(a) }
    ExtrapolationMode { 0 Constant, 1 Linear, 2 Cycle, 3 CycleWithOffset, 4 Oscillate }
    SettingValue { 0 Flag(a), 1 Number(a), 2 Numbers(a), 3 Text(a) }
    Segment { 0 Polynomial(a), 1 Eased(a, b), 2 Bezier(a, b) }
    Extrapolation { 0 Slope(a), 1 Cycle, 2 CycleWithOffset, 3 Oscillate }
    Family { 0 Sine, 1 Quad, 2 Cubic, 3 Quart, 4 Quint, 5 Expo, 6 Circ, 7 Back, 8 Elastic, 9 Bounce }
    Direction { 0 In, 1 Out, 2 InOut }
}
