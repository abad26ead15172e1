//! Renames recorded in a project's `.ini` files.

use wbp_model::name;
use wbp_unreal::NATIVE_PREFIX;
use wbp_unreal::asset::ObjectPath;
use wbp_unreal::config::{self, Redirect};

use crate::blueprint::Reference;

/// The renames of classes and packages.
#[derive(Default)]
pub struct Redirects(Vec<Redirect>);

impl Redirects {
    /// Adds those in the text of an `.ini` file.
    pub fn add(&mut self, config: &str) {
        self.0.extend(config::redirects(config));
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `class`, then each name that it has been given since. A cycle ends where it would repeat.
    pub fn follow(&self, class: &Reference) -> Vec<ObjectPath> {
        const MOST: usize = 32;
        let Reference::Class { package, name, .. } = class else { return Vec::new() };
        let mut names = vec![ObjectPath::new(package, name)];
        while let Some(current) = names.last().filter(|_| names.len() < MOST) {
            let is_new = |next: &ObjectPath| !names.iter().any(|seen| is_same(seen, next));
            // A class's own redirect is more telling than its package's.
            let steps = |of_class| self.0.iter().filter(move |each| matches!(each, Redirect::Class { .. }) == of_class);
            let Some(next) = steps(true).chain(steps(false)).filter_map(|each| apply(each, current)).find(is_new)
            else {
                break;
            };
            names.push(next);
        }
        names
    }
}

fn is_same(a: &ObjectPath, b: &ObjectPath) -> bool {
    name::same(&a.package, &b.package) && name::same(&a.name, &b.name)
}

fn apply(redirect: &Redirect, class: &ObjectPath) -> Option<ObjectPath> {
    let moved = |package: &str| ObjectPath::new(package, &class.name);
    match redirect {
        Redirect::Class { old, new, substring: true } => {
            let renamed = match old.starts_with('/') {
                true => replace(&class.to_string(), old, new)?,
                false => format!("{}.{}", class.package, replace(&class.name, old, new)?),
            };
            renamed.rsplit_once('.').map(|(package, name)| ObjectPath::new(package, name))
        }
        Redirect::Class { old, new, .. } => {
            let (old_package, old_name) = split(old);
            let matches = name::same(old_name, &class.name)
                && old_package.is_none_or(|old| name::same(&package(old), &class.package));
            let (new_package, new_name) = split(new);
            matches.then(|| ObjectPath::new(&new_package.map_or_else(|| class.package.clone(), package), new_name))
        }
        Redirect::Package { old, new, substring: true } => Some(moved(&replace(&class.package, old, new)?)),
        Redirect::Package { old, new, .. } | Redirect::GameName { old, new } => {
            name::same(&package(old), &class.package).then(|| moved(&package(new)))
        }
    }
}

/// `text` with its first `old`, in any letter case, replaced.
fn replace(text: &str, old: &str, new: &str) -> Option<String> {
    let start = text.to_ascii_lowercase().find(&old.to_ascii_lowercase())?;
    Some(format!("{}{new}{}", &text[..start], &text[start + old.len()..]))
}

/// The package, if one is given, and the name.
fn split(path: &str) -> (Option<&str>, &str) {
    path.rsplit_once('.').map_or((None, path), |(package, name)| (Some(package), name))
}

/// A bare name is that of a C++ module.
fn package(name: &str) -> String {
    if name.starts_with('/') { name.to_owned() } else { format!("{NATIVE_PREFIX}{name}") }
}
