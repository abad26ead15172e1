//! A project's C++ classes, by name.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use wbp_model::name;

use super::header::Class;

/// The classes of some headers. The `.Build.cs` files around those are looked for on disk.
#[derive(Default)]
pub struct Classes<'a> {
    by_name: HashMap<String, Vec<Declared<'a>>>,
    /// The modules that each folder has a `.Build.cs` for, as far as they have been asked for.
    modules: Mutex<HashMap<PathBuf, Vec<String>>>,
}

pub struct Declared<'a> {
    pub class: Class,
    pub header: &'a Path,
}

impl<'a> Classes<'a> {
    /// Adds a class that `header` declares.
    pub fn add(&mut self, class: Class, header: &'a Path) {
        let namesakes = self.by_name.entry(name::fold(&class.name)).or_default();
        // Links can lead to one header by two ways.
        let is_twin = |other: &Declared<'_>| {
            other.header != header && other.header.canonicalize().ok() == header.canonicalize().ok()
        };
        if !namesakes.first().is_some_and(is_twin) {
            namesakes.push(Declared { class, header });
        }
    }

    /// The class of this name, and whether it is surely the one meant. Namesakes are told apart by `module`, or
    /// else by which lies nearest to the header `from`.
    pub(super) fn find(&self, name: &str, module: Option<&str>, from: Option<&Path>) -> Option<(&Declared<'a>, bool)> {
        let namesakes = self.by_name.get(&name::fold(name))?;
        let closeness = |each: &Declared<'_>| {
            let shared = from.map(|from| from.iter().zip(each.header).take_while(|(a, b)| a == b).count());
            (module.is_some_and(|module| each.lies_in(module)), shared)
        };
        let (best, is_alone) = match &namesakes[..] {
            [only] => (only, true),
            _ => {
                let best = namesakes.iter().rev().max_by_key(|each| closeness(each))?;
                (best, namesakes.iter().filter(|each| closeness(each) == closeness(best)).count() == 1)
            }
        };
        Some((best, is_alone && !best.class.conditional && module.is_none_or(|module| self.may_hold(module, best))))
    }

    /// A class of another module may only share its name with one from a plugin that is not there.
    fn may_hold(&self, module: &str, class: &Declared<'a>) -> bool {
        let verdict = |folder: &Path| {
            let mut known = self.modules.lock().unwrap_or_else(PoisonError::into_inner);
            let modules = known.entry(folder.to_owned()).or_insert_with(|| modules_in(folder));
            (!modules.is_empty()).then(|| modules.iter().any(|each| name::same(each, module)))
        };
        class.lies_in(module) || class.folders().find_map(verdict).unwrap_or(true)
    }
}

impl Declared<'_> {
    /// The folders around the header that can be a module's. The project's own is often named like one, and is not.
    fn folders(&self) -> impl Iterator<Item = &Path> {
        self.header.ancestors().skip(1).take_while(|folder| !is_named(folder, "Source"))
    }

    fn lies_in(&self, module: &str) -> bool {
        self.folders().any(|folder| is_named(folder, module))
    }
}

fn is_named(folder: &Path, name: &str) -> bool {
    folder.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

fn modules_in(folder: &Path) -> Vec<String> {
    let names = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    names.filter_map(|file| Some(name::fold(file.to_str()?).strip_suffix(".build.cs")?.to_owned())).collect()
}
