//! Bounds the memory of one load. Each file is within the limits, but any number of them may extend a large one.

use std::collections::HashSet;
use std::sync::Arc;

use wbp_model::extent::{operand_bytes, setting_bytes, text_bytes};

use crate::blueprint::{Animation, Assignment, Blueprint, Override, Reference, Widget};
use crate::{Source, Theme, Unit, limits};

// Roughly what each thing takes, in bytes, from reading to baking.
const FILE: usize = 8 << 10;
const TEXT_BYTE: usize = 8;
const FAULT: usize = 1024;
const WIDGET: usize = 640;
const ANIMATION: usize = 640;
const TRACK: usize = 384;
const KEY: usize = 256;
const VALUE: usize = 128;
/// A value in the parser's own tree.
const PARSED_VALUE: usize = 64;

const _: () = assert!(limits::LOADED_BYTES / FILE <= limits::CLASSES);

/// A unit that an earlier load left costs what it did then, so the order of loads changes no outcome.
#[derive(Default)]
pub struct Budget {
    spent: usize,
    /// What it took to parse the files that have errors, which may have left nothing else to count.
    wasted: usize,
    /// The largest file's share of that. It is not counted, so that a single file always shows its own errors.
    most_wasted: usize,
    counted: HashSet<*const Unit>,
    counted_themes: HashSet<*const Theme>,
}

impl Budget {
    pub fn is_spent(&self) -> bool {
        self.spent + self.wasted - self.most_wasted > limits::LOADED_BYTES
    }

    /// Whether it would not be spent if its files had no errors.
    pub fn is_spent_on_errors(&self) -> bool {
        self.is_spent() && self.spent <= limits::LOADED_BYTES
    }

    /// Counts a file that has been read.
    pub fn read(&mut self, blueprint: &Blueprint) {
        self.file(&blueprint.source, blueprint.is_malformed);
        self.spent += weigh(blueprint);
        if let Some(theme) = blueprint.theme.as_ref().filter(|theme| self.counted_themes.insert(Arc::as_ptr(theme))) {
            self.file(&theme.source, theme.has_gaps && theme.identity.is_some());
            self.spent += VALUE * theme.tokens.len();
        }
    }

    /// Counts a file that has been read `again`, under its parent's theme, in place of its `first` reading.
    pub fn read_again(&mut self, first: &Blueprint, again: &Blueprint) {
        self.spent = self.spent - weigh(first) + weigh(again);
    }

    /// Counts the copies that widgets have of their styles.
    pub fn styles(&mut self, blueprint: &Blueprint, parent: Option<&Unit>) {
        let Some(theme) = blueprint.theme.as_deref().or_else(|| parent?.theme()) else { return };
        let styles = blueprint.widgets.iter().filter_map(|widget| theme.style(widget.style.as_ref()?));
        self.spent += styles.flat_map(|style| &style.assignments).map(|each| assignment(each)).sum::<usize>();
    }

    /// Counts the copy that extending `parent` makes.
    pub fn inherit(&mut self, parent: Option<&Unit>) {
        for unit in parent.into_iter().flat_map(Unit::ancestry) {
            self.spent += weigh(&unit.blueprint);
            self.styles(&unit.blueprint, unit.parent.as_deref());
        }
    }

    /// Counts the rest of a unit that has just been made.
    pub fn finish(&mut self, unit: &Unit) {
        self.spent += FAULT * unit.diagnostics.len();
        // Each blueprint that has rich text holds a copy of all its theme's styles.
        for (name, style) in unit.markup.iter().flat_map(|markup| &markup.styles) {
            self.spent += VALUE + name.len() + style.iter().map(assignment).sum::<usize>();
        }
        self.counted.insert(unit);
    }

    /// Counts a unit that was cached, and all that it is made from, unless this load has already.
    pub fn reuse(&mut self, unit: &Unit) {
        if self.is_spent() || self.counted.contains(&std::ptr::from_ref(unit)) {
            return;
        }
        self.read(&unit.blueprint);
        self.inherit(unit.parent.as_deref());
        self.styles(&unit.blueprint, unit.parent.as_deref());
        self.finish(unit);
        let nested = unit.own_widgets().flat_map(|(_, node)| node.nested.iter().chain(&node.entry));
        unit.parent.iter().chain(nested).for_each(|part| self.reuse(part));
    }

    fn file(&mut self, source: &Source, has_errors: bool) {
        let text = source.text().unwrap_or_default();
        self.spent += FILE + TEXT_BYTE * text.len();
        if has_errors {
            // Each value comes after one of these.
            let wasted = PARSED_VALUE * text.bytes().filter(|byte| matches!(byte, b'=' | b',' | b'[' | b'.')).count();
            self.wasted += wasted;
            self.most_wasted = self.most_wasted.max(wasted);
        }
    }
}

fn weigh(blueprint: &Blueprint) -> usize {
    let widgets = blueprint.widgets.iter().map(|each| widget(each));
    let animations = blueprint.animations.iter().map(|each| animation(each));
    let params = blueprint.params.iter().map(|param| TRACK + param.name.len() + text_bytes(&param.default.value));
    let states = blueprint.states.iter().map(|state| ANIMATION + state.name.len());
    let changes = blueprint.overrides.iter().chain(blueprint.states.iter().flat_map(|state| &state.set));
    let left_out = blueprint.left_out.iter().map(|words| size_of::<String>() + words.len());
    widgets.chain(animations).chain(params).chain(states).chain(changes.map(change)).chain(left_out).sum()
}

fn widget(widget: &Widget) -> usize {
    let class = widget.ty.as_ref().map_or(0, |ty| ty.name().len());
    let package = if let Some(Reference::Class { package, .. }) = &widget.class { package.len() } else { 0 };
    let names = widget.name.len() + widget.parent.as_ref().map_or(0, |parent| parent.len()) + class;
    let values = widget.assignments.iter().map(|each| assignment(each)).chain(widget.overrides.iter().map(change));
    let left_out = widget.left_out.iter().map(|name| size_of::<String>() + name.len());
    // A passed token is read only once its parameter is known.
    let passed = widget.passed.len() * (VALUE + limits::TOKEN_BYTES);
    let options = widget.interaction.options.iter().flat_map(|options| options.iter());
    let options = options.map(|option| VALUE + 2 * option.as_str().len());
    // A name is indexed twice, and baked.
    WIDGET + 4 * names + 2 * package + passed + values.chain(options).chain(left_out).sum::<usize>()
}

fn change(change: &Override) -> usize {
    VALUE + change.path.len() + assignment(&change.assignment)
}

fn assignment(assignment: &Assignment) -> usize {
    VALUE
        + match assignment {
            Assignment::Property(property, _, operand) => name_bytes(property) + operand_bytes(operand),
            Assignment::Setting(_, given) => 2 * setting_bytes(&given.value),
        }
}

fn animation(animation: &Animation) -> usize {
    let names = animation.name.len() + animation.label.len() + animation.movie_scene.as_deref().map_or(0, str::len);
    let mentions = animation.events.iter().map(|event| &event.name).chain(&animation.targets);
    let tracks = animation.tracks.iter().map(|track| {
        // Each parameter among the keys has curves of its own.
        let curves = 1 + track.keys.iter().filter(|key| key.operand.is_some()).take(limits::TERMS).count();
        let keys = track.keys.iter().map(|key| curves * KEY + key.text_bytes());
        TRACK + name_bytes(&track.property) + track.widget.as_deref().map_or(0, str::len) + keys.sum::<usize>()
    });
    ANIMATION + 2 * names + mentions.map(|name| VALUE + name.len()).chain(tracks).sum::<usize>()
}

fn name_bytes(property: &wbp_model::Property) -> usize {
    if let wbp_model::Property::Custom(name) = property { name.as_str().len() } else { 0 }
}
