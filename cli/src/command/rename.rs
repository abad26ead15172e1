//! `wbp rename`.

use std::io::Write;
use std::path::PathBuf;

use wbp_compiler::{Position, identifier};

use super::editing;
use crate::edit::Surroundings;
use crate::edit::rename::{Subject, rename};
use crate::failure::{Failure, Verdict};
use crate::output::remark;
use crate::survey::walk::Role;
use crate::text;

#[derive(clap::Args)]
pub struct Rename {
    /// A `.wbp.toml` file
    file: PathBuf,
    /// The name of one of its animations or widgets
    old: String,
    /// The new name
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    new: String,
    #[command(flatten)]
    options: editing::Options,
}

impl Rename {
    pub fn run(self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let mut uses = Vec::new();
        let verdict = self.options.edit(&self.file, out, |surroundings, workspace| {
            let subject = Subject::find(&workspace.unit, &self.old)?;
            if let (Subject::Animation(animation), false) = (subject, workspace.structs.is_empty()) {
                uses = getter_uses(surroundings, &identifier(&animation.name), &identifier(&self.new));
            }
            rename(workspace, subject, &self.new)
        })?;
        uses.iter().try_for_each(|line| remark(line))?;
        Ok(verdict)
    }
}

/// Each call that may be of the getter. Only rustc can tell for sure, so they are listed and left alone.
fn getter_uses(surroundings: &Surroundings, old: &str, new: &str) -> Vec<String> {
    let files = surroundings.listing.of(Role::Rust).filter(|_| old != new);
    let sources = files.filter_map(|path| text::read_if_it_holds(path, old).ok()?);
    let mut uses = Vec::new();
    for source in sources {
        let text = source.text().unwrap_or_default();
        for (at, _) in text.match_indices(old) {
            let arguments = text[at + old.len()..].trim_start().strip_prefix('(').map(str::trim_start);
            if text[..at].trim_end().ends_with('.') && arguments.is_some_and(|rest| rest.starts_with(')')) {
                let Position { line, column } = source.position(at);
                uses.push(format!(
                    "{}:{line}:{column}: if this calls the getter `{old}()`, change it to `{new}()`",
                    source.name()
                ));
            }
        }
    }
    uses
}
