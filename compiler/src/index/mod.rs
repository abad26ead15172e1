//! Where each name stands, in blueprints, in themes and in code.

mod inputs;
mod mention;
mod symbol;
mod themes;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use wbp_model::name;

use crate::blueprint::{Animation, Override};
use crate::native::{NativeClass, Target};
use crate::read::SetKeys;
use crate::{Checked, Span, Unit};
pub use mention::{Mention, Role};
pub use symbol::{Symbol, SymbolKind};

/// The mentions of every name in some units. It is built on demand, and the derive never builds one.
#[derive(Debug, Default)]
pub struct NameIndex {
    mentions: HashMap<Symbol, Vec<Mention>>,
    files: HashMap<PathBuf, FileIndex>,
    /// The blueprints and themes that have been added.
    added: HashSet<PathBuf>,
}

#[derive(Debug, Default)]
struct FileIndex {
    declared: Vec<Symbol>,
    mentions: Vec<Mention>,
}

impl NameIndex {
    /// Adds the mentions in a unit's own file and its theme, and those in a native class that was checked against it.
    pub fn add(&mut self, unit: &Unit, native: Option<(&NativeClass, &Checked)>) {
        if self.added.insert(unit.blueprint.source.path().to_owned()) {
            self.add_widgets(unit);
            self.add_animations(unit);
            self.add_set_keys(unit);
            self.add_params(unit);
            self.add_states(unit);
            self.add_screen(unit);
            self.add_theme_uses(unit);
        }
        if let Some((native, checked)) = native {
            self.add_fields(unit, native, checked);
        }
    }

    /// Every mention of a symbol.
    pub fn mentions(&self, symbol: &Symbol) -> &[Mention] {
        self.mentions.get(symbol).map_or(&[], Vec::as_slice)
    }

    /// The mention at a byte of a file. Of several in one dotted name, it is the last, which the whole stands for.
    pub fn at(&self, file: &Path, byte: usize) -> Option<&Mention> {
        self.files.get(file)?.mentions.iter().rfind(|mention| mention.span.range.contains(&byte))
    }

    /// Every mention in a file.
    pub fn in_file(&self, file: &Path) -> &[Mention] {
        self.files.get(file).map_or(&[], |file| &file.mentions)
    }

    /// The symbols that a blueprint or a theme declares.
    pub fn declared(&self, file: &Path) -> &[Symbol] {
        self.files.get(file).map_or(&[], |file| &file.declared)
    }

    fn add_widgets(&mut self, unit: &Unit) {
        for (_, node) in unit.own_widgets() {
            self.push(Symbol::widget(node), &node.widget.name.span, Role::Declares);
        }
        let parents = unit.blueprint.widgets.iter().filter_map(|widget| Some((widget.parent.as_ref()?, Role::Parent)));
        let targets = unit.blueprint.animations.iter().flat_map(|animation| &animation.targets);
        for (name, role) in parents.chain(targets.map(|target| (target, Role::Track))) {
            if let Some(node) = unit.widget(name) {
                self.push(Symbol::widget(node), &name.span, role);
            }
        }
        for (_, node) in unit.own_widgets() {
            let nested = node.parent.and_then(|parent| unit.widgets[parent].nested.as_deref());
            if let Some((slot, name)) = node.widget.slot.as_ref().and_then(|name| Some((nested?.widget(name)?, name))) {
                self.push(Symbol::widget(slot), &name.span, Role::Uses);
            }
        }
    }

    fn add_animations(&mut self, unit: &Unit) {
        let mut events = HashMap::new();
        for animation in &unit.blueprint.animations {
            let (symbol, Animation { name, movie_scene, label, .. }) =
                (Symbol::animation(unit, animation), &**animation);
            self.declare(symbol.clone(), &name.span);
            // One that is not written has the span of the name.
            for (text, span) in [(movie_scene.as_deref(), &movie_scene.span), (Some(label.as_str()), &label.span)] {
                if *span != name.span && text.is_some_and(|text| name::same(text, name)) {
                    self.push(symbol.clone(), span, Role::Repeats);
                }
            }
            for event in &animation.events {
                let first = *events.entry(name::fold(&event.name)).or_insert(&event.name);
                self.push(Symbol::new(SymbolKind::Event, first), &event.name.span, Role::Declares);
            }
        }
    }

    fn add_set_keys(&mut self, unit: &Unit) {
        let nested = unit.own_widgets().map(|(_, node)| (node.nested.as_deref(), &node.widget.overrides));
        let states = unit.blueprint.states.iter().map(|state| (Some(unit), &state.set));
        let mut keys = None;
        for (aimed_at, overrides) in nested.chain([(unit.parent.as_deref(), &unit.blueprint.overrides)]).chain(states) {
            for Override { path, assignment } in overrides {
                let keys = keys.get_or_insert_with(|| SetKeys::of(&unit.blueprint.source));
                for step in aimed_at.iter().flat_map(|unit| unit.route(path).steps) {
                    if let Some((span, before, after)) = keys.holding(&assignment.span, path, step.range) {
                        let role = Role::SetKey { before: before.to_owned(), after: after.to_owned() };
                        self.push(Symbol::widget(step.node), span, role);
                    }
                }
            }
        }
    }

    fn add_fields(&mut self, unit: &Unit, native: &NativeClass, checked: &Checked) {
        let widgets: Vec<_> = unit.bindable(native.rules).collect();
        for (field, bound) in native.fields.iter().zip(&checked.bound) {
            let Some((binding, bound)) = field.binding.as_ref().zip(*bound) else { continue };
            let symbol = match binding.target {
                Target::Widget | Target::List => widgets.get(bound).map(|node| Symbol::widget(node)),
                // A field binds by the movie scene's name, which may not be the animation's.
                Target::Animation => (unit.animations.get(bound))
                    .filter(|each| each.movie_scene.as_deref().is_some_and(|scene| name::same(scene, &each.name)))
                    .map(|animation| Symbol::animation(unit, animation)),
                Target::Param => unit.params.get(bound).map(|param| Symbol::param(unit, param)),
                Target::State => unit.states.get(bound).map(|state| Symbol::state(unit, state)),
            };
            let (span, role) = match &binding.name {
                Some(name) => (&name.span, Role::Attribute),
                None => (&field.name.span, Role::Field { attribute_end: binding.close.clone() }),
            };
            symbol.into_iter().for_each(|symbol| self.push(symbol, span, role.clone()));
        }
    }

    fn declare(&mut self, symbol: Symbol, span: &Span) {
        let role = if symbol.file == span.source.path() { Role::Declares } else { Role::Replaces };
        self.push(symbol, span, role);
    }

    fn push(&mut self, symbol: Symbol, span: &Span, role: Role) {
        let file = self.files.entry(span.source.path().to_owned()).or_default();
        let mentions = self.mentions.entry(symbol.clone()).or_default();
        // One key may lead to many values.
        if mentions.last().is_some_and(|last| last.span == *span && last.role == role) {
            return;
        }
        if role.declares() && !mentions.iter().any(|other| other.role.declares()) {
            file.declared.push(symbol.clone());
        }
        let mention = Mention { symbol, span: span.clone(), role };
        file.mentions.push(mention.clone());
        mentions.push(mention);
    }
}
