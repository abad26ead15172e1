//! `wbp sample`.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;
use wbp_model::name::Plain;
use wbp_model::{Time, Value};
use wbp_project::{Project, Resolve, find_animation, write_toml};

use super::input::{OutputFormat, seconds};
use crate::failure::{Failure, Verdict};
use crate::output::{json, words};

#[derive(clap::Args)]
pub struct Sample {
    /// A `.wbp.toml` or `.uasset` file
    file: PathBuf,
    /// The animation's name
    animation: String,
    /// The time in seconds; past either end, the curves are followed as they are keyed
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    at: Time,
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

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Number(f32),
    Numbers(&'a [f32]),
    Flag(bool),
    Text(&'a str),
}

impl Sample {
    pub fn run(self, project: &Project, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let unit = &project.compile(&self.file, Resolve::InProject)?;
        let animation = find_animation(unit, &self.animation)?;
        let class = wbp::__private::class_of(wbp_compiler::bake(unit));
        let instance = wbp::Instance::with_class((), &class).expect("a struct without fields fits any class");
        let pose = wbp::__private::sample(&instance, animation, self.at);
        match self.format {
            OutputFormat::Json => {
                let rows = pose.iter().map(|(widget, property, value)| Sampled {
                    widget: *widget,
                    property: property.to_string(),
                    value: match value {
                        Value::Number(number) => Json::Number(*number),
                        Value::Flag(flag) => Json::Flag(*flag),
                        Value::Visibility(visibility) => Json::Text(visibility.name()),
                        Value::Text(text) => Json::Text(text.as_str()),
                        vector => Json::Numbers(vector.numbers()),
                    },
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
