//! The main export: a blueprint, or a redirector.

use super::error::Result;
use super::field::Field;
use super::package::Package;
use super::tag::{Tag, Tags};
use super::{Depth, ObjectPath, Properties, WidgetBlueprint, animation, event, tree, value};

/// The rest of a default object is the blueprint's variables, and how it takes input.
const DEFAULTS: [&str; 10] = [
    "DesignSizeMode",
    "DesignTimeSize",
    "ColorAndOpacity",
    "ForegroundColor",
    "Padding",
    "RenderOpacity",
    "RenderTransform",
    "RenderTransformPivot",
    "Visibility",
    "Clipping",
];

/// Follows the blueprint's own references, and so never meets the generated class's copies of the
/// tree and animations, which can be stale.
pub fn read(package: &Package, export: usize, mut tags: Tags, depth: Depth) -> Result<WidgetBlueprint> {
    let [parent, tree, animations, class] = tags.pick(["ParentClass", "WidgetTree", "Animations", "GeneratedClass"])?;
    let mut blueprint = WidgetBlueprint {
        name: package.exports[export].name.decode(),
        parent_class: parent.path()?,
        newer_than_known: package.version.is_newer_than_known(),
        before_ue5: package.version.ue5 == 0,
        ..WidgetBlueprint::default()
    };
    if depth == Depth::Full {
        // The tree and the animations are of use even if this cannot be read.
        blueprint.defaults = read_defaults(package, class).unwrap_or_default();
    }
    if let Some(tree) = tree.export()? {
        blueprint.widgets = tree::read(package, tree, depth)?;
    }
    let endpoints = &mut event::Endpoints::default();
    for export in animations.exports()? {
        blueprint.animations.push(animation::read(package, export, depth, endpoints)?);
    }
    Ok(blueprint)
}

fn read_defaults(package: &Package, class: Option<Tag>) -> Result<Properties> {
    let Some(object) = package.default_object(class.export()?) else { return Ok(Properties::default()) };
    let found = Tags::of_export(package, object)?.pick(DEFAULTS)?.into_iter().flatten();
    Ok(Properties(found.map(|tag| value::property(tag, 0)).collect()))
}

/// A redirector's body ends with its destination.
pub fn read_destination(package: &Package, export: usize) -> Result<ObjectPath> {
    let mut body = package.body(export)?;
    body.skip(body.remaining().saturating_sub(4))?;
    let destination = package.path(package.reference(&mut body)?, body.offset())?;
    destination.ok_or(body.corrupt("a redirector leads nowhere"))
}
