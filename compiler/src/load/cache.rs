//! The units and themes that have been loaded.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Theme, Unit};

/// Units and themes by the identity of their files. Clones share them, and must serve loaders of one resolver and detail.
#[derive(Clone, Debug, Default)]
pub struct Cache(Arc<Mutex<Loaded>>);

#[derive(Debug, Default)]
struct Loaded {
    units: HashMap<PathBuf, Arc<Unit>>,
    themes: HashMap<PathBuf, Arc<Theme>>,
}

/// What a [`Cache`] held at one time. It tells which of the units and themes that were loaded earlier are out of date.
#[derive(Debug)]
pub struct Cached {
    units: HashSet<*const Unit>,
    themes: HashSet<*const Theme>,
}

impl Cached {
    /// Whether loading its file would give this very unit.
    pub fn has_unit(&self, unit: &Arc<Unit>) -> bool {
        self.units.contains(&Arc::as_ptr(unit))
    }

    /// Likewise for a theme.
    pub fn has_theme(&self, theme: &Arc<Theme>) -> bool {
        self.themes.contains(&Arc::as_ptr(theme))
    }
}

impl Cache {
    /// What it holds now.
    pub fn cached(&self) -> Cached {
        let Loaded { units, themes } = &*self.loaded();
        Cached { units: units.values().map(Arc::as_ptr).collect(), themes: themes.values().map(Arc::as_ptr).collect() }
    }

    /// Forgets the files that have these identities, the units made from them, and those that may have missed them.
    pub fn evict(&self, identities: &[PathBuf]) {
        let Loaded { units, themes } = &mut *self.loaded();
        themes.retain(|identity, _| !identities.contains(identity));
        let changed: HashSet<_> = identities.iter().filter_map(|file| Some(Arc::as_ptr(units.get(file)?))).collect();
        let is_stale = |part: &Unit| {
            let theme = part.blueprint.theme.as_ref().and_then(|theme| theme.identity.as_ref());
            changed.contains(&std::ptr::from_ref(part))
                || !part.unused_files.is_empty()
                || theme.is_some_and(|theme| !themes.contains_key(theme))
        };
        // Finding a unit's parts reads all its widgets, and most units have no other.
        units.retain(|_, unit| if unit.depth > 1 { !unit.all().into_iter().any(is_stale) } else { !is_stale(unit) });
    }

    pub(super) fn get(&self, identity: &Path) -> Option<Arc<Unit>> {
        self.loaded().units.get(identity).cloned()
    }

    pub(super) fn insert(&self, identity: PathBuf, unit: &Arc<Unit>) {
        self.loaded().units.entry(identity).or_insert_with(|| Arc::clone(unit));
    }

    pub(super) fn theme(&self, identity: &Path) -> Option<Arc<Theme>> {
        self.loaded().themes.get(identity).cloned()
    }

    pub(super) fn insert_theme(&self, identity: PathBuf, theme: Theme) -> Arc<Theme> {
        Arc::clone(self.loaded().themes.entry(identity).or_insert_with(|| Arc::new(theme)))
    }

    fn loaded(&self) -> MutexGuard<'_, Loaded> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
