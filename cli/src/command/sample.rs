//! `wbp sample`.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;
use wbp_model::Time;
use wbp_model::name::Plain;
use wbp_project::{Project, Resolve, find_animation, write_toml};

use super::input::{Given, OutputFormat, seconds};
use crate::failure::{Failure, Verdict};
use crate::output::json::{self, Json};
use crate::output::words;

#[derive(clap::Args)]
pub struct Sample {
    /// A `.wbp.toml` or `.uasset` file
    file: PathBuf,
    /// The animation's name
    animation: String,
    /// The time in seconds; past either end, the curves are followed as they are keyed
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    at: Time,
    #[command(flatten)]
    given: Given,
    /// How to print the values
    #[arg(long, value_enum, default_value = "human")]
    format: OutputFormat,
}

#[derive(Serialize)]
struct Sampled<'a> {
    widget: Option<&'a str>,
    property: String,
    value: Json<'a>,
}

impl Sample {
    pub fn run(self, project: &Project, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let unit = &project.compile(&self.file, Resolve::InProject)?;
        let animation = find_animation(unit, &self.animation)?;
        let subject = self.given.subject(project, unit)?;
        let pose = subject.sample(animation, self.at);
        match self.format {
            OutputFormat::Json => {
                let rows = pose.iter().map(|(widget, property, value)| Sampled {
                    widget: *widget,
                    property: property.to_string(),
                    value: Json::of(value),
                });
                json::write(out, &rows.collect::<Vec<_>>())?;
            }
            OutputFormat::Human => {
                for (widget, property, value) in &pose {
                    let value = write_toml::value(value, property.shape());
                    let line = format!("{} {property} = {value}", widget.unwrap_or(words::INSTANCE));
                    writeln!(out, "{}", Plain(&line))?;
                }
            }
        }
        Ok(Verdict::Fine)
    }
}
