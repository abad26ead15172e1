//! Finds things in an asset's objects. What is absent or of another type counts as empty.

use wbp_unreal::asset::dump::{Data, Dump, Object};

pub fn class_name(object: &Object) -> &str {
    if let Data::Path(path) = &object.class { &path.name } else { "" }
}

pub fn is_graph(object: &Object) -> bool {
    object.get("GraphGuid").is_some() || class_name(object) == "EdGraph"
}

/// Whether each object is in a graph. A graph can still own a node that it no longer lists.
pub fn nodes(dump: &Dump) -> Vec<bool> {
    let graphs: Vec<_> = dump.objects.iter().map(is_graph).collect();
    let mut nodes: Vec<_> = dump.objects.iter().map(|object| object.outer.is_some_and(|outer| graphs[outer])).collect();
    for graph in dump.objects.iter().filter(|object| is_graph(object)) {
        objects(graph, "Nodes").for_each(|node| nodes[node] = true);
    }
    nodes
}

/// The elements of a field that is a list.
pub fn list<'a>(object: &'a Object, field: &str) -> &'a [Data] {
    object.get(field).map_or(&[], Data::elements)
}

/// The objects in a field that is a list.
pub fn objects<'a>(object: &'a Object, field: &str) -> impl Iterator<Item = usize> + use<'a> {
    list(object, field).iter().filter_map(Data::own)
}

/// A field of a struct that is a name or a string, or else nothing.
pub fn word<'a>(data: &'a Data, field: &str) -> &'a str {
    data.get(field).and_then(Data::word).unwrap_or_default()
}
