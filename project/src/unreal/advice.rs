//! Drops the advice that the rest of a project proves wrong.

use std::collections::HashSet;
use std::path::Path;

use rayon::prelude::*;
use wbp_model::code::Code;
use wbp_model::name;

use super::checker::Batch;
use super::layout::ProjectFiles;
use super::modules::Modules;
use crate::{Findings, Vfs};

/// The findings of all of a project's `batches`, less that advice.
pub fn confirm(vfs: &Vfs, files: &ProjectFiles<'_>, modules: &Modules<'_>, batches: Vec<Batch>) -> Findings {
    let Batch { mut findings, mut uses } = Batch::default();
    for batch in batches {
        findings.append(batch.findings);
        uses.append(batch.uses);
    }
    let unused = findings.list.iter().map(|each| &each.diagnostic).filter(|each| each.code == Code::UnusedAnimation);
    let unused: HashSet<_> = unused.filter_map(|each| each.name.as_deref().map(name::fold)).collect();
    if !unused.is_empty() {
        let sources: Vec<_> =
            files.headers.iter().map(|&header| header.to_owned()).chain(modules.cpp_files()).collect();
        let used: Vec<_> = sources.par_iter().flat_map_iter(|source| words_among(vfs, source, &unused)).collect();
        used.iter().for_each(|word| uses.add_word(word));
    }
    findings.list.retain_mut(|each| uses.confirm(&mut each.diagnostic));
    findings
}

/// The words of a source file that are `wanted`, which are in lower case.
fn words_among(vfs: &Vfs, source: &Path, wanted: &HashSet<String>) -> HashSet<String> {
    let source = vfs.decode(source, &vfs.read_start(source).unwrap_or_default());
    let text = name::fold(source.text().unwrap_or_default());
    // A name in a string may have spaces.
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_').chain(text.split('"'));
    words.filter(|word| wanted.contains(*word)).map(str::to_owned).collect()
}
