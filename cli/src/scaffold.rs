//! The Rust struct that binds all of a blueprint.

use std::collections::{BTreeSet, HashSet};

use heck::ToUpperCamelCase;
use wbp_compiler::native::Target;
use wbp_compiler::{Node, Unit, identifier};
use wbp_model::name::Index;
use wbp_project::fields::{NewField, param_type};

/// The struct, and then those of the rows of its lists. `path_of` gives a blueprint's path from the package's folder.
pub fn declare<E>(unit: &Unit, path_of: impl Fn(&Unit) -> Result<String, E>) -> Result<String, E> {
    let mut units = vec![(unit, type_name(unit))];
    for entry in unit.widgets.iter().filter_map(Node::rows) {
        if units.iter().all(|(other, _)| !std::ptr::eq(*other, entry)) {
            let mut name = type_name(entry);
            while units.iter().any(|(_, other)| *other == name) {
                name += "Row";
            }
            units.push((entry, name));
        }
    }
    let (mut imports, mut structs) = (BTreeSet::from(["Widget"]), String::new());
    for (unit, name) in &units {
        let body = fields(unit, &units, &mut imports);
        let has_actions = structs.is_empty() && wbp_compiler::actions(unit).is_some_and(|all| !all.is_empty());
        let actions = if has_actions { format!(", actions = {name}Action") } else { String::new() };
        let path = path_of(unit)?;
        structs += &format!(
            "\n#[derive(Widget, Default)]\n#[widget(blueprint = {path:?}{actions})]\npub struct {name} {{{body}}}\n"
        );
    }
    let imports = Vec::from_iter(imports);
    let imports = if let [only] = imports[..] { only.to_owned() } else { format!("{{{}}}", imports.join(", ")) };
    Ok(format!("use wbp::{imports};\n{structs}"))
}

/// The inside of a struct's braces. `structs` names that of each blueprint.
fn fields(unit: &Unit, structs: &[(&Unit, String)], imports: &mut BTreeSet<&str>) -> String {
    let mut fields = Fields { text: Vec::new(), taken: HashSet::new() };
    // First, so that a parameter has the plain name where the control that is tied to it has the same.
    for param in &unit.params {
        fields.add(Target::Param, &param.name, &param.name, &unit.param_names, &param_type(param));
    }
    let states = Index::new(unit.states.iter().map(|state| state.name.as_str()));
    for state in unit.states.iter().filter(|state| state.when.is_none()) {
        fields.add(Target::State, &state.name, &state.name, &states, "bool");
    }
    let inputs = std::mem::take(&mut fields.text);
    let scenes = unit.scene_names();
    for animation in &unit.animations {
        if let Some(scene) = animation.movie_scene.as_deref() {
            fields.add(Target::Animation, &animation.name, scene, &scenes, "Anim");
        }
    }
    let mut import = |fields: &Fields, since: usize, name| imports.extend((fields.text.len() > since).then_some(name));
    import(&fields, 0, "Anim");
    for node in unit.widgets.iter().filter(|node| !has_automatic_name(node)) {
        let row = node.rows().and_then(|entry| structs.iter().find(|(other, _)| std::ptr::eq(*other, entry)));
        let (target, ty, imported) = match row {
            Some((_, row)) => (Target::List, format!("List<{row}>"), "List"),
            None => {
                let kind = node.ty().map_or("Widget", |ty| ty.kind.name());
                (Target::Widget, format!("WidgetRef<kind::{kind}>"), "WidgetRef, kind")
            }
        };
        let count = fields.text.len();
        fields.add(target, node.name(), node.name(), &unit.widget_names, &ty);
        import(&fields, count, imported);
    }
    fields.text.extend(inputs);
    if fields.text.is_empty() { String::new() } else { format!("\n{}", fields.text.join("\n")) }
}

struct Fields {
    text: Vec<String>,
    taken: HashSet<String>,
}

impl Fields {
    /// Adds a field called after `name` that binds `bound`, unless that is ambiguous among `names`.
    fn add(&mut self, target: Target, name: &str, bound: &str, names: &Index, ty: &str) {
        if let Some(field) = NewField::rust(target, [name, bound], names, ty, &mut self.taken) {
            self.text.push(format!("    {}\n    pub {}\n", field.attributes.join("\n    "), field.declaration));
        }
    }
}

/// Unreal calls a widget `Overlay_3` until a designer gives it a name, which code then has no use for.
fn has_automatic_name(node: &Node) -> bool {
    let numbered = node.name().rsplit_once('_').filter(|(_, number)| number.parse::<u32>().is_ok());
    numbered
        .is_some_and(|(stem, _)| node.ty().is_some_and(|ty| ty.name().strip_suffix("_C").unwrap_or(ty.name()) == stem))
}

fn type_name(unit: &Unit) -> String {
    let blueprint = &unit.blueprint.name;
    let bare =
        ["WBP_", "WB_", "W_", "wbp_"].iter().find_map(|prefix| blueprint.strip_prefix(prefix)).unwrap_or(blueprint);
    let name = identifier(bare).trim_start_matches("r#").to_upper_camel_case();
    let is_usable =
        name.starts_with(char::is_alphabetic) && !["Self", "Anim", "Widget", "WidgetRef", "Default"].contains(&&*name);
    let hides_a_field_type = (!unit.params.is_empty() && ["Option", "String"].contains(&&*name)) || name == "List";
    if is_usable && !hides_a_field_type { name } else { format!("Ui{name}") }
}
