//! Writes small assets for tests. They hold only what the reader looks at: no editor opens them.
//!
//! Reading gives back what was written, provided that it is as the reader would give it:
//!
//! - widgets are in the order of [`WidgetBlueprint::widgets`], and a panel's child has a slot class;
//! - tracks of the scene come last, and an animation without a movie scene has no tracks or range;
//! - times are whole ticks, and the numbers of keys and vectors fit an `f32`.

mod animation;
mod channel;
mod file;
mod script;
pub mod sketch;
mod tags;
mod tree;
mod value;

use super::version::Version;
use super::{Asset, ObjectPath, WidgetBlueprint};
use file::File;
pub use script::{ScriptOptions, Text, write_script, write_script_with};
use tags::Body;

/// The engine whose layout to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Unreal 4.27.
    V4_27,
    /// Unreal 5.3, with the old form of tags.
    V5_3,
    /// Unreal 5.7.
    V5_7,
    /// Unreal 5.8.
    V5_8,
    /// The layout of 5.8 under a later custom version.
    Newer,
}

/// Variations on a file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Writes curves as double channels.
    pub double_channels: bool,
    /// Marks the file as stripped of its editor data.
    pub cooked: bool,
}

/// Writes an asset as `engine` would lay it out.
///
/// # Panics
///
/// On what has no stored form: times in seconds, an array of arrays, or a vector without two to
/// four components.
pub fn write(asset: &Asset, engine: Engine) -> Vec<u8> {
    write_with(asset, engine, Options::default())
}

/// Like [`write()`], with variations.
pub fn write_with(asset: &Asset, engine: Engine, options: Options) -> Vec<u8> {
    let file = &File::new(engine.version(), options);
    match asset {
        Asset::WidgetBlueprint(blueprint) => write_blueprint(file, blueprint),
        Asset::Redirector { destination } => {
            let export = file.export(&native_class("CoreUObject", "ObjectRedirector"), 0, "Moved");
            file.fill(export, &Body::new(file).end(), &file.import(destination).to_le_bytes());
        }
        Asset::Other { class } => {
            let export = file.export(&native_class("Engine", class), 0, "Asset");
            Body::new(file).save(export);
        }
    }
    file.finish()
}

fn write_blueprint(file: &File, blueprint: &WidgetBlueprint) {
    let export = file.export(&native_class("UMGEditor", "WidgetBlueprint"), 0, &blueprint.name);
    let mut body = Body::new(file);
    if let Some(parent) = &blueprint.parent_class {
        body.object("ParentClass", file.import(parent));
    }
    if !blueprint.defaults.0.is_empty() {
        let name = format!("{}_C", blueprint.name);
        let class = file.export(&native_class("UMG", "WidgetBlueprintGeneratedClass"), 0, &name);
        body.object("GeneratedClass", Body::new(file).save(class));
        value::write(file, &blueprint.defaults).save(file.export_of(class, 0, &format!("Default__{name}")));
    }
    body.object("WidgetTree", tree::write(file, export, &blueprint.widgets));
    let animations = blueprint.animations.iter().map(|each| animation::write(file, export, each));
    body.objects("Animations", &animations.collect::<Vec<_>>());
    body.save(export);
}

impl Engine {
    /// Every engine, oldest first.
    pub const ALL: [Self; 5] = [Self::V4_27, Self::V5_3, Self::V5_7, Self::V5_8, Self::Newer];

    fn version(self) -> Version {
        let (legacy, ue5, custom) = match self {
            Self::V4_27 => (-7, 0, [13, 47, 37, 43, -1, -1, 40]),
            Self::V5_3 => (-8, 1009, [13, 111, 37, 44, 111, 47, 40]),
            Self::V5_7 => (-9, 1018, [13, 225, 37, 44, 121, 61, 40]),
            Self::V5_8 => (-9, 1018, [13, 268, 37, 44, 123, 68, 40]),
            Self::Newer => (-9, 1018, [13, 268, 37, 44, 123, 69, 40]),
        };
        Version { legacy, ue4: 522, ue5, custom }
    }
}

fn native_class(module: &str, class: &str) -> ObjectPath {
    ObjectPath::new(&format!("/Script/{module}"), class)
}

fn int(number: usize) -> [u8; 4] {
    (number as i32).to_le_bytes()
}

fn string(text: &str) -> Vec<u8> {
    if text.is_ascii() {
        return [&int(text.len() + 1), text.as_bytes(), &[0]].concat();
    }
    let units: Vec<u8> = text.encode_utf16().chain([0]).flat_map(u16::to_le_bytes).collect();
    [&(units.len() as i32 / -2).to_le_bytes(), &units[..]].concat()
}

fn real(number: f64, double: bool) -> Vec<u8> {
    if double { number.to_le_bytes().into() } else { (number as f32).to_le_bytes().into() }
}
