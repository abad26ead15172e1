//! Tells what each part of a half-typed blueprint or theme is for, by following its keys through the vocabulary.

mod cursor;
mod place;

use std::sync::Arc;

pub use cursor::{Cursor, Spot, Word};
pub use place::{About, Context, Member, Origin, Place, Wanted};
use wbp_compiler::read::syntax::{Document, Entry, Form, Value};
use wbp_compiler::read::vocabulary;
use wbp_compiler::{Theme, Unit};

use crate::session::Open;

/// An open blueprint or theme.
pub struct File<'a> {
    pub text: &'a str,
    pub syntax: Document<'a>,
    pub unit: Option<Arc<Unit>>,
    /// The file itself, or else the blueprint's theme.
    pub theme: Option<Arc<Theme>>,
}

impl<'a> File<'a> {
    /// `None` for any other document.
    pub fn of(Open { workspace, document, .. }: &Open<'a>) -> Option<Self> {
        let unit = workspace.blueprint(&document.path);
        let theme = match &unit {
            Some(unit) => unit.theme().cloned(),
            None => Some(workspace.theme(&document.path)?),
        };
        Some(Self { text: &document.text, syntax: Document::parse(&document.text), unit, theme })
    }

    /// Calls `visit` for each value, with its place. It goes inside those for which that returns `true`.
    pub fn walk(&self, visit: &mut impl FnMut(Place<'_>, &Value<'_>) -> bool) {
        let mut context = self.context();
        for (index, section) in self.syntax.sections.iter().enumerate() {
            let place = self.enter(index, &mut context);
            walk_entries(&section.entries, place, &mut context, visit);
        }
    }

    fn context(&self) -> Context<'_> {
        Context { unit: self.unit.as_deref(), theme: self.theme.as_deref(), tables: Vec::new() }
    }

    fn top(&self) -> Place<'static> {
        Place::Table(if self.unit.is_some() { &vocabulary::BLUEPRINT } else { &vocabulary::THEME })
    }

    /// The place of a section's entries. `context` must have been through the sections before it.
    fn enter<'f>(&'f self, index: usize, context: &mut Context<'f>) -> Place<'f> {
        let section = &self.syntax.sections[index];
        context.tables.truncate(section.keys.len());
        let place = section.keys.iter().fold(self.top(), |place, key| context.step(place, &key.name));
        context.tables.resize(section.keys.len(), &[]);
        context.tables.push(&section.entries);
        place
    }
}

fn walk_entries<'f>(
    entries: &'f [Entry<'f>],
    place: Place<'f>,
    context: &mut Context<'f>,
    visit: &mut impl FnMut(Place<'_>, &Value<'_>) -> bool,
) {
    for Entry { keys, value, .. } in entries {
        let place = keys.iter().fold(place, |place, key| context.step(place, &key.name));
        value.iter().for_each(|value| walk_value(value, place, context, visit));
    }
}

fn walk_value<'f>(
    value: &'f Value<'f>,
    place: Place<'f>,
    context: &mut Context<'f>,
    visit: &mut impl FnMut(Place<'_>, &Value<'_>) -> bool,
) {
    match &value.form {
        _ if !visit(place, value) => {}
        Form::Scalar(_) => {}
        Form::List(elements) => elements.iter().for_each(|each| walk_value(each, place.element(), context, visit)),
        Form::Table(entries) => {
            context.tables.push(entries);
            walk_entries(entries, place, context, visit);
            context.tables.pop();
        }
    }
}
