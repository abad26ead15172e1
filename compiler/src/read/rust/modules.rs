//! Finds the files that a Rust file brings into its crate, by rustc's rules for `mod`, `#[path]` and `include!`.
//!
//! It reads tokens and not syntax, so it sees into `cfg_if!` and its like, and past what syn cannot parse.

use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::{AttrStyle, Attribute, Expr, ExprLit, Lit, LitStr};

use super::cfg::{self, Expanded};
use super::{depth, parse};

/// Inline modules with several `path`s multiply the folders to search.
const MOST_FOLDERS: usize = 16;

/// A file of a crate. It need not exist.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Module {
    /// Where it is.
    pub file: PathBuf,
    /// The folder beside it that holds its submodules, as `a` does for `a.rs`. A crate root and a `mod.rs` have none.
    pub subfolder: Option<String>,
    /// Whether a `cfg` may leave it out.
    pub is_conditional: bool,
}

impl Module {
    /// The root of a crate.
    pub fn root(file: PathBuf) -> Self {
        Self { file, subfolder: None, is_conditional: false }
    }

    /// Every file that its `text` may bring in.
    pub fn submodules(&self, text: &str) -> Vec<Self> {
        let Some(tokens) = Some(text).filter(|text| may_declare(text)).and_then(|text| parse::lex(text).ok()) else {
            return Vec::new();
        };
        let beside = self.file.parent().unwrap_or(Path::new(""));
        let below = self.subfolder.as_ref().map_or_else(|| beside.to_owned(), |name| beside.join(name));
        let folders = [Folders { of_paths: beside.to_owned(), of_names: below }];
        let mut finder = Finder { beside, found: Vec::new() };
        finder.scan(tokens, Context { folders: &folders, is_conditional: self.is_conditional, depth: 0 });
        finder.found
    }
}

/// Most files have at most a `mod tests { … }`, and need not be lexed.
fn may_declare(text: &str) -> bool {
    let ends_in_semicolon = |rest: &str| {
        rest.starts_with(char::is_whitespace) && rest.chars().find(|c| matches!(c, ';' | '{')) != Some('{')
    };
    text.contains("include!") || text.split("mod").skip(1).any(ends_in_semicolon)
}

/// Where a module's `#[path]`s start, and where it keeps the submodules that have none.
struct Folders {
    of_paths: PathBuf,
    of_names: PathBuf,
}

#[derive(Clone, Copy)]
struct Context<'a> {
    folders: &'a [Folders],
    is_conditional: bool,
    depth: usize,
}

struct Finder<'a> {
    /// The folder of the file that is being read.
    beside: &'a Path,
    found: Vec<Module>,
}

impl Finder<'_> {
    fn scan(&mut self, tokens: TokenStream, mut outer: Context<'_>) {
        use TokenTree::{Group, Ident, Punct};
        outer.depth += 1;
        if outer.depth > depth::BRACKETS {
            return;
        }
        let tokens: Vec<_> = tokens.into_iter().collect();
        let (inner_attrs, mut rest) = inner_attributes(&tokens);
        outer.is_conditional |= inner_attrs.iter().any(Expanded::is_gate);
        // Those of the item that is being read.
        let (mut attrs, mut context) = (Vec::new(), outer);
        while let [first, after @ ..] = rest {
            rest = after;
            let is_brace = |group: &proc_macro2::Group| group.delimiter() == Delimiter::Brace;
            let last = match (first, after) {
                (Punct(_), [Group(group), after @ ..]) if is_mark(first, '#') => {
                    let new = attribute(group);
                    context.is_conditional |= new.iter().any(Expanded::is_gate);
                    attrs.extend(new);
                    rest = after;
                    continue;
                }
                (Ident(word), [Ident(name), end, after @ ..]) if word == "mod" => {
                    let name = name.unraw().to_string();
                    match end {
                        Group(body) => self.inline(&name, std::mem::take(&mut attrs), body, context),
                        _ if is_mark(end, ';') => self.outline(&name, &std::mem::take(&mut attrs), context),
                        _ => {}
                    }
                    rest = after;
                    end
                }
                (Ident(name), [bang, last @ Group(body), after @ ..]) if is_mark(bang, '!') => {
                    self.invocation(&name.to_string(), body, context);
                    rest = after;
                    last
                }
                (Group(group), _) => {
                    self.scan(group.stream(), context);
                    first
                }
                _ => first,
            };
            if is_mark(last, ';') || matches!(last, Group(group) if is_brace(group)) {
                (attrs, context) = (Vec::new(), outer);
            }
        }
    }

    /// `mod name;`
    fn outline(&mut self, name: &str, attrs: &[Expanded], context: Context<'_>) {
        let places = places(attrs);
        let is_conditional = context.is_conditional || places.len() > 1 || context.folders.len() > 1;
        for (folders, place) in context.folders.iter().flat_map(|each| places.iter().map(move |place| (each, place))) {
            let mut add = |file, subfolder| self.found.push(Module { file, subfolder, is_conditional });
            match place {
                Some(path) => add(folders.of_paths.join(path), None),
                None => {
                    add(folders.of_names.join(format!("{name}.rs")), Some(name.to_owned()));
                    add(folders.of_names.join(name).join("mod.rs"), None);
                }
            }
        }
    }

    /// `mod name { … }`, where a `path` names a folder.
    fn inline(&mut self, name: &str, mut attrs: Vec<Expanded>, body: &Group, context: Context<'_>) {
        attrs.extend(inner_attributes(&body.stream().into_iter().collect::<Vec<_>>()).0);
        let places = places(&attrs);
        let folders = context.folders.iter().flat_map(|outer| {
            places.iter().map(|place| {
                let folder = place.as_ref().map_or_else(|| outer.of_names.join(name), |path| outer.of_paths.join(path));
                Folders { of_paths: folder.clone(), of_names: folder }
            })
        });
        self.scan(body.stream(), Context { folders: &folders.take(MOST_FOLDERS).collect::<Vec<_>>(), ..context });
    }

    /// `name!(…)`. A macro that is given modules nearly always chooses between them.
    fn invocation(&mut self, name: &str, body: &Group, context: Context<'_>) {
        if name != "include" {
            self.scan(body.stream(), Context { is_conditional: true, ..context });
        } else if let Some(first @ TokenTree::Literal(_)) = body.stream().into_iter().next()
            && let Ok(path) = syn::parse2::<LitStr>(first.into())
        {
            let file = self.beside.join(path.value());
            self.found.push(Module { file, subfolder: None, is_conditional: context.is_conditional });
        }
    }
}

/// Each `path` that may be the first to apply, and `None` if none may.
fn places(attrs: &[Expanded]) -> Vec<Option<String>> {
    let mut places = Vec::new();
    for each in attrs.iter().filter(|each| each.is("path")) {
        let value = each.attr.meta.require_name_value().map(|pair| &pair.value);
        let Ok(Expr::Lit(ExprLit { lit: Lit::Str(path), .. })) = value else { continue };
        places.push(Some(path.value()));
        if !each.is_conditional() {
            return places;
        }
    }
    places.push(None);
    places
}

/// The `#![…]` that `tokens` start with, and the tokens after them.
fn inner_attributes(mut tokens: &[TokenTree]) -> (Vec<Expanded>, &[TokenTree]) {
    let mut attrs = Vec::new();
    while let [pound, bang, TokenTree::Group(group), rest @ ..] = tokens
        && is_mark(pound, '#')
        && is_mark(bang, '!')
    {
        attrs.extend(attribute(group));
        tokens = rest;
    }
    (attrs, tokens)
}

fn attribute(brackets: &Group) -> Vec<Expanded> {
    let meta = depth::check(&brackets.stream()).and_then(|()| syn::parse2(brackets.stream()));
    let (pound_token, bracket_token) = Default::default();
    cfg::expand(&meta.ok().map(|meta| Attribute { pound_token, style: AttrStyle::Outer, bracket_token, meta }))
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
