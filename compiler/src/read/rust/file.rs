//! Finds the structs that derive `Widget` in a Rust file, without building it.

use std::sync::Arc;

use proc_macro2::{Span as TokenSpan, TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, DeriveInput};
use wbp_model::code::Code;
use wbp_model::name::Plain;

use super::cfg::{self, Expanded};
use super::parse::parse;
use super::variants::{MOST_VARIANTS, Variant, variants};
use super::{Struct, attr, mend, read};
use crate::native::Field;
use crate::{Doubt, Edit, Hint, Report, Source, limits};

/// Each struct, with the faults of reading it. A file that does not parse is reported, and rustc can say more.
pub fn read_file(source: &Arc<Source>, report: &mut Report) -> Vec<(Struct, Report)> {
    let text = source.text().unwrap_or_default();
    if let Err(error) = limits::within_limit(text.len() as u64, limits::RUST_BYTES) {
        if is_marked(text) {
            report.error(Code::TooLarge, &source.start(), format!("the file's structs went unchecked: {error}"));
        }
        return Vec::new();
    }
    let mut finder = Finder { source, report, conditional: false, found: Vec::new() };
    match parse(text) {
        Ok(file) => finder.visit_file(&file),
        // A template or a broken file that shows none of wbp's attributes is not wbp's concern.
        Err(_) if !is_marked(text) => {}
        Err(error) => {
            let message =
                format!("the file is not valid Rust, so its structs went unchecked: {}", Plain(&error.to_string()));
            finder.report.error(Code::Syntax, &source.span(error.span().byte_range()), message);
        }
    }
    finder.found
}

/// The structs that can be read of a file that someone is typing. Its syntax errors are for Rust's own tools to report.
pub fn read_unfinished_file(source: &Arc<Source>, report: &mut Report) -> Vec<(Struct, Report)> {
    let mut faults = Report::default();
    let found = read_file(source, &mut faults);
    let faults = faults.finish();
    if faults.iter().all(|fault| fault.code != Code::Syntax) {
        report.extend(faults);
        return found;
    }
    let mut finder = Finder { source, report, conditional: false, found };
    parse(&mend::whole_structs(source.text().unwrap_or_default())).iter().for_each(|file| finder.visit_file(file));
    finder.found
}

/// Frees the copy that the lexer keeps of each text that this thread has read. No token from before may be used again.
pub fn forget_texts() {
    proc_macro2::extra::invalidate_current_thread_spans();
}

fn is_marked(text: &str) -> bool {
    let is_inside_cfg_attr = || text.contains("cfg_attr") && text.contains("widget(blueprint");
    text.contains("#[widget(") || text.contains("#[bind_widget") || is_inside_cfg_attr()
}

struct Finder<'a> {
    source: &'a Arc<Source>,
    report: &'a mut Report,
    /// Whether the current item is under a `#[cfg]`.
    conditional: bool,
    found: Vec<(Struct, Report)>,
}

/// syn visits a node's attributes first, so a `cfg` among them holds from there to the end of the node.
macro_rules! scope_cfg {
    ($($visit:ident: $node:ident),*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            let outer = self.conditional;
            visit::$visit(self, node);
            self.conditional = outer;
        }
    )*};
}

impl Visit<'_> for Finder<'_> {
    scope_cfg!(
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt, visit_expr: Expr,
        visit_arm: Arm, visit_field_value: FieldValue, visit_signature: Signature
    );

    fn visit_attribute(&mut self, attr: &Attribute) {
        self.conditional |= cfg::expand([attr]).iter().any(Expanded::is_gate);
    }

    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        self.add(&item.clone().into());
    }

    fn visit_item_enum(&mut self, item: &syn::ItemEnum) {
        self.add(&item.clone().into());
    }

    fn visit_item_union(&mut self, item: &syn::ItemUnion) {
        self.add(&item.clone().into());
    }
}

impl Finder<'_> {
    fn add(&mut self, input: &DeriveInput) {
        if !is_ours(input) {
            return;
        }
        let Some(variants) = variants(input) else {
            let message = format!("the struct went unchecked: `cfg_attr` gives it more than {MOST_VARIANTS} forms");
            self.report.error(Code::TooLarge, &self.source.span(input.ident.span().byte_range()), message);
            return;
        };
        variants.iter().for_each(|variant| self.add_variant(variant));
    }

    fn add_variant(&mut self, Variant { input, attrs, fields }: &Variant) {
        let mut report = Report::default();
        let mut locate =
            |first: TokenSpan, last: TokenSpan| self.source.span(first.byte_range().start..last.byte_range().end);
        let mut found = read(input, &mut locate, &mut report);
        for (field, attrs) in found.native.fields.iter_mut().zip(fields) {
            self.apply_cfg(field, attrs);
            // The derive leaves these to rustc, which is not running.
            for (attr, meant) in attrs.iter().filter_map(|each| Some((&each.attr, attr::meant_binding(&each.attr)?))) {
                let span = self.source.span(attr.path().span().byte_range());
                let written = attr.path().to_token_stream().to_string();
                let message = format!("there is no attribute `{written}`");
                let help = Hint::correcting(format!("did you mean `#[{meant}]`?"), &written, meant);
                report.error(Code::BadAttribute, &span, message).about(&field.name).help(help);
            }
        }
        let decides = |each: &Expanded| says(each, "derive", "Widget") || says(each, "widget", "blueprint");
        if self.conditional || attrs.iter().any(|each| each.is_gate() || (each.is_conditional() && decides(each))) {
            found.make_conditional();
        }
        self.found.push((found, report));
    }

    fn apply_cfg(&self, field: &mut Field, attrs: &[Expanded]) {
        let mut conditional = attrs.iter().filter(|each| each.is_conditional());
        let may_be_at_fault = field.has_bad_attribute && conditional.clone().next().is_some();
        let binding = conditional.find(|each| attr::binding_kind(&each.attr).is_some());
        if let Some(binding) = binding {
            // Outside the `cfg_attr`, it would be an unknown attribute wherever the derive is left out.
            let end = binding.attr.meta.span().byte_range().end;
            field.make_transient = Some(Edit::insert(self.source, end, ", widget(transient)".to_owned()));
        }
        if binding.is_some() || may_be_at_fault || attrs.iter().any(Expanded::is_gate) {
            field.conditional = Some(Doubt::Cfg);
        }
    }
}

/// Other packages have a derive named `Widget` too, so the item must also show some sign of wbp's.
fn is_ours(input: &DeriveInput) -> bool {
    let attrs = cfg::expand(&input.attrs);
    let within = |name, word| attrs.iter().any(|each| says(each, name, word));
    let binds = || mentions(input.to_token_stream(), &|ident| ident.starts_with("bind_widget"));
    within("widget", "blueprint") || (within("derive", "Widget") && (within("derive", "wbp") || binds()))
}

/// Whether the attribute has this `name`, and `word` somewhere inside.
fn says(each: &Expanded, name: &str, word: &str) -> bool {
    each.is(name) && mentions(each.attr.meta.to_token_stream(), &|ident| ident == word)
}

fn mentions(tokens: TokenStream, is_wanted: &dyn Fn(&str) -> bool) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Group(group) => mentions(group.stream(), is_wanted),
        TokenTree::Ident(ident) => is_wanted(&ident.to_string()),
        _ => false,
    })
}
