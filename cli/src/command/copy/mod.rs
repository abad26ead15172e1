//! `wbp copy`.

mod choice;

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::blueprint::{Animation, Track};
use wbp_compiler::{Diagnostic, Loader, Span, Unit, limits};
use wbp_model::Time;
use wbp_model::code::Code;
use wbp_model::name::{Quoted, Rule};

use super::editing;
use super::input::{find_animation, load, seconds};
use crate::edit::clip::Clip;
use crate::edit::{Draft, Surroundings, Workspace, paste};
use crate::failure::{Failure, Verdict};
use crate::output::{human, remark};
use crate::spelling;
use choice::Choice;

#[derive(clap::Args)]
pub struct Copy {
    /// A `.wbp.toml` or `.uasset` file, or `-` for a clip on standard input
    from: PathBuf,
    /// The animation to copy from
    #[arg(value_name = "FROM_ANIMATION")]
    source: String,
    /// A `.wbp.toml` file, or `-` to print a clip
    to: PathBuf,
    /// The animation to copy into, which is created if it is missing [default: the same name]
    #[arg(value_name = "TO_ANIMATION", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    target: Option<String>,
    #[command(flatten)]
    choice: Choice,
    /// Move the keys by this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, default_value = "0")]
    offset: Time,
    /// Stretch the keys to end where the target animation does
    #[arg(long)]
    fit: bool,
    #[command(flatten)]
    options: editing::Options,
}

impl Copy {
    pub fn run(self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let from_clip = self.from == Path::new("-");
        let unit = if from_clip { read_clip()? } else { load(&mut Loader::default(), &self.from)? };
        let found = match &unit.animations[..] {
            [only] if from_clip => Ok(only),
            all => find_animation(&unit, &self.source).map(|position| &all[position]),
        };
        let errors = errors_in(&unit, found.as_ref().ok().map(|found| &***found));
        if !errors.is_empty() {
            human::faults(&errors)?;
            return Ok(Verdict::ErrorsFound);
        }
        let source = found?;
        let is_lost = |each: &&Diagnostic| each.code == Code::NotImported && each.name.as_ref() == Some(&source.name);
        let lost: Vec<_> = unit.diagnostics.iter().filter(is_lost).map(|each| each.message.clone()).collect();
        leave_out(&lost, &source.tracks)?;
        let mut clip = self.choice.take(source)?;
        let name = self.target.as_deref().unwrap_or(&source.name);
        if self.to != Path::new("-") {
            return self
                .options
                .edit(&self.to, out, |surroundings, workspace| self.paste(clip, name, surroundings, workspace));
        }
        if self.fit {
            return Err(Failure::Refused("`--fit` needs a target; give it when pasting the clip".to_owned()));
        }
        clip.retime(1.0, self.offset)?;
        write!(out, "{}\n{}", spelling::format_line(), clip.table(name).headed())?;
        Ok(Verdict::Fine)
    }

    fn paste(
        &self,
        mut clip: Clip,
        name: &str,
        surroundings: &Surroundings,
        workspace: &Workspace,
    ) -> Result<Draft, Failure> {
        let left_out = clip.keep_what_fits(&workspace.unit);
        leave_out(&left_out, &clip.tracks)?;
        let mut draft = Draft::default();
        let Some(target) = find(&workspace.unit, name) else {
            refuse_lookalike(&workspace.unit, name)?;
            clip.retime(1.0, self.offset)?;
            return paste::create(&mut draft, &self.to, clip.table(name)).map(|()| draft);
        };
        clip.retime(self.factor(&clip, &target)?, self.offset)?;
        if clip.events.iter().any(|event| target.events.iter().all(|own| *own.name != *event.name)) {
            remark("left out: the events, which are copied only into a new animation")?;
        }
        if clip.tracks.is_empty() {
            return Ok(draft);
        }
        // An animation of the file's own replaces the inherited one whole, so it starts as a copy of that.
        let own = match workspace.unit.blueprint.animations.iter().any(|own| Arc::ptr_eq(own, &target)) {
            true => Some(target),
            false => {
                paste::create(&mut draft, &self.to, spelling::animation(&target))?;
                find(&surroundings.compile(&draft).unit, name)
            }
        };
        if let Some(own) = own {
            paste::paste(&mut draft, &self.to, &own, &clip.tracks, self.fit)?;
            if own.length.as_ref().is_some_and(|length| **length < clip.length) {
                remark(&format!(
                    "note: the tracks run past the end of {}; `--fit` would shorten them",
                    Quoted(&own.name)
                ))?;
            }
        }
        Ok(draft)
    }

    fn factor(&self, clip: &Clip, target: &Animation) -> Result<f64, Failure> {
        let room = Time(target.length().0 - self.offset.0);
        match (self.fit && clip.length > Time::ZERO, room > Time::ZERO) {
            (false, _) => Ok(1.0),
            (true, true) => Ok(room.0 as f64 / clip.length.0 as f64),
            (true, false) => {
                Err(Failure::Refused(format!("{} leaves no time to fit the tracks into", Quoted(&target.name))))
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
    errors.filter(|each| is_inside(&each.primary.span)).cloned().collect()
}

/// Names each thing that is left out, and refuses if that leaves no track.
fn leave_out(left_out: &[String], kept: &[Track]) -> Result<(), Failure> {
    left_out.iter().try_for_each(|what| remark(&format!("left out: {what}")))?;
    match kept.is_empty() && !left_out.is_empty() {
        true => Err(Failure::Conflict("every track was left out".to_owned())),
        false => Ok(()),
    }
}

/// Elsewhere `fade_in` names `FadeIn`. A target that matches only so is neither overwritten nor given a twin.
fn refuse_lookalike(unit: &Unit, name: &str) -> Result<(), Failure> {
    let Some(&position) = unit.animation_names().find(name, Rule::Field).first() else { return Ok(()) };
    let (name, meant) = (Quoted(name), Quoted(&unit.animations[position].name));
    Err(Failure::Refused(format!("the target has no animation named {name}; did you mean {meant}?")))
}

fn find(unit: &Unit, name: &str) -> Option<Arc<Animation>> {
    unit.animation_names().find(name, Rule::Exact).first().map(|position| Arc::clone(&unit.animations[*position]))
}

fn read_clip() -> Result<Arc<Unit>, Failure> {
    let (name, mut bytes) = (Path::new("clip.wbp.toml"), Vec::new());
    let read = io::stdin().take(limits::TOML_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|cause| Failure::Open { path: "-".into(), cause })?;
    Ok(Loader::with_reader(|path| if path == name { Ok(bytes.clone()) } else { Err(io::ErrorKind::NotFound.into()) })
        .load(name))
}
