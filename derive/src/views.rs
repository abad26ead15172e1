//! The saved and replicated views of `#[widget(serde)]`.
//!
//! Each view is a pair of private structs that serde's own derives handle: a `remote` one that writes the fields where
//! they lie, and one that is read whole before any field changes. Both give each field its own type, so every
//! `#[serde(…)]` option on it keeps its meaning.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, DeriveInput, ExprPath, Field, Generics, LitStr, Meta, Token, parse_quote};
use wbp_compiler::native::Target;

use crate::compiled::{Compiled, is_generic};

pub fn emit(compiled: &Compiled<'_>) -> TokenStream {
    let (mut saved, mut replicated) = (Vec::new(), Vec::new());
    let mut generics = compiled.input.generics.clone();
    for ((written, field, _), rep_skip) in compiled.fields().zip(&compiled.read.rep_skip) {
        // A type that is only spelt like a handle may be the game's own, and must not vanish from its saves.
        if field.binding.as_ref().is_some_and(|binding| binding.target.has_handle() || binding.target == Target::List)
            || field.has_bad_attribute
            || (field.transient && *rep_skip)
            || has_option(&written.attrs, "skip")
        {
            continue;
        }
        saved.extend((!field.transient).then_some(written));
        replicated.extend((!rep_skip).then_some(written));
        if is_generic(&written.ty, &compiled.input.generics) {
            let ty = field_type(written, compiled.input);
            let bound = parse_quote!(#ty: __serde::Serialize + __serde::de::DeserializeOwned);
            generics.make_where_clause().predicates.push(bound);
        }
    }
    let (saved_types, saved_methods) = view(compiled, &generics, "saved", &saved);
    let (replicated_types, replicated_methods) = view(compiled, &generics, "replicated", &replicated);
    let ident = &compiled.input.ident;
    let (params, arguments, bounds) = generics.split_for_impl();
    quote! {
        use __wbp::serde as __serde;
        #saved_types
        #replicated_types

        #[automatically_derived]
        impl #params __wbp::Views for #ident #arguments #bounds {
            #saved_methods
            #replicated_methods
        }
    }
}

/// One view's two structs, and its two methods.
fn view(compiled: &Compiled<'_>, generics: &Generics, name: &str, fields: &[&Field]) -> (TokenStream, TokenStream) {
    let (input, owner) = (compiled.input, &compiled.input.ident);
    let (writer, reader) = (format_ident!("__Write_{name}"), format_ident!("__Read_{name}"));
    let (write, read) = (format_ident!("__write_{name}"), format_ident!("__read_{name}"));
    let (params, arguments, bounds) = generics.split_for_impl();
    let marker = quote!(::core::marker::PhantomData);

    let carried = ["rename", "rename_all", "deny_unknown_fields"];
    let shared = options(&input.attrs).filter(|option| carried.iter().any(|name| option.path().is_ident(name)));
    let rename = (!has_option(&input.attrs, "rename")).then_some(compiled.read.native.name.as_str()).into_iter();
    let shared = quote!(#[serde(crate = "__serde", bound = "", #(rename = #rename,)* #(#shared),*)]);
    let declare = |ident: &Ident, fields: &[&Field]| {
        let fields = fields.iter().map(|field| {
            let (ident, ty, options) = (&field.ident, field_type(field, input), options(&field.attrs));
            quote!(#[serde(#(#options),*)] #ident: #ty)
        });
        quote!(#shared struct #ident #params #bounds { #(#fields,)* #[serde(skip)] __owner: #marker<#owner #arguments> })
    };

    // A field that is never read keeps its value, where serde would reset it.
    let applied: Vec<_> =
        fields.iter().copied().filter(|field| !has_option(&field.attrs, "skip_deserializing")).collect();
    let idents: Vec<_> = applied.iter().map(|field| &field.ident).collect();
    let default = default_function(input);
    let default_option = default.as_ref().map(|_| quote!(#[serde(default)]));
    let default_impl = default.map(|default| {
        quote! {
            impl #params ::core::default::Default for #reader #arguments #bounds {
                fn default() -> Self {
                    let __whole: #owner #arguments = #default();
                    Self { #(#idents: __whole.#idents,)* __owner: #marker }
                }
            }
        }
    });

    let (remote, writer_struct, reader_struct) =
        (owner.to_string(), declare(&writer, fields), declare(&reader, &applied));
    let structs = quote! {
        #[derive(__serde::Serialize)]
        #[serde(remote = #remote)]
        #writer_struct

        #[derive(__serde::Deserialize)]
        #default_option
        #reader_struct

        #default_impl
    };
    let result = quote!(::core::result::Result);
    let methods = quote! {
        fn #write<__S: __serde::Serializer>(&self, __to: __S) -> #result<__S::Ok, __S::Error> {
            <#writer #arguments>::serialize(self, __to)
        }

        fn #read<'__de, __D: __serde::Deserializer<'__de>>(&mut self, __from: __D) -> #result<(), __D::Error> {
            let __view: #reader #arguments = __serde::Deserialize::deserialize(__from)?;
            #(self.#idents = __view.#idents;)*
            #result::Ok(())
        }
    };
    (structs, methods)
}

/// The field's type with `Self` spelt out, since in a view that would mean the view.
fn field_type(field: &Field, input: &DeriveInput) -> TokenStream {
    fn replace(tokens: TokenStream, owner: &TokenStream) -> TokenStream {
        let replaced = tokens.into_iter().map(|token| match token {
            TokenTree::Ident(ident) if ident == "Self" => owner.clone(),
            TokenTree::Group(group) => {
                let mut inner = Group::new(group.delimiter(), replace(group.stream(), owner));
                inner.set_span(group.span());
                inner.into_token_stream()
            }
            other => other.into(),
        });
        replaced.collect()
    }
    let (owner, arguments) = (&input.ident, input.generics.split_for_impl().1);
    replace(field.ty.to_token_stream(), &quote!(#owner #arguments))
}

/// The function that `default` or `default = "…"` on the struct names.
fn default_function(input: &DeriveInput) -> Option<TokenStream> {
    Some(match options(&input.attrs).find(|option| option.path().is_ident("default"))? {
        Meta::NameValue(option) => syn::parse2::<LitStr>(option.value.into_token_stream())
            .and_then(|path| path.parse::<ExprPath>())
            .map_or_else(syn::Error::into_compile_error, ToTokens::into_token_stream),
        _ => quote!(::core::default::Default::default),
    })
}

/// The options inside every `#[serde(…)]`.
fn options(attrs: &[Attribute]) -> impl Iterator<Item = Meta> {
    let lists = attrs.iter().filter(|attr| attr.path().is_ident("serde"));
    lists.flat_map(|attr| attr.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)).flatten()
}

fn has_option(attrs: &[Attribute], name: &str) -> bool {
    options(attrs).any(|option| option.path().is_ident(name))
}
