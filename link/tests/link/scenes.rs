//! Reading glTF.

use serde_json::{Value, json};
use wbp_link::Topology;
use wbp_tests::scene::{self, Scene};

use crate::studio::*;

/// The scene with one crate, after an edit of its JSON.
fn edited(edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let (mut document, buffer) = Scene::of(&[("Crate", 2.0)]).parts();
    edit(&mut document);
    scene::glb(&document, &buffer)
}

fn diagnostics(bytes: &[u8]) -> Option<String> {
    let studio = Studio::new(&[("a.glb", bytes)]);
    studio.game().client.outline().files()[0].diagnostics().map(str::to_owned)
}

#[test]
fn a_mesh_arrives_with_every_list() {
    let studio = Studio::new(&[("PROPS.GLB", &edited(|_| {}))]);
    let mut game = studio.game();
    let id = game.follow("PROPS.GLB#Crate");
    let [primitive] = &game.meshes[&id][..] else { panic!("there is one primitive") };
    assert_eq!((primitive.topology, &primitive.positions), (Topology::Triangles, &scene::triangles(1, 2.0)));
    assert_eq!(primitive.normals, Some(vec![[0.0, 1.0, 0.0]; 3]));
    assert_eq!(primitive.uvs, Some(vec![[0.0, 0.0], [1.0, 0.0], [0.0, -1.0]]));
    assert_eq!(primitive.colors, Some(vec![[1.0, 0.5, 0.25, 1.0]; 3]));
    assert_eq!(primitive.indices, Some(vec![0, 1, 2]));
}

#[test]
fn a_buffer_beside_the_file_is_watched_too() {
    let parts = |height| Scene::of(&[("Crate", height)]).parts();
    let (mut document, buffer) = parts(2.0);
    document["buffers"][0]["uri"] = json!("my%20data.bin");
    let text = format!("\u{feff}{document:#}").replace('\n', "\r\n");
    let studio = Studio::new(&[("art/a.gltf", text.as_bytes()), ("art/my data.bin", &buffer)]);
    let mut game = studio.game();
    let id = game.follow("art/a.gltf#Crate");
    studio.save("art/my data.bin", &parts(3.0).1[..10]);
    game.hear("broken: art/a.gltf: cannot read buffer 0: it has 10 of its 156 bytes");
    assert_eq!(game.height(id), Some(2.0));
    studio.save("art/my data.bin", parts(3.0).1);
    game.until(|game| game.height(id) == Some(3.0));
}

#[test]
fn a_buffer_may_be_inside_the_json() {
    let (mut document, _) = Scene::of(&[("Point", 0.0)]).parts();
    document["buffers"][0] =
        json!({ "byteLength": 12, "uri": "data:application/octet-stream;base64,AAAAAAAAgD8AAAAA" });
    (document["accessors"][0]["count"], document["bufferViews"][0]["byteLength"]) = (json!(1), json!(12));
    document["meshes"][0]["primitives"][0] = json!({ "attributes": { "POSITION": 0 }, "mode": 0 });
    let studio = Studio::new(&[("a.gltf", document.to_string().as_bytes())]);
    let mut game = studio.game();
    let id = game.follow("a.gltf#Point");
    assert_eq!((game.height(id), game.meshes[&id][0].topology), (Some(1.0), Topology::Points));
}

#[test]
fn meshes_that_share_a_name_or_have_none_get_their_own() {
    let (mut document, buffer) =
        Scene::of(&[("Rock", 1.0), ("Rock", 2.0), ("Rock", 3.0), ("", 4.0), ("Tree", 5.0)]).parts();
    document["meshes"][3].as_object_mut().unwrap().remove("name");
    (document["nodes"][1]["name"], document["nodes"][4]["name"]) = (json!("Boulder"), json!("Oak"));
    let studio = Studio::new(&[("a.glb", &scene::glb(&document, &buffer))]);
    let game = studio.game();
    let names: Vec<_> = game.client.outline().files()[0].children().iter().map(|mesh| mesh.name()).collect();
    assert_eq!(names, ["Boulder", "Mesh", "Rock", "Rock #2", "Tree"]);
}

#[test]
fn an_extension_that_leaves_geometry_alone_stops_nothing() {
    let lit = edited(|document| document["extensionsRequired"] = json!(["KHR_lights_punctual", "EXT_texture_webp"]));
    assert_eq!(diagnostics(&lit), None);
}

#[test]
fn each_fault_is_named() {
    let sparse = json!({ "type": "VEC3", "componentType": 5126, "count": 4_000_000_000_u32, "min": [0, 0, 0], "max": [0, 0, 0],
        "sparse": { "count": 1, "indices": { "bufferView": 4, "componentType": 5125 }, "values": { "bufferView": 0 } } });
    let mut zeros = sparse.clone();
    zeros["count"] = json!(9_000_000);
    let cases = [
        ("/accessors/0", zeros, "runs past its buffer"),
        ("/nodes", json!(vec![json!({}); 500_001]), "past the limit of 500000 objects"),
        ("/accessors/0", sparse, "mesh `Crate` is larger than the limit of 128 MiB"),
        ("/accessors/0/count", json!(0), "mesh `Crate`, primitive 0: an accessor is empty"),
        ("/accessors/1/count", json!(4), "runs past its buffer"),
        ("/accessors/1/count", json!(2), "its attributes differ in length"),
        ("/accessors/2/componentType", json!(5125), "a type that glTF does not allow"),
        ("/accessors/4/bufferView", json!(1), "an index is past the last vertex"),
        ("/accessors/4/count", json!(2), "do not make whole lines or triangles"),
        ("/bufferViews/0/byteOffset", json!(u64::MAX), "runs past its buffer"),
        ("/meshes/0/primitives/0/attributes/POSITION", json!(99), "names no accessor"),
        ("/meshes/0/primitives/0/indices", json!(99), "meshes[0].primitives[0].indices"),
    ];
    for (pointer, value, expected) in cases {
        let found = diagnostics(&edited(|document| *document.pointer_mut(pointer).unwrap() = value));
        assert!(found.as_ref().is_some_and(|found| found.contains(expected)), "{pointer}: {found:?}");
    }
    let draco = edited(|document| document["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]));
    assert!(diagnostics(&draco).unwrap().ends_with("export it without compression"));
    assert!(diagnostics(&Scene::of(&[("Crate", f32::NAN)]).glb()).unwrap().ends_with("a number is not finite"));
}

#[test]
fn a_file_cut_anywhere_is_a_fault() {
    let whole = edited(|_| {});
    let mut files: Vec<_> = (0..whole.len()).step_by(7).map(|end| (format!("{end}.glb"), &whole[..end])).collect();
    files.push(("marked header.glb".into(), b"\xef\xbb\xbfglTF\x02\0\0\0\0\0\0\0"));
    files.push(("empty header.glb".into(), b"glTF\x02\0\0\0\0\0\0\0"));
    let studio = Studio::new(&files.iter().map(|(name, bytes)| (name.as_str(), *bytes)).collect::<Vec<_>>());
    let game = studio.game();
    assert_eq!(game.client.outline().files().iter().filter(|file| file.diagnostics().is_some()).count(), files.len());
}
