//! Reads uncooked Widget Blueprint `.uasset` files, as saved by Unreal 4.18 to 5.8.
//!
//! A file is a summary, tables of names, imports and exports, and one body for each export. A body
//! is a list of tags, each of which gives its size, so whatever is not needed is never decoded.
//!
//! No input makes the reader panic, and its time and memory are linear in the size of the file.

mod animation;
mod blueprint;
mod channel;
mod classify;
mod cursor;
mod curve;
mod data;
#[cfg(feature = "project")]
pub mod dump;
mod error;
mod event;
mod field;
mod limits;
mod name;
mod package;
#[cfg(feature = "project")]
mod pin;
mod range;
#[cfg(feature = "project")]
pub mod script;
mod soft_path;
mod summary;
mod table;
mod tag;
#[cfg(feature = "project")]
mod text;
mod track;
mod tree;
mod value;
mod version;
#[cfg(feature = "test-writer")]
pub mod write;

pub use classify::{Classified, classify, is_surely_other};
pub use data::*;
pub use error::{Error, NEWEST_ENGINE};
pub use summary::LFS_POINTER;

use classify::Main;
use package::Package;
use summary::Summary;

/// How much of a blueprint [`read`] decodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// What binding checks need: [`Widget::properties`], [`Widget::slot_properties`], [`Animation::tracks`] and
    /// [`WidgetBlueprint::defaults`] stay empty, but for a widget's `bIsVariable` and `EntryWidgetClass`.
    Outline,
    /// Everything.
    Full,
}

/// Reads a whole `.uasset` file. An asset of another class is no error, whatever its age or the state of its body.
pub fn read(bytes: &[u8], depth: Depth) -> Result<Asset, Error> {
    let read = |summary: Summary| read_main(bytes, &summary, depth).map_err(|error| summary.version.explain(error));
    Summary::read(bytes).and_then(read).or_else(|error| match classify(bytes) {
        Ok(Classified::Other { class }) => Ok(Asset::Other { class }),
        _ if is_surely_other(bytes, &error) => Ok(Asset::Other { class: String::new() }),
        _ => Err(error),
    })
}

fn read_main<'a>(bytes: &'a [u8], summary: &Summary<'a>, depth: Depth) -> Result<Asset, Error> {
    let package = Package::read(bytes, summary, name::read_table(bytes, summary)?)?;
    package.require_bodies()?;
    let asset = match classify::main_export(&package)? {
        Main::WidgetBlueprint(export) => {
            Asset::WidgetBlueprint(blueprint::read(&package, export, tag::Tags::of_export(&package, export)?, depth)?)
        }
        Main::Redirector(export) => Asset::Redirector { destination: blueprint::read_destination(&package, export)? },
        Main::Other(export) => Asset::Other { class: classify::class_name(&package, export) },
    };
    // A value that ran out of room was passed over as opaque.
    package.hold(0).map(|()| asset)
}
