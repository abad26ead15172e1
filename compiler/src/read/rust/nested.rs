//! Finds the structs that fields name as `WidgetRef<Name>`, which the derive leaves to rustc.

use wbp_model::Kind;

use crate::Unit;
use crate::native::{FieldType, Handle, NativeClass};

/// Ties each such field among one package's `structs` to its struct, where exactly one and no kind is so named.
pub fn recognise_nested_structs(structs: &mut [(&mut NativeClass, &Unit)]) {
    let known: Vec<_> = structs.iter().map(|(native, unit)| (native.name.value.clone(), *unit)).collect();
    for field in structs.iter_mut().flat_map(|(native, _)| &mut native.fields) {
        let FieldType::Handle { handle, .. } = &mut field.ty.value else { continue };
        let Handle::Named(name) = handle else { continue };
        let namesakes: Vec<_> = known.iter().filter(|(other, _)| other == name).collect();
        if let ([(_, unit)], None) = (&namesakes[..], Kind::from_name(name))
            && !unit.gaps.widgets
        {
            *handle = Handle::Blueprint(unit.fingerprint);
        }
    }
}
