//! The generated variables, and the names of events.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use wbp_compiler::Getter;
use wbp_compiler::native::Target;
use wbp_model::name::Quoted;

use crate::compiled::{Compiled, lookup};

/// The two types, and the items of the `Widget` impl that refer to them.
pub fn emit(compiled: &Compiled<'_>) -> (TokenStream, TokenStream) {
    let names = compiled.unit.animation_names();
    let animations = compiled.checked.animation_getters.iter().filter_map(|getter| {
        let index = names.first(&getter.name)?;
        let mut fields = compiled.fields().filter(|(_, _, bound)| *bound == Some(index)).map(|(_, field, _)| field);
        let field = fields.find(|field| field.binding.as_ref().is_some_and(|each| each.target == Target::Animation));
        // Looking as the field does keeps the two equal under any class.
        let body = match (field.map(lookup), compiled.unit.animations[index].movie_scene.as_deref()) {
            (Some(name), _) => quote!(__wbp::variable(&self.0, #name)),
            (None, Some(scene)) => quote!(__wbp::variable(&self.0, (#scene, __wbp::Rule::Exact))),
            (None, None) => quote!(::core::default::Default::default()),
        };
        let (ident, doc) = (ident(getter)?, format!("The animation {}.", Quoted(&getter.name)));
        Some(quote!(#[doc = #doc] #[must_use] pub fn #ident(&self) -> __wbp::Anim { #body }))
    });
    let events = compiled.checked.event_getters.iter().filter_map(|getter| Some((ident(getter)?, &getter.name)));
    let (idents, names): (Vec<_>, Vec<_>) = events.unzip();
    let docs = names.iter().map(|name| format!("The event {}.", Quoted(name)));

    let types = quote! {
        /// The blueprint's animations.
        #[derive(::core::clone::Clone, ::core::fmt::Debug)]
        pub struct __Anims(__wbp::Class);

        impl __Anims {
            #(#animations)*
        }

        /// The names of the blueprint's events.
        #[derive(::core::clone::Clone, ::core::fmt::Debug)]
        #[allow(clippy::pub_underscore_fields, reason = "a name may start with a digit")]
        pub struct __Events {
            #(#[doc = #docs] pub #idents: __wbp::EventName,)*
        }
    };
    let items = quote! {
        type Anims = __Anims;
        type Events = __Events;
        const EVENTS: __Events = __Events { #(#idents: __wbp::event_name(&#names),)* };

        fn __anims_of(class: __wbp::Class) -> __Anims {
            __Anims(class)
        }
    };
    (types, items)
}

/// Stands in where the animations are unknown. rustc says nothing of a type that holds an error, whatever is called on it.
pub fn stub(broken: TokenStream) -> (TokenStream, TokenStream) {
    let items = quote! {
        type Anims = __Broken;
        type Events = __Broken;
        const EVENTS: __Broken = __wbp::Broken;

        fn __anims_of(_: __wbp::Class) -> __Broken {
            __wbp::Broken
        }
    };
    (quote!(type __Broken = #broken;), items)
}

fn ident(getter: &Getter) -> Option<Ident> {
    syn::parse_str(&getter.ident).ok()
}
