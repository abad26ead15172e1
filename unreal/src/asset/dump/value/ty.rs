//! The whole type of a tag, of which [`Tag`] keeps only the start.

use crate::asset::cursor::Cursor;
use crate::asset::error::Result;
use crate::asset::name::Name;
use crate::asset::package::Package;
use crate::asset::tag::Tag;

/// A map of enums has three levels below its own.
const DEEPEST_TYPE: usize = 8;

/// Such as `MapProperty`, with the types of its keys and values. Before 5.4, those have no parameters of their own.
#[derive(Clone, Default)]
pub struct Type<'a> {
    pub name: Name<'a>,
    pub parameters: Vec<Type<'a>>,
}

impl<'a> Type<'a> {
    /// `header` is where the tag starts.
    pub fn of(tag: &Tag<'a>, mut header: Cursor) -> Result<Self> {
        let (package, [name, parameter, _]) = (tag.package, tag.types);
        header.skip(8)?; // its name
        if package.version.ue5 >= 1012 {
            return Self::read(package, &mut header, 0);
        }
        if name.is("MapProperty") && package.version.ue4 >= 509 {
            header.skip(16)?; // its kind, size and index
            return Ok(Self::new(name, &[package.name(&mut header)?, package.name(&mut header)?]));
        }
        Ok(Self::new(name, &[parameter]))
    }

    pub fn new(name: Name<'a>, parameters: &[Name<'a>]) -> Self {
        Self { name, parameters: parameters.iter().map(|&name| Self::new(name, &[])).collect() }
    }

    /// The name of its struct or enum, which is empty if it is not stored.
    pub fn detail(&self) -> Name<'a> {
        self.parameters.first().map(|parameter| parameter.name).unwrap_or_default()
    }

    fn read(package: &Package<'a>, cursor: &mut Cursor, depth: usize) -> Result<Self> {
        if depth > DEEPEST_TYPE {
            return Err(cursor.corrupt("types nest too deeply"));
        }
        let name = package.name(cursor)?;
        let parameters = (0..cursor.count(12)?).map(|_| Self::read(package, cursor, depth + 1));
        Ok(Self { name, parameters: parameters.collect::<Result<_>>()? })
    }
}
