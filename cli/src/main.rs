//! The `wbp` command.

mod command;
mod failure;
mod output;
mod plot;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::command::{Command, Verdict};

/// Checks and inspects widget blueprints: `.wbp.toml` files and Unreal's `.uasset` files.
///
/// The exit status is 0 if all is fine, 1 if errors were found, and 2 if the command could not run.
#[derive(Parser)]
#[command(name = "wbp", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let mut out = output::Pipe(BufWriter::new(io::stdout().lock()));
    let outcome = Arguments::parse().command.run(&mut out);
    match outcome.and_then(|verdict| Ok(out.flush().map(|()| verdict)?)) {
        Ok(Verdict::Fine) => ExitCode::SUCCESS,
        Ok(Verdict::ErrorsFound) => ExitCode::from(1),
        Err(failure) => {
            // If standard error is closed too, nobody is left to tell.
            let _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::from(2)
        }
    }
}
