//! Content, cut into parts that change apart: a blueprint's tree and each animation, or each list of a primitive.

use std::sync::Arc;

use wbp_model::{Bundle, Damaged};

use super::PAST_THE_LIMIT;
use super::digest::Digest;
use super::frames::decode;
use crate::{Error, Primitive, Topology, limits};

/// Cloning is cheap.
#[derive(Clone)]
pub struct Part {
    pub digest: Digest,
    pub bytes: Arc<[u8]>,
}

impl Part {
    pub fn new(bytes: &[u8]) -> Self {
        Self { digest: Digest::of(bytes), bytes: bytes.into() }
    }

    pub fn digest_of_all(parts: &[Self]) -> Digest {
        Digest::of_all(parts.iter().map(|part| part.digest))
    }

    /// Whether these are few enough, and take at most `bytes` together.
    pub fn fit(parts: &[Self], bytes: usize) -> bool {
        let total = parts.iter().fold(0, |total: usize, part| total.saturating_add(part.bytes.len()));
        parts.len() <= limits::PARTS && total <= bytes
    }
}

/// The bundle without its root's animations, then a bundle for each of those.
#[cfg(feature = "server")]
pub fn of_blueprint(mut bundle: Bundle) -> Vec<Part> {
    let root = &mut bundle.root;
    let animations = std::mem::take(&mut root.animations).into_iter().zip(std::mem::take(&mut root.variables));
    let animations = animations.map(|(animation, variable)| Bundle {
        nested: Vec::new(),
        root: wbp_model::Class { animations: vec![animation], variables: vec![variable], ..Default::default() },
    });
    [bundle].into_iter().chain(animations).map(|bundle| Part::new(&bundle.encode())).collect()
}

/// The first part of a blueprint that is sent with only one animation, if that differs from its usual first part.
///
/// States know their animations by index, so there they play none.
#[cfg(feature = "server")]
pub fn tree_for_one_animation(bundle: &Bundle) -> Option<Part> {
    let plays = |state: &wbp_model::State| state.enter.or(state.repeat).or(state.exit).is_some();
    let mut tree = bundle.root.states.iter().any(plays).then(|| bundle.clone())?;
    (tree.root.animations, tree.root.variables) = Default::default();
    tree.root.states.iter_mut().for_each(|state| (state.enter, state.repeat, state.exit) = (None, None, None));
    Some(Part::new(&tree.encode()))
}

pub fn to_blueprint(parts: &[Part]) -> Result<Bundle, Error> {
    let invalid = |Damaged(cause)| Error::Invalid(cause);
    let mut bundles = parts.iter().map(|part| Bundle::decode(&part.bytes).map_err(invalid));
    let mut bundle = bundles.next().ok_or(Error::Invalid("a blueprint has no tree"))??;
    for animation in bundles {
        let root = animation?.root;
        bundle.root.animations.extend(root.animations);
        bundle.root.variables.extend(root.variables);
    }
    bundle.validate().map_err(invalid)?;
    Ok(bundle)
}

#[cfg(feature = "server")]
pub fn of_primitive(Primitive { topology, positions, normals, uvs, colors, indices }: &Primitive) -> [Part; 5] {
    use super::frames::encode;
    [encode(&(topology, indices)), encode(positions), encode(normals), encode(uvs), encode(colors)]
        .map(|bytes| Part::new(&bytes))
}

pub fn to_primitives(parts: &[Part]) -> Result<Vec<Primitive>, Error> {
    let (primitives, []) = parts.as_chunks() else { return Err(Error::Invalid("a primitive lacks parts")) };
    // An index takes one byte on the wire at least, and four here.
    let indices = |[faces, ..]: &[Part; 5]| postcard::from_bytes::<(Topology, Option<usize>)>(&faces.bytes).ok()?.1;
    if primitives.iter().filter_map(indices).fold(0, usize::saturating_add) > limits::MESH_BYTES / size_of::<u32>() {
        return Err(Error::Invalid(PAST_THE_LIMIT));
    }
    let primitive = |[faces, positions, normals, uvs, colors]: &[Part; 5]| {
        let (topology, indices) = decode(&faces.bytes)?;
        let (positions, normals) = (decode(&positions.bytes)?, decode(&normals.bytes)?);
        let (uvs, colors) = (decode(&uvs.bytes)?, decode(&colors.bytes)?);
        let primitive = Primitive { topology, positions, normals, uvs, colors, indices };
        primitive.validate().map_err(Error::Invalid)?;
        Ok(primitive)
    };
    primitives.iter().map(primitive).collect()
}
