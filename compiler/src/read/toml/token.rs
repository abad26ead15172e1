//! Follows the tokens of a theme that name others.

use std::collections::{BTreeMap, HashMap};

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_model::{Interpreter, Literal};

use crate::limits::{TOKEN_BYTES, TOKEN_DEPTH};
use crate::theme::report_misfit;
use crate::{Report, Spanned, Theme};

/// A token as it is written.
pub struct Token {
    pub name: Spanned<String>,
    pub value: Spanned<Literal>,
}

/// The tokens, each with the values of those that it names in their place. `names` has their names alone.
pub fn resolve(tokens: &BTreeMap<String, Token>, names: &Theme, report: &mut Report) -> wbp_model::Theme {
    let mut resolver = Resolver { tokens, names, report, open: Vec::new(), done: HashMap::new(), is_too_deep: false };
    let values = tokens.keys().filter_map(|key| Some((key.as_str(), resolver.value(key)?.value)));
    wbp_model::Theme::new(names.source.name().to_owned(), values)
}

struct Resolver<'a> {
    tokens: &'a BTreeMap<String, Token>,
    names: &'a Theme,
    report: &'a mut Report,
    /// The tokens being resolved, outermost first.
    open: Vec<&'a Token>,
    /// By folded name. `None` has been reported.
    done: HashMap<&'a str, Option<Resolved>>,
    /// Whether a chain has been reported as too long. Its other stretches are the same mistake.
    is_too_deep: bool,
}

#[derive(Clone)]
struct Resolved {
    value: Literal,
    /// The tokens in the longest chain that starts with this one.
    depth: usize,
}

impl<'a> Resolver<'a> {
    fn value(&mut self, key: &str) -> Option<Resolved> {
        let (key, token) = self.tokens.get_key_value(key)?;
        if let Some(known) = self.done.get(key.as_str()) {
            return known.clone();
        } else if let Some(start) = self.open.iter().position(|open| std::ptr::eq(*open, token)) {
            let chain: Vec<_> =
                self.open[start..].iter().chain([&token]).map(|it| Quoted(&it.name).to_string()).collect();
            self.report
                .error(Code::Cycle, &token.value.span, format!("the token {} stands for itself", Quoted(&token.name)))
                .about(&token.name)
                .help(format!("break the chain {}", chain.join(" → ")));
            return None;
        }
        self.within_depth(self.open.len() + 1, token)?;
        self.open.push(token);
        let resolved = self.substitute(token);
        self.open.pop();
        self.done.insert(key, resolved.clone());
        resolved
    }

    fn substitute(&mut self, token: &'a Token) -> Option<Resolved> {
        let written = &token.value;
        self.within_bytes(written, token)?;
        let (mut named, mut depth) = (Vec::new(), 1);
        for name in written.tokens().filter(|name| self.tokens.contains_key(&name::fold(name))) {
            let inner = self.value(&name::fold(name))?;
            depth = depth.max(1 + inner.depth);
            named.push((name, inner.value));
        }
        self.within_depth(depth, token)?;
        let value = Interpreter(Some(&wbp_model::Theme::new(String::new(), named))).look_up_all(written);
        let value =
            value.map_err(|misfit| report_misfit(&misfit, &written.span, Some(self.names), self.report)).ok()?;
        self.within_bytes(&value, token).map(|()| Resolved { value, depth })
    }

    fn within_depth(&mut self, depth: usize, token: &Token) -> Option<()> {
        if depth > TOKEN_DEPTH && !std::mem::replace(&mut self.is_too_deep, true) {
            let message = format!("tokens name each other more than {TOKEN_DEPTH} deep");
            self.report.error(Code::TooLarge, &token.name.span, message);
        }
        (depth <= TOKEN_DEPTH).then_some(())
    }

    fn within_bytes(&mut self, value: &Literal, token: &Token) -> Option<()> {
        if value.bytes() > TOKEN_BYTES {
            self.report.error(
                Code::TooLarge,
                &token.value.span,
                format!("the value has more than {TOKEN_BYTES} bytes"),
            );
            return None;
        }
        Some(())
    }
}
