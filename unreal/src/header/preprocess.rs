//! Follows directives and braces: which tokens are code, and in whose body they lie.

use super::condition::{self, Truth};
use super::lexer::Lexer;
use super::token::Token;

/// The tokens of a header, without directives and dead branches.
pub(super) struct Code<'a> {
    lexer: Lexer<'a>,
    peeked: Option<Token<'a>>,
    /// The directive being read, kept for its capacity.
    line: Vec<Token<'a>>,
    conditions: Vec<Condition>,
    /// Whether the current branch is compiled.
    live: Truth,
    /// The macro of the `#ifndef` just passed, which is an include guard if it is defined before any code.
    guard: Option<&'a [u8]>,
    /// Every `{` so far. A tree and not a stack, so that an `#else` can return to where its `#if` began.
    scopes: Vec<Scope>,
    scope: usize,
}

#[derive(Default)]
struct Scope {
    parent: usize,
    owner: Option<usize>,
}

/// An open `#if`.
struct Condition {
    outer: Truth,
    /// Whether this branch or an earlier one is taken.
    taken: Truth,
    scope_before: usize,
    /// Where the first live branch ended. Only its braces count after the `#endif`.
    scope_after: Option<usize>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self {
            lexer: Lexer::new(text),
            peeked: None,
            line: Vec::new(),
            conditions: Vec::new(),
            live: Truth::Yes,
            guard: None,
            scopes: vec![Scope::default()],
            scope: 0,
        }
    }

    #[inline]
    pub fn next(&mut self) -> Option<Token<'a>> {
        if self.peeked.is_some() {
            return self.peeked.take();
        }
        loop {
            let token = self.lexer.next()?;
            match token.text {
                b"#" => {
                    self.directive();
                    continue;
                }
                _ if self.live == Truth::No => continue,
                b"{" => {
                    self.scopes.push(Scope { parent: self.scope, owner: None });
                    self.scope = self.scopes.len() - 1;
                }
                b"}" => self.scope = self.scopes[self.scope].parent,
                _ => {}
            }
            self.guard = None;
            return Some(Token { conditional: self.live == Truth::Maybe, ..token });
        }
    }

    #[inline]
    pub fn next_if(&mut self, accept: impl FnOnce(&Token) -> bool) -> Option<Token<'a>> {
        let token = self.next()?;
        if accept(&token) {
            return Some(token);
        }
        self.peeked = Some(token);
        None
    }

    /// Marks the innermost braces as the body of `owner`.
    pub fn claim_scope(&mut self, owner: usize) {
        self.scopes[self.scope].owner = Some(owner);
    }

    /// Whose body the innermost braces are.
    pub fn scope_owner(&self) -> Option<usize> {
        self.scopes[self.scope].owner
    }

    fn directive(&mut self) {
        self.line.clear();
        self.line.extend(std::iter::from_fn(|| self.lexer.next_on_line()));
        let Some((name, rest)) = self.line.split_first() else { return };
        let defined = || rest.first().map_or(Truth::Maybe, condition::is_defined);
        let truth = match name.text {
            b"if" | b"elif" => condition::evaluate(rest),
            b"ifdef" | b"elifdef" => defined(),
            b"ifndef" | b"elifndef" => !defined(),
            b"else" => Truth::Yes,
            b"endif" => return self.end_condition(),
            b"define" if rest.first().is_some_and(|name| Some(name.text) == self.guard) => return self.accept_guard(),
            _ => return,
        };
        self.guard = required_undefined(&self.line).filter(|_| truth == Truth::Maybe);
        if name.text.starts_with(b"if") {
            let (outer, scope_before) = (self.live, self.scope);
            self.conditions.push(Condition { outer, taken: Truth::No, scope_before, scope_after: None });
        } else {
            self.end_branch();
        }
        if let Some(condition) = self.conditions.last_mut() {
            self.live = condition.outer.min(!condition.taken).min(truth);
            self.scope = condition.scope_before;
            condition.taken = condition.taken.max(truth);
        }
    }

    fn accept_guard(&mut self) {
        if let Some(condition) = self.conditions.last_mut() {
            self.live = condition.outer;
            condition.taken = Truth::Yes;
        }
    }

    fn end_branch(&mut self) {
        if let Some(condition) = self.conditions.last_mut()
            && self.live != Truth::No
        {
            condition.scope_after.get_or_insert(self.scope);
        }
    }

    fn end_condition(&mut self) {
        self.end_branch();
        self.guard = None;
        if let Some(condition) = self.conditions.pop() {
            self.live = condition.outer;
            self.scope = condition.scope_after.unwrap_or(condition.scope_before);
        }
    }
}

/// The `X` of `ifndef X`, `if !defined X` or `if !defined(X)`.
fn required_undefined<'a>(line: &[Token<'a>]) -> Option<&'a [u8]> {
    match line {
        [directive, name] if directive.text == b"ifndef" => Some(name.text),
        [directive, not, defined, name] | [directive, not, defined, _, name, _]
            if directive.text == b"if" && not.is(b'!') && defined.text == b"defined" =>
        {
            Some(name.text)
        }
        _ => None,
    }
}
