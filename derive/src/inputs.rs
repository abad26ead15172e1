//! The items that let a tick read the fields which bind parameters and states.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use wbp_compiler::blueprint::Param;
use wbp_compiler::native::{Field, Target};

use crate::assertions::assert_fits;

/// What the field's type can hold, and the call that shows it to the exchange as the struct's binding at `index`.
pub fn field(written: &syn::Field, target: Target, index: usize) -> (TokenStream, TokenStream) {
    let (ident, ty) = (&written.ident, &written.ty);
    let call = |of: TokenStream| quote!(<#ty as __wbp::#of>::__exchange(&mut __this.#ident, __exchange, #index););
    match target {
        Target::Param => (quote!(__wbp::Wants::Param(<#ty as __wbp::ParamField>::__TYPES)), call(quote!(ParamField))),
        _ => (quote!(__wbp::Wants::State), call(quote!(StateField))),
    }
}

/// Holds a type that the passes could not judge, such as an alias, against its parameter.
pub fn type_check(written: &syn::Field, field: &Field, param: &Param) -> Option<TokenStream> {
    let (ty, wanted) = (&written.ty, format_ident!("{}", format!("{:?}", *param.ty)));
    let fits = quote!(__wbp::holds(<#ty as __wbp::ParamField>::__TYPES, __wbp::ParamType::#wanted));
    assert_fits(ty, &fits, wbp_compiler::describe_param_mismatch(field, param))
}

/// The impl's items, given the call for each field.
pub fn items(visits: &[TokenStream]) -> TokenStream {
    quote! {
        const __VISIT: ::core::option::Option<__wbp::Visit> = ::core::option::Option::Some(|__any, __exchange| {
            if let ::core::option::Option::Some(__this) = __any.downcast_mut::<Self>() {
                #(#visits)*
            }
        });

        fn __visited(&mut self) -> ::core::option::Option<&mut dyn ::core::any::Any> {
            ::core::option::Option::Some(self)
        }
    }
}
