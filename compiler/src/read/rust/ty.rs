//! What a field's type looks like. A macro sees only its spelling, so what is in doubt is left to rustc.

use proc_macro2::Span as TokenSpan;
use quote::ToTokens;
use syn::{GenericArgument, Path, PathArguments, Type};
use wbp_model::{Kind, ParamType};

use crate::native::{FieldType, Handle};

const INTEGERS: &str = "i8 i16 i32 i64 isize u8 u16 u32 u64 usize";
const NEVER_BOUND: &str = "char str i128 u128 Vec Box Rc Arc Option HashMap Duration";
const STRING: FieldType = FieldType::Value(&[ParamType::Text, ParamType::Image]);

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
        (Some((name, Some(row))), _) if name == "List" && !optional => return FieldType::List(widget(row)),
        (Some((name, _)), _) => return named(&name),
        (_, Type::Reference(to)) if path(&to.elem).is_some_and(|path| path.is_ident("str")) => return STRING,
        (_, Type::Array(array)) => return FieldType::Value(of_length(&array.len.to_token_stream().to_string())),
        (_, Type::Slice(_) | Type::Tuple(_) | Type::Reference(_) | Type::Ptr(_) | Type::FnPtr(_)) => {
            return FieldType::Other;
        }
        _ => return FieldType::Unknown,
    };
    FieldType::Handle { handle, optional }
}

fn named(name: &str) -> FieldType {
    let is_among = |names: &str| names.split(' ').any(|each| each == name);
    match name {
        "f32" | "f64" => FieldType::Value(&[ParamType::Number]),
        "bool" => FieldType::Value(&[ParamType::Flag]),
        "String" => STRING,
        _ if is_among(INTEGERS) => FieldType::Value(&[ParamType::Integer]),
        _ if is_among(NEVER_BOUND) => FieldType::Other,
        _ => FieldType::Unknown,
    }
}

/// What an array may hold whose length is written so.
fn of_length(length: &str) -> &'static [ParamType] {
    match length.parse::<usize>() {
        Ok(2) => &[ParamType::Vector],
        Ok(4) => &[ParamType::Color],
        Ok(_) => &[],
        Err(_) => &[ParamType::Vector, ParamType::Color],
    }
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
