//! A class with all that it inherits from.

use std::sync::Arc;

use wbp_model::name::Quoted;

use super::outline::Outline;
use crate::Doubt;
use crate::read::cpp::{Declared, Found};

/// A class, its bases from the nearest up, and then the interfaces of them all.
#[derive(Default)]
pub struct Ancestry<'a> {
    /// Those that are in the project.
    pub types: Vec<Ancestor<'a>>,
    /// The first base that is not.
    pub end: Option<String>,
    pub outside_interfaces: Vec<String>,
    /// Whether one of them is missing or could not be read.
    pub is_broken: bool,
    /// Why they may be other classes than these.
    pub doubt: Option<Doubt>,
}

pub enum Ancestor<'a> {
    Blueprint(Arc<Outline>),
    Native(Found<'a>),
}

impl Ancestor<'_> {
    pub fn identity(&self) -> (String, usize) {
        match self {
            Self::Blueprint(outline) => (outline.source.name().to_owned(), 0),
            Self::Native(found) => (String::new(), std::ptr::from_ref(found.best).addr()),
        }
    }

    /// Its name as assets and redirects have it.
    pub fn stored_name(&self) -> String {
        match self {
            Self::Blueprint(outline) => format!("{}_C", outline.name),
            Self::Native(found) => found.best.class.name.value.clone(),
        }
    }

    /// Its name as people know it, in quotes.
    pub fn quoted(&self) -> String {
        match self {
            Self::Blueprint(outline) => Quoted(&outline.name).to_string(),
            Self::Native(found) => quoted(found.best),
        }
    }
}

/// A C++ type's name as its header has it, in quotes.
pub fn quoted(declared: &Declared<'_>) -> String {
    let span = &declared.class.name.span;
    Quoted(span.source.text().and_then(|text| text.get(span.range.clone())).unwrap_or_default()).to_string()
}

impl<'a> Ancestry<'a> {
    pub fn natives(&self) -> impl Iterator<Item = &Found<'a>> {
        self.types.iter().filter_map(|each| if let Ancestor::Native(found) = each { Some(found) } else { None })
    }

    pub fn blueprints(&self) -> impl Iterator<Item = &Arc<Outline>> {
        self.types.iter().filter_map(|each| if let Ancestor::Blueprint(outline) = each { Some(outline) } else { None })
    }

    pub fn ends_in(&self, class: &str) -> bool {
        self.end.as_deref() == Some(class)
    }

    /// Whether every member that the project gives the class is known.
    pub fn is_whole(&self) -> bool {
        !self.is_broken
            && !self.types.is_empty()
            && !self.blueprints().any(|outline| outline.has_hidden_members)
            && !self.natives().any(|found| found.best.class.has_hidden_members)
    }
}
