//! Checks of a field's type that only rustc can make.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use wbp_model::code::Code;

/// An expression for a constant, which fails at `ty` with a message and its help unless the type `fits`.
pub fn assert_fits(ty: &syn::Type, fits: &TokenStream, (message, help): (String, String)) -> Option<TokenStream> {
    let message = format!("{}: {message}\nhelp: {help}", Code::WrongType);
    let span = ty.to_token_stream().into_iter().next()?.span();
    let fail = quote_spanned!(span=> ::core::panic!("{}", #message));
    Some(quote!(if !#fits { #fail }))
}
