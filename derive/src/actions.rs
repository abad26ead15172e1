//! The enum of what the player can do, and one enum for each set of options.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;
use wbp_compiler::Action;
use wbp_model::Control;
use wbp_model::name::Quoted;

use crate::compiled::Compiled;

/// The enums, which stand beside the struct, and the items of its `Widget` impl that refer to them.
pub fn emit(compiled: &Compiled<'_>) -> (TokenStream, TokenStream) {
    let Some(name) = &compiled.read.actions else {
        return (
            quote!(),
            quote!(
                type __Action = ::core::convert::Infallible;
            ),
        );
    };
    let (visibility, actions) = (&compiled.input.vis, &compiled.checked.actions);
    let (mut choices, mut variants, mut arms) = (TokenStream::new(), Vec::new(), Vec::new());
    for (index, action) in actions.iter().enumerate() {
        let row = action.is_in_row.then(|| (quote!(::core::primitive::usize), quote!(__operation.__row()?)));
        let (types, values): (Vec<_>, Vec<_>) = row.into_iter().chain(payload(compiled, action, &mut choices)).unzip();
        let (ident, doc) = (format_ident!("{}", action.ident), describe(action));
        let (types, values) =
            if types.is_empty() { Default::default() } else { (quote!((#(#types),*)), quote!((#(#values),*))) };
        variants.push(quote!(#[doc = #doc] #ident #types));
        arms.push(quote!(#index => ::core::option::Option::Some(#name::#ident #values),));
    }
    let doc = format!("What the player can do in [`{}`].", compiled.input.ident.unraw());
    let copy = actions.iter().all(|action| action.control != Control::TextBox).then(|| quote!(::core::marker::Copy));
    let paths = actions.iter().map(|Action { path, .. }| quote!(&[#(#path),*]));
    let routes = actions.iter().map(|Action { route, .. }| quote!(&[#(#route),*]));
    let types = quote! {
        #[doc = #doc]
        #[derive(::core::clone::Clone, ::core::fmt::Debug, ::core::cmp::PartialEq, #copy)]
        #[allow(dead_code, non_camel_case_types, clippy::derive_partial_eq_without_eq, clippy::enum_variant_names, reason = "the blueprint decides these")]
        #visibility enum #name { #(#variants),* }

        #choices
    };
    let items = quote! {
        type __Action = #name;

        fn __action(__operation: &__wbp::Operation) -> ::core::option::Option<#name> {
            match __operation.__position(&[#(#routes),*], &[#(#paths),*])? {
                #(#arms)*
                _ => ::core::option::Option::None,
            }
        }
    };
    (types, items)
}

/// Stands in where the controls are unknown, so that code which names a variant gets no error of its own.
pub fn stub(compiled: &Compiled<'_>, broken: &TokenStream) -> (TokenStream, TokenStream) {
    let (visibility, name, mut choices) = (&compiled.input.vis, &compiled.read.actions, TokenStream::new());
    compiled.checked.actions.iter().for_each(|action| _ = payload(compiled, action, &mut choices));
    (quote!(#visibility type #name = #broken; #choices), quote!(type __Action = #name;))
}

/// The type of a control's value, and the expression that reads it. An enum of its options is added to `choices`.
fn payload(compiled: &Compiled<'_>, action: &Action, choices: &mut TokenStream) -> Option<(TokenStream, TokenStream)> {
    let value = quote!(__operation.__value()?);
    Some(match action.control {
        Control::Button => return None,
        Control::Slider => (quote!(::core::primitive::f32), quote!(#value.as_number()?)),
        Control::CheckBox => (quote!(::core::primitive::bool), quote!(#value.as_flag()?)),
        Control::TextBox => (quote!(::std::string::String), quote!(::core::convert::Into::into(#value.as_str()?))),
        _ if action.choices.is_empty() => (quote!(::core::primitive::usize), quote!(#value.as_number()? as _)),
        _ => {
            let (visibility, name) =
                (&compiled.input.vis, format_ident!("{}{}", compiled.input.ident.unraw(), action.ident));
            let (idents, names): (Vec<_>, Vec<_>) =
                action.choices.iter().map(|(ident, name)| (format_ident!("{ident}"), name)).unzip();
            let docs = names.iter().map(|name| format!("The option {}.", Quoted(name)));
            let doc = format!("The options of {}, in order.", Quoted(&action.path.join(".")));
            choices.extend(quote! {
                #[doc = #doc]
                #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::cmp::PartialEq, ::core::cmp::Eq, ::core::hash::Hash)]
                #[allow(dead_code, non_camel_case_types, clippy::enum_variant_names, reason = "the blueprint decides these")]
                #visibility enum #name { #(#[doc = #docs] #idents),* }
            });
            (quote!(#name), quote!(__operation.__choice(&[#((#names, #name::#idents)),*])?))
        }
    })
}

fn describe(action: &Action) -> String {
    let done = if action.control == Control::Button { "was pressed" } else { "was given this value" };
    let place = if action.is_in_row { ", in the row with this index" } else { "" };
    format!("{} {done}{place}.", Quoted(&action.path.join(".")))
}
