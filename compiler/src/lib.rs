//! Reads widget blueprints and native classes, checks them together, and bakes the class.
//!
//! A [`Loader`] turns a file and those it refers to into a [`Unit`]. [`check`] holds a unit against a
//! [`NativeClass`](native::NativeClass), and [`bake`] gives what the runtime plays.
//!
//! This package is internal to [wbp](https://docs.rs/wbp) and changes without notice.

mod bake;
pub mod blueprint;
mod budget;
mod diagnostic;
mod files;
pub mod limits;
mod line;
mod load;
pub mod native;
mod passes;
#[cfg(feature = "miette")]
mod present;
pub mod read;
mod route;
mod source;
mod unit;

pub use bake::{automatic_slope, bake};
pub use diagnostic::{Diagnostic, Edit, Label, Report, Severity};
pub use files::{report_unread, within_limit};
pub use line::Line;
pub use load::Loader;
pub use passes::{
    Checked, Getter, Links, check, errors, generate_variables, identifier, is_allowed, resolve, word_misfit,
};
#[cfg(feature = "miette")]
pub use present::Presented;
pub use route::{Route, Step};
pub use source::{Position, Source, Span, Spanned, tidy};
pub use unit::{Node, Unit};
