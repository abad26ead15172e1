//! The compiled form of a widget blueprint, and the vocabulary that the compiler and the binder share.
//!
//! This package is internal to [wbp](https://docs.rs/wbp) and changes without notice, but for the types that
//! wbp re-exports: [`Condition`], [`Control`], [`CustomName`], [`Flags`], [`Kind`], [`ParamType`], [`Property`], [`Setting`],
//! [`Text`], [`Value`] and [`Visibility`].

mod bundle;
mod class;
pub mod code;
pub mod color;
mod control;
mod curve;
mod custom_name;
mod ease;
mod easing;
pub mod extent;
mod flags;
mod indices;
mod interpret;
mod kind;
pub mod limits;
mod literal;
mod markup;
pub mod name;
mod param;
mod property;
mod setting;
mod state;
mod style;
mod table;
mod theme;
mod time;
mod timeline;
mod validate;
mod value;
mod wire;

pub use bundle::{Bundle, Damaged};
pub use class::{Animation, Class, Event, Fingerprint, Section, Term, Track, Variable, Widget, WidgetType};
pub use control::{Control, Interaction, Screen, Way};
pub use curve::{Curve, Extrapolation, Segment, horner};
pub use custom_name::CustomName;
pub use ease::{Ease, Transition};
pub use easing::{Direction, Easing, Family};
pub use flags::Flags;
pub use indices::{ClassIndex, WidgetIndex};
pub use interpret::{Cause, Interpreter, Misfit};
pub use kind::{Capacity, Kind};
pub use literal::{Literal, Scalar, Themed};
pub use markup::{Markup, Tag};
pub use param::{Param, ParamType, Passed};
pub use setting::SettingValue;
pub use state::{Condition, State, StateValue};
pub use style::{Argument, Assignment, Operand, Override, Style};
pub use table::{KeyInfo, Property, Scope, Setting, Shape};
pub use theme::Theme;
pub use time::Time;
pub use timeline::{ExtrapolationMode, KeyedTrack, Keyframe, Tangent, Timeline, automatic_slope, varying};
pub use value::{MAX_MAGNITUDE, Piece, Text, Value, Visibility};
