//! What a field's type looks like. A macro sees only its spelling, so what is in doubt is left to rustc.

use proc_macro2::Span as TokenSpan;
use quote::ToTokens;
use syn::{GenericArgument, Path, PathArguments, Type};
use wbp_model::Kind;

use crate::native::{FieldType, Handle};

const NEVER_HANDLES: &str = "bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    String Vec Box Rc Arc Option HashMap Duration";

pub fn classify(ty: &Type) -> FieldType {
    match path(ty).and_then(last) {
        Some((name, Some(inner))) if name == "Option" => classify_bare(inner, true),
        _ => classify_bare(ty, false),
    }
}

fn classify_bare(ty: &Type, optional: bool) -> FieldType {
    let handle = match (path(ty).and_then(last), bare(ty)) {
        (Some((name, None)), _) if name == "Anim" => Handle::Animation,
        (Some((name, Some(argument))), _) if name == "WidgetRef" => widget(argument),
        (Some((name, None)), _) if name == "WidgetRef" => Handle::Kind(Kind::Widget),
        (Some((name, _)), _) if NEVER_HANDLES.split(' ').any(|never| never == name) => return FieldType::Other,
        (_, Type::Array(_) | Type::Slice(_) | Type::Tuple(_) | Type::Reference(_) | Type::Ptr(_) | Type::FnPtr(_)) => {
            return FieldType::Other;
        }
        _ => return FieldType::Unknown,
    };
    FieldType::Handle { handle, optional }
}

fn widget(argument: &Type) -> Handle {
    let mut names = path(argument).into_iter().flat_map(|path| path.segments.iter().rev());
    let name = names.next().map(|segment| segment.ident.to_string()).unwrap_or_default();
    match (names.next(), Kind::from_name(&name)) {
        (Some(module), Some(kind)) if module.ident == "kind" => Handle::Kind(kind),
        _ => Handle::Named(name),
    }
}

/// The type without the parentheses, or the invisible ones that a `macro_rules!` leaves.
fn bare(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => bare(&group.elem),
        Type::Paren(paren) => bare(&paren.elem),
        _ => ty,
    }
}

fn path(ty: &Type) -> Option<&Path> {
    if let Type::Path(ty) = bare(ty) { Some(&ty.path).filter(|_| ty.qself.is_none()) } else { None }
}

/// The last name of a path, and its first type argument.
fn last(path: &Path) -> Option<(String, Option<&Type>)> {
    let segment = path.segments.last()?;
    let argument = match &segment.arguments {
        PathArguments::AngleBracketed(list) => list.args.first(),
        _ => None,
    };
    Some((segment.ident.to_string(), if let Some(GenericArgument::Type(ty)) = argument { Some(ty) } else { None }))
}

/// The spans of the first and last tokens, which stable Rust cannot join.
pub fn extent(syntax: &impl ToTokens) -> (TokenSpan, TokenSpan) {
    let mut spans = syntax.to_token_stream().into_iter().map(|token| token.span());
    let first = spans.next().unwrap_or_else(TokenSpan::call_site);
    (first, spans.last().unwrap_or(first))
}
