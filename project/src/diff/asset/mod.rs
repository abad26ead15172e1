//! Flattens an asset.
//!
//! Widgets, animations, tracks, graphs and nodes become parts. Any other object is written into the part that first
//! refers to it, and becomes a part itself if none does. So no object is left out by being unknown.

mod animation;
mod blueprint;
mod graph;
mod ignored;
mod lookup;
mod text;
mod tree;
mod writer;

use wbp_unreal::asset::dump::Dump;

use crate::diff::Part;
use crate::diff::renames::Renames;
use crate::diff::sheet::Sheet;
use writer::Writer;

/// `None` if the sheet would be too large.
pub fn flatten(dump: &Dump, renames: &Renames) -> Option<Sheet> {
    let writer = &mut Writer::new(dump, renames);
    let (widgets, animations, graphs) = (tree::claim(writer), animation::claim(writer), graph::claim(writer));
    let guids = blueprint::write(writer);
    tree::write(writer, &widgets, &guids);
    animations.into_iter().for_each(|each| animation::write(writer, each, &guids));
    graph::write(writer, &graphs);

    // Owners go first, so that what they refer to is written into them.
    let mut rest: Vec<_> = (0..dump.objects.len()).filter(|&object| writer.is_free(object)).collect();
    rest.sort_by_cached_key(|&object| writer.path(object));
    for object in rest {
        if writer.is_free(object) {
            let path = writer.path(object);
            let mut item = writer.item(Part::Object, &path, &path);
            writer.object(&mut item, object, &[]);
            writer.items.push(item);
        }
    }
    writer.budget.finish(std::mem::take(&mut writer.items))
}
