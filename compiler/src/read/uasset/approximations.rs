//! Tracks that play, but do not show as they do in Unreal.

use std::collections::{HashMap, HashSet};

use wbp_model::name::{self, Quoted};
use wbp_model::{Property, Setting};
use wbp_unreal::asset::Channel;

use super::brush::WHITE;
use super::channel::Subject;

/// A stored section: the index of its track in the animation, and its own in the track.
pub type Place = (usize, usize);

/// What Unreal tells apart and a custom property's name does not.
#[derive(PartialEq)]
enum Owner<'a> {
    Widget,
    Slot,
    Material(&'a [String]),
}

/// What the tracks of one blueprint have become so far.
#[derive(Default)]
pub struct Approximations<'a> {
    owners: HashMap<(Option<String>, Property), Owner<'a>>,
    /// What sets each component in the current animation.
    setters: HashMap<(Option<String>, Property, Option<u8>), Place>,
    /// What has been said of the current animation.
    said: HashSet<String>,
    /// Each approximation, in words.
    pub left_out: Vec<String>,
}

impl<'a> Approximations<'a> {
    pub fn begin_animation(&mut self) {
        (self.setters, self.said) = Default::default();
    }

    /// Whether these words are new in the current animation.
    pub fn is_new(&mut self, words: &str) -> bool {
        self.said.insert(words.to_owned())
    }

    /// Why a channel cannot have `property` to itself, if another has it that Unreal keeps apart.
    ///
    /// `place` is `None` for a channel that only adds.
    pub fn clash(
        &mut self,
        subject: &Subject<'a>,
        channel: &Channel,
        (property, component): (&Property, Option<u8>),
        place: Option<Place>,
    ) -> Option<String> {
        let widget = subject.widget.map(name::fold);
        let owner = || match (&channel.parameter, subject.is_slot) {
            (Some(_), _) => Owner::Material(&subject.track.brush_path),
            (None, true) => Owner::Slot,
            (None, false) => Owner::Widget,
        };
        let is_shared = matches!(property, Property::Custom(_))
            && (*self.owners.entry((widget.clone(), property.clone())).or_insert_with(owner) != owner()
                || (channel.parameter.is_some() && Setting::changed_by(property).is_some()));
        // The sections of one track take turns.
        let is_set_twice = place.is_some_and(|place| {
            let earlier = self.setters.insert((widget, property.clone(), component), place);
            earlier.is_some_and(|earlier| earlier.0 != place.0 || earlier == place)
        });
        let name = || Quoted(&property.to_string()).to_string();
        if is_shared {
            Some(format!("a material's parameter or a property of the same name also becomes {}", name()))
        } else {
            is_set_twice.then(|| format!("another track or parameter also sets {}, and here the later wins", name()))
        }
    }

    /// Notes what is lost when a channel plays as `property`.
    pub fn note(&mut self, animation: &str, subject: &Subject<'_>, property: &Property, component: Option<u8>) {
        let brush = subject.brush.filter(|brush| brush.colored == *property);
        let is_tinted = |at: u8| brush.is_some_and(|brush| brush.tint.get(usize::from(at)) != WHITE.first());
        let is_undrawn = matches!(property, Property::Custom(_)) && Setting::changed_by(property).is_none();
        let approximations = [
            (is_undrawn, "plays, but only your code can apply it"),
            (component.is_some_and(is_tinted), "replaces the brush's tint, which Unreal multiplies with it"),
            (component == Some(3) && brush.is_some_and(|it| it.fades_its_outline()), "does not fade the outline"),
        ];
        for (_, how) in approximations.iter().filter(|(applies, _)| *applies) {
            let words = format!("in {}, {}{} {how}", Quoted(animation), Quoted(&property.to_string()), subject.whose());
            if self.is_new(&words) {
                self.left_out.push(words);
            }
        }
    }
}
