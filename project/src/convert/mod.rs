//! Writes a blueprint, with all that it inherits, as TOML that compiles.

mod animation;
mod inputs;
mod interaction;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use wbp_compiler::blueprint::Reference;
use wbp_compiler::{Node, Source, Unit};
use wbp_model::code::Code;
use wbp_model::name::{self, Plain, Quoted};
use wbp_model::{Capacity, Kind, WidgetType};

use crate::Vfs;
use crate::write_toml::{Table, format_line, list, string};

/// What is known beyond the asset.
#[derive(Default)]
pub(crate) struct Context<'a> {
    /// The engine's class that each of the project's own derives from.
    pub kinds: HashMap<Reference, Kind>,
    /// The folder that the text will be saved in, from which other blueprints can be named.
    pub folder: Option<(&'a Vfs, &'a Path)>,
}

/// A blueprint as TOML.
#[derive(Debug)]
pub struct Converted {
    /// The text.
    pub text: String,
    /// Each thing that the text does not carry, in words.
    pub left_out: Vec<String>,
}

struct Converter<'a> {
    unit: &'a Unit,
    context: &'a Context<'a>,
    /// The widgets, in lower case, that have a track of a property which a nested blueprint lacks.
    needs_its_kind: HashSet<String>,
    /// Each widget's name in the output.
    names: Vec<String>,
    /// The widgets that are written as nested blueprints, and so have slots.
    nesting: HashSet<usize>,
    tables: Vec<Table>,
    left_out: Vec<String>,
}

/// Writes a blueprint as TOML, knowing nothing of its project.
pub fn convert(unit: &Unit) -> Converted {
    convert_with(unit, &Context::default())
}

/// What an asset and those that it inherits lose in translation, in words, other than the values of their widgets.
pub fn left_out(unit: &Unit) -> Vec<String> {
    let diagnostics = unit.ancestry().flat_map(|unit| &unit.diagnostics);
    let lost =
        diagnostics.filter(|each| matches!(each.code, Code::NotImported | Code::UnknownTarget | Code::NewerEngine));
    let reported = lost.map(|each| {
        let why = each.help.as_ref().filter(|_| each.code == Code::NotImported).map(|help| format!(": {help}"));
        format!("{}{}", each.message, why.unwrap_or_default())
    });
    reported.chain(unit.ancestry().flat_map(|unit| unit.blueprint.left_out.iter().cloned())).collect()
}

pub(crate) fn convert_with(unit: &Unit, context: &Context<'_>) -> Converted {
    let tracks = unit.animations.iter().flat_map(|animation| &animation.tracks);
    let unfit = tracks.filter(|track| !WidgetType::BLUEPRINT.has(track.property.scope()));
    let needs_its_kind = unfit.filter_map(|track| Some(name::fold(track.widget.as_ref()?))).collect();
    let (names, nesting, tables, left_out) = Default::default();
    let mut converter = Converter { unit, context, needs_its_kind, names, nesting, tables, left_out };
    converter.note_losses();
    converter.name_widgets();
    let head = converter.head();
    unit.params.iter().for_each(|param| converter.param(param));
    let mut children = vec![Vec::new(); unit.widgets.len()];
    unit.widgets.iter().for_each(|node| node.parent.into_iter().for_each(|parent| children[parent].push(node)));
    for (index, _) in unit.tree() {
        converter.widget(index, &children[index]);
    }
    unit.states.iter().for_each(|state| converter.state(state));
    for (animation, is_scene_contested) in unit.animations.iter().zip(unit.contested_scenes()) {
        converter.animation(animation, is_scene_contested);
    }
    Converted {
        text: converter.tables.iter().fold(head, |text, table| text + "\n" + &table.headed()),
        left_out: converter.left_out,
    }
}

impl Converter<'_> {
    fn note_losses(&mut self) {
        if let Some(parent) = self.unit.outermost_parent().filter(|parent| !parent.is_native()) {
            self.left_out.push(format!("what it inherits from {}, which was not found", Quoted(&parent.to_string())));
        }
        self.left_out.push("any graphs, variables and property bindings, which wbp does not read".to_owned());
        self.left_out.extend(left_out(self.unit));
    }

    /// All that comes before the first table.
    fn head(&self) -> String {
        let parent =
            self.unit.outermost_parent().map(|parent| format!("# Parent class: {}\n", Plain(&parent.to_string())));
        let mut top = Table::new("");
        self.unit.theme().iter().for_each(|theme| top.entry("theme", string(&self.path_to(&theme.source))));
        self.unit.resolution().iter().for_each(|size| top.entry("resolution", list(size)));
        self.screen(&mut top);
        [parent.unwrap_or_default(), format_line(), top.lines()].concat()
    }

    /// The path by which the text names another file.
    fn path_to(&self, file: &Source) -> String {
        self.context.folder.map_or_else(|| file.name().to_owned(), |(vfs, folder)| vfs.between(folder, file.path()))
    }

    /// What the text calls the widget that has this name in the blueprint.
    fn widget_name(&self, name: &str) -> Option<&str> {
        self.unit.widget_names.first(name).map(|index| self.names[index].as_str())
    }

    /// Unreal lets a widget share its name with an animation or an inherited widget, and wbp does not.
    fn name_widgets(&mut self) {
        let mut taken: HashSet<_> = self.unit.animations.iter().map(|animation| name::fold(&animation.name)).collect();
        for node in &self.unit.widgets {
            let mut name = node.name().to_owned();
            while !taken.insert(name::fold(&name)) {
                name += "_Widget";
            }
            if name != node.name() {
                self.left_out.push(format!(
                    "the name {}, which is taken; the widget is now {}",
                    Quoted(node.name()),
                    Quoted(&name)
                ));
            }
            self.names.push(name);
        }
    }

    fn widget(&mut self, index: usize, children: &[&Node]) {
        let node = &self.unit.widgets[index];
        let mut table = Table::new("widget");
        table.entry("name", string(&self.names[index]));
        self.widget_type(node, children, &mut table);
        if table.get("blueprint").is_some() {
            self.nesting.insert(index);
        }
        if let Some(parent) = node.parent {
            table.entry("parent", string(&self.names[parent]));
            match &node.widget.slot {
                Some(slot) if self.nesting.contains(&parent) => table.entry("slot", string(slot)),
                Some(slot) => self.left_out.push(format!(
                    "that {} fills the slot {}, since its parent is not written as a nested blueprint",
                    Quoted(node.name()),
                    Quoted(slot)
                )),
                None => {}
            }
        }
        inputs::values(node, &mut table);
        self.interaction(node, &mut table);
        self.tables.push(table);
        if !node.widget.left_out.is_empty() {
            self.left_out.push(format!("of {}: {}", Quoted(node.name()), node.widget.left_out.join(", ")));
        }
    }

    fn widget_type(&self, node: &Node, children: &[&Node], table: &mut Table) {
        let Some(ty) = node.ty() else { return };
        let fits = |scope| WidgetType::BLUEPRINT.has(scope);
        let mut filled = HashSet::new();
        let fills_a_slot = |child: &&Node| {
            let slot = child.widget.slot.as_ref().and_then(|slot| node.nested.as_ref()?.widget(slot));
            slot.is_some_and(|slot| slot.is_named_slot() && filled.insert(slot.name()))
        };
        let is_plain = children.iter().all(fills_a_slot)
            && node.style.assignments.iter().all(|assignment| fits(assignment.key().1))
            && !self.needs_its_kind.contains(&name::fold(node.name()));
        // What a TOML file nests is known to fit, and has no class that could stand in for it.
        let is_named_by_path = matches!(node.widget.instance_of.as_deref(), Some(Reference::File(_)));
        let can_nest = is_named_by_path || (is_plain && self.context.folder.is_some());
        if let Some(nested) = node.nested.as_ref().filter(|_| can_nest) {
            table.entry("blueprint", string(&self.path_to(&nested.blueprint.source)));
            inputs::overrides(node, nested, table);
            return inputs::passed(node, nested, table);
        }
        let known = node.widget.instance_of.as_deref().and_then(|class| self.context.kinds.get(class));
        table.entry("kind", string(known.unwrap_or(&ty.kind).name()));
        // A class lifts the limit on children, which named slots can pass.
        if ty.class.is_some() || matches!(ty.kind.capacity(), Capacity::AtMost(most) if children.len() > most) {
            table.entry("class", string(ty.name()));
        }
    }
}
