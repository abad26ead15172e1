//! Reads a Rust struct that derives `Widget`.

mod attr;
#[cfg(feature = "project")]
mod cfg;
#[cfg(feature = "project")]
mod depth;
#[cfg(feature = "project")]
mod file;
#[cfg(feature = "project")]
mod mend;
#[cfg(feature = "project")]
mod modules;
#[cfg(feature = "project")]
mod nested;
#[cfg(feature = "project")]
mod parse;
mod rules;
mod ty;
#[cfg(feature = "project")]
mod variants;

use proc_macro2::Span as TokenSpan;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Fields};
use wbp_model::code::Code;
use wbp_model::name::Rule;

#[cfg(feature = "project")]
pub use file::{forget_texts, read_file, read_unfinished_file};
#[cfg(feature = "project")]
pub use modules::Module;
#[cfg(feature = "project")]
pub use nested::recognise_nested_structs;

use crate::native::{Field, NativeClass, TypeCheck};
use crate::{Doubt, Edit, Report, Span, Spanned};

/// A struct's native class, and the options that only code generation needs.
pub struct Struct {
    /// What the passes see. Its fields are in the order of the struct's.
    pub native: NativeClass,
    /// The blueprint's path, from the package's folder.
    pub blueprint: Option<Spanned<String>>,
    /// The paths of further themes that the blueprint must fit, likewise.
    pub themes: Vec<Spanned<String>>,
    /// The name of the enum of actions.
    pub actions: Option<syn::Ident>,
    /// The path to the `wbp` package, if it is not `::wbp`.
    pub krate: Option<syn::Path>,
    /// Whether it has saved and replicated views.
    pub serde: bool,
    /// For each field, whether it is left out of replicated state.
    pub rep_skip: Vec<bool>,
    /// Whether a `cfg` may leave out the struct or its derive.
    pub is_conditional: bool,
}

impl Struct {
    /// Notes that a `cfg` may leave it out, and so each of its fields.
    pub fn make_conditional(&mut self) {
        self.is_conditional = true;
        self.native.fields.iter_mut().for_each(|field| field.conditional = Some(Doubt::Cfg));
    }
}

/// Turns the spans of a first and a last token into a place that diagnostics can hold.
pub type Locate<'a> = dyn FnMut(TokenSpan, TokenSpan) -> Span + 'a;

struct Reader<'a, 'l> {
    locate: &'a mut Locate<'l>,
    report: &'a mut Report,
}

/// Reads `input`. Anything but a struct with named fields, or none, is reported and read as having no field.
pub fn read(input: &DeriveInput, locate: &mut Locate<'_>, report: &mut Report) -> Struct {
    let mut reader = Reader { locate, report };
    let name = reader.ident(&input.ident);
    let options = reader.struct_options(&input.attrs);
    let fields = match &input.data {
        Data::Struct(data) if !matches!(data.fields, Fields::Unnamed(_)) => Ok(data.fields.iter().collect()),
        Data::Struct(_) => Err("a tuple struct"),
        Data::Enum(_) => Err("an enum"),
        Data::Union(_) => Err("a union"),
    };
    if let Err(what) = fields {
        reader
            .report
            .error(Code::BadAttribute, &name.span, format!("`Widget` cannot be derived for {what}"))
            .help("use a struct with named fields, since bindings are found by name");
    } else if options.blueprint.is_none() && !options.faulty {
        reader
            .report
            .error(Code::BadAttribute, &name.span, "the struct does not say which blueprint it belongs to")
            .help("add `#[widget(blueprint = \"ui/menu.wbp.toml\")]`, with a path from the package's `Cargo.toml`");
    }
    let blueprint = options.blueprint.filter(|_| fields.is_ok());
    let fields: Vec<&syn::Field> = fields.unwrap_or_default();
    let (fields, rep_skip) = fields.into_iter().filter_map(|field| reader.field(field)).unzip();
    let native = NativeClass {
        name,
        rules: &rules::RULES,
        types: TypeCheck::Kinds,
        unknown_base: None,
        fields,
        allowed: options.allowed,
        actions: options.actions.as_ref().map(|ident| reader.ident(ident)),
    };
    Struct {
        native,
        blueprint,
        themes: options.themes,
        actions: options.actions,
        krate: options.krate,
        serde: options.serde,
        rep_skip,
        is_conditional: false,
    }
}

impl Reader<'_, '_> {
    fn field(&mut self, field: &syn::Field) -> Option<(Field, bool)> {
        let ident = field.ident.as_ref()?;
        let options = self.field_options(&field.attrs);
        let (first, last) = ty::extent(&field.ty);
        let ty = (self.locate)(first, last).with(ty::classify(&field.ty));
        let make_transient = options
            .binding
            .as_ref()
            .and_then(|binding| binding.close.as_ref())
            .map(|close| add_attribute(close, "#[widget(transient)]"));
        let (first, last) = ty::extent(field);
        let field = Field {
            engine_class: None,
            span: (self.locate)(first, last),
            name: self.ident(ident),
            ty,
            binding: options.binding,
            transient: options.transient,
            make_transient,
            has_bad_attribute: options.faulty,
            conditional: None,
            rule: Rule::Field,
        };
        Some((field, options.rep_skip))
    }

    fn ident(&mut self, ident: &syn::Ident) -> Spanned<String> {
        (self.locate)(ident.span(), ident.span()).with(ident.unraw().to_string())
    }
}

/// The edit that puts `attribute` after another that ends at `end`: on a line of its own if that one has its own.
fn add_attribute(end: &Span, attribute: &str) -> Edit {
    let (at, text) = (end.range.end, end.source.text().unwrap_or_default());
    let (_, line) = end.source.line_at(at);
    let indent: String = text[line.clone()].chars().take_while(|c| c.is_whitespace()).collect();
    let gap = match text.get(at..).unwrap_or_default() {
        rest if rest.starts_with(['\r', '\n']) => format!("\n{indent}"),
        _ => " ".to_owned(),
    };
    Edit::insert(&end.source, at, gap + attribute)
}
