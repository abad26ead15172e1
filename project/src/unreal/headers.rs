//! Reads many C++ headers at once.

use std::io;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use wbp_compiler::read::cpp::{self, Class, Classes};

use super::modules::Modules;
use crate::Vfs;

/// The types in one header.
pub fn classes(vfs: &Vfs, header: &Path) -> io::Result<Vec<Arc<Class>>> {
    Ok(vfs.read_if(header, cpp::may_declare_types)?.iter().flat_map(cpp::read).map(Arc::new).collect())
}

/// The types that `read` finds in them, and the headers that could not be read.
pub fn read<'a>(
    headers: &[&'a Path],
    modules: &'a Modules<'a>,
    read: impl Fn(&Path) -> io::Result<Vec<Arc<Class>>> + Sync,
) -> (Classes<'a>, Vec<(&'a Path, io::Error)>) {
    let outcomes: Vec<_> = headers.par_iter().map(|header| read(header)).collect();
    let (mut classes, mut failures) = (Classes::default(), Vec::new());
    for (&header, outcome) in headers.iter().zip(outcomes) {
        match outcome {
            Ok(declared) => declared.into_iter().for_each(|class| classes.add(class, header, modules.of(header))),
            Err(cause) => {
                modules.lacks(header);
                failures.push((header, cause));
            }
        }
    }
    (classes, failures)
}
