//! The faults that a project has chosen to live with for now.
//!
//! A fault is known by its code, severity, blueprint and name, so moving code or rewording a message does not revive it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::output::{self, Finding};
use crate::paths;

/// The output of `--format json` has this shape too.
#[derive(Serialize, Deserialize)]
struct File {
    diagnostics: Vec<Entry>,
}

#[derive(Serialize, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// From the baseline's folder.
    blueprint: String,
    code: String,
    name: Option<String>,
    /// So that a warning which becomes an error is reported again.
    severity: String,
}

pub struct Baseline(pub PathBuf);

impl Baseline {
    pub fn write(&self, findings: &[Finding]) -> Result<(), Failure> {
        let mut diagnostics: Vec<_> = findings.iter().map(|finding| self.entry(finding)).collect();
        diagnostics.sort();
        let mut bytes = Vec::new();
        output::json::write(&mut bytes, &File { diagnostics })?;
        output::save(&self.0, &bytes)
    }

    /// Drops the findings that it lists, each as often as it lists them. Returns how many it dropped.
    pub fn subtract(&self, findings: &mut Vec<Finding>) -> Result<usize, Failure> {
        let failure = |cause: String| Failure::Baseline { path: self.0.clone(), cause };
        let bytes = std::fs::read(&self.0).map_err(|cause| failure(cause.to_string()))?;
        let file: File =
            serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|cause| failure(cause.to_string()))?;
        let mut left = BTreeMap::<_, usize>::new();
        file.diagnostics.into_iter().for_each(|entry| *left.entry(entry).or_default() += 1);
        let mut spend =
            |entry: &Entry| left.get_mut(entry).filter(|count| **count > 0).map(|count| *count -= 1).is_some();
        let before = findings.len();
        findings.retain(|finding| {
            let entry = self.entry(finding);
            !spend(&entry) && !spend(&Entry { blueprint: finding.blueprint.clone(), ..entry })
        });
        Ok(before - findings.len())
    }

    fn entry(&self, Finding { blueprint, diagnostic }: &Finding) -> Entry {
        let blueprint = paths::between(self.0.parent().unwrap_or(Path::new("")), Path::new(blueprint));
        Entry {
            blueprint,
            code: diagnostic.code.to_string(),
            name: diagnostic.name.clone(),
            severity: diagnostic.severity.name().to_owned(),
        }
    }
}
