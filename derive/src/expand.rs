//! Reads the struct, compiles its blueprint, and emits the `Widget` impl.

use std::path::Path;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use syn::DeriveInput;
use wbp_compiler::read::rust;
use wbp_compiler::{Disk, Loader, Report};

use crate::compiled::Compiled;
use crate::dependencies::{dependencies, theme_dependency};
use crate::places::Places;
use crate::{actions, getters, report, views};

/// Faulty input still gives an impl, so that code which uses the struct gets no further errors.
pub fn derive(input: &DeriveInput, package: &Path) -> TokenStream {
    let (mut places, mut report) = (Places::new(), Report::default());
    let read = rust::read(input, &mut |first, last| places.add(first, last), &mut report);
    let blame = read.blueprint.as_ref().unwrap_or(&read.native.name).span.clone();
    let mut loader = Loader::new(Disk::new(package));
    let unit = loader.load_named(Path::new(""), read.blueprint.as_ref());
    let themes: Vec<_> = read.themes.iter().map(|path| loader.load_named_theme(Path::new(""), path)).collect();
    themes.iter().for_each(|theme| wbp_compiler::check_theme(&unit, Some(theme), &mut report));
    let checked = wbp_compiler::check(&unit, Some(&read.native), report);
    let (mut errors, warnings) = report::emit(&checked.diagnostics, &places, &blame);

    let compiled = Compiled { input, read, unit: &unit, checked };
    let krate = compiled.read.krate.as_ref().map_or_else(|| quote!(::wbp), ToTokens::to_token_stream);
    let bytes = Literal::byte_string(&if errors.is_empty() { wbp_compiler::bake(&unit).encode() } else { Vec::new() });
    let mut broken =
        |is_unknown| errors.pop_if(|_| is_unknown).map(|error| quote!(#krate::__private::Broken<{ #error }>));
    let wanted = compiled.read.actions.as_ref();
    let action_stub = broken(wanted.is_some() && (unit.has_errors || compiled.checked.actions.is_empty()));
    let (action_types, action_items) =
        action_stub.as_ref().map_or_else(|| actions::emit(&compiled), |broken| actions::stub(&compiled, broken));
    // There may be only one error, which the enum's name then stands for.
    let stub = broken(unit.gaps.animations).or(action_stub.filter(|_| unit.gaps.animations).map(|_| quote!(#wanted)));
    let (getter_types, getter_items) = stub.map_or_else(|| getters::emit(&compiled), getters::stub);
    let (binding_items, kind_checks) = compiled.bindings();
    let views = compiled.read.serde.then(|| views::emit(&compiled));
    let dependencies = dependencies(&unit, package);

    let ident = &input.ident;
    let mut generics = input.generics.clone();
    // A tick finds the fields of a struct whose type it does not know by a downcast.
    if compiled.fields().any(|(_, field, _)| field.binding.as_ref().is_some_and(|binding| !binding.target.has_handle()))
    {
        generics.make_where_clause().predicates.push(syn::parse_quote!(Self: 'static));
    }
    let (params, arguments, bounds) = generics.split_for_impl();
    let themes = themes.iter().map(|theme| theme_dependency(theme, package));
    quote! {
        #(#errors)*
        #warnings
        #action_types
        const _: () = {
            use #krate::__private as __wbp;
            #dependencies
            #(#themes)*
            #kind_checks
            #getter_types
            #views

            #[automatically_derived]
            impl #params __wbp::Widget for #ident #arguments #bounds {
                #getter_items
                #binding_items
                #action_items

                fn class() -> __wbp::Class {
                    static CLASS: __wbp::Embedded = __wbp::Embedded::new(#bytes);
                    CLASS.get()
                }
            }
        };
    }
}
