//! Finds the `UCLASS` classes of a C++ header, and their `UPROPERTY` members.
//!
//! Bytes become tokens (`lexer`), directives decide which of those are code (`preprocess`), and only
//! the declaration that follows each of the two macros is parsed (`class`, `property`).
//!
//! No input makes the scanner panic, and its time and memory are linear in the size of the file.

mod class;
mod condition;
mod data;
mod declaration;
mod lexer;
mod literal;
mod preprocess;
mod property;
mod specifier;
mod token;
mod ty;

use std::sync::LazyLock;

use memchr::memmem::Finder;

pub use data::*;

use declaration::{CLASS_MACRO, Declaration, PROPERTY_MACRO};
use preprocess::Code;

static CLASS_FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(CLASS_MACRO));

/// The `UCLASS` classes of a header, in order. Every range is in bytes of `text`.
///
/// `text` is UTF-8, with or without a byte-order mark, but for comments and strings, which may be in
/// a legacy code page. The header is read as for a build of the editor.
pub fn scan(text: &[u8]) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    if CLASS_FINDER.find(text).is_none() {
        return classes;
    }
    let mut code = Code::new(text);
    let mut declaration = Declaration::default();
    while let Some(token) = code.next() {
        if token.text == CLASS_MACRO {
            if declaration.read(token, &mut code).is_some()
                && let Some(class) = class::read(&declaration)
                && code.next_if(|token| token.is(b'{')).is_some()
            {
                code.claim_scope(classes.len());
                classes.push(class);
            }
        } else if token.text == PROPERTY_MACRO
            && let Some(owner) = code.scope_owner()
            && declaration.read(token, &mut code).is_some()
        {
            classes[owner].properties.extend(property::read(&declaration, text));
        }
    }
    classes
}
