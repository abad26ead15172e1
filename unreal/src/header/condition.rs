//! Decides the condition of an `#if`, as far as the header alone allows.

use std::ops::Not;

use super::token::{Kind, Token};

/// The editor is what compiles blueprints, so these are on.
const EDITOR_MACROS: [&str; 2] = ["WITH_EDITOR", "WITH_EDITORONLY_DATA"];

/// Ordered so that `min` is "and" and `max` is "or".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Truth {
    No,
    Maybe,
    Yes,
}

impl Not for Truth {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::No => Self::Yes,
            Self::Maybe => Self::Maybe,
            Self::Yes => Self::No,
        }
    }
}

/// Follows `!`, `&&`, `||`, `defined` and parentheses. Any other operator leaves its term undecided.
pub(super) fn evaluate(tokens: &[Token]) -> Truth {
    let mut outer = Vec::new();
    let mut group = Group::EMPTY;
    let mut after_defined = false;
    for token in tokens {
        match token.text {
            b"defined" => after_defined = true,
            b"!" => group.negated = !group.negated,
            b"&&" => group = Group { any: group.any, all: group.conjunction(), ..Group::EMPTY },
            b"||" => group = Group { any: group.value(), ..Group::EMPTY },
            // It binds more loosely than `||`, so no term decides the whole.
            b"?" => return Truth::Maybe,
            b"(" => outer.push(std::mem::replace(&mut group, Group::EMPTY)),
            b")" => {
                let Some(parent) = outer.pop() else { return Truth::Maybe };
                let inner = std::mem::replace(&mut group, parent);
                group.push(inner.value());
            }
            _ if std::mem::take(&mut after_defined) => group.push(is_defined(token)),
            _ => group.push(operand(token)),
        }
    }
    if outer.is_empty() { group.value() } else { Truth::Maybe }
}

pub(super) fn is_defined(name: &Token) -> Truth {
    if name.is_any(&EDITOR_MACROS) { Truth::Yes } else { Truth::Maybe }
}

fn operand(token: &Token) -> Truth {
    match token.text {
        // Unreal's header tool skips `#if CPP`, so nothing in it is reflected.
        b"0" | b"false" | b"CPP" => Truth::No,
        b"true" => Truth::Yes,
        [b'1'..=b'9', ..] if token.kind == Kind::Number => Truth::Yes,
        _ => is_defined(token),
    }
}

/// What has been read of one level of parentheses: `any || all && term`.
#[derive(Clone, Copy)]
struct Group {
    any: Truth,
    all: Truth,
    term: Option<Truth>,
    negated: bool,
}

impl Group {
    const EMPTY: Self = Self { any: Truth::No, all: Truth::Yes, term: None, negated: false };

    /// A term of several pieces is a comparison, arithmetic or a macro call.
    fn push(&mut self, piece: Truth) {
        self.term = Some(if self.term.is_none() { piece } else { Truth::Maybe });
    }

    fn conjunction(self) -> Truth {
        let term = self.term.unwrap_or(Truth::Maybe);
        self.all.min(if self.negated { !term } else { term })
    }

    fn value(self) -> Truth {
        self.any.max(self.conjunction())
    }
}
