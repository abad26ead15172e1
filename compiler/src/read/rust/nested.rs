//! Finds the structs that fields name as `WidgetRef<Name>`, which the derive leaves to rustc.

use std::collections::HashMap;

use wbp_model::Kind;

use crate::Unit;
use crate::native::{FieldType, Handle, NativeClass};

/// Ties each such field among one package's `structs` to its struct, where exactly one and no kind is so named.
pub fn recognise_nested_structs(structs: &mut [(&mut NativeClass, &Unit)]) {
    let mut known = HashMap::<_, Vec<_>>::new();
    structs.iter().for_each(|(native, unit)| known.entry(native.name.value.clone()).or_default().push(*unit));
    for field in structs.iter_mut().flat_map(|(native, _)| &mut native.fields) {
        let (FieldType::Handle { handle, .. } | FieldType::List(handle)) = &mut field.ty.value else { continue };
        let Handle::Named(name) = handle else { continue };
        if let (Some([unit]), None) = (known.get(name).map(Vec::as_slice), Kind::from_name(name))
            && !unit.gaps.widgets
        {
            *handle = Handle::Blueprint(unit.fingerprint);
        }
    }
}
