//! Writes a blueprint of any class, with its graphs.

mod binding;
mod class;
mod graph;
mod member;
mod node;
mod pin;
mod text;

pub use text::Text;

use super::file::File;
use super::tags::Body;
use super::{Engine, Options, native_class};
use crate::asset::script::{Declaration, Import, Script};
use crate::asset::version::{Custom, Version};

/// What a file can hold that a [`Script`] does not tell apart.
#[derive(Clone, Debug, Default)]
pub struct ScriptOptions {
    /// The asset's class, if not `WidgetBlueprint` or `Blueprint`.
    pub asset_class: Option<&'static str>,
    /// Variables that are an actor's components.
    pub components: Vec<Declaration>,
    /// Variables that are timelines.
    pub timelines: Vec<Declaration>,
    /// Variables that are the view models of an MVVM view.
    pub view_models: Vec<Declaration>,
    /// The label and the default text of every pin.
    pub label: Text,
    /// Gives every pin that carries a value the type of a map.
    pub map_pins: bool,
    /// Lays pins out as Unreal 4.18 does. The engine must be [`Engine::V4_27`].
    pub oldest_pins: bool,
    /// The `ErrorType` of the nodes' messages, if not that of an error.
    pub message_level: Option<i32>,
    /// Leaves the nodes' messages behind without their flag, as the editor does after a fix.
    pub stale_messages: bool,
    /// The indices of a graph and of its node whose pins are garbled.
    pub damaged_node: Option<(usize, usize)>,
    /// The most bytes that follow a node's tags.
    pub pin_bytes: Option<usize>,
}

/// Writes a blueprint as `engine` would lay it out.
///
/// Reading gives it back, provided that it is in the reader's order. Its imports gain the types that it refers to, and
/// its functions those that its graphs define. What only reading can tell, such as a count of unread nodes, is ignored.
pub fn write_script(blueprint: &Script, engine: Engine) -> Vec<u8> {
    write_script_with(blueprint, engine, &ScriptOptions::default())
}

/// Like [`write_script`], with variations.
pub fn write_script_with(blueprint: &Script, engine: Engine, options: &ScriptOptions) -> Vec<u8> {
    let version = if options.oldest_pins { with_oldest_pins(engine) } else { engine.version() };
    let (file, own) = (&File::new(version, Options::default()), &blueprint.class);
    for import in &blueprint.imports {
        match import {
            Import::Asset(path) => file.import(path),
            Import::Class(path) => file.import_as("Class", path),
            Import::Struct(path) => file.import_as("ScriptStruct", path),
            Import::Enum(path) => file.import_as("Enum", path),
        };
    }
    let (module, plain) = if own.is_widget { ("UMGEditor", "WidgetBlueprint") } else { ("Engine", "Blueprint") };
    let export = file.export(&native_class(module, options.asset_class.unwrap_or(plain)), 0, &own.name);
    let generated =
        file.export(&native_class("Engine", &format!("{plain}GeneratedClass")), 0, &format!("{}_C", own.name));
    let writer = &Writer { file, blueprint, options, export, generated: Body::new(file).save(generated) };
    let mut body = Body::new(file);
    class::write(writer, &mut body);
    graph::write_all(writer, &mut body);
    binding::write_all(writer, &mut body);
    body.save(export);
    file.finish()
}

/// What every part of a blueprint is written with.
struct Writer<'a> {
    file: &'a File,
    blueprint: &'a Script,
    options: &'a ScriptOptions,
    /// The blueprint's export, and its class's.
    export: i32,
    generated: i32,
}

fn with_oldest_pins(engine: Engine) -> Version {
    assert_eq!(engine, Engine::V4_27, "only Unreal 4 had such pins");
    let mut version = engine.version();
    for (custom, value) in [(Custom::Framework, 30), (Custom::Release, 30), (Custom::Editor, 31)] {
        version.custom[custom as usize] = value;
    }
    version
}
