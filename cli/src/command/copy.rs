//! `wbp copy`.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use wbp_compiler::limits;
use wbp_model::Time;
use wbp_project::edit::{self, Choice, Paste};
use wbp_project::{Error, Project, Resolve};

use super::editing;
use super::input::{pair, seconds};
use crate::failure::{Failure, Verdict};
use crate::output::notice;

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
    #[arg(long, value_name = "OLD=NEW", value_parser = |text: &str| pair(text, "OLD=NEW"))]
    map: Vec<(String, String)>,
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
    pub fn run(self, project: &mut Project, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let from_clip = self.from == Path::new("-");
        let unit = if from_clip {
            // What is wrong with the target is reported when it is edited.
            let target = project.load(&self.to, Resolve::AsDerive).ok();
            let theme = target.as_ref().and_then(|target| target.theme());
            edit::read_clip("standard input", &read_input()?, theme.map(|theme| &**theme))
        } else {
            project.load(&self.from, Resolve::InProject)?
        };
        let source = match &unit.animations[..] {
            [only] if from_clip => &only.name,
            _ => &self.source,
        };
        let additive = (self.absolute || self.additive).then_some(self.additive);
        let choice = Choice { widgets: self.widget, properties: self.property, additive, map: self.map };
        let mut clip = notice::printing(|notices| choice.copy(&unit, source, notices))??;
        clip.name = self.target.unwrap_or(clip.name);
        if self.to != Path::new("-") {
            let how = Paste { offset: self.offset, fit: self.fit };
            return self.options.edit(project, &self.to, out, |scope, notices| edit::paste(scope, clip, how, notices));
        }
        if self.fit {
            return Err(Failure::Refused("`--fit` needs a target; give it when pasting the clip".to_owned()));
        }
        out.write_all(notice::printing(|notices| clip.into_toml(self.offset, notices))??.as_bytes())?;
        Ok(Verdict::Fine)
    }
}

fn read_input() -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = io::stdin().take(limits::TOML_BYTES + 1).read_to_end(&mut bytes);
    read.and_then(|length| limits::within_limit(length as u64, limits::TOML_BYTES))
        .map(|()| bytes)
        .map_err(|cause| Error::Open { path: "-".into(), cause })
}
