//! The items that let a host reach the fields which bind lists.

use proc_macro2::TokenStream;
use quote::quote;
use wbp_compiler::Node;
use wbp_compiler::native::Field;

use crate::assertions::assert_fits;

/// What the field's type can hold, and the arm that finds it as the struct's binding at `index`.
pub fn field(written: &syn::Field, index: usize) -> (TokenStream, TokenStream) {
    let (ident, ty) = (&written.ident, &written.ty);
    let arm = quote!(#index => ::core::option::Option::Some(__wbp::as_rows::<#ty>(&mut __this.#ident)),);
    (quote!(<#ty as __wbp::ListField>::__WANTS), arm)
}

/// Holds the struct of the rows against the list's `entry`, which only rustc can do.
pub fn type_check(written: &syn::Field, field: &Field, list: &Node) -> Option<TokenStream> {
    let (ty, entry) = (&written.ty, list.entry.as_ref().filter(|entry| !entry.gaps.widgets)?);
    let lineage = entry.lineage().into_iter().map(|fingerprint| fingerprint.0);
    let fits = quote!(<#ty as __wbp::ListField>::__WANTS.fits(__wbp::Kind::UserWidget, false, &[#(#lineage),*]));
    assert_fits(ty, &fits, wbp_compiler::describe_list_mismatch(field, entry))
}

/// The impl's item, given the arm for each field.
pub fn item(arms: &[TokenStream]) -> Option<TokenStream> {
    (!arms.is_empty()).then(|| {
        quote! {
            fn __list(
                __any: &mut dyn ::core::any::Any,
                __binding: ::core::primitive::usize,
            ) -> ::core::option::Option<&mut dyn __wbp::Rows> {
                let __this = __any.downcast_mut::<Self>()?;
                match __binding {
                    #(#arms)*
                    _ => ::core::option::Option::None,
                }
            }
        }
    })
}
