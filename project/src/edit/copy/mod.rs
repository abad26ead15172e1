//! Copies tracks from one animation to another.

mod choice;
mod clip;
mod document;
mod layout;
mod paste;

use std::collections::HashSet;
use std::io;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::UTF_8;
use wbp_compiler::blueprint::{Animation, Track};
use wbp_compiler::read::is_theme;
use wbp_compiler::{Diagnostic, Loader, Reader, Span, Theme, Unit};
use wbp_model::Time;
use wbp_model::code::Code;
use wbp_model::name::{Quoted, Rule};

pub use choice::Choice;
pub use clip::Clip;

use super::compiled::Edited;
use super::{Draft, EditScope, Notice};
use crate::{Error, find_animation, write_toml};

/// How a clip is fitted into its target.
#[derive(Clone, Copy, Debug)]
pub struct Paste {
    /// How far its keys move.
    pub offset: Time,
    /// Whether its keys stretch to end where the target does.
    pub fit: bool,
}

/// Reads a text that [`Clip::into_toml`] wrote, as a blueprint. Messages call it `name`.
///
/// Its tokens are to be the target's, so the target's `theme` takes the place of the one that it names.
pub fn read_clip(name: &str, bytes: &[u8], theme: Option<&Theme>) -> Arc<Unit> {
    let rethemed = theme.and_then(|theme| {
        let mut text = UTF_8.decode(bytes).0.into_owned();
        let named = toml_edit::Document::parse(text.as_str()).ok()?.get("theme")?.as_value()?.span()?;
        text.replace_range(named, &write_toml::string(theme.source.name()));
        Some(text)
    });
    let only_the_theme = |path: &Path| match theme.and_then(|theme| theme.source.text()) {
        _ if !is_theme(path) => Err(io::ErrorKind::NotFound.into()),
        Some(text) => Ok(text.as_bytes().to_vec()),
        None => Err(io::Error::other("a clip takes its tokens from the target's theme, and there is none")),
    };
    Loader::new(Reader(only_the_theme)).load_toml(Path::new(name), rethemed.as_ref().map_or(bytes, String::as_bytes))
}

impl Choice {
    /// Copies the chosen tracks of the animation `name`.
    pub fn copy(&self, unit: &Unit, name: &str, notices: &mut Vec<Notice>) -> Result<Clip, Error> {
        let found = find_animation(unit, name).map(|index| &*unit.animations[index]);
        let errors = errors_in(unit, found.as_ref().ok().copied());
        if !errors.is_empty() {
            return Err(Error::Faulty(errors));
        }
        let source = found?;
        let is_lost = |each: &&Diagnostic| each.code == Code::NotImported && each.name.as_ref() == Some(&source.name);
        let lost = unit.diagnostics.iter().filter(is_lost).map(|each| Notice::NotImported(each.message.clone()));
        leave_out(lost.collect(), &source.tracks, notices)?;
        self.take(unit, source)
    }
}

/// Drafts pasting a clip into the animation of its name, which is created if it is missing.
pub fn paste(scope: &EditScope, mut clip: Clip, how: Paste, notices: &mut Vec<Notice>) -> Result<Draft, Error> {
    scope.draft(notices, |compiled, draft, notices| {
        let file = &scope.file;
        let Edited::Blueprint(unit) = &compiled.edited else {
            return Err(Error::Refused("a theme has no animations; copy into a `.wbp.toml` file".to_owned()));
        };
        // Its gaps would hide a token that it lacks.
        if let Some(theme) = unit.theme().filter(|theme| theme.has_gaps) {
            let (why, faults) = ("the target's theme cannot be read in full".to_owned(), theme.diagnostics.clone());
            return Err(Error::Conflict { why, faults });
        }
        leave_out(clip.keep_what_fits(unit), &clip.tracks, notices)?;
        let Some(target) = find(unit, &clip.name) else {
            refuse_similar_name(unit, &clip.name)?;
            clip.retime(1.0, how.offset, notices)?;
            return paste::create(draft, file, clip.table());
        };
        clip.retime(how.factor(&clip, &target)?, how.offset, notices)?;
        let events: HashSet<_> = target.events.iter().map(|event| event.name.as_str()).collect();
        if clip.events.iter().any(|event| !events.contains(event.name.as_str())) {
            notices.push(Notice::EventsLeftOut);
        }
        if clip.tracks.is_empty() {
            return Ok(());
        }
        // An animation of the file's own replaces the inherited one whole, so it starts as a copy of that.
        let own = match unit.blueprint.animations.iter().any(|own| Arc::ptr_eq(own, &target)) {
            true => Some(target),
            false => {
                paste::create(draft, file, write_toml::animation(&target))?;
                find(&draft.applied().loader().load(scope.vfs.shown(file)), &clip.name)
            }
        };
        let Some(own) = own else { return Ok(()) };
        if own.length.as_ref().is_some_and(|length| length.value < clip.length.value) {
            notices.push(Notice::PastTheEnd(own.name.value.clone()));
        }
        paste::paste(draft, file, &own, &clip.tracks, how.fit)
    })
}

impl Paste {
    fn factor(self, clip: &Clip, target: &Animation) -> Result<f64, Error> {
        let room = Time(target.length().0 - self.offset.0);
        match (self.fit && clip.length.value > Time::ZERO, room > Time::ZERO) {
            (false, _) => Ok(1.0),
            (true, true) => Ok(room.0 as f64 / clip.length.value.0 as f64),
            (true, false) => {
                Err(Error::Refused(format!("{} leaves no time to fit the tracks into", Quoted(&target.name))))
            }
        }
    }
}

/// The errors that may have cost the animation a track or a key: those in its text, or if it has none, all.
fn errors_in(unit: &Unit, animation: Option<&Animation>) -> Vec<Diagnostic> {
    let place = animation.and_then(|animation| {
        let source = &animation.name.span.source;
        let document = toml_edit::Document::parse(source.text()?).ok()?;
        Some((source.path(), paste::find(document.as_table(), animation)?.range))
    });
    let is_inside = |Span { source, range }: &Span| {
        place.as_ref().is_none_or(|(path, text)| source.path() == *path && text.contains(&range.start))
    };
    // A clip has no widgets, and a track that aims at nothing here may fit the target.
    let errors = unit.all_diagnostics().filter(|each| each.is_error() && each.code != Code::UnknownTarget);
    // A token that a faulty theme lacks is not reported where it is used.
    let mut tokens = unit.ancestry().flat_map(|each| each.blueprint.token_uses.iter().map(move |used| (each, used)));
    let may_lack_a_token =
        tokens.any(|(owner, used)| is_inside(&used.span) && owner.theme().is_none_or(|theme| theme.has_gaps));
    errors.filter(|each| may_lack_a_token || is_inside(&each.primary.span)).cloned().collect()
}

/// Notes each thing that is left out, and refuses if that leaves no track.
fn leave_out(left_out: Vec<Notice>, kept: &[Track], notices: &mut Vec<Notice>) -> Result<(), Error> {
    let is_emptied = kept.is_empty() && !left_out.is_empty();
    notices.extend(left_out);
    if is_emptied { Err(Error::conflict("every track was left out")) } else { Ok(()) }
}

/// Elsewhere `fade_in` names `FadeIn`. A target that matches only so is neither overwritten nor joined by a near namesake.
fn refuse_similar_name(unit: &Unit, name: &str) -> Result<(), Error> {
    let Some(&index) = unit.animation_names().find(name, Rule::Field).first() else { return Ok(()) };
    let (name, meant) = (Quoted(name), Quoted(&unit.animations[index].name));
    Err(Error::Refused(format!("the target has no animation named {name}; did you mean {meant}?")))
}

fn find(unit: &Unit, name: &str) -> Option<Arc<Animation>> {
    unit.animation_names().find(name, Rule::Exact).first().map(|index| Arc::clone(&unit.animations[*index]))
}
