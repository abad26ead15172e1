//! A blueprint and the code that binds it.

use std::sync::Arc;

use wbp_compiler::native::{NativeClass, TypeCheck};
use wbp_compiler::{Checked, Unit};

/// A Rust struct or a C++ class, checked against one blueprint.
#[derive(Debug)]
pub struct Pair {
    /// The struct or class.
    pub native: NativeClass,
    /// The blueprint.
    pub unit: Arc<Unit>,
    /// What each field binds. The diagnostics have been taken out.
    pub(crate) checked: Checked,
}

impl Pair {
    /// Whether the code is C++, and not Rust.
    pub fn is_cpp(&self) -> bool {
        matches!(self.native.types, TypeCheck::Classes(_))
    }
}
