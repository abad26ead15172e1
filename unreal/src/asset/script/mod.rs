//! Reads the graphs, members, bindings and imports of a blueprint of any class.

mod binding;
mod class;
mod data;
mod graph;
mod import;
mod member;
mod node;
mod pin;

pub use data::*;

use super::classify::{self, Main};
use super::error::{Error, Result};
use super::field::Field;
use super::package::Package;
use super::summary::Summary;
use super::tag::Tags;
use super::{Depth, WidgetBlueprint, blueprint, name};

/// The classes of blueprint, other than widget blueprints, whose graphs are Unreal's ordinary ones.
const CLASSES: [&str; 4] = ["Blueprint", "AnimBlueprint", "GameplayAbilityBlueprint", "EditorUtilityBlueprint"];

/// Reads a whole `.uasset` file. The result is `None` unless it holds a blueprint.
///
/// A node that cannot be read is no error, and is counted in [`Graph::unread`].
pub fn read(bytes: &[u8]) -> std::result::Result<Option<Script>, Error> {
    Ok(read_with_outline(bytes)?.map(|(script, _)| script))
}

/// As [`read`], and for a widget blueprint also what [`asset::read`](super::read) gives at [`Depth::Outline`].
pub fn read_with_outline(bytes: &[u8]) -> std::result::Result<Option<(Script, Option<WidgetBlueprint>)>, Error> {
    let summary = Summary::read(bytes)?;
    let script = name::read_table(bytes, &summary).and_then(|names| {
        let package = Package::read(bytes, &summary, names)?;
        let (export, is_widget) = match classify::main_export(&package)? {
            Main::WidgetBlueprint(export) => (export, true),
            Main::Other(Some(export)) if package.class_of(export).is_any(&CLASSES) => (export, false),
            _ => return Ok(None),
        };
        package.require_bodies()?;
        let tags = Tags::of_export(&package, export)?;
        let outline = is_widget.then(|| blueprint::read(&package, export, tags, Depth::Outline)).transpose()?;
        let class = class::read(&package, export, tags, outline.as_ref())?;
        let script = read_script(&package, tags, class)?;
        package.hold(0).map(|()| Some((script, outline)))
    });
    script.map_err(|error| summary.version.explain(error))
}

/// Whether an asset that starts with `prefix` may be one that [`read`] reads. The prefix must hold its names.
pub fn may_be_blueprint(prefix: &[u8]) -> bool {
    let names = Summary::read(prefix).and_then(|summary| name::read_table(prefix, &summary));
    names.is_ok_and(|names| names.into_iter().any(|base| name::Name { base, number: 0 }.is("ParentClass")))
}

fn read_script(package: &Package, mut tags: Tags, mut class: BlueprintClass) -> Result<Script> {
    let [events, functions, macros, interfaces, bindings, generated] = tags.pick([
        "UbergraphPages",
        "FunctionGraphs",
        "MacroGraphs",
        "ImplementedInterfaces",
        "Bindings",
        "GeneratedClass",
    ])?;
    let mut tops = vec![(GraphKind::Events, events.exports()?), (GraphKind::Function, functions.exports()?)];
    for mut interface in interfaces.structs()? {
        let [path, graphs] = interface.pick(["Interface", "Graphs"])?;
        match path.path()? {
            Some(path) => class.interfaces.push(path),
            None => class.has_hidden_members = true,
        }
        tops.push((GraphKind::Function, graphs.exports()?));
    }
    tops.push((GraphKind::Macro, macros.exports()?));
    let graphs = graph::read_all(package, tops, &mut class)?;

    let mut bindings = binding::read_properties(bindings)?;
    for view in package.exports_of("MVVMBlueprintView") {
        binding::read_view(Tags::of_export(package, view)?, &mut bindings, &mut class)?;
    }
    let generated = generated.export()?;
    class.functions.extend(class::generated_functions(package, generated));
    Ok(Script {
        default_animations: class::default_animations(package, generated, &class).unwrap_or_default(),
        class,
        graphs,
        bindings,
        imports: import::read(package)?,
        era: match package.version.ue5 {
            ..=0 => Era::Ue4,
            1..=1012 => Era::EarlyUe5,
            _ => Era::Current,
        },
    })
}
