//! The saved and replicated views of `#[widget(serde)]`.
//!
//! Each view is a pair of private structs, one borrowed and one owned, that serde's own derives handle. So every
//! `#[serde(…)]` option on a field keeps its meaning.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, Field, Generics, Meta, Token, parse_quote};
use wbp_compiler::native::FieldType;

use crate::expand::{Compiled, is_generic};

pub fn emit(compiled: &Compiled<'_>) -> TokenStream {
    let (mut saved, mut replicated) = (Vec::new(), Vec::new());
    let mut generics = compiled.input.generics.clone();
    for ((written, field, _), rep_skip) in compiled.fields().zip(&compiled.read.rep_skip) {
        let is_handle = field.binding.is_some() || matches!(*field.ty, FieldType::Handle { .. });
        if is_handle || field.in_doubt || (field.transient && *rep_skip) || has_option(&written.attrs, "skip") {
            continue;
        }
        saved.extend((!field.transient).then_some(written));
        replicated.extend((!rep_skip).then_some(written));
        let ty = &written.ty;
        if is_generic(ty, &compiled.input.generics) {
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
    let (borrowed, owned) = (format_ident!("__Borrowed_{name}"), format_ident!("__Owned_{name}"));
    let (write, read) = (format_ident!("write_{name}"), format_ident!("read_{name}"));
    let idents: Vec<_> = fields.iter().map(|field| &field.ident).collect();
    let types: Vec<_> = fields.iter().map(|field| &field.ty).collect();
    let options: Vec<_> = fields.iter().map(|field| options(&field.attrs).collect::<Vec<_>>()).collect();
    // A borrowed field has no default of its own type, and needs none.
    let write_options = options.iter().map(|all| all.iter().filter(|option| !option.path().is_ident("default")));
    let write_options: Vec<Vec<_>> = write_options.map(Iterator::collect).collect();

    let carried = ["rename", "rename_all", "deny_unknown_fields"];
    let shared = self::options(&input.attrs).filter(|option| carried.iter().any(|name| option.path().is_ident(name)));
    let rename = (!has_option(&input.attrs, "rename")).then_some(compiled.read.native.name.as_str()).into_iter();
    let shared = quote!(#[serde(crate = "__serde", bound = "", #(rename = #rename,)* #(#shared),*)]);

    let mut with_lifetime = generics.clone();
    with_lifetime.params.insert(0, parse_quote!('__view));
    let (params, arguments, bounds) = generics.split_for_impl();
    let (borrowed_params, turbofish) = (with_lifetime.split_for_impl().0, arguments.as_turbofish());
    let marker = quote!(::core::marker::PhantomData);
    let has_default = has_option(&input.attrs, "default");
    let default_option = has_default.then(|| quote!(#[serde(default)]));
    let default_impl = has_default.then(|| {
        quote! {
            impl #params ::core::default::Default for #owned #arguments #bounds {
                fn default() -> Self {
                    let __whole = <#owner #arguments as ::core::default::Default>::default();
                    Self { #(#idents: __whole.#idents,)* __owner: #marker }
                }
            }
        }
    });

    let structs = quote! {
        #[derive(__serde::Serialize)]
        #shared
        struct #borrowed #borrowed_params #bounds {
            #(#[serde(#(#write_options),*)] #idents: &'__view #types,)*
            #[serde(skip)]
            __owner: #marker<&'__view #owner #arguments>,
        }

        #[derive(__serde::Deserialize)]
        #shared
        #default_option
        struct #owned #params #bounds {
            #(#[serde(#(#options),*)] #idents: #types,)*
            #[serde(skip)]
            __owner: #marker<#owner #arguments>,
        }

        #default_impl
    };
    let result = quote!(::core::result::Result);
    let methods = quote! {
        fn #write<__S: __serde::Serializer>(&self, __to: __S) -> #result<__S::Ok, __S::Error> {
            __serde::Serialize::serialize(&#borrowed { #(#idents: &self.#idents,)* __owner: #marker::<&Self> }, __to)
        }

        fn #read<'__de, __D: __serde::Deserializer<'__de>>(&mut self, __from: __D) -> #result<(), __D::Error> {
            let #owned #turbofish { #(#idents,)* .. } = __serde::Deserialize::deserialize(__from)?;
            #(self.#idents = #idents;)*
            #result::Ok(())
        }
    };
    (structs, methods)
}

/// The options inside every `#[serde(…)]`.
fn options(attrs: &[Attribute]) -> impl Iterator<Item = Meta> {
    let lists = attrs.iter().filter(|attr| attr.path().is_ident("serde"));
    lists.flat_map(|attr| attr.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)).flatten()
}

fn has_option(attrs: &[Attribute], name: &str) -> bool {
    options(attrs).any(|option| option.path().is_ident(name))
}
