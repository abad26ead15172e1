//! Soft references, which name an object instead of importing it.

use super::ObjectPath;
use super::cursor::Cursor;
use super::error::Result;
use super::package::{Package, USUAL_NAME};

/// Reads a soft path: in place, or from 5.1 as an index into a list in the header.
pub fn read(package: &Package, cursor: &mut Cursor) -> Result<Option<ObjectPath>> {
    let (count, mut list) = package.soft_path_list();
    let path = if count == 0 {
        read_in_place(package, cursor)?
    } else {
        // A damaged list loses the paths after the damage, and nothing else.
        let read_list = || (0..count).map_while(|_| read_in_place(package, &mut list).ok()).collect();
        let Some(path) = package.soft_paths.get_or_init(read_list).get(cursor.size()?) else {
            return Err(cursor.corrupt("a soft path is not in the list"));
        };
        package.spend(path.package.len() + path.name.len(), cursor.offset())?;
        path.clone()
    };
    Ok(Some(path).filter(|path| !path.package.is_empty()))
}

fn read_in_place(package: &Package, cursor: &mut Cursor) -> Result<ObjectPath> {
    package.hold(size_of::<ObjectPath>() + 2 * USUAL_NAME)?;
    let first = package.name(cursor)?.non_null().unwrap_or_default();
    let mut path = if package.version.ue5 >= 1007 {
        ObjectPath { package: first, name: package.name(cursor)?.non_null().unwrap_or_default() }
    } else {
        let (package, name) = first.split_once('.').unwrap_or((&first, ""));
        ObjectPath::new(package, name)
    };
    let subobject = cursor.string()?.decode();
    if !subobject.is_empty() {
        path.name.extend([".", &subobject]);
    }
    Ok(path)
}
