//! `wbp lsp`.

use std::io::{self, Write};

use wbp_lsp::Ending;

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
        // The protocol asks for status 1 where no `shutdown` came first.
        Ok(match wbp_lsp::serve(io::stdin(), out, notice::words)? {
            Ending::Orderly => Verdict::Fine,
            Ending::Abrupt => Verdict::ErrorsFound,
        })
    }
}
