//! `wbp lsp`.

use std::io::{self, Write};

use wbp_lsp::{Command, Ending};

use crate::baseline;
use crate::failure::{Failure, Verdict};
use crate::output::notice;

#[derive(clap::Args)]
pub struct Lsp {
    /// Changes nothing; some editors pass it to every server
    #[arg(long = "stdio", hide = true)]
    _stdio: bool,
}

impl Lsp {
    pub fn run(self, out: &mut dyn Write) -> Result<Verdict, Failure> {
        let command = Command { word_notice: notice::words, read_baseline: baseline::filter };
        // The protocol asks for status 1 where no `shutdown` came first.
        Ok(match wbp_lsp::serve(io::stdin(), out, command)? {
            Ending::Orderly => Verdict::Fine,
            Ending::Abrupt => Verdict::ErrorsFound,
        })
    }
}
