//! What one check of Unreal's projects leaves for the next, so that an edit of a header rechecks only its users.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wbp_compiler::read::cpp::Class;

use super::headers;
use super::project::AssetCache;
use crate::{Pair, Vfs};

/// Paths are keyed by their bytes, which hash far faster than their components.
#[derive(Default)]
pub struct Memory {
    /// The assets to check. With `None`, it is all of them.
    pub only: Option<HashSet<OsString>>,
    /// The headers for whose users a [`Pair`] is kept.
    pub open: HashSet<PathBuf>,
    headers: Mutex<HashMap<OsString, Vec<Arc<Class>>>>,
    /// By the index of the project.
    asset_cache: Mutex<HashMap<usize, Arc<AssetCache>>>,
    /// The assets that use each header, or did since all were last checked.
    users: Mutex<HashMap<OsString, HashSet<OsString>>>,
    pairs: Mutex<BTreeMap<PathBuf, Arc<Pair>>>,
}

impl Memory {
    /// Reads a header again, and tells whether it declares other types than it did.
    pub fn reread(&mut self, vfs: &Vfs, header: &Path) -> bool {
        let names = |classes: Vec<Arc<Class>>| classes.iter().map(|it| (it.kind, it.name.value.clone())).collect();
        let before: Vec<_> = names(lock(&self.headers).remove(header.as_os_str()).unwrap_or_default());
        before != names(self.classes(vfs, header).unwrap_or_default())
    }

    /// Forgets all that came from assets and redirects.
    pub fn forget_assets(&mut self) {
        (self.asset_cache, self.users, self.pairs) = Default::default();
    }

    pub fn users(&self, header: &Path) -> HashSet<OsString> {
        lock(&self.users).get(header.as_os_str()).cloned().unwrap_or_default()
    }

    pub fn pairs(&self) -> Vec<Arc<Pair>> {
        lock(&self.pairs).values().cloned().collect()
    }

    pub(super) fn classes(&self, vfs: &Vfs, header: &Path) -> io::Result<Vec<Arc<Class>>> {
        let known = lock(&self.headers).get(header.as_os_str()).cloned();
        known.map_or_else(
            || {
                headers::classes(vfs, header)
                    .inspect(|read| drop(lock(&self.headers).insert(header.into(), read.clone())))
            },
            Ok,
        )
    }

    pub(super) fn asset_cache(&self, project: usize) -> Arc<AssetCache> {
        Arc::clone(lock(&self.asset_cache).entry(project).or_default())
    }

    /// Notes that an asset was checked, by way of `headers`.
    pub(super) fn note(&self, asset: &Path, headers: &HashSet<OsString>, pair: Option<Pair>) {
        let mut users = lock(&self.users);
        headers.iter().for_each(|header| _ = users.entry(header.clone()).or_default().insert(asset.into()));
        let is_open = |header: &OsStr| self.open.contains(Path::new(header));
        match pair.filter(|_| headers.iter().any(|header| is_open(header))) {
            Some(pair) => lock(&self.pairs).insert(asset.to_owned(), Arc::new(pair)),
            None => lock(&self.pairs).remove(asset),
        };
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
