//! Turns diagnostics into tokens that make rustc print them.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use proc_macro2::{Ident, Span as TokenSpan, TokenStream};
use quote::{quote, quote_spanned};
use wbp_compiler::{Diagnostic, Severity, Span};
use wbp_model::name::Plain;

use crate::places::Places;

/// The errors, each usable as an item or an expression, and the items that cause the warnings.
pub fn emit(diagnostics: &[Diagnostic], places: &Places, blueprint: &Span) -> (Vec<TokenStream>, TokenStream) {
    let (mut errors, mut warnings) = (Vec::new(), TokenStream::new());
    for diagnostic in diagnostics {
        let (first, last) = places
            .tokens(&diagnostic.primary.span)
            .or_else(|| places.tokens(blueprint))
            .unwrap_or((TokenSpan::call_site(), TokenSpan::call_site()));
        match diagnostic.severity {
            Severity::Note => {}
            Severity::Warning => warnings.extend(warning(&text(diagnostic, places), first)),
            Severity::Error => {
                let text = text(diagnostic, places);
                let (name, arguments) =
                    (quote_spanned!(first=> ::core::compile_error!), quote_spanned!(last=> { #text }));
                errors.push(quote!(#name #arguments));
            }
        }
    }
    (errors, warnings)
}

/// Using a deprecated item is the one way for a macro to warn on stable Rust.
fn warning(text: &str, span: TokenSpan) -> TokenStream {
    let used = Ident::new("Warning", span);
    quote! {
        const _: () = {
            #[deprecated = #text]
            struct Warning;
            let _ = #used;
        };
    }
}

/// The message, then the blueprint's part in it. rustc adds the snippet of the struct.
fn text(diagnostic: &Diagnostic, places: &Places) -> String {
    let mut group = Group::with_level(Level::ERROR);
    for label in diagnostic.labels().filter(|label| places.tokens(&label.span).is_none()) {
        let file = Plain(label.span.source.name()).to_string();
        let words = Some(label.text.as_str()).filter(|text| !text.is_empty());
        group = match (label.line(), words) {
            (Some(line), _) => {
                let mark = AnnotationKind::Primary.span(line.marked).label(words);
                group.element(Snippet::source(line.text + "\n").path(file).line_start(line.number).annotation(mark))
            }
            (None, Some(words)) => group.element(Origin::path(file)).element(Level::NOTE.message(words)),
            (None, None) => group.element(Origin::path(file)),
        };
    }
    let mut text = format!("{}: {}", diagnostic.code, diagnostic.message);
    match (&diagnostic.help, group.is_empty()) {
        (None, true) => {}
        (Some(help), true) => text += &format!("\nhelp: {help}"),
        (help, false) => {
            let group = group.elements(help.iter().map(|help| Level::HELP.message(help)));
            text += &format!("\n{}", Renderer::plain().render(&[group]));
        }
    }
    text
}
