//! Follows the disk. Not every editor reports changes there, so the server does not leave that to them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use wbp_compiler::paths::{plain, real};

/// Linux watches each folder of a tree apart in any case, so naming them leaves out `target` and its like.
const WATCHES_TREES: bool = !cfg!(target_os = "linux");

pub struct Watch {
    watcher: notify::Result<RecommendedWatcher>,
    /// The folders that matter, by their real paths.
    folders: BTreeMap<PathBuf, PathBuf>,
    /// The folders that have been asked for.
    known: BTreeSet<PathBuf>,
    /// Why some are not watched, until someone has been told.
    failure: Option<String>,
    has_failed: bool,
}

impl Watch {
    pub fn new(send: impl Fn(Event) + Send + 'static) -> Self {
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let is_written = |kind| kind == EventKind::Access(AccessKind::Close(AccessMode::Write));
            event.into_iter().filter(|event| !event.kind.is_access() || is_written(event.kind)).for_each(&send);
        });
        let failure = watcher.as_ref().err().map(ToString::to_string);
        Self { watcher, folders: BTreeMap::new(), known: BTreeSet::new(), has_failed: failure.is_some(), failure }
    }

    /// Watches these folders too, and tells whether any is new.
    pub fn add(&mut self, folders: BTreeSet<PathBuf>) -> bool {
        let (Ok(watcher), count) = (&mut self.watcher, self.known.len()) else { return false };
        for folder in folders {
            let Some(target) = (!self.known.contains(&folder)).then(|| real(&folder).ok()).flatten() else { continue };
            let is_covered = WATCHES_TREES && target.ancestors().any(|above| self.folders.contains_key(above));
            let mode = if WATCHES_TREES { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
            if !is_covered
                && let Err(error) = watcher.watch(&target, mode)
                && target.exists()
                && !std::mem::replace(&mut self.has_failed, true)
            {
                self.failure = Some(error.to_string());
            }
            self.known.insert(folder.clone());
            self.folders.entry(target).or_insert(folder);
        }
        self.known.len() > count
    }

    pub fn take_failure(&mut self) -> Option<String> {
        self.failure.take()
    }

    /// The paths that an event says have changed, by way of the folders that were asked for.
    pub fn paths(&mut self, event: Event) -> Vec<PathBuf> {
        let is_move = matches!(event.kind, EventKind::Modify(ModifyKind::Name(_)));
        let mut changed = Vec::new();
        for path in event.paths.into_iter().map(plain) {
            // Some systems report a folder as modified at each save inside it.
            if event.kind.is_modify() && !is_move && path.is_dir() {
                continue;
            }
            changed.extend(self.as_asked(&path));
            // The watch of a folder ends with it, even if another takes its name.
            if (is_move || event.kind.is_remove())
                && let Some(folder) = self.folders.remove(&path)
            {
                self.folders.retain(|target, _| !target.starts_with(&path));
                self.known.retain(|known| !known.starts_with(&folder));
            }
        }
        changed
    }

    fn as_asked(&self, path: &Path) -> Option<PathBuf> {
        self.folders.get(path).cloned().or_else(|| Some(self.folders.get(path.parent()?)?.join(path.file_name()?)))
    }
}
