//! The attributes on a struct and on its fields.

use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::meta::ParseNestedMeta;
use syn::spanned::Spanned as _;
use syn::{Attribute, LitStr, Meta, Token};
use wbp_model::code::Code;
use wbp_model::name;

use super::Reader;
use crate::Spanned;
use crate::native::{Binding, Target};

const STRUCT_OPTIONS: [&str; 6] = ["blueprint", "themes", "actions", "crate", "serde", "allow"];
const FIELD_OPTIONS: [&str; 2] = ["transient", "rep_skip"];

#[derive(Default)]
pub struct StructOptions {
    pub blueprint: Option<Spanned<String>>,
    pub themes: Vec<Spanned<String>>,
    pub actions: Option<syn::Ident>,
    pub krate: Option<syn::Path>,
    pub serde: bool,
    pub allowed: Vec<Code>,
    /// Whether an attribute was reported, so that what it meant is unknown.
    pub faulty: bool,
}

#[derive(Default)]
pub struct FieldOptions {
    pub binding: Option<Binding>,
    pub transient: bool,
    pub rep_skip: bool,
    /// Whether an attribute was reported, so that what it meant is unknown.
    pub faulty: bool,
}

impl Reader<'_, '_> {
    pub(super) fn struct_options(&mut self, attrs: &[Attribute]) -> StructOptions {
        let mut options = StructOptions::default();
        let mut seen = Vec::new();
        for attr in attrs {
            if binding_kind(attr).is_some() {
                self.misuse(&syn::Error::new_spanned(attr.path(), "this attribute belongs on a field"));
            } else if attr.path().is_ident("widget") {
                options.faulty |=
                    !self.each_option(attr, "blueprint = \"…\", serde", &mut seen, |reader, option, meta| {
                        match option {
                            "blueprint" => options.blueprint = Some(reader.string(option, meta)?),
                            "themes" => options.themes = reader.themes(meta)?,
                            "actions" => options.actions = Some(enum_name(meta)?),
                            "crate" => options.krate = Some(crate_path(meta)?),
                            "serde" => options.serde = flag(option, meta)?,
                            "allow" => allow(meta, &mut options.allowed)?,
                            _ => {
                                // Without its views, every use of them would be a further error.
                                options.serde |= name::nearest(option, ["serde"]).is_some();
                                return Err(unknown(meta, option, &STRUCT_OPTIONS));
                            }
                        }
                        Ok(())
                    });
            }
        }
        options
    }

    pub(super) fn field_options(&mut self, attrs: &[Attribute]) -> FieldOptions {
        let mut options = FieldOptions::default();
        let mut seen = Vec::new();
        for attr in attrs {
            let fine = match binding_kind(attr) {
                Some(_) if options.binding.is_some() => {
                    self.misuse(&syn::Error::new_spanned(attr.path(), "a field takes one binding attribute"));
                    false
                }
                Some(mut binding) => {
                    let fine = matches!(attr.meta, Meta::Path(_))
                        || self.each_option(attr, "name = \"…\"", &mut seen, |reader, option, meta| match option {
                            "name" => reader.string(option, meta).map(|name| binding.name = Some(name)),
                            _ => Err(unknown(meta, option, &["name"])),
                        });
                    let close = attr.bracket_token.span.close();
                    options.binding = Some(Binding { close: Some((self.locate)(close, close)), ..binding });
                    fine
                }
                None if attr.path().is_ident("widget") => {
                    self.each_option(attr, "transient, rep_skip", &mut seen, |_, option, meta| match option {
                        "transient" => flag(option, meta).map(|set| options.transient = set),
                        "rep_skip" => flag(option, meta).map(|set| options.rep_skip = set),
                        _ => Err(unknown(meta, option, &FIELD_OPTIONS)),
                    })
                }
                // rustc reports the unknown attribute, and suggests the right one.
                None => meant_binding(attr).is_none(),
            };
            options.faulty |= !fine;
        }
        options
    }

    /// Reads each option of `attr`, going on past a faulty one. Tells whether all were fine.
    fn each_option(
        &mut self,
        attr: &Attribute,
        example: &str,
        seen: &mut Vec<String>,
        mut read: impl FnMut(&mut Self, &str, &ParseNestedMeta<'_>) -> syn::Result<()>,
    ) -> bool {
        let mut errors = Vec::new();
        let outcome = attr.parse_nested_meta(|meta| {
            let option = meta.path.get_ident().map(ToString::to_string).unwrap_or_default();
            let outcome = match seen.contains(&option) {
                true => Err(syn::Error::new_spanned(&meta.path, format!("`{option}` is given twice"))),
                false => read(self, &option, &meta),
            };
            match outcome {
                Ok(()) if option != "allow" => seen.push(option),
                Ok(()) => {}
                Err(error) => {
                    errors.push(error);
                    while !meta.input.is_empty() && !meta.input.peek(Token![,]) {
                        meta.input.parse::<TokenTree>()?;
                    }
                }
            }
            Ok(())
        });
        // A half-read nested list fails the whole parse once more.
        if let (Err(error), true) = (outcome, errors.is_empty()) {
            let name = attr.path().to_token_stream();
            errors.push(syn::Error::new(
                error.span(),
                format!("malformed attribute; the form is `#[{name}({example})]`"),
            ));
        }
        errors.iter().for_each(|error| self.misuse(error));
        errors.is_empty()
    }

    fn string(&mut self, option: &str, meta: &ParseNestedMeta<'_>) -> syn::Result<Spanned<String>> {
        let wrong = |_| syn::Error::new_spanned(&meta.path, format!("`{option}` takes a string: `{option} = \"…\"`"));
        let literal: LitStr = meta.value().and_then(|value| value.parse()).map_err(wrong)?;
        match literal.value() {
            value if value.is_empty() => Err(syn::Error::new(literal.span(), format!("`{option}` must not be empty"))),
            value => Ok((self.locate)(literal.span(), literal.span()).with(value)),
        }
    }

    fn themes(&mut self, meta: &ParseNestedMeta<'_>) -> syn::Result<Vec<Spanned<String>>> {
        let list = || {
            let inside;
            syn::parenthesized!(inside in meta.input);
            inside.parse_terminated(<LitStr as syn::parse::Parse>::parse, Token![,])
        };
        let wrong = |_| syn::Error::new_spanned(&meta.path, "`themes` takes paths: `themes(\"ui/light.theme.toml\")`");
        Ok(list()
            .map_err(wrong)?
            .iter()
            .map(|path| (self.locate)(path.span(), path.span()).with(path.value()))
            .collect())
    }

    fn misuse(&mut self, error: &syn::Error) {
        let span = (self.locate)(error.span(), error.span());
        self.report.error(Code::BadAttribute, &span, error.to_string());
    }
}

fn binding_kinds() -> impl Iterator<Item = Binding> {
    let kinds = Target::ALL.into_iter().flat_map(|target| [(target, false), (target, true)]);
    kinds.map(|(target, optional)| Binding { target, optional, name: None, close: None })
}

pub(super) fn binding_kind(attr: &Attribute) -> Option<Binding> {
    binding_kinds().find(|kind| attr.path().is_ident(kind.target.attribute(kind.optional)))
}

/// The binding attribute that `attr` is a misspelling of.
pub(super) fn meant_binding(attr: &Attribute) -> Option<&'static str> {
    let known = binding_kinds().map(|kind| kind.target.attribute(kind.optional));
    name::nearest(&attr.path().get_ident()?.to_string(), known).filter(|meant| !attr.path().is_ident(meant))
}

fn flag(option: &str, meta: &ParseNestedMeta<'_>) -> syn::Result<bool> {
    match meta.input.is_empty() || meta.input.peek(Token![,]) {
        true => Ok(true),
        false => Err(syn::Error::new_spanned(&meta.path, format!("`{option}` takes no value"))),
    }
}

fn enum_name(meta: &ParseNestedMeta<'_>) -> syn::Result<syn::Ident> {
    let name = meta.value().and_then(|value| value.parse());
    name.map_err(|_| syn::Error::new_spanned(&meta.path, "`actions` takes a name for the enum: `actions = MenuAction`"))
}

fn crate_path(meta: &ParseNestedMeta<'_>) -> syn::Result<syn::Path> {
    let path = meta.value().and_then(|value| match value.peek(LitStr) {
        true => value.parse::<LitStr>()?.parse(),
        false => value.call(syn::Path::parse_mod_style),
    });
    path.map_err(|_| syn::Error::new_spanned(&meta.path, "`crate` takes a path: `crate = engine::wbp`"))
}

fn allow(meta: &ParseNestedMeta<'_>, allowed: &mut Vec<Code>) -> syn::Result<()> {
    if !meta.input.peek(syn::token::Paren) {
        return Err(syn::Error::new_spanned(&meta.path, "`allow` takes a list of codes: `allow(optional_absent)`"));
    }
    meta.parse_nested_meta(|meta| code(&meta).map(|code| allowed.push(code)))
}

fn code(meta: &ParseNestedMeta<'_>) -> syn::Result<Code> {
    let written = meta.path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>().join("::");
    Code::from_name(&written).ok_or_else(|| {
        let nearest = name::nearest(written.trim_start_matches("wbp::"), Code::ALL.iter().map(|code| code.name()));
        let hint = nearest.map(|nearest| format!("; did you mean `{nearest}`?")).unwrap_or_default();
        syn::Error::new(meta.path.span(), format!("`{written}` is not a diagnostic's code{hint}"))
    })
}

fn unknown(meta: &ParseNestedMeta<'_>, option: &str, known: &[&str]) -> syn::Error {
    let message = if STRUCT_OPTIONS.contains(&option) {
        format!("`{option}` belongs in `#[widget(…)]` on the struct")
    } else if FIELD_OPTIONS.contains(&option) {
        format!("`{option}` belongs in `#[widget(…)]` on a field")
    } else if option == "name" {
        "`name` belongs in a binding attribute, as in `#[bind_widget(name = \"…\")]`".to_owned()
    } else if let Some(nearest) = name::nearest(option, known.iter().copied()) {
        format!("unknown option; did you mean `{nearest}`?")
    } else {
        format!("unknown option; this attribute takes {}", name::list(known.iter().copied()))
    };
    syn::Error::new_spanned(&meta.path, message)
}
