//! Compiles a theme into the program.

use std::path::Path;

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::LitStr;
use wbp_compiler::{Disk, Loader};

use crate::dependencies::theme_dependency;
use crate::places::Places;
use crate::report;

pub fn bytes(path: &LitStr, package: &Path) -> TokenStream {
    let mut places = Places::new();
    let path = places.add(path.span(), path.span()).with(path.value());
    let theme = Loader::new(Disk::new(package)).load_named_theme(Path::new(""), &path);
    let (errors, warnings) = report::emit(&theme.diagnostics, &places, &path.span);
    let (dependency, bytes) = (theme_dependency(&theme, package), Literal::byte_string(&theme.model.encode()));
    quote!({ #(#errors)* #warnings #dependency #bytes })
}
