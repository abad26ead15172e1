//! Turns diagnostics into tokens that make rustc print them.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use proc_macro2::{Ident, Span as TokenSpan, TokenStream};
use quote::{quote, quote_spanned};
use wbp_compiler::{Diagnostic, Label, Severity, Span};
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
    let labels: Vec<_> = diagnostic.labels().filter(|label| places.tokens(&label.span).is_none()).collect();
    let shown = |label: &Label| label.line().map(|line| (label.span.source.name().to_owned(), line.number, line.text));
    for on_one_line in labels.chunk_by(|a, b| shown(a).is_some() && shown(a) == shown(b)) {
        let label = on_one_line[0];
        let file = Plain(label.span.source.name()).to_string();
        group = match (label.line(), words(label)) {
            (Some(line), _) => {
                let marks = on_one_line.iter().filter_map(|label| {
                    let kind = if *label == labels[0] { AnnotationKind::Primary } else { AnnotationKind::Context };
                    Some(kind.span(label.line()?.marked).label(words(label)))
                });
                group.element(Snippet::source(line.text + "\n").path(file).line_start(line.number).annotations(marks))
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

fn words(label: &Label) -> Option<&str> {
    Some(label.text.as_str()).filter(|text| !text.is_empty())
}
