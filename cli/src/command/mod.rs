//! The subcommands, one a file, and what they share.

mod check;
mod convert;
mod copy;
mod diff;
mod editing;
mod explain;
mod input;
mod inspect;
mod link;
mod lsp;
mod new;
mod plot;
mod rename;
mod sample;
mod wildcards;

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{CommandFactory, Parser, Subcommand};
use wbp_compiler::paths;
use wbp_project::Project;

use crate::failure::{Failure, Verdict};
use crate::output::json;
use crate::schema;

/// Checks, inspects and edits widget blueprints: `.wbp.toml` files and Unreal's `.uasset` files.
///
/// The exit status is 0 if all is fine, 1 if errors were found or the files cannot take an edit, and 2 if the command could not run.
#[derive(Parser)]
#[command(name = "wbp", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Checks blueprints against their Rust structs or C++ classes, without building anything
    Check(check::Check),
    /// Shows a blueprint's widgets, animations, parameters, states and variables
    Inspect(inspect::Inspect),
    /// Shows the values that an animation gives at one time
    Sample(sample::Sample),
    /// Draws animations as SVG, with their curves, keys and events
    Plot(plot::Plot),
    /// Prints an Unreal blueprint as TOML, and lists on standard error what it could not carry
    Convert(convert::Convert),
    /// Shows what changed between two revisions of a blueprint or a theme, or explains a merge conflict
    Diff(diff::Diff),
    /// Copies tracks from one animation to another
    Copy(copy::Copy),
    /// Renames an animation, widget, parameter, state, token or style, in the files that refer to it too
    Rename(rename::Rename),
    /// Writes a small blueprint, and prints the struct that binds it
    New(new::New),
    /// Sends the blueprints and glTF meshes in a folder to running games, as they are saved
    Link(link::Link),
    /// Runs the language server, which an editor starts and talks to on standard input and output
    Lsp(lsp::Lsp),
    /// Prints the JSON Schema of `.wbp.toml` files, for editors
    Schema {
        /// Print that of `.theme.toml` files
        #[arg(long)]
        theme: bool,
    },
    /// Says what a diagnostic means and how to fix it
    Explain(explain::Explain),
    /// Prints a script that completes wbp's arguments in a shell
    Completions {
        /// The shell that will run the script
        shell: clap_complete::Shell,
    },
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let project = &mut Project::open(&current_folder());
        match self.command {
            Command::Check(check) => check.run(project, out),
            Command::Inspect(inspect) => inspect.run(project, out),
            Command::Sample(sample) => sample.run(project, out),
            Command::Plot(plot) => plot.run(project, out),
            Command::Convert(convert) => convert.run(project, out),
            Command::Diff(diff) => diff.run(project, out),
            Command::Copy(copy) => copy.run(project, out),
            Command::Rename(rename) => rename.run(project, out),
            Command::New(new) => new.run(project, out),
            Command::Link(link) => link.run(out),
            Command::Lsp(lsp) => lsp.run(out),
            Command::Schema { theme } => {
                json::write(out, &if theme { schema::theme() } else { schema::blueprint() })?;
                Ok(Verdict::Fine)
            }
            Command::Explain(explain) => explain.run(out),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "wbp", &mut script);
                out.write_all(&script)?;
                Ok(Verdict::Fine)
            }
        }
    }
}

/// The current folder as the shell names it, so that one entered through a link is still inside its project.
fn current_folder() -> PathBuf {
    let real = paths::real(Path::new(".")).unwrap_or_else(|_| PathBuf::from("."));
    let is_current = |named: &PathBuf| named.is_absolute() && paths::real(named).is_ok_and(|it| it == real);
    // Windows has no `PWD`, but keeps a junction or a mapped drive in the current folder itself.
    env::var_os("PWD").map(PathBuf::from).into_iter().chain(env::current_dir()).find(is_current).unwrap_or(real)
}
