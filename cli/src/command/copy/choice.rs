//! Which tracks to copy, and where to aim them.

use wbp_compiler::blueprint::{Animation, Track};
use wbp_model::name::{self, Quoted};

use crate::edit::clip::Clip;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Choice {
    /// Copy only this widget's tracks
    #[arg(long, value_name = "NAME")]
    widget: Vec<String>,
    /// Copy only the tracks of this property, such as `scale` or `scale.x`
    #[arg(long, value_name = "NAME")]
    property: Vec<String>,
    /// Copy only the tracks that set a value
    #[arg(long, conflicts_with = "additive")]
    absolute: bool,
    /// Copy only the tracks that add to a value
    #[arg(long)]
    additive: bool,
    /// Aim one widget's tracks at another; an empty name is the whole instance
    #[arg(long, value_name = "OLD=NEW", value_parser = pair)]
    map: Vec<(String, String)>,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(old, new)| (old.to_owned(), new.to_owned())).ok_or("expected `OLD=NEW`")
}

impl Choice {
    fn is_everything(&self) -> bool {
        self.widget.is_empty() && self.property.is_empty() && self.absolute == self.additive
    }

    pub fn take(&self, animation: &Animation) -> Result<Clip, Failure> {
        let is_of = |track: &Track, widget: &str| name::same(track.widget.as_deref().unwrap_or_default(), widget);
        let animates = |track: &Track, property: &str| {
            [track.property.to_string(), track.property.path(track.component)]
                .iter()
                .any(|own| name::same(own, property))
        };
        // A misspelt name must not pass for "nothing to copy".
        let widgets = self.widget.iter().chain(self.map.iter().map(|(old, _)| old));
        let mut unused = widgets.filter(|widget| !animation.tracks.iter().any(|track| is_of(track, widget)));
        let unused = unused
            .next()
            .or_else(|| self.property.iter().find(|each| !animation.tracks.iter().any(|track| animates(track, each))));
        if let Some(unused) = unused {
            return Err(Failure::Refused(format!("{} has no track for {}", Quoted(&animation.name), Quoted(unused))));
        }
        let chosen = animation.tracks.iter().filter(|track| {
            (self.widget.is_empty() || self.widget.iter().any(|widget| is_of(track, widget)))
                && (self.property.is_empty() || self.property.iter().any(|property| animates(track, property)))
                && (self.absolute == self.additive || track.additive == self.additive)
        });
        let aimed = chosen.map(|track| match self.map.iter().find(|(old, _)| is_of(track, old)) {
            Some((_, new)) => Track { widget: Some(new.clone()).filter(|new| !new.is_empty()), ..track.clone() },
            None => track.clone(),
        });
        let events = if self.is_everything() { animation.events.clone() } else { Vec::new() };
        let clip = Clip { length: animation.length(), tracks: aimed.collect(), events };
        match clip.tracks.is_empty() && !self.is_everything() {
            true => Err(Failure::Refused(format!("no track of {} is among those asked for", Quoted(&animation.name)))),
            false => Ok(clip),
        }
    }
}
