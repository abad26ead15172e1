//! The `wbp` command.

mod baseline;
mod command;
mod failure;
mod interrupt;
mod output;
mod plot;
mod scaffold;
mod schema;
mod subject;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::command::Arguments;

/// Enough for syn to parse the deepest Rust that is within the limits. Its frames are far larger unoptimised.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 256 << 20 } else { 32 << 20 };

fn main() -> ExitCode {
    match rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build() {
        Ok(pool) => pool.install(run),
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: cannot start threads: {error}");
            ExitCode::from(2)
        }
    }
}

fn run() -> ExitCode {
    let mut out = output::stdout();
    let outcome = Arguments::parse().run(&mut out).and_then(|verdict| Ok(out.flush().map(|()| verdict)?));
    if let Err(failure) = &outcome {
        // If standard error is closed too, nobody is left to tell.
        let _ = failure.print();
    }
    failure::status(&outcome)
}
