//! Which files the user asked about.

use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::failure::Failure;
use crate::paths;

/// The paths from the command line, less what `--exclude` matches. Files outside it may still be read as context.
pub struct Scope {
    pub paths: Vec<PathBuf>,
    excluded: Gitignore,
}

impl Scope {
    pub fn new(paths: &[PathBuf], excluded: &[String]) -> Result<Self, Failure> {
        let mut globs = GitignoreBuilder::new("");
        globs.case_insensitive(true)?;
        for glob in excluded {
            // Windows completes a path with `\`, which a glob would take for an escape.
            globs.add_line(None, paths::slashed(Path::new(glob)).trim_start_matches("./"))?;
        }
        let mut paths = paths.iter().map(|path| paths::resolve(path)).collect::<Result<Vec<_>, _>>()?;
        paths.sort();
        paths.dedup();
        Ok(Self { paths, excluded: globs.build()? })
    }

    pub fn holds(&self, file: &Path) -> bool {
        self.paths.iter().any(|path| file.starts_with(path)) && !self.excludes(file)
    }

    /// Whether the file was named itself, and not just its folder.
    pub fn names(&self, file: &Path) -> bool {
        self.paths.iter().any(|path| path.as_os_str() == file.as_os_str())
    }

    /// A glob matches from the current folder, or from any of the folders asked about.
    pub fn excludes(&self, file: &Path) -> bool {
        if self.excluded.is_empty() {
            return false;
        }
        let from_paths = self.paths.iter().filter_map(|path| file.strip_prefix(path).ok());
        let mut forms = from_paths.chain([paths::shown(file)]).chain(file.file_name().map(Path::new));
        forms.any(|form| form.is_relative() && self.excluded.matched_path_or_any_parents(form, false).is_ignore())
    }
}
