//! Which packages compile a Rust file, found by following `mod` from the root of each crate.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use wbp_compiler::read::rust::Module;

use super::manifest::Manifest;
use crate::walk::{Listing, Role};
use crate::{Vfs, paths};

/// A package that compiles a file.
#[derive(Clone)]
pub struct Owner {
    pub package: PathBuf,
    /// Whether a `cfg` lies on every way to the file.
    pub is_conditional: bool,
}

/// The modules of the packages that have been asked about so far.
pub struct Crates<'a> {
    vfs: &'a Vfs,
    /// For each file's real path, whether each package that compiles it does so only conditionally.
    owners: HashMap<PathBuf, BTreeMap<PathBuf, bool>>,
    /// The files of each package.
    packages: HashMap<PathBuf, BTreeSet<PathBuf>>,
    /// The folders that were searched for a workspace.
    searched: HashSet<PathBuf>,
}

impl<'a> Crates<'a> {
    /// Starts with the packages around `files`.
    pub fn around<'f>(vfs: &'a Vfs, files: impl Iterator<Item = &'f Path>) -> Self {
        let mut crates = Self { vfs, owners: HashMap::new(), packages: HashMap::new(), searched: HashSet::new() };
        crates.add_packages(files);
        crates
    }

    /// The files that the chosen packages compile, wherever those lie, and that are not among `listed` by any path.
    pub fn modules_beyond<'f>(
        &self,
        listed: impl Iterator<Item = &'f Path>,
        is_chosen: impl Fn(&Path) -> bool,
    ) -> Vec<PathBuf> {
        let mut known: HashSet<_> = listed.filter_map(|file| self.vfs.real(file).ok()).collect();
        let chosen = self.packages.iter().filter(|(package, _)| is_chosen(package));
        let modules: BTreeSet<_> = chosen.flat_map(|(_, files)| files).collect();
        modules.into_iter().filter(|file| self.vfs.real(file).is_ok_and(|real| known.insert(real))).cloned().collect()
    }

    /// A file that no `mod` leads to may be one that a macro declares, so it goes to the package around it.
    pub fn owners(&mut self, file: &Path) -> Vec<Owner> {
        let real = self.vfs.real(file).unwrap_or_else(|_| file.to_owned());
        if !self.owners.contains_key(&real) {
            self.add_workspace(file);
        }
        let owner = |package: &Path, is_conditional| Owner { package: package.to_owned(), is_conditional };
        let has_this_path = |package: &Path| self.packages.get(package).is_some_and(|files| files.contains(file));
        match self.owners.get(&real) {
            Some(owners) => {
                // A file that is linked into several packages is met once by each of its paths.
                let is_known_path = owners.keys().any(|package| has_this_path(package));
                let owners = owners.iter().filter(|(package, _)| !is_known_path || has_this_path(package));
                owners.map(|(package, is_conditional)| owner(package, *is_conditional)).collect()
            }
            None => {
                paths::package_of(file).or(file.parent()).map(|package| owner(package, false)).into_iter().collect()
            }
        }
    }

    fn add_workspace(&mut self, file: &Path) {
        let mut unsearched = file.ancestors().skip(1).take_while(|folder| self.searched.insert(folder.to_path_buf()));
        if let Some(root) = unsearched.find(|folder| Manifest::of(self.vfs, folder).is_workspace()) {
            let mut listing = Listing::default();
            listing.add(self.vfs, root);
            self.add_packages(listing.of(Role::Rust).chain(listing.of(Role::Toml)));
        }
    }

    fn add_packages<'f>(&mut self, files: impl Iterator<Item = &'f Path>) {
        let mut folders = HashSet::new();
        for package in files.filter(|file| folders.insert(file.parent())).filter_map(paths::package_of) {
            if !self.packages.contains_key(package) {
                let files = self.follow_modules(package);
                self.packages.insert(package.to_owned(), files);
            }
        }
    }

    fn follow_modules(&mut self, package: &Path) -> BTreeSet<PathBuf> {
        let vfs = self.vfs;
        let mut pending: Vec<_> = Manifest::of(vfs, package).crate_roots().into_iter().map(Module::root).collect();
        let (mut files, mut seen) = (BTreeSet::new(), HashSet::new());
        while let Some(mut module) = pending.pop() {
            let Some(real) = vfs.is_file(&module.file).then(|| vfs.real(&module.file).ok()).flatten() else { continue };
            module.file = vfs.absolute(&module.file);
            // By real paths, so that a ring of modules ends even if it goes through a link.
            let folder = module.file.parent().and_then(|folder| vfs.real(folder).ok());
            if !seen.insert((real.clone(), folder, module.subfolder.clone(), module.is_conditional)) {
                continue;
            }
            *self.owners.entry(real).or_default().entry(package.to_owned()).or_insert(true) &= module.is_conditional;
            if let Ok(bytes) = vfs.read_start(&module.file) {
                pending.extend(module.submodules(vfs.decode(&module.file, &bytes).text().unwrap_or_default()));
            }
            files.insert(module.file);
        }
        files
    }
}
