//! The blueprint's own settings, its class's defaults, its variables and its bindings.

use std::collections::HashMap;

use wbp_unreal::asset::dump::Data;

use super::lookup::{list, objects, word};
use super::text;
use super::writer::Writer;
use crate::diff::Part;
use crate::diff::sheet::{Clue, NAME};
use crate::diff::value::Value;

/// The lists whose entries are parts, so that only their order is left to tell.
pub const GRAPH_LISTS: [&str; 4] = ["UbergraphPages", "FunctionGraphs", "MacroGraphs", "DelegateSignatureGraphs"];

/// The first four are written apart. A compile derives the last three from the tree, the animations and the bindings.
const NOT_SETTINGS: [&str; 7] =
    ["CategorySorting", "Animations", "NewVariables", "Bindings", GUIDS, "GeneratedVariables", "PropertyBindings"];
const GUIDS: &str = "WidgetVariableNameToGuidMap";

/// The guid that newer files keep for each widget and animation, by its name.
pub type Guids<'a> = HashMap<&'a str, String>;

pub fn write<'a>(writer: &mut Writer<'a>) -> Guids<'a> {
    let blueprint = &writer.dump.objects[writer.dump.blueprint];
    let mut item = writer.item(Part::Blueprint, "", "");
    item.add(NAME, Value::plain(&*blueprint.name));
    writer.object(&mut item, writer.dump.blueprint, &[&NOT_SETTINGS[..], &GRAPH_LISTS].concat());
    for field in GRAPH_LISTS.into_iter().chain(["Animations"]) {
        item.add(&format!("order of {field}"), writer.order(objects(blueprint, field)));
    }
    // The editor adds each category that it meets.
    let categories = list(blueprint, "CategorySorting").iter().filter_map(Data::word);
    item.add("order of categories", writer.renames.order(categories));
    let variables = list(blueprint, "NewVariables");
    item.add("order of variables", writer.renames.order(variables.iter().map(|each| word(each, "VarName"))));
    item.mark_obvious(&["ParentClass"]);
    writer.items.push(item);

    write_defaults(writer);
    variables.iter().for_each(|variable| write_variable(writer, variable));
    list(blueprint, "Bindings").iter().for_each(|binding| write_binding(writer, binding));
    let Some(Data::Map(guids)) = blueprint.get(GUIDS) else { return Guids::new() };
    guids.iter().filter_map(|(name, guid)| Some((name.word()?, text::scalar(guid)?.shown))).collect()
}

fn write_defaults(writer: &mut Writer) {
    let Some(defaults) = writer.dump.defaults else { return };
    let mut item = writer.item(Part::Defaults, "", "");
    writer.properties(&mut item, "", defaults, &[]);
    // A default follows its variable through a rename.
    for field in &mut item.fields {
        let (variable, rest) = field.key.split_at(field.key.find(['.', '[']).unwrap_or(field.key.len()));
        field.key = format!("{}{rest}", writer.renames.original(variable));
    }
    writer.items.push(item);
}

fn write_variable<'a>(writer: &mut Writer<'a>, variable: &'a Data) {
    let name = word(variable, "VarName");
    let mut item = writer.named_item(Part::Variable, name);
    item.clues.extend(variable.get("VarGuid").and_then(text::scalar).map(|guid| (Clue::Guid, guid.shown)));
    // The editor spaces out the name to make the friendly one.
    let is_derived = word(variable, "FriendlyName").replace(' ', "").eq_ignore_ascii_case(&name.replace(' ', ""));
    let omitted = ["VarName", "VarGuid", if is_derived { "FriendlyName" } else { "" }];
    if let Data::Struct(fields) = variable {
        writer.fields(&mut item, "", fields, &omitted);
    }
    item.mark_obvious(&["VarType", "MetaData"]);
    writer.items.push(item);
}

fn write_binding<'a>(writer: &mut Writer<'a>, binding: &'a Data) {
    let (widget, property) = (word(binding, "ObjectName"), word(binding, "PropertyName"));
    let identity = format!("{}.{property}", writer.renames.original(widget));
    let mut item = writer.item(Part::Binding, &identity, &format!("{widget}.{property}"));
    if let Data::Struct(fields) = binding {
        writer.fields(&mut item, "", fields, &["ObjectName", "PropertyName"]);
    }
    for field in &mut item.fields {
        field.is_obvious = !field.name.ends_with("Name") || field.value.shown == "None";
    }
    writer.items.push(item);
}
