//! Writes glTF files for tests of the live link.

use serde_json::{Value, json};

/// Meshes of one primitive each, with every attribute that the link carries.
#[derive(Clone, Debug, Default)]
pub struct Scene(pub Vec<(String, Vec<[f32; 3]>)>);

/// The corners of `count` triangles, at a `height` that tells one mesh from another.
pub fn triangles(count: usize, height: f32) -> Vec<[f32; 3]> {
    let corners = |x: f32| [[x, height, 0.0], [x + 1.0, height, 0.0], [x, height, -1.0]];
    (0..count).flat_map(|triangle| corners(triangle as f32)).collect()
}

impl Scene {
    /// A triangle for each name, at its height.
    pub fn of(meshes: &[(&str, f32)]) -> Self {
        Self(meshes.iter().map(|(name, height)| (name.to_string(), triangles(1, *height))).collect())
    }

    /// The JSON, whose one buffer has no `uri`, and that buffer.
    pub fn parts(&self) -> (Value, Vec<u8>) {
        let (mut buffer, mut views, mut accessors) = (Vec::new(), Vec::new(), Vec::new());
        let mut add = |ty: &str, component: u32, count: usize, bytes: Vec<u8>| {
            views.push(json!({ "buffer": 0, "byteOffset": buffer.len(), "byteLength": bytes.len() }));
            let mut accessor =
                json!({ "bufferView": accessors.len(), "type": ty, "componentType": component, "count": count });
            if ty == "VEC3" {
                (accessor["min"], accessor["max"]) = (json!([-1e4, -1e4, -1e4]), json!([1e4, 1e4, 1e4]));
            }
            buffer.extend(bytes);
            accessors.push(accessor);
            accessors.len() - 1
        };
        let floats = |numbers: &[f32]| numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>();
        let meshes = self.0.iter().map(|(name, positions)| {
            let count = positions.len();
            let uvs: Vec<_> = positions.iter().flat_map(|[x, _, z]| [*x, *z]).collect();
            let attributes = json!({
                "POSITION": add("VEC3", 5126, count, floats(positions.as_flattened())),
                "NORMAL": add("VEC3", 5126, count, floats(&[0.0, 1.0, 0.0].repeat(count))),
                "TEXCOORD_0": add("VEC2", 5126, count, floats(&uvs)),
                "COLOR_0": add("VEC4", 5126, count, floats(&[1.0, 0.5, 0.25, 1.0].repeat(count))),
            });
            let indices = add("SCALAR", 5125, count, (0..count as u32).flat_map(u32::to_le_bytes).collect());
            json!({ "name": name, "primitives": [{ "attributes": attributes, "indices": indices }] })
        });
        let meshes: Vec<_> = meshes.collect();
        let nodes: Vec<_> = (0..meshes.len()).map(|mesh| json!({ "mesh": mesh })).collect();
        let document = json!({
            "asset": { "version": "2.0" }, "scenes": [{ "nodes": (0..nodes.len()).collect::<Vec<_>>() }], "nodes": nodes,
            "meshes": meshes, "accessors": accessors, "bufferViews": views, "buffers": [{ "byteLength": buffer.len() }],
        });
        (document, buffer)
    }

    /// The bytes of a `.glb` file.
    pub fn glb(&self) -> Vec<u8> {
        let (document, buffer) = self.parts();
        glb(&document, &buffer)
    }
}

/// The `.glb` file of a document and its buffer.
pub fn glb(document: &Value, buffer: &[u8]) -> Vec<u8> {
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(28 + text.len() + buffer.len()), word(text.len()), *b"JSON"];
    [header.as_flattened(), &text, &word(buffer.len()), b"BIN\0", buffer].concat()
}
