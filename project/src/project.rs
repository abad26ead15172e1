//! The entry point: one value from which files are checked, loaded, converted and edited.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::read::{Format, is_theme};
use wbp_compiler::{Alone, Cache, Diagnostic, Report, Theme, Unit};

use crate::convert::{self, Context, Converted};
use crate::edit::{self, Draft, EditScope, Notice, Save, Saved};
use crate::{Error, Findings, Progress, Scope, Vfs, check, unreal};

/// The files that can be reached from one folder, which may belong to any number of Cargo and Unreal projects.
///
/// ```
/// use std::path::{Path, PathBuf};
/// use wbp_project::{Project, Scope};
///
/// let folder = tempfile::tempdir()?;
/// let mut project = Project::open(folder.path());
/// project.set_text(Path::new("menu.wbp.toml"), Some("format = 1\nextends = 'gone.wbp.toml'".to_owned()));
/// let scope = Scope::new(project.vfs(), &[PathBuf::from(".")], &[])?;
/// let findings = project.check(&scope, &|_| {})?;
/// assert_eq!(findings.list[0].diagnostic.code.as_str(), "wbp::unreadable");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Project {
    vfs: Vfs,
    includes: Vec<PathBuf>,
    /// The blueprints that have been loaded as the derive loads them.
    cache: Cache,
}

/// Where the parent and the nested blueprints of an asset are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolve {
    /// Anywhere in its Unreal project, after redirects.
    InProject,
    /// Where the derive would look.
    AsDerive,
    /// Nowhere.
    Alone,
}

impl Project {
    /// A project whose relative paths start from `base`. No file is read yet.
    pub fn open(base: &Path) -> Self {
        Self { vfs: Vfs::new(base), includes: Vec::new(), cache: Cache::default() }
    }

    /// Its files.
    pub fn vfs(&self) -> &Vfs {
        &self.vfs
    }

    /// Adds a folder in which checks look for C++ classes and Unreal blueprints, without checking or fixing them.
    pub fn include(&mut self, folder: &Path) -> Result<(), Error> {
        self.includes.push(self.vfs.locate(folder)?);
        Ok(())
    }

    /// Makes `text` the content of a file, which need not be on disk. With `None`, the file is read from disk anew.
    pub fn set_text(&mut self, path: &Path, text: Option<String>) {
        let identity = self.vfs.set_text(path, text);
        self.cache.evict(&[identity]);
    }

    /// Checks each blueprint in `scope` against its struct or class. `on_progress` may be called from any thread.
    pub fn check(&self, scope: &Scope, on_progress: &(dyn Fn(Progress) + Sync)) -> Result<Findings, Error> {
        check::check(&self.vfs, &self.cache, scope, &self.includes, on_progress)
    }

    /// Loads a blueprint in full. Its faults are in the unit.
    pub fn load(&self, path: &Path, resolve: Resolve) -> Result<Arc<Unit>, Error> {
        let format = self.format_of(path)?;
        Ok(match resolve {
            Resolve::InProject if format == Format::Asset => unreal::load(&self.vfs, path, |_, unit| unit)?,
            Resolve::InProject | Resolve::AsDerive => self.vfs.loader().cache(&self.cache).load(path),
            Resolve::Alone => self.vfs.loader().resolver(&Alone).load(path),
        })
    }

    /// Loads a blueprint that must compile.
    pub fn compile(&self, path: &Path, resolve: Resolve) -> Result<Arc<Unit>, Error> {
        let unit = self.load(path, resolve)?;
        require_no_errors(&unit).map(|()| unit)
    }

    /// Loads a theme that must fit `unit`.
    pub fn theme_for(&self, path: &Path, unit: &Unit) -> Result<Arc<Theme>, Error> {
        self.vfs.require(path)?;
        if !is_theme(path) {
            return Err(Error::NotATheme(path.to_owned()));
        }
        let (theme, mut report) = (self.vfs.loader().cache(&self.cache).load_theme(path), Report::default());
        wbp_compiler::check_theme(unit, Some(&theme), &mut report);
        let errors: Vec<_> = report.finish().into_iter().filter(Diagnostic::is_error).collect();
        if errors.is_empty() { Ok(theme) } else { Err(Error::Faulty(errors)) }
    }

    /// Writes an asset as TOML. If the text will be saved in `folder`, it names nested blueprints by their paths.
    pub fn convert(&self, path: &Path, folder: Option<&Path>) -> Result<Converted, Error> {
        self.format_of(path)?;
        unreal::load(&self.vfs, path, |project, unit| {
            require_no_errors(&unit)?;
            let context = Context { kinds: project.nearest_kinds(&unit), folder: folder.map(|to| (&self.vfs, to)) };
            Ok(convert::convert_with(&unit, &context))
        })?
    }

    /// Starts an edit of the TOML blueprint or theme `file`, and of the files under `within` that depend on it.
    ///
    /// By default that is the folder of the outermost `Cargo.toml` in the file's repository, or else the repository.
    pub fn edit(&self, file: &Path, within: Option<&Path>) -> Result<EditScope, Error> {
        EditScope::new(&self.vfs, file, within)
    }

    /// Undoes each edit in `scope` that was killed half way, and removes what it left.
    pub fn recover(&mut self, scope: &Scope, notices: &mut Vec<Notice>) -> Result<(), Error> {
        self.cache = Cache::default();
        edit::recover(&self.vfs, &check::list(&self.vfs, scope)?, notices)
    }

    /// Makes the edits that `findings` offer. What `scope` excludes, or is only included, is someone else's to edit.
    pub fn fix(&mut self, scope: &Scope, findings: &Findings) -> Saved {
        let is_included = |file: &Path| self.includes.iter().any(|folder| file.starts_with(folder));
        let may_edit = |file: &Path| scope.holds(file) || !(scope.excludes(file) || is_included(file));
        let (draft, failures) = edit::fix(&self.vfs, findings, may_edit);
        let mut saved = self.save(&draft, Save::EachFile);
        saved.failures.splice(..0, failures);
        saved
    }

    /// Writes a draft to disk.
    pub fn save(&mut self, draft: &Draft, how: Save) -> Saved {
        let saved = edit::save(draft, how);
        let identities: Vec<_> = saved.files.iter().map(|file| self.vfs.set_text(file, None)).collect();
        self.cache.evict(&identities);
        saved
    }

    /// Writes one file, whole or not at all. It keeps its permissions, and a link to it stays a link.
    pub fn write(&self, path: &Path, content: &[u8]) -> Result<(), Error> {
        edit::write(&self.vfs, path, content)
    }

    fn format_of(&self, path: &Path) -> Result<Format, Error> {
        self.vfs.require(path)?;
        Format::of(path).filter(|_| self.vfs.is_file(path)).ok_or_else(|| Error::NotABlueprint(path.to_owned()))
    }
}

pub fn require_no_errors(unit: &Unit) -> Result<(), Error> {
    let errors = wbp_compiler::errors(unit);
    if errors.is_empty() { Ok(()) } else { Err(Error::Faulty(errors)) }
}
