//! Renames an animation or a widget wherever it is mentioned.

use std::ops::Range;
use std::sync::Arc;

use wbp_compiler::blueprint::{Animation, Override, Widget};
use wbp_compiler::native::{Field, Target};
use wbp_compiler::{Span, Unit};
use wbp_model::name::{self, Quoted, Rule};

use super::key_paths::{Segment, key_paths};
use super::{Draft, Splices, Workspace, paste};
use crate::failure::Failure;
use crate::output::remark;
use crate::spelling;

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Animation(&'a Animation),
    Widget(&'a Arc<Widget>),
}

impl<'a> Subject<'a> {
    /// What `name` names in `unit`. It must be the file's own, since that is where its dependents are known from.
    pub fn find(unit: &'a Unit, name: &str) -> Result<Self, Failure> {
        let animations = unit.animations.iter().map(|animation| Self::Animation(animation));
        let all: Vec<_> = animations.chain(unit.widgets.iter().map(|node| Self::Widget(&node.widget))).collect();
        let subject = match *name::Index::new(all.iter().map(|each| each.name())).find(name, Rule::Field) {
            [position] => all[position],
            [] => {
                let help = wbp_compiler::Report::default().suggest(name, "names", all.iter().map(|each| each.name()));
                return Err(Failure::Refused(format!(
                    "the blueprint has no animation or widget named {}; {help}",
                    Quoted(name)
                )));
            }
            _ => return Err(Failure::Refused(format!("{} names more than one thing in the blueprint", Quoted(name)))),
        };
        let has = |other: &&Unit| {
            other.widget(subject.name()).is_some() || other.animation_names().first(subject.name()).is_some()
        };
        match unit.ancestry().skip(1).filter(has).last() {
            Some(base) => Err(Failure::Refused(format!(
                "{} comes from {}; rename it there",
                Quoted(subject.name()),
                Quoted(base.blueprint.source.name())
            ))),
            None => Ok(subject),
        }
    }

    pub fn name(self) -> &'a str {
        match self {
            Self::Animation(animation) => &animation.name,
            Self::Widget(widget) => &widget.name,
        }
    }
}

pub fn rename(workspace: &Workspace, subject: Subject<'_>, new: &str) -> Result<Draft, Failure> {
    let mut draft = Draft::default();
    let is_heir = |unit: &Unit| unit.ancestry().any(|each| std::ptr::eq(each, &*workspace.unit));
    if let Subject::Animation(animation) = subject {
        let family = workspace.dependents.iter().filter(|unit| is_heir(unit)).flat_map(|unit| unit.ancestry());
        refuse_namesake(family.filter(|unit| !std::ptr::eq(*unit, &*workspace.unit)), &animation.name, new)?;
    }
    for unit in &workspace.dependents {
        draft.edit(unit.blueprint.source.path(), |text| {
            let mut renamer = Renamer { text, old: subject.name(), new, splices: Splices::default() };
            match subject {
                Subject::Animation(_) if is_heir(unit) => renamer.animation(unit),
                Subject::Animation(_) => {}
                Subject::Widget(widget) => renamer.widget(unit, widget, is_heir(unit)),
            }
            renamer.splices
        })?;
    }
    let heirs = workspace.structs.iter().filter(|(_, unit, _)| is_heir(unit));
    let fields = heirs.flat_map(|(native, unit, bound)| {
        native.fields.iter().zip(bound).map(move |(field, bound)| (field, unit, *bound))
    });
    let old = name::Index::new([subject.name()]);
    for (field, ..) in fields.clone().filter(|(field, ..)| field.in_doubt && field.binding.is_none()) {
        if !old.find(&field.name, Rule::Field).is_empty() {
            let (file, field) = (field.name.span.source.name(), Quoted(&field.name));
            remark(&format!("warning: {file}: if {field} is bound under `cfg_attr`, give it `name = {new:?}`"))?;
        }
    }
    let mut fields: Vec<_> =
        fields.filter(|(field, unit, bound)| follows(field, unit, *bound, subject)).map(|(field, ..)| field).collect();
    // From the back, so that one edit does not move the next.
    fields.sort_by_key(|field| std::cmp::Reverse(field.name.span.range.start));
    for field in fields {
        draft.edit(field.name.span.source.path(), |text| rebind(text, field, new))?;
    }
    Ok(draft)
}

/// An animation replaces an inherited namesake without an error, so compiling would not show this clash.
fn refuse_namesake<'a>(mut relatives: impl Iterator<Item = &'a Unit>, old: &str, new: &str) -> Result<(), Failure> {
    let has_it = |unit: &&Unit| unit.blueprint.animations.iter().any(|own| name::same(&own.name, new));
    match relatives.find(has_it).filter(|_| !name::same(old, new)) {
        Some(unit) => Err(Failure::Conflict(format!(
            "{} has an animation named {}, and one would replace the other",
            Quoted(unit.blueprint.source.name()),
            Quoted(new)
        ))),
        None => Ok(()),
    }
}

/// Whether a field binds by the name that is changing.
fn follows(field: &Field, unit: &Unit, bound: Option<usize>, subject: Subject<'_>) -> bool {
    let is_old = |name: &str| name::same(name, subject.name());
    match (field.binding.as_ref().map(|binding| binding.target), bound, subject) {
        (Some(Target::Widget), Some(position), Subject::Widget(_)) => is_old(unit.widgets[position].name()),
        (Some(Target::Animation), Some(position), Subject::Animation(_)) => {
            let animation = &unit.animations[position];
            is_old(&animation.name) && animation.movie_scene.as_deref().is_some_and(is_old)
        }
        _ => false,
    }
}

/// Gives the field's attribute the new name, and changes no other line.
fn rebind(text: &str, field: &Field, new: &str) -> Splices {
    let mut splices = Splices::default();
    let Some(binding) = &field.binding else { return splices };
    let inside = binding.close.as_ref().and_then(|close| text.get(..close.range.start)).map(str::trim_end);
    match (&binding.name, inside) {
        (Some(name), _) => splices.replace(name.span.range.clone(), format!("{new:?}")),
        (None, Some(inside)) if inside.ends_with(')') => splices.insert(inside.len() - 1, format!("name = {new:?}")),
        (None, Some(inside)) => splices.insert(inside.len(), format!("(name = {new:?})")),
        (None, None) => {}
    }
    splices
}

struct Renamer<'a> {
    text: &'a str,
    old: &'a str,
    new: &'a str,
    splices: Splices,
}

impl Renamer<'_> {
    /// A movie scene or label that the designer has named differently keeps that name.
    fn animation(&mut self, unit: &Unit) {
        let own = unit.blueprint.animations.iter().find(|animation| name::same(&animation.name, self.old));
        let (Some(animation), Ok(document)) = (own, toml_edit::Document::parse(self.text)) else { return };
        let Some(table) = paste::find(document.as_table(), animation) else { return };
        for key in ["name", "movie_scene", "label"] {
            let value = table.table.get(key).and_then(toml_edit::Item::as_str);
            if let Some(range) =
                table.value_range(key).filter(|_| value.is_some_and(|value| name::same(value, self.old)))
            {
                self.respell(range, self.new);
            }
        }
    }

    fn widget(&mut self, unit: &Unit, subject: &Arc<Widget>, is_heir: bool) {
        let blueprint = &unit.blueprint;
        if is_heir {
            let own = blueprint.widgets.iter().filter(|widget| Arc::ptr_eq(widget, subject)).map(|widget| &widget.name);
            let parents = blueprint.widgets.iter().filter_map(|widget| widget.parent.as_ref());
            let targets = blueprint.animations.iter().flat_map(|animation| &animation.targets);
            for mention in own.chain(parents).chain(targets).filter(|mention| name::same(mention, self.old)) {
                self.respell(mention.span.range.clone(), self.new);
            }
        }
        let nested = unit.own_widgets().map(|(_, node)| (&node.nested, &node.widget.overrides));
        let paths = key_paths(self.text);
        for (aimed_at, overrides) in nested.chain([(&unit.parent, &blueprint.overrides)]) {
            for Override { path, assignment } in overrides {
                let steps = aimed_at.iter().flat_map(|unit| unit.route(path).steps);
                for step in steps.filter(|step| Arc::ptr_eq(&step.node.widget, subject)) {
                    self.set_key(&paths, &assignment.span, step.range);
                }
            }
        }
    }

    /// Replaces `part` of the dotted path of the `set` entry whose last key is at `leaf`.
    fn set_key(&mut self, paths: &[Vec<Segment>], leaf: &Span, part: Range<usize>) {
        let keys = paths.iter().find(|path| path.iter().any(|segment| segment.range == leaf.range));
        let mut start = 0;
        for Segment { name, range } in keys.into_iter().flatten().skip_while(|segment| segment.name != "set").skip(1) {
            let (before, after) = (part.start.checked_sub(start), part.end.checked_sub(start));
            if let Some((before, after)) =
                before.and_then(|end| name.get(..end)).zip(after.and_then(|from| name.get(from..)))
            {
                self.respell(range.clone(), &format!("{before}{}{after}", self.new));
            }
            start += name.len() + 1;
        }
    }

    /// Writes a string or key as it was quoted, where the new text allows.
    fn respell(&mut self, range: Range<usize>, new: &str) {
        let written = self.text.get(range.clone()).unwrap_or_default();
        let quote =
            ["'''", "'", "\"\"\"", "\""].into_iter().find(|quote| written.starts_with(quote)).unwrap_or_default();
        let is_plain = match quote {
            "" => new.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-')),
            "'" | "'''" => !new.contains(|c| c == '\'' || name::is_hidden(c)),
            _ => !new.contains(|c| matches!(c, '"' | '\\') || name::is_hidden(c)),
        };
        self.splices.replace(range, if is_plain { format!("{quote}{new}{quote}") } else { spelling::string(new) });
    }
}
