//! Gathers a `UCLASS` or `UPROPERTY` macro and the declaration that it marks.

use super::preprocess::Code;
use super::token::{Kind, Token};

pub(super) const CLASS_MACRO: &[u8] = b"UCLASS";
pub(super) const PROPERTY_MACRO: &[u8] = b"UPROPERTY";

/// One marked declaration. It is filled again for each, to keep its buffers.
#[derive(Default)]
pub(super) struct Declaration<'a> {
    pub open_paren: usize,
    /// What lies between the macro's parentheses.
    pub arguments: Vec<Token<'a>>,
    /// What follows, up to a `;` or a brace, without `[[attributes]]` and `MACRO(calls)`.
    pub head: Vec<Token<'a>>,
    /// Whether the macro or one of its arguments is conditional.
    pub conditional: bool,
}

impl<'a> Declaration<'a> {
    /// Reads what follows the macro's `name`. Gives `None` if it has no whole list of arguments.
    pub fn read(&mut self, name: Token, code: &mut Code<'a>) -> Option<()> {
        self.arguments.clear();
        self.head.clear();
        self.open_paren = code.next_if(|token| token.is(b'('))?.start;
        read_group(code, b'(', b')', |token| self.arguments.push(token))?;
        self.conditional = name.conditional || self.arguments.iter().any(|token| token.conditional);
        // `UPROPERTY(...);` is a common slip, and still marks the member after it.
        while code.next_if(|token| token.is(b';')).is_some() {}
        while let Some(token) = code.next_if(|token| !is_macro(token) && !matches!(token.text, b";" | b"{" | b"}")) {
            if token.is(b'(') {
                self.head.pop_if(|callee| callee.kind == Kind::Word);
                read_group(code, b'(', b')', drop)?;
            } else if token.is(b'[') && self.head.pop_if(|before| before.is(b'[')).is_some() {
                read_group(code, b'[', b']', drop)?;
                code.next_if(|token| token.is(b']'));
            } else {
                self.head.push(token);
            }
        }
        Some(())
    }
}

/// Reads to the end of a group that is already open. One left open stops at the next macro, so as not to hide it.
fn read_group<'a>(code: &mut Code<'a>, open: u8, close: u8, mut each: impl FnMut(Token<'a>)) -> Option<()> {
    let mut depth = 1_usize;
    loop {
        let token = code.next_if(|token| !is_macro(token))?;
        depth = depth + usize::from(token.is(open)) - usize::from(token.is(close));
        if depth == 0 {
            return Some(());
        }
        each(token);
    }
}

fn is_macro(token: &Token) -> bool {
    matches!(token.text, CLASS_MACRO | PROPERTY_MACRO)
}
