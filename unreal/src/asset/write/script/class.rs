//! Writes what a blueprint declares outside its graphs.

use super::Writer;
use crate::asset::Animation;
use crate::asset::script::Declaration;
use crate::asset::write::file::File;
use crate::asset::write::tags::Body;
use crate::asset::write::{animation, int, native_class, tree};

pub fn write(writer: &Writer, body: &mut Body) {
    let Writer { file, blueprint, options, export, generated } = *writer;
    let class = &blueprint.class;
    class.parent.as_ref().inspect(|parent| body.object("ParentClass", file.import_as("Class", parent)));
    body.object("GeneratedClass", generated);
    let variables = class.variables.iter().map(|each| declaration(file, each, ["VarName", "VarGuid"]).end());
    body.structs("NewVariables", "BPVariableDescription", &variables.collect::<Vec<_>>());
    for (index, component) in options.components.iter().enumerate() {
        let node = file.export(&native_class("Engine", "SCS_Node"), generated, &format!("SCS_Node_{index}"));
        declaration(file, component, ["InternalVariableName", "VariableGuid"]).save(node);
    }
    let timelines = options.timelines.iter().map(|timeline| {
        let name = format!("{}_Template", timeline.name);
        let template = file.export(&native_class("Engine", "TimelineTemplate"), generated, &name);
        declaration(file, timeline, ["VariableName", "TimelineGuid"]).save(template)
    });
    body.objects("Timelines", &timelines.collect::<Vec<_>>());
    // Those that have a guid are defined by a graph or a node.
    for function in class.functions.iter().filter(|function| function.guid.is_none()) {
        Body::new(file).save(file.export(&native_class("CoreUObject", "Function"), generated, &function.name));
    }
    if class.is_widget {
        class.widgets.iter().for_each(|widget| _ = file.import_as("Class", &widget.class));
        body.object("WidgetTree", tree::write(file, export, &class.widgets));
        write_animations(writer, body);
        let names = class.widgets.iter().map(|widget| &widget.name).chain(&class.animations);
        let entries = names.zip(&class.widget_guids).map(|(name, guid)| [&file.name(name), &guid[..]].concat());
        let entries: Vec<_> = entries.collect();
        let map = [&int(0), &int(entries.len()), &entries.concat()[..]].concat();
        body.tag("WidgetVariableNameToGuidMap", 0, &["MapProperty", "NameProperty", "StructProperty"], &map);
    }
}

fn write_animations(&Writer { file, blueprint, export, generated, .. }: &Writer, body: &mut Body) {
    let (mut animations, mut defaults) = (Vec::new(), Vec::new());
    for name in &blueprint.class.animations {
        let empty = Animation { name: name.clone(), movie_scene: Some(name.clone()), ..Animation::default() };
        let animation = animation::write(file, export, &empty);
        animations.push(animation);
        defaults.extend(blueprint.default_animations.contains(name).then_some(animation));
    }
    body.objects("Animations", &animations);
    let mut default = Body::new(file);
    default.objects("Transitions", &defaults);
    default.save(file.export_of(generated, 0, &format!("Default__{}_C", blueprint.class.name)));
}

/// A member's name and guid, in these two fields.
pub fn declaration<'a>(file: &'a File, member: &Declaration, [name, guid]: [&str; 2]) -> Body<'a> {
    let mut fields = Body::new(file);
    fields.name(name, &member.name);
    fields.guid(guid, member.guid);
    fields
}
