//! The items that describe and fill the bound fields.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Type;
use wbp_compiler::native::{self, FieldType, Handle, Target};
use wbp_model::code::Code;

use crate::assertions::assert_fits;
use crate::compiled::{Compiled, is_generic, lookup};
use crate::{inputs, lists};

impl Compiled<'_> {
    /// The impl's items that describe and fill the bound fields, and the checks that only rustc can make.
    pub fn bindings(&self) -> (TokenStream, TokenStream) {
        let (mut bindings, mut fills, mut checks) = (Vec::new(), Vec::new(), TokenStream::new());
        let (mut visits, mut arms) = (Vec::new(), Vec::new());
        let mut generated = vec![true; self.unit.animations.len()];
        for (written, field, bound) in self.fields() {
            let reported =
                |each: &wbp_compiler::Diagnostic| each.code == Code::WrongType && each.primary.span == field.ty.span;
            let Some(binding) = &field.binding else { continue };
            if field.has_bad_attribute || self.checked.diagnostics.iter().any(reported) {
                continue;
            }
            let (ident, ty, optional) = (&written.ident, &written.ty, binding.optional);
            let attribute = format_ident!("{}", binding.target.attribute(optional));
            let as_field = quote!(<#ty as __wbp::Field<__wbp::#attribute>>);
            let (name, index) = (lookup(field), bindings.len());
            let (wants, check) = match binding.target {
                Target::Param | Target::State => {
                    let (wants, visit) = inputs::field(written, binding.target, index);
                    visits.push(visit);
                    let param = bound.filter(|_| binding.target == Target::Param).map(|at| &self.unit.params[at]);
                    (wants, param.and_then(|param| inputs::type_check(written, field, param)))
                }
                Target::List => {
                    let (wants, arm) = lists::field(written, index);
                    arms.push(arm);
                    (wants, bound.and_then(|at| lists::type_check(written, field, &self.unit.widgets[at])))
                }
                target => {
                    fills.push(quote!(self.#ident = #as_field::filled(__found, #index);));
                    bound.filter(|_| target == Target::Animation).into_iter().for_each(|at| generated[at] = false);
                    let widget = bound.filter(|_| target == Target::Widget);
                    (quote!(#as_field::__WANTS), widget.and_then(|at| self.kind_check(ty, field, at, &as_field)))
                }
            };
            bindings.push(quote!(__wbp::Binding { name: #name, optional: #optional, wants: #wants }));
            match check {
                Some(check) if is_generic(ty, &self.input.generics) => fills.push(quote!(const { #check };)),
                Some(check) => checks.extend(quote!(const _: () = #check;)),
                None => {}
            }
        }
        let generated = self.unit.animations.iter().zip(generated).filter(|(_, generated)| *generated);
        let generated = generated.filter_map(|(animation, _)| animation.movie_scene.as_deref());
        let (name, fingerprint) = (self.read.native.name.as_str(), self.unit.fingerprint.0);
        let fingerprint = if self.unit.gaps.widgets { quote!(None) } else { quote!(Some(#fingerprint)) };
        let source = self.read.blueprint.iter().map(|path| path.as_str());
        let visit = (!visits.is_empty() || !arms.is_empty()).then(|| inputs::items(&visits));
        let list = lists::item(&arms);
        let items = quote! {
            #visit
            #list
            const __FINGERPRINT: ::core::option::Option<::core::primitive::u64> = ::core::option::Option::#fingerprint;
            #(const __SOURCE: ::core::option::Option<&'static ::core::primitive::str> = ::core::option::Option::Some(#source);)*
            const __NEEDS: __wbp::Needs = __wbp::Needs { name: #name, bindings: &[#(#bindings),*], generated: &[#(#generated),*] };

            fn __fill(&mut self, __found: &__wbp::Found) {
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
        index: usize,
        as_field: &TokenStream,
    ) -> Option<TokenStream> {
        let node = &self.unit.widgets[index];
        let actual = node.ty().filter(|_| !matches!(*field.ty, FieldType::Handle { handle: Handle::Kind(_), .. }))?;
        if node.lacks_its_file() {
            return None;
        }
        let (kind, subclassed) = (format_ident!("{}", actual.kind.name()), actual.class.is_some());
        let lineage = node.nested.iter().flat_map(|nested| nested.lineage()).map(|fingerprint| fingerprint.0);
        let fits = quote!(#as_field::__WANTS.fits(__wbp::Kind::#kind, #subclassed, &[#(#lineage),*]));
        assert_fits(ty, &fits, wbp_compiler::describe_widget_mismatch(field, field.binding.as_ref()?, node))
    }
}
