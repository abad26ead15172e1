//! Which tracks to copy, and where to aim them.

use wbp_compiler::Unit;
use wbp_compiler::blueprint::{Animation, Track};
use wbp_model::name::{self, Quoted};

use super::clip::Clip;
use crate::Error;

/// Which of an animation's tracks to copy. The default is all of them, with the events.
#[derive(Debug, Default)]
pub struct Choice {
    /// Only the tracks of these widgets, if any are given.
    pub widgets: Vec<String>,
    /// Only the tracks of these properties or components, if any are given.
    pub properties: Vec<String>,
    /// Only the tracks that add to a value, or only those that set one.
    pub additive: Option<bool>,
    /// Widgets whose tracks are aimed at another. An empty name is the whole instance.
    pub map: Vec<(String, String)>,
}

impl Choice {
    fn is_everything(&self) -> bool {
        self.widgets.is_empty() && self.properties.is_empty() && self.additive.is_none()
    }

    pub(super) fn take(&self, unit: &Unit, animation: &Animation) -> Result<Clip, Error> {
        let is_of = |track: &Track, widget: &str| name::same(track.widget.as_deref().unwrap_or_default(), widget);
        let animates = |track: &Track, property: &str| {
            [track.property.to_string(), track.property.path(track.component)]
                .iter()
                .any(|own| name::same(own, property))
        };
        // A misspelt name must not pass for "nothing to copy".
        let widgets = self.widgets.iter().chain(self.map.iter().map(|(old, _)| old));
        let mut unused = widgets.filter(|widget| !animation.tracks.iter().any(|track| is_of(track, widget)));
        let unused = unused.next().or_else(|| {
            self.properties.iter().find(|each| !animation.tracks.iter().any(|track| animates(track, each)))
        });
        if let Some(unused) = unused {
            return Err(Error::Refused(format!("{} has no track for {}", Quoted(&animation.name), Quoted(unused))));
        }
        let chosen = animation.tracks.iter().filter(|track| {
            (self.widgets.is_empty() || self.widgets.iter().any(|widget| is_of(track, widget)))
                && (self.properties.is_empty() || self.properties.iter().any(|property| animates(track, property)))
                && self.additive.is_none_or(|additive| track.additive == additive)
        });
        let aimed = chosen.map(|track| match self.map.iter().find(|(old, _)| is_of(track, old)) {
            Some((_, new)) => Track { widget: Some(new.clone()).filter(|new| !new.is_empty()), ..track.clone() },
            None => track.clone(),
        });
        let events = if self.is_everything() { animation.events.clone() } else { Vec::new() };
        let clip = Clip {
            name: animation.name.value.clone(),
            length: animation.length.clone().unwrap_or_else(|| animation.length().into()),
            has_own_length: animation.length.is_some() || !self.is_everything(),
            tracks: aimed.collect(),
            events,
            params: unit.params.clone(),
            theme: unit.theme().cloned(),
        };
        match clip.tracks.is_empty() && !self.is_everything() {
            true => Err(Error::Refused(format!("no track of {} is among those asked for", Quoted(&animation.name)))),
            false => Ok(clip),
        }
    }
}
