//! `--fix`.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use wbp_compiler::Edit;

use crate::failure::Failure;
use crate::output::Finding;
use crate::{disk, text};

/// Applies the findings' edits to the files that `may_edit`. Returns how many it made, and why any others failed.
pub fn apply(findings: &[Finding], may_edit: impl Fn(&Path) -> bool) -> (usize, Vec<Failure>) {
    let mut by_file = BTreeMap::<&Path, Vec<&Edit>>::new();
    for edit in findings.iter().flat_map(|finding| &finding.diagnostic.edits) {
        // Every blueprint of one class asks for the same edit.
        let edits = by_file.entry(edit.span.source.path()).or_default();
        if !edits.contains(&edit) {
            edits.push(edit);
        }
    }
    let (mut count, mut failures) = (0, Vec::new());
    for (path, edits) in by_file.into_iter().filter(|(path, _)| may_edit(path)) {
        let changed = || io::Error::other("it changed while it was being checked");
        let edited = std::fs::read(path).and_then(|bytes| text::insert(&bytes, &edits).ok_or_else(changed));
        match edited
            .map_err(|cause| Failure::Save { path: path.to_owned(), cause })
            .and_then(|bytes| disk::save(path, &bytes))
        {
            Ok(()) => count += edits.len(),
            Err(failure) => failures.push(failure),
        }
    }
    (count, failures)
}
