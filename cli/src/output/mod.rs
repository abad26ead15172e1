//! The forms in which results are printed.

pub mod github;
pub mod human;
pub mod json;
mod page;
pub mod sarif;
mod stream;
pub mod words;

use wbp_compiler::Diagnostic;
use wbp_model::name::Plain;

pub use stream::{Pipe, remark};

/// A diagnostic, and the blueprint that was being checked.
pub struct Finding {
    pub blueprint: String,
    pub diagnostic: Diagnostic,
}

impl Finding {
    /// The message with its labels and help, for formats that show one place and no snippet.
    fn in_full(&self) -> String {
        let Diagnostic { message, primary, related, help, .. } = &self.diagnostic;
        let mut lines = vec![message.clone()];
        lines.extend(Some(primary.text.clone()).filter(|text| !text.is_empty()));
        lines.extend(related.iter().map(|label| format!("in {}: {}", Plain(label.span.source.name()), label.text)));
        lines.extend(help.iter().map(|help| format!("help: {help}")));
        lines.join("\n")
    }
}
