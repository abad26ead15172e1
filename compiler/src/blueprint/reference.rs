//! How a blueprint names another, or a class.

/// Another blueprint, or a class.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reference {
    /// A path from the referring file's folder. The file must exist.
    File(String),
    /// A class of another tool's, which may not be found.
    Class {
        /// Where that tool looks for it.
        package: String,
        /// Its name there.
        name: String,
        /// Whether it is written in code, and not generated from a blueprint.
        is_native: bool,
        /// What it is named for.
        usage: Usage,
    },
}

/// What a class is named for, which decides the redirects that apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Usage {
    /// As a parent, or as the type of something.
    Type,
    /// As the class of a placed widget.
    Instance,
}

impl Reference {
    /// The class at an asset's `path`.
    pub(crate) fn class(path: &wbp_unreal::asset::ObjectPath, usage: Usage) -> Self {
        Self::Class {
            package: path.package.clone(),
            name: path.name.clone(),
            is_native: path.module().is_some(),
            usage,
        }
    }

    /// Whether it names a class that is written in code.
    pub fn is_native(&self) -> bool {
        matches!(self, Self::Class { is_native: true, .. })
    }
}

impl std::fmt::Display for Reference {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::File(path) => f.write_str(path),
            Self::Class { package, name, .. } => write!(f, "{package}.{name}"),
        }
    }
}
