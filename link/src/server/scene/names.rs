//! Names for meshes, which glTF lets be absent or shared.

use std::collections::{HashMap, HashSet};

use gltf::Document;

/// A name of its own for each mesh: its own name if no other has that, else its first node's, else one with a number.
pub fn of_meshes(document: &Document) -> Vec<String> {
    let mut nodes = HashMap::new();
    for node in document.nodes() {
        if let (Some(mesh), Some(name)) = (node.mesh(), node.name()) {
            nodes.entry(mesh.index()).or_insert(name);
        }
    }
    let mut uses = HashMap::<_, usize>::new();
    document.meshes().for_each(|mesh| *uses.entry(mesh.name()).or_default() += 1);
    let unique = document.meshes().map(|mesh| mesh.name().filter(|name| uses[&Some(*name)] == 1));
    let unique: Vec<_> = unique.collect();
    let mut taken: HashSet<_> = unique.iter().flatten().map(|name| name.to_string()).collect();
    let mut numbers = HashMap::<_, usize>::new();
    let names = document.meshes().zip(&unique).map(|(mesh, unique)| {
        unique.map(str::to_owned).unwrap_or_else(|| {
            let stem = nodes.get(&mesh.index()).copied().or(mesh.name()).unwrap_or("Mesh");
            let (mut name, number) = (stem.to_owned(), numbers.entry(stem).or_insert(1));
            while !taken.insert(name.clone()) {
                *number += 1;
                name = format!("{stem} #{number}");
            }
            name
        })
    });
    names.collect()
}
