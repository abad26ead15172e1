//! Reads the head of a class: `class GAME_API UMenu final : public UUserWidget, public IOther`.

use super::Class;
use super::declaration::Declaration;
use super::token::{Kind, Token, outside};

const NOT_NAMES: [&str; 7] = ["final", "sealed", "abstract", "public", "protected", "private", "virtual"];

pub(super) fn read(declaration: &Declaration) -> Option<Class> {
    let head: Vec<Token> = outside(&declaration.head, b'<', b'>').map(|(_, token)| *token).collect();
    // Each branch of an `#if` may give a head of its own, or a list of bases. The first stands for all.
    let head = head.split(|token| token.text == b"class").nth(1)?;
    let mut parts = head.split(|token| token.is(b':'));
    let name = last_name(parts.next()?)?;
    let list = parts.next().unwrap_or_default();
    let bases = list.split(|token| token.is(b',')).filter_map(last_name);
    Some(Class {
        name: name.string(),
        name_range: name.range(),
        conditional: declaration.conditional
            || name.conditional
            || bases.clone().next().is_some_and(|base| base.conditional),
        bases: bases.map(Token::string).collect(),
        properties: Vec::new(),
    })
}

/// Export macros and namespaces come before a name, so it is the last word.
fn last_name<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    tokens.iter().rfind(|token| token.kind == Kind::Word && !token.is_any(&NOT_NAMES))
}
