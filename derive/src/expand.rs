//! Reads the struct, compiles its blueprint, and emits the `Widget` impl.

use std::path::Path;

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::{Data, DeriveInput, Generics, Type};
use wbp_compiler::native::{self, FieldType, Handle, Target};
use wbp_compiler::read::rust::{self, Struct};
use wbp_compiler::{Checked, Loader, Report, Unit};
use wbp_model::code::Code;
use wbp_model::name::Rule;

use crate::places::Places;
use crate::{getters, report, views};

/// A struct and its blueprint, checked together.
pub struct Compiled<'a> {
    pub input: &'a DeriveInput,
    pub read: Struct,
    pub unit: &'a Unit,
    pub checked: Checked,
}

/// Faulty input still gives an impl, so that code which uses the struct gets no further errors.
pub fn derive(input: &DeriveInput, package: &Path) -> TokenStream {
    let (mut places, mut report) = (Places::new(), Report::default());
    let read = rust::read(input, &mut |first, last| places.add(first, last), &mut report);
    let blame = read.blueprint.as_ref().unwrap_or(&read.native.name).span.clone();
    let unit = Loader::new(package).load_named(Path::new(""), read.blueprint.as_ref());
    let checked = wbp_compiler::check(&unit, Some(&read.native), report);
    let (mut errors, warnings) = report::emit(&checked.diagnostics, &places, &blame);

    let compiled = Compiled { input, read, unit: &unit, checked };
    let krate = compiled.read.krate.as_ref().map_or_else(|| quote!(::wbp), ToTokens::to_token_stream);
    let bytes = Literal::byte_string(&if errors.is_empty() { wbp_compiler::bake(&unit).encode() } else { Vec::new() });
    let stub = errors.pop_if(|_| unit.gaps.animations);
    let (getter_types, getter_items) = stub.map_or_else(|| getters::emit(&compiled), getters::stub);
    let (binding_items, kind_checks) = compiled.bindings();
    let views = compiled.read.serde.then(|| views::emit(&compiled));
    let dependencies = dependencies(&unit, package);

    let ident = &input.ident;
    let (params, arguments, bounds) = input.generics.split_for_impl();
    quote! {
        #(#errors)*
        #warnings
        const _: () = {
            use #krate::__private as __wbp;
            #dependencies
            #kind_checks
            #getter_types
            #views

            #[automatically_derived]
            impl #params __wbp::Widget for #ident #arguments #bounds {
                #getter_items
                #binding_items

                fn class() -> __wbp::Class {
                    static CLASS: __wbp::Embedded = __wbp::Embedded::new(#bytes);
                    CLASS.get()
                }
            }
        };
    }
}

/// Including a file is the only way to make cargo rebuild when it changes. Unused, the bytes are not linked.
fn dependencies(unit: &Unit, package: &Path) -> TokenStream {
    let paths = unit.all().into_iter().filter(|unit| unit.depth > 0).map(|unit| unit.blueprint.source.path());
    let paths =
        paths.filter_map(|path| std::path::absolute(package.join(path)).ok()?.into_os_string().into_string().ok());
    paths
        .map(|path| {
            quote!(
                const _: &[::core::primitive::u8] = ::core::include_bytes!(#path);
            )
        })
        .collect()
}

impl Compiled<'_> {
    /// Each field as syn read it and as the passes saw it, with the position of what it binds.
    pub fn fields(&self) -> impl Iterator<Item = (&syn::Field, &native::Field, Option<usize>)> {
        let written = if let Data::Struct(data) = &self.input.data { Some(&data.fields) } else { None };
        let fields = written.into_iter().flatten().zip(&self.read.native.fields).zip(&self.checked.bound);
        fields.map(|((written, field), bound)| (written, field, *bound))
    }

    /// The impl's items that describe and fill the bound fields, and the checks that only rustc can make.
    fn bindings(&self) -> (TokenStream, TokenStream) {
        let (mut bindings, mut fills, mut checks) = (Vec::new(), Vec::new(), TokenStream::new());
        let mut generated = vec![true; self.unit.animations.len()];
        for (written, field, bound) in self.fields() {
            let reported =
                |each: &wbp_compiler::Diagnostic| each.code == Code::WrongType && each.primary.span == field.ty.span;
            let Some(binding) = &field.binding else { continue };
            if field.in_doubt || self.checked.diagnostics.iter().any(reported) {
                continue;
            }
            let (ident, ty, optional) = (&written.ident, &written.ty, binding.optional);
            let attribute = format_ident!("{}", binding.target.attribute(optional));
            let as_field = quote!(<#ty as __wbp::Field<__wbp::#attribute>>);
            let (name, position) = (lookup(field), bindings.len());
            bindings.push(quote!(__wbp::Binding { name: #name, optional: #optional, wants: #as_field::WANTS }));
            fills.push(quote!(self.#ident = #as_field::filled(__found, #position);));
            match (binding.target, bound) {
                (Target::Animation, Some(position)) => generated[position] = false,
                (Target::Widget, Some(position)) => match self.kind_check(ty, field, position, &as_field) {
                    Some(check) if is_generic(ty, &self.input.generics) => fills.push(quote!(const { #check };)),
                    Some(check) => checks.extend(quote!(const _: () = #check;)),
                    None => {}
                },
                (_, None) => {}
            }
        }
        let generated = self.unit.animations.iter().zip(generated).filter(|(_, generated)| *generated);
        let generated = generated.filter_map(|(animation, _)| animation.movie_scene.as_deref());
        let (name, fingerprint) = (self.read.native.name.as_str(), self.unit.fingerprint.0);
        let fingerprint = if self.unit.gaps.widgets { quote!(None) } else { quote!(Some(#fingerprint)) };
        let source = self.read.blueprint.iter().map(|path| path.as_str());
        let items = quote! {
            const FINGERPRINT: ::core::option::Option<::core::primitive::u64> = ::core::option::Option::#fingerprint;
            #(const SOURCE: ::core::option::Option<&'static ::core::primitive::str> = ::core::option::Option::Some(#source);)*
            const NEEDS: __wbp::Needs = __wbp::Needs { name: #name, bindings: &[#(#bindings),*], generated: &[#(#generated),*] };

            fn fill(&mut self, __found: &__wbp::Found) {
                #(#fills)*
            }
        };
        (items, checks)
    }

    /// Holds a type that the passes could not judge, such as another struct or an alias, against its widget.
    fn kind_check(
        &self,
        ty: &Type,
        field: &native::Field,
        position: usize,
        as_field: &TokenStream,
    ) -> Option<TokenStream> {
        let node = &self.unit.widgets[position];
        let actual = node.ty().filter(|_| !matches!(*field.ty, FieldType::Handle { handle: Handle::Kind(_), .. }))?;
        if node.lacks_its_file() {
            return None;
        }
        let (kind, subclassed) = (format_ident!("{}", actual.kind.name()), actual.class.is_some());
        let lineage = node.nested.iter().flat_map(|nested| nested.lineage()).map(|fingerprint| fingerprint.0);
        let (message, help) = wbp_compiler::word_misfit(field, field.binding.as_ref()?, node);
        let message = format!("{}: {message}\nhelp: {help}", Code::WrongType);
        let fits = quote!(#as_field::WANTS.fits(__wbp::Kind::#kind, #subclassed, &[#(#lineage),*]));
        let span = ty.to_token_stream().into_iter().next()?.span();
        let fail = quote_spanned!(span=> ::core::panic!("{}", #message));
        Some(quote!(if !#fits { #fail }))
    }
}

/// The name that a field looks for, as the binder takes it.
pub fn lookup(field: &native::Field) -> TokenStream {
    let (name, rule) = field.wants();
    let (name, rule) = (name.as_str(), if rule == Rule::Exact { quote!(Exact) } else { quote!(Field) });
    quote!((#name, __wbp::Rule::#rule))
}

/// Whether `ty` means something only inside the struct's impl.
pub fn is_generic(ty: &Type, generics: &Generics) -> bool {
    fn mentions(tokens: TokenStream, generics: &Generics) -> bool {
        tokens.into_iter().any(|token| match token {
            TokenTree::Group(group) => mentions(group.stream(), generics),
            TokenTree::Ident(ident) => {
                ident == "Self"
                    || generics.type_params().any(|param| param.ident == ident)
                    || generics.const_params().any(|param| param.ident == ident)
                    || generics.lifetimes().any(|param| param.lifetime.ident == ident)
            }
            _ => false,
        })
    }
    mentions(ty.to_token_stream(), generics)
}
