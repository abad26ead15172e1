//! Turns a Rust file into tokens, or into a syntax tree if it does not nest too deeply.

use proc_macro2::TokenStream;

use super::depth;

pub fn parse(text: &str) -> syn::Result<syn::File> {
    let tokens = lex(text)?;
    depth::check(&tokens)?;
    syn::parse2(tokens)
}

pub fn lex(text: &str) -> Result<TokenStream, proc_macro2::LexError> {
    // A script's first line becomes a comment of the same length, so that offsets hold.
    let is_script = text.starts_with("#!/") || text.starts_with("#! /");
    if is_script { text.replacen("#!", "//", 1).parse() } else { text.parse() }
}
