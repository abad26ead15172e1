//! Compiles a blueprint for sending.

use std::path::Path;

use wbp_compiler::Loader;
use wbp_compiler::read::{Format, sniff};
use wbp_model::name::Plain;
use wbp_model::{Animation, Bundle, Class};

use super::catalog::{Compiled, Content};
use super::folder::Reads;
use crate::limits;
use crate::protocol::digest::Digest;
use crate::protocol::parts::{self, Part};

/// More errors than this help nobody in a game's log.
const SHOWN: usize = 20;

/// The blueprint or its errors; `None` for another kind of asset.
pub fn read(path: &str, reads: &mut Reads<'_>) -> Option<Result<Compiled, String>> {
    let mut opened = Path::new(path).to_owned();
    if Format::of(&opened) == Some(Format::Asset) {
        if reads.resolve(&opened).is_ok_and(|real| sniff::read(&real, &mut Vec::new()).is_ok_and(|it| it.is_other)) {
            return None;
        }
        // An asset finds its parent from the `Content` folder, which may be the root or above it.
        opened = reads.root().join(path);
    }
    let unit = Loader::new(&mut *reads).load(&opened);
    let errors: Vec<_> = wbp_compiler::errors(&unit).iter().take(SHOWN).map(ToString::to_string).collect();
    Some(match errors.is_empty() {
        true => cut(wbp_compiler::bake(&unit)).map_err(|cause| format!("{}: {cause}", Plain(path))),
        false => Err(errors.join("\n")),
    })
}

fn cut(mut bundle: Bundle) -> Result<Compiled, String> {
    bundle.validate().map_err(|damaged| damaged.to_string())?;
    let name = std::mem::take(&mut bundle.root.name);
    let content_hash = Digest::of(&bundle.encode());
    bundle.root.name = name;
    let animations: Vec<_> =
        bundle.root.animations.iter().map(|each| (each.name.clone(), content_hash_of(each))).collect();
    let tree = parts::tree_for_one_animation(&bundle);
    let parts = parts::of_blueprint(bundle);
    let tree = tree.unwrap_or_else(|| parts[0].clone());
    if !Part::fit(&parts, limits::BLUEPRINT_BYTES) {
        return Err(format!("compiled, it is larger than the limit of {} MiB", limits::BLUEPRINT_BYTES >> 20));
    }
    let children = animations
        .into_iter()
        .zip(&parts[1..])
        .map(|((name, content_hash), part)| (name, Content::new(vec![tree.clone(), part.clone()], Some(content_hash))));
    // An asset may hold namesakes, of which the first is the one that binds.
    let mut children: Vec<_> = children.collect();
    children.sort_by(|a, b| a.0.cmp(&b.0));
    children.dedup_by(|a, b| a.0 == b.0);
    Ok(Compiled { content_hash, children, content: Some(Content::new(parts, Some(content_hash))) })
}

fn content_hash_of(animation: &Animation) -> Digest {
    let animations = vec![Animation { name: String::new(), movie_scene: None, ..animation.clone() }];
    Digest::of(&Bundle { nested: Vec::new(), root: Class { animations, ..Class::default() } }.encode())
}
