//! No two parameters of a file share a name, nor two states.

use std::collections::HashMap;

use wbp_model::name;

use crate::{Report, Spanned};

pub fn check_namesakes<'a>(plural: &str, names: impl Iterator<Item = &'a Spanned<String>>, report: &mut Report) {
    let mut seen = HashMap::new();
    for name in names {
        let first = *seen.entry(name::fold(name)).or_insert(name);
        if !std::ptr::eq(first, name) {
            report.namesakes(plural, name, first);
        }
    }
}
