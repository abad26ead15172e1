//! Offers what can be typed at the cursor.

use gen_lsp_types::{CompletionItem, TextDocumentPositionParams};

use super::{complete_code, complete_toml};
use crate::session::Session;
use crate::toml::File;

pub fn complete(session: &Session, params: TextDocumentPositionParams) -> Option<Vec<CompletionItem>> {
    let (open, offset) = session.find_at(&params.text_document.uri, params.position)?;
    let offers = match File::of(&open) {
        Some(file) => complete_toml::complete(&open, &file, offset)?,
        None => complete_code::complete(&open, offset)?,
    };
    Some(offers.items)
}
