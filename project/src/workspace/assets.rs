//! Keeps Unreal's assets checked.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::graph::Uses;
use wbp_compiler::paths::slashed;

use super::{Group, Survey};
use crate::unreal::{self, Memory};
use crate::{Findings, Pair, Vfs};

#[derive(Default)]
pub struct Checks {
    memory: Memory,
    /// By the name of the asset. `None` until all have been checked, and whenever they must be again.
    groups: Option<BTreeMap<String, Group>>,
    /// The headers to read again.
    edited: BTreeSet<PathBuf>,
    /// The assets that have a Rust struct, and so may need no check of their own.
    bound: HashSet<PathBuf>,
    /// Whether a change may bear on other assets than the known users of a header.
    needs_full_check: bool,
}

impl Checks {
    pub fn set_open(&mut self, header: &Path, is_open: bool) {
        _ = if is_open { self.memory.open.insert(header.to_owned()) } else { self.memory.open.remove(header) };
    }

    pub fn edited(&mut self, header: &Path) {
        self.edited.insert(header.to_owned());
    }

    pub fn check_all_later(&mut self) {
        self.needs_full_check = true;
    }

    pub fn needs_full_check(&self) -> bool {
        self.needs_full_check
    }

    /// Has the next refresh check every asset.
    pub fn check_all_next(&mut self) {
        self.groups = None;
    }

    pub fn refresh(&mut self, vfs: &Vfs, survey: &Survey, bound: HashSet<PathBuf>) {
        let Some(scope) = &survey.scope else { return };
        let (mut users, edited) = (HashSet::new(), std::mem::take(&mut self.edited));
        self.needs_full_check |= self.bound != bound;
        self.bound = bound;
        for header in &edited {
            self.needs_full_check |= self.memory.reread(vfs, header);
            users.extend(self.memory.users(header));
        }
        if self.groups.is_none() {
            self.needs_full_check = false;
            self.memory.forget_assets();
        } else if users.is_empty() {
            return;
        }
        self.memory.only = self.groups.is_some().then(|| users.clone());
        let (listing, included) = (&survey.listing, &survey.included);
        let mut findings = unreal::check(vfs, listing, included, scope, &self.bound, Some(&self.memory), &|_| {});
        let groups = self.groups.get_or_insert_default();
        for path in users.iter().map(Path::new).chain(edited.iter().map(PathBuf::as_path)) {
            // Only a check of every asset gives such advice, so what the last one gave stands.
            let old = groups.remove(&slashed(vfs.shown(path))).unwrap_or_default();
            findings.list.extend(old.iter().filter(|each| Uses::are_needed(&[each.diagnostic.code])).cloned());
        }
        findings.tidy();
        let mut by_asset = BTreeMap::<_, Findings>::new();
        findings.list.into_iter().for_each(|each| by_asset.entry(each.blueprint.clone()).or_default().list.push(each));
        groups.extend(by_asset.into_iter().map(|(asset, findings)| (asset, survey.group(findings))));
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().flat_map(BTreeMap::values)
    }

    pub fn pairs(&self) -> Vec<Arc<Pair>> {
        self.memory.pairs()
    }
}
