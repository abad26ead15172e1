//! A glTF file's JSON and buffers.

use std::borrow::Cow;
use std::io;

use gltf::buffer::Source;
use gltf::{Document, Gltf};

use super::Fault;
use crate::limits;

/// The extensions that change how vertices are stored.
const COMPRESSIONS: [&str; 4] =
    ["KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression", "KHR_mesh_quantization"];

/// Validates only what geometry needs, so that an extension for lights or textures stops nothing.
pub fn parse(bytes: &[u8]) -> Result<Gltf, Fault> {
    let syntax = |error: gltf::Error| Fault::Syntax(error.to_string());
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    // The gltf crate subtracts from this length, and indexes by these accessors, before it checks them.
    if let [b'g', b'l', b'T', b'F', _, _, _, _, 0..12, 0, 0, 0, ..] = bytes {
        return Err(Fault::Syntax("its header gives no length".into()));
    }
    // Each becomes hundreds of bytes. A `.glb` file gives the length of its JSON, which comes first.
    let json = match *bytes {
        [b'g', b'l', b'T', b'F', _, _, _, _, _, _, _, _, a, b, c, d, ..] => u32::from_le_bytes([a, b, c, d]) as usize,
        _ => bytes.len(),
    };
    let items = bytes.iter().take(json.saturating_add(20)).map(|byte| match byte {
        b'{' => 8,
        b',' => 1,
        _ => 0,
    });
    if items.sum::<usize>() / 8 > limits::SCENE_ITEMS {
        return Err(Fault::Crowded);
    }
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes).map_err(syntax)?;
    let gltf::json::Root { accessors, buffers, buffer_views, mut meshes, mut nodes, extensions_required, .. } =
        document.into_json();
    if let Some(name) = COMPRESSIONS.into_iter().find(|name| extensions_required.iter().any(|each| each == name)) {
        return Err(Fault::Compressed(name));
    }
    for primitive in meshes.iter_mut().flat_map(|mesh| &mut mesh.primitives) {
        if primitive.attributes.values().any(|accessor| accessor.value() >= accessors.len()) {
            return Err(Fault::Syntax("an attribute names no accessor".into()));
        }
        primitive.attributes.retain(|semantic, _| *semantic != gltf::json::validation::Checked::Invalid);
        (primitive.material, primitive.extensions) = (None, None);
    }
    nodes
        .iter_mut()
        .for_each(|node| *node = gltf::json::Node { mesh: node.mesh, name: node.name.take(), ..Default::default() });
    let root = gltf::json::Root { accessors, buffers, buffer_views, meshes, nodes, ..Default::default() };
    Ok(Gltf { document: Document::from_json(root).map_err(syntax)?, blob })
}

pub fn buffers(
    scene: &Gltf,
    mut read: impl FnMut(&str, u64) -> io::Result<Vec<u8>>,
) -> Result<Vec<Cow<'_, [u8]>>, Fault> {
    let mut left = limits::SCENE_BYTES;
    let buffers = scene.buffers().map(|buffer| {
        let bytes = match buffer.source() {
            Source::Bin => Ok(Cow::Borrowed(scene.blob.as_deref().unwrap_or_default())),
            Source::Uri(uri) => fetch(uri, |name| read(name, left as u64)).map(Cow::Owned),
        };
        let bytes = bytes.and_then(|bytes| match bytes.len() < buffer.length() {
            true => Err(io::Error::other(format!("it has {} of its {} bytes", bytes.len(), buffer.length()))),
            false => Ok(bytes),
        });
        bytes
            .inspect(|bytes| left = left.saturating_sub(bytes.len()))
            .map_err(|cause| Fault::Buffer(buffer.index(), cause))
    });
    buffers.collect()
}

fn fetch(uri: &str, read: impl FnOnce(&str) -> io::Result<Vec<u8>>) -> io::Result<Vec<u8>> {
    match data_url::DataUrl::process(uri) {
        Ok(url) => url.decode_to_vec().map(|(bytes, _)| bytes).map_err(io::Error::other),
        Err(_) => {
            let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
            read(&name).map_err(|cause| io::Error::other(format!("{}: {cause}", wbp_model::name::Quoted(&name))))
        }
    }
}
