//! `wbp plot`.

use std::io::Write;
use std::path::PathBuf;

use wbp_project::{Project, Resolve, find_animation};

use super::input::{Given, require_suffix};
use crate::failure::{Failure, Verdict};
use crate::interrupt;
use crate::plot;

#[derive(clap::Args)]
pub struct Plot {
    /// A `.wbp.toml` or `.uasset` file
    file: PathBuf,
    /// The animation's name; all are drawn if it is left out
    animation: Option<String>,
    #[command(flatten)]
    given: Given,
    /// Write to this `.svg` file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Plot {
    pub fn run(self, project: &Project, out: &mut dyn Write) -> Result<Verdict, Failure> {
        self.output.iter().try_for_each(|path| require_suffix(path, ".svg"))?;
        let unit = &project.compile(&self.file, Resolve::InProject)?;
        let subject = self.given.subject(project, unit)?;
        let class = &subject.class;
        let animations = match &self.animation {
            Some(name) => std::slice::from_ref(&class.animations[find_animation(unit, name)?]),
            None => &class.animations[..],
        };
        let picture = plot::draw(&subject, animations).to_string() + "\n";
        match &self.output {
            Some(path) => interrupt::deferred(|| project.write(path, picture.as_bytes()))?,
            None => out.write_all(picture.as_bytes())?,
        }
        Ok(Verdict::Fine)
    }
}
