//! `wbp rename`.

use std::io::Write;
use std::path::PathBuf;

use wbp_compiler::index::SymbolKind;
use wbp_project::Project;
use wbp_project::edit::rename;

use super::editing;
use crate::failure::{Failure, Verdict};

#[derive(clap::Args)]
pub struct Rename {
    /// A `.wbp.toml` or `.theme.toml` file
    file: PathBuf,
    /// The name of one of its animations, widgets, parameters or states, or of a theme's token or style
    old: String,
    /// The new name
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    new: String,
    /// What to rename, where several things have that name
    #[arg(long, value_enum)]
    part: Option<Part>,
    #[command(flatten)]
    options: editing::Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    Animation,
    Widget,
    #[value(alias = "param")]
    Parameter,
    State,
    Token,
    Style,
}

impl Rename {
    pub fn run(self, project: &mut Project, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let kind = self.part.map(|part| match part {
            Part::Animation => SymbolKind::Animation,
            Part::Widget => SymbolKind::Widget,
            Part::Parameter => SymbolKind::Param,
            Part::State => SymbolKind::State,
            Part::Token => SymbolKind::Token,
            Part::Style => SymbolKind::Style,
        });
        self.options.edit(project, &self.file, out, |scope, notices| rename(scope, kind, &self.old, &self.new, notices))
    }
}
