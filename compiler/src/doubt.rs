//! Why a fault that would be an error is only a warning.

use std::fmt;

use wbp_model::name::Quoted;

use crate::{Diagnostic, Severity};

/// What comes between a message and the doubt that softened it.
const LEAD_IN: &str = " (only a warning, because ";

/// Something that the files do not decide. It displays as a clause that can follow "because".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A Rust field or struct is under `#[cfg]`.
    Cfg,
    /// A C++ declaration is under an `#if` that its header does not decide.
    If,
    /// A property's name ends in `_DEPRECATED`.
    Deprecated,
    /// A property's type could not be made out.
    UnreadType,
    /// Several headers declare the class of this name, and they disagree.
    Namesakes(String),
    /// The asset lies in no `Content` folder.
    Unmounted,
    /// The module or plugin of this name is not in the project, but something there is named like a part of it.
    Elsewhere(String),
    /// The class of this name is not in the module that the asset names, but in another.
    OtherModule(String),
    /// It takes more than one redirect to reach the class of this path.
    RedirectChain(String),
    /// Some of the source of the module of this name may not have been read.
    PartialModule(String),
    /// The C++ file of this name registers redirects.
    CodeRedirects(String),
    /// The constructor of the class of this name decides whether a widget is a variable.
    Constructor(String),
    /// The base class or interface of this name is neither in the project nor known as the engine's.
    UnknownBase(String),
    /// A function library that is a blueprint has the function, and the editor looks there if it is loaded.
    LibraryFunction,
    /// The engine that saved the asset may accept what later ones reject.
    OlderEngine,
}

impl Doubt {
    /// Turns an error into a warning that names this doubt.
    pub fn soften(&self, diagnostic: &mut Diagnostic) {
        if diagnostic.is_error() {
            diagnostic.severity = Severity::Warning;
            diagnostic.message += &format!("{LEAD_IN}{self})");
        }
    }

    /// A message as it was before any doubt softened it.
    pub fn strip(message: &str) -> &str {
        message.split_once(LEAD_IN).map_or(message, |(before, _)| before)
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cfg => f.write_str("`#[cfg]` may leave this code out"),
            Self::If => f.write_str("it depends on an `#if` that the header does not decide"),
            Self::Deprecated => f.write_str("the property is deprecated"),
            Self::UnreadType => f.write_str("the property's type could not be made out"),
            Self::Namesakes(class) => write!(f, "more than one class may be {}", Quoted(class)),
            Self::Unmounted => f.write_str("the asset is outside the `Content` folders, where Unreal never loads it"),
            Self::Elsewhere(name) => write!(f, "{} may lie outside the project", Quoted(name)),
            Self::OtherModule(class) => write!(f, "{} is not in the module that the asset names", Quoted(class)),
            Self::RedirectChain(class) => write!(f, "a chain of redirects leads to {}", Quoted(class)),
            Self::PartialModule(module) => write!(f, "some headers of {} may not be here", Quoted(module)),
            Self::CodeRedirects(file) => write!(f, "{} may redirect it in code", Quoted(file)),
            Self::UnknownBase(class) => write!(f, "it may have moved to the base {}, which is not here", Quoted(class)),
            Self::OlderEngine => f.write_str("the older Unreal that saved the asset may accept it"),
            Self::LibraryFunction => f.write_str("a blueprint library has such a function, which the editor may use"),
            Self::Constructor(class) => write!(f, "{} may turn its widgets' variables off", Quoted(class)),
        }
    }
}
