//! Animations, tracks and keys.

use wbp_compiler::blueprint::{Animation, Beyond, Ease, Key, Track};
use wbp_model::name::{self, Quoted};

use super::Converter;
use super::table::{number, seconds, string, value};

impl Converter<'_> {
    pub(super) fn animation(&mut self, animation: &Animation) {
        let mut scene = animation.movie_scene.as_deref();
        if let Some(taken) = scene.filter(|scene| self.is_contested(animation, scene)) {
            let (name, taken) = (Quoted(&animation.name), Quoted(taken));
            self.left_out.push(format!("the name of the movie scene of {name}, since {taken} is taken"));
            scene = Some(&animation.name);
        }
        let document = &mut self.document;
        document.header("animation");
        document.entry("name", &string(&animation.name));
        if scene != Some(&animation.name) {
            document.entry("movie_scene", &string(scene.unwrap_or_default()));
        }
        if animation.label != *animation.name {
            document.entry("label", &string(&animation.label));
        }
        document.entry("length", &seconds(animation.length()));
        for track in &animation.tracks {
            match track.widget.as_ref().map(|widget| self.unit.widget_names.first(widget)) {
                Some(None) => {}
                widget => self.track(track, widget.flatten()),
            }
        }
        for event in &animation.events {
            self.document.header("animation.event");
            self.document.entry("name", &string(&event.name));
            self.document.entry("time", &seconds(*event.time));
        }
    }

    /// A copied animation can keep its original's movie-scene name, which Unreal allows and wbp does not.
    fn is_contested(&self, animation: &Animation, scene: &str) -> bool {
        let others = self.unit.animations.iter().filter(|other| !std::ptr::eq(&***other, animation));
        let mut names = others.flat_map(|other| [Some(other.name.as_str()), other.movie_scene.as_deref()]).flatten();
        !name::same(scene, &animation.name) && names.any(|other| name::same(other, scene))
    }

    fn track(&mut self, track: &Track, widget: Option<usize>) {
        let document = &mut self.document;
        document.header("animation.track");
        if let Some(widget) = widget {
            document.entry("widget", &string(&self.names[widget]));
        }
        document.entry("property", &string(&track.property.path(track.component)));
        for (key, is_set) in [("additive", track.additive), ("muted", track.muted), ("restore", track.section.restore)]
        {
            if is_set {
                document.entry(key, "true");
            }
        }
        for (key, bound) in [("start", track.section.start), ("end", track.section.end)] {
            bound.into_iter().for_each(|bound| document.entry(key, &seconds(bound)));
        }
        for (key, mode) in [("before", track.before), ("after", track.after)] {
            let named = Beyond::NAMED.iter().filter(|(_, each)| *each == mode && mode != Beyond::Constant);
            named.for_each(|(name, _)| document.entry(key, &string(name)));
        }
        let mut keys: Vec<_> = track.keys.iter().collect();
        keys.sort_by_key(|key| *key.time);
        let lines: Vec<_> = (0..keys.len()).map(|at| key(track, &keys, at)).collect();
        match &lines[..] {
            [only] => document.entry("keys", &format!("[{only}]")),
            lines => document.entry("keys", &format!("[\n  {},\n]", lines.join(",\n  "))),
        }
    }
}

/// An imported key, which has one number, without what cannot affect the curve.
fn key(track: &Track, keys: &[&Key], at: usize) -> String {
    let key = keys[at];
    let mut text = format!("{{ time = {}, value = {}", seconds(*key.time), value(&key.value));
    let (is_first, is_last) = (at == 0, at + 1 == keys.len());
    let is_smooth = !key.value.numbers().is_empty() && keys.len() > 1;
    let leaves = is_smooth && (!is_last || track.after == Beyond::Linear);
    let arrives = is_smooth && if is_first { track.before == Beyond::Linear } else { keys[at - 1].ease == Ease::Cubic };
    match key.ease {
        Ease::Constant if leaves => text += ", ease = \"constant\"",
        Ease::Cubic if leaves => text += ", ease = \"cubic\"",
        _ => {}
    }
    for (side, tangent, counts) in
        [("arrive", key.arrive, arrives), ("leave", key.leave, leaves && key.ease == Ease::Cubic)]
    {
        // The automatic tangent of an end key is flat.
        if let Some([slope, ..]) =
            tangent.slope.filter(|[slope, ..]| counts && !(*slope == 0.0 && (is_first || is_last)))
        {
            text += &format!(", {side} = {}", number(slope));
        }
        if let Some([weight, ..]) = tangent.weight.filter(|_| counts) {
            text += &format!(", {side}_weight = {}", number(weight));
        }
    }
    text + " }"
}
