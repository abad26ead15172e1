//! Animations, tracks and keys.

use wbp_compiler::blueprint::{Animation, Ease, ExtrapolationMode, Track};
use wbp_model::name::Quoted;

use super::Converter;
use crate::write_toml;

impl Converter<'_> {
    /// A copied animation can keep its original's movie-scene name, which Unreal allows and wbp does not.
    pub(super) fn animation(&mut self, animation: &Animation, is_scene_contested: bool) {
        let mut movie_scene = animation.movie_scene.clone();
        if let Some(taken) = animation.movie_scene.as_deref().filter(|_| is_scene_contested) {
            let (name, taken) = (Quoted(&animation.name), Quoted(taken));
            self.left_out.push(format!("the name of the movie scene of {name}, since {taken} is taken"));
            movie_scene.value = Some(animation.name.value.clone());
        }
        let live = animation.tracks.iter().filter_map(|track| {
            let widget = match &track.widget {
                Some(widget) => Some(self.widget_name(widget)?.to_owned()),
                None => None,
            };
            Some(Track { widget, ..pruned(track) })
        });
        let pinned = || (!animation.tracks.iter().any(write_toml::has_themed_keys)).then(|| animation.length().into());
        let (tracks, length) = (live.collect(), animation.length.clone().or_else(pinned));
        self.tables.push(write_toml::animation(&Animation { movie_scene, length, tracks, ..animation.clone() }));
    }
}

/// An imported track, without the eases and tangents that cannot affect its curve.
fn pruned(original: &Track) -> Track {
    let mut track = original.clone();
    track.keys.sort_by_key(|key| *key.time);
    let (count, mut follows_cubic) = (track.keys.len(), original.before == ExtrapolationMode::Linear);
    for (at, key) in track.keys.iter_mut().enumerate().filter(|(_, key)| !key.value.numbers().is_empty()) {
        let leaves = at + 1 < count || (count > 1 && original.after == ExtrapolationMode::Linear);
        let arrives = count > 1 && std::mem::replace(&mut follows_cubic, key.ease == Ease::Cubic);
        if !leaves {
            (key.ease, key.written_ease) = (Ease::Linear, None);
        }
        for (tangent, counts) in [(&mut key.arrive, arrives), (&mut key.leave, key.ease == Ease::Cubic)] {
            // The automatic tangent of an end key is flat.
            tangent.slope.take_if(|[slope, ..]| !counts || (*slope == 0.0 && (at == 0 || at + 1 == count)));
            tangent.weight.take_if(|_| !counts);
        }
    }
    track
}
