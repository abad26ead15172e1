//! Reads every object and tag of a blueprint of any class, so that two revisions can be compared.
//!
//! Nothing is passed over in silence. What cannot be decoded becomes [`Data::Undecoded`].

mod data;
mod pin;
mod pin_type;
mod undecoded;
mod value;

pub use data::*;

use super::classify::{self, Main};
use super::error::{Error, Result};
use super::field::Field;
use super::name;
use super::package::Package;
use super::summary::Summary;
use super::table::Ref;
use super::tag::Tags;
use undecoded::Digester;
use value::Reader;

/// A hash that is wide enough to stand for its input.
pub type Digest = fn(&[u8]) -> u128;

/// How the classes end of the objects that a compile makes inside the generated class.
const GENERATED: [&str; 7] =
    ["Function", "Property", "WidgetTree", "WidgetAnimation", "DelegateBinding", "MVVMViewClass", "ClassExtension"];

/// No real object has this many owners.
const DEEPEST_OBJECT: usize = 64;

/// Reads a whole `.uasset` file. The result is `None` unless it holds a blueprint.
pub fn read(bytes: &[u8], digest: Digest) -> std::result::Result<Option<Dump>, Error> {
    let summary = Summary::read(bytes)?;
    read_package(bytes, &summary, digest).map_err(|error| summary.version.explain(error))
}

fn read_package<'a>(bytes: &'a [u8], summary: &Summary<'a>, digest: Digest) -> Result<Option<Dump>> {
    let names = name::read_table(bytes, summary)?;
    let package = &Package::read(bytes, summary, names.clone())?;
    let blueprint = match classify::main_export(package)? {
        Main::WidgetBlueprint(export) => export,
        Main::Other(Some(export)) if package.class_of(export).ends_with("Blueprint") => export,
        _ => return Ok(None),
    };
    package.require_bodies()?;
    let [class] = Tags::of_export(package, blueprint)?.pick(["GeneratedClass"])?;
    let class = class.export()?;
    let reader = Reader { package, digester: Digester::new(package, &names, digest)? };
    let objects = (0..package.exports.len()).map(|export| read_object(&reader, export, class));
    let objects = objects.collect::<Result<_>>()?;
    let defaults = package.default_object(class);
    package.hold(0).map(|()| Some(Dump { objects, blueprint, class, defaults }))
}

fn read_object(reader: &Reader, export: usize, class: Option<usize>) -> Result<Object> {
    let (package, row) = (reader.package, &reader.package.exports[export]);
    package.hold(size_of::<Object>() + row.name.base.bytes.len())?;
    let mut object = Object {
        name: row.name.decode(),
        class: reader.object(row.class, row.offset)?,
        outer: row.outer.export(),
        is_generated: is_generated(package, export, class),
        fields: Vec::new(),
        pins: Vec::new(),
    };
    if object.is_generated {
        return Ok(object);
    }
    let mut rest = Tags::of_export(package, export)?.cursor();
    if let Some(fields) = attempt(&mut rest, |cursor| reader.fields(cursor, 0)) {
        object.fields = fields;
        // An object has a guid only so that lazy pointers can find it.
        attempt(&mut rest, |cursor| cursor.u32().and_then(|has_guid| cursor.skip(if has_guid == 0 { 0 } else { 16 })));
        if object.get("NodeGuid").is_some() {
            object.pins = attempt(&mut rest, |cursor| pin::read_all(reader, cursor)).unwrap_or_default();
            let declared = attempt(&mut rest, |cursor| pin::read_declared(reader, cursor));
            object.fields.extend(declared.map(|pins| ("UserDefinedPins".to_owned(), pins)));
        }
        if package.class_of(export).ends_with("Cast") && rest.remaining() == 1 {
            object.fields.push(("PureState".to_owned(), Data::Integer(rest.u8()?.into())));
        }
        // An old blueprint ends with a flag.
        if package.class_of(export).ends_with("Blueprint") && rest.remaining() == 4 && { rest }.u32()? <= 1 {
            object.fields.push((REST.to_owned(), Data::Bool(rest.u32()? != 0)));
        }
    }
    if rest.remaining() > 0 {
        object.fields.push((REST.to_owned(), reader.digester.undecoded(rest)?));
    }
    Ok(object)
}

/// Moves the cursor only if reading succeeds.
fn attempt<C: Copy, T>(cursor: &mut C, read: impl FnOnce(&mut C) -> Result<T>) -> Option<T> {
    let mut moved = *cursor;
    read(&mut moved).ok().inspect(|_| *cursor = moved)
}

/// The generated class also owns an actor's components and timelines, which are the author's.
fn is_generated(package: &Package, export: usize, class: Option<usize>) -> bool {
    let owners = std::iter::successors(Some(export), |&each| package.exports[each].outer.export());
    Some(export) == class
        || owners.take(DEEPEST_OBJECT).any(|each| {
            let own_class = package.class_of(each);
            match package.exports[each].outer {
                Ref::Export(outer) if Some(outer) == class => GENERATED.iter().any(|end| own_class.ends_with(end)),
                Ref::Null => own_class.is("MetaData"),
                _ => own_class.ends_with("ThumbnailInfo"),
            }
        })
}
