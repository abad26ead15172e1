//! Reads widget blueprints and native classes, checks them together, and bakes the class.
//!
//! A [`Loader`] turns a file and those it refers to into a [`Unit`]. [`check`] checks a unit against a
//! [`NativeClass`](native::NativeClass), and [`bake`] gives what the runtime plays.
//!
//! This package is internal to [wbp](https://docs.rs/wbp) and changes without notice.

mod bake;
pub mod blueprint;
mod diagnostic;
mod doubt;
#[cfg(feature = "project")]
pub mod graph;
mod identifier;
#[cfg(feature = "project")]
pub mod index;
pub mod limits;
mod line;
mod load;
pub mod missing;
pub mod native;
mod passes;
pub mod paths;
#[cfg(feature = "miette")]
mod present;
pub mod read;
mod report;
mod route;
pub mod rules;
mod source;
mod theme;
mod unit;

pub use bake::{bake, generate_variables};
pub use diagnostic::{Correction, Diagnostic, Edit, Hint, Label, Severity};
pub use doubt::Doubt;
pub use identifier::{identifier, type_identifier};
pub use line::Line;
pub use load::{Alone, Cache, Cached, Disk, Files, Loader, Reader, Resolver, SameContent, suggest_path};
pub use passes::{
    Action, Checked, Getter, actions, check, check_in_project, check_theme, describe_list_mismatch,
    describe_param_mismatch, describe_widget_mismatch, errors, is_allowed,
};
#[cfg(feature = "miette")]
pub use present::Presented;
pub use report::Report;
pub use route::{Route, Step};
pub use source::{Position, Source, Span, Spanned};
pub use theme::{NamedStyle, Theme};
pub use unit::{Node, Unit};
