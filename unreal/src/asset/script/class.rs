//! The members that a blueprint declares outside its graphs.

use super::{BlueprintClass, Declaration};
use crate::asset::error::Result;
use crate::asset::field::Field;
use crate::asset::package::Package;
use crate::asset::table::Ref;
use crate::asset::tag::{Tag, Tags};
use crate::asset::{Guid, WidgetBlueprint};

/// The classes of blueprint, and the extensions, that generate no members but those read here.
const PLAIN_WIDGET_BLUEPRINTS: [&str; 2] = ["WidgetBlueprint", "EditorUtilityWidgetBlueprint"];
const PLAIN_EXTENSIONS: &str = "MVVMWidgetBlueprintExtension_View";

/// `outline` is that of a widget blueprint.
pub fn read(
    package: &Package,
    export: usize,
    mut tags: Tags,
    outline: Option<&WidgetBlueprint>,
) -> Result<BlueprintClass> {
    let [parent, guids, declared, generated, timelines, extensions] = tags.pick([
        "ParentClass",
        "WidgetVariableNameToGuidMap",
        "NewVariables",
        "GeneratedVariables",
        "Timelines",
        "Extensions",
    ])?;
    let mut variables = Vec::new();
    for variable in declared.structs()? {
        variables.extend(declaration(variable, ["VarName", "VarGuid"])?);
    }
    // A widget blueprint's are those of its widgets, animations and view models, as they were at the last compile.
    for variable in generated.filter(|_| outline.is_none()).structs()? {
        variables.extend(declaration(variable, ["VarName", "VarGuid"])?);
    }
    for component in package.exports_of("SCS_Node") {
        variables.extend(declaration(Tags::of_export(package, component)?, ["InternalVariableName", "VariableGuid"])?);
    }
    for timeline in timelines.exports()? {
        let [guid] = Tags::of_export(package, timeline)?.pick(["TimelineGuid"])?;
        let name = package.exports[timeline].name.decode();
        variables.push(Declaration { name: name.trim_end_matches("_Template").to_owned(), guid: guid.guid()? });
    }
    let animations = outline.iter().flat_map(|outline| &outline.animations);
    let is_foreign = |extension: &usize| {
        let class = package.class_of(*extension);
        !class.is(PLAIN_EXTENSIONS) && !class.decode().starts_with("AnimBlueprintExtension")
    };
    Ok(BlueprintClass {
        name: package.exports[export].name.decode(),
        is_widget: outline.is_some(),
        parent: parent.path()?,
        variables,
        widgets: outline.map(|outline| outline.widgets.clone()).unwrap_or_default(),
        animations: animations.map(|animation| animation.name.clone()).collect(),
        widget_guids: guids.map_or(Ok(Vec::new()), widget_guids)?,
        has_hidden_members: (outline.is_some() && !package.class_of(export).is_any(&PLAIN_WIDGET_BLUEPRINTS))
            || extensions.exports()?.iter().any(is_foreign),
        ..BlueprintClass::default()
    })
}

/// The member whose name and guid are in these two fields.
pub fn declaration(mut tags: Tags, fields: [&str; 2]) -> Result<Option<Declaration>> {
    let [name, guid] = tags.pick(fields)?;
    let guid = guid.guid()?;
    Ok(name.string()?.map(|name| Declaration { name, guid }))
}

/// The functions that the last compile made. They include those that no graph stands for.
pub fn generated_functions(package: &Package, class: Option<usize>) -> Vec<Declaration> {
    let functions = package.exports_of("Function").map(|function| &package.exports[function]);
    let own = functions.filter(|function| class.is_some_and(|class| function.outer == Ref::Export(class)));
    own.map(|function| Declaration { name: function.name.decode(), guid: None }).collect()
}

/// The animations that a property of the class's default object points at, under another name than their own.
pub fn default_animations(package: &Package, generated: Option<usize>, class: &BlueprintClass) -> Result<Vec<String>> {
    let default = package.default_object(generated).filter(|_| !class.animations.is_empty());
    let Some(default) = default else { return Ok(Vec::new()) };
    let (mut tags, mut names) = (Tags::of_export(package, default)?, Vec::new());
    while let Some(tag) = tags.next()? {
        let objects = match tag.types {
            [kind, ..] if kind.is("ObjectProperty") => Vec::from_iter(Some(tag).export()?),
            [kind, element, _] if kind.is("ArrayProperty") && element.is("ObjectProperty") => Some(tag).exports()?,
            _ => continue,
        };
        let animations = objects.into_iter().filter(|&object| package.class_of(object).is("WidgetAnimation"));
        let found = animations.map(|each| package.exports[each].name.decode().trim_end_matches("_INST").to_owned());
        names.extend(found.filter(|name| *name != tag.name.decode()));
    }
    Ok(names)
}

fn widget_guids(map: Tag) -> Result<Vec<Guid>> {
    let (count, mut entries) = map.entries_by_name(16)?;
    (0..count).map(|_| entries.skip(8).and_then(|()| entries.array())).collect()
}
