//! The type of a pin or a variable, in words.

use crate::asset::error::Result;
use crate::asset::package::Package;
use crate::asset::pin::{Container, ElementType, PinType};
use crate::asset::table::Ref;

/// As in `array of object /Script/UMG.Image (const)`. An error is placed at `offset`.
pub fn spell(package: &Package, ty: &PinType, offset: usize) -> Result<String> {
    let element = spell_element(package, &ty.element, offset)?;
    let mut words = vec![match &ty.container {
        Container::None => element,
        Container::Array => format!("array of {element}"),
        Container::Set => format!("set of {element}"),
        Container::Map(values) => format!("map from {element} to {}", spell_element(package, values, offset)?),
    }];
    let (declarer, signature) = ty.signature;
    words.extend(spell_object(package, declarer, offset)?);
    words.extend(signature.non_null());
    let marks = [(ty.is_const, "(const)"), (ty.is_weak, "(weak)"), (ty.is_reference, "(by reference)")];
    words.extend(marks.into_iter().filter(|(is_set, _)| *is_set).map(|(_, mark)| mark.to_owned()));
    Ok(words.join(" "))
}

fn spell_element(package: &Package, ty: &ElementType, offset: usize) -> Result<String> {
    // Unreal 5 made `float` a subcategory of `real`. A name's case is that of the first use of it in the editor.
    let category = Some(ty.category.decode().to_lowercase()).filter(|word| word != "real" && word != "none");
    let words = [category, Some(ty.subcategory.decode()), spell_object(package, ty.object, offset)?];
    Ok(words.into_iter().flatten().filter(|word| !word.is_empty() && word != "None").collect::<Vec<_>>().join(" "))
}

fn spell_object(package: &Package, object: Ref, offset: usize) -> Result<Option<String>> {
    Ok(match object {
        Ref::Export(own) if package.class_of(own).ends_with("GeneratedClass") => Some("self".to_owned()),
        Ref::Export(own) => Some(package.exports[own].name.decode()),
        other => package.path(other, offset)?.map(|path| path.to_string()),
    })
}
