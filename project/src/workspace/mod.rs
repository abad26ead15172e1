//! A folder that stays checked while its files change, as an editor needs.

mod assets;
mod fixes;
mod names;
mod structs;
mod survey;

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::paths::is_named;
use wbp_compiler::read::{Format, OnSyntaxError, is_theme, rust};
use wbp_compiler::{Cache, Theme, Unit};

pub use fixes::Fix;
use survey::Survey;

use crate::walk::{self, Role};
use crate::{Finding, Pair, Vfs, cargo, edit, missing_assets, paths, settings};

/// What was found by way of one blueprint, theme or struct. It stays the same `Arc` until that is checked again.
pub type Group = Arc<[Finding]>;

/// Drops the findings that one baseline lists.
pub type BaselineFilter = Box<dyn Fn(&mut Vec<Finding>)>;

/// Reads the baseline at an absolute path, or says why it cannot. The format of that file is the command's.
pub type ReadBaseline = fn(&Vfs, &Path) -> Result<BaselineFilter, String>;

/// The kinds of text that a workspace reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// A `.wbp.toml` file.
    Blueprint,
    /// A `.theme.toml` file.
    Theme,
    /// Rust.
    Rust,
    /// A C++ header.
    Header,
    /// A `wbp.toml`.
    Settings,
}

impl Language {
    /// The language that a file's name stands for.
    pub fn of(path: &Path) -> Option<Self> {
        match Role::of_file(path) {
            Some(Role::Toml) => Some(Self::Blueprint),
            Some(Role::Theme) => Some(Self::Theme),
            Some(Role::Rust) => Some(Self::Rust),
            Some(Role::Header) => Some(Self::Header),
            _ => is_named(path, settings::FILE_NAME).then_some(Self::Settings),
        }
    }

    /// Whether it is one of the two that a designer writes.
    pub fn is_blueprint_or_theme(self) -> bool {
        matches!(self, Self::Blueprint | Self::Theme)
    }
}

/// Finds what a check of one folder would, and after a change checks only what that bears on.
///
/// Unlike a check, it reads on after a syntax error, and leaves Rust's to Rust's own tools.
///
/// ```
/// use wbp_project::workspace::Workspace;
///
/// let folder = tempfile::tempdir()?;
/// let mut workspace = Workspace::open(folder.path());
/// let text = "format = 1\nwidget = [{ name = 'A', kind = 'Imag' }]\ntheme =";
/// workspace.set_text(&folder.path().join("menu.wbp.toml"), Some(text.to_owned()));
/// workspace.refresh();
/// let codes: Vec<_> = workspace.findings()[0].iter().map(|each| each.diagnostic.code.name()).collect();
/// assert_eq!(codes, ["unknown_kind", "syntax"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Workspace {
    root: PathBuf,
    vfs: Vfs,
    cache: Cache,
    read_baseline: Option<ReadBaseline>,
    /// The files that have a text.
    open: HashSet<PathBuf>,
    /// `None` until the files have been listed, and whenever they must be again.
    survey: Option<Survey>,
    structs: structs::Checks,
    assets: assets::Checks,
    is_fresh: bool,
}

impl Workspace {
    /// A workspace of a folder, or of a single file. No file is read yet.
    pub fn open(root: &Path) -> Self {
        let is_file = Language::of(root).is_some() && !root.is_dir();
        let mut vfs = Vfs::new(root.parent().filter(|_| is_file).unwrap_or(root));
        vfs.on_syntax_error = OnSyntaxError::ReadOn;
        let (cache, open, survey, structs, assets) = Default::default();
        Self {
            root: vfs.absolute(root),
            vfs,
            cache,
            read_baseline: None,
            open,
            survey,
            structs,
            assets,
            is_fresh: false,
        }
    }

    /// Has it leave out the faults in the baseline that the settings name.
    pub fn with_baselines(self, read: ReadBaseline) -> Self {
        Self { read_baseline: Some(read), ..self }
    }

    /// What to open for a file that was given without a folder: its project, or else itself.
    ///
    /// It is `None` for code that shows no sign of binding a blueprint.
    pub fn root_for<'a>(file: &'a Path, text: &str) -> Option<&'a Path> {
        let around = || if paths::package_of(file).is_some() { edit::default_root(file) } else { file };
        match Language::of(file)? {
            Language::Blueprint | Language::Theme => Some(around()),
            Language::Rust => cargo::may_hold_a_struct(text).then(around),
            Language::Header => paths::unreal_project_of(file).filter(|root| paths::holds(root, &[".uproject"])),
            Language::Settings => file.parent(),
        }
    }

    /// The folder or file that was opened.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Its files. The paths of sources start from their base.
    pub fn vfs(&self) -> &Vfs {
        &self.vfs
    }

    /// Whether a file lies in it, by any path.
    pub fn holds(&self, file: &Path) -> bool {
        file.starts_with(&self.root) || self.vfs.identity(file).starts_with(self.vfs.identity(&self.root))
    }

    /// Makes `text` the content of a file, which need not be on disk or in the folder. `None` goes back to the disk.
    pub fn set_text(&mut self, path: &Path, text: Option<String>) {
        let is_closed = text.is_none();
        let is_opened = !is_closed && self.open.insert(path.to_owned());
        if is_closed {
            self.open.remove(path);
        }
        self.vfs.set_text(path, text);
        let listed = self.listed(path);
        let changes_listing = match &listed {
            None => is_opened && (Language::of(path).is_some_and(Language::is_blueprint_or_theme) || !path.exists()),
            Some(listed) => {
                is_closed && (!path.exists() || self.survey.iter().any(|it| it.listed_while_open.contains(listed)))
            }
        };
        if changes_listing && self.holds(path) {
            self.survey = None;
        }
        let path = listed.as_deref().unwrap_or(path);
        match Language::of(path) {
            Some(Language::Rust) if is_opened => _ = self.structs.note_modules(&self.vfs, path),
            // The disk may have changed under the text.
            Some(Language::Rust) if is_closed && listed.is_some() => self.structs.saved(&self.vfs, path),
            Some(Language::Header) => self.assets.set_open(path, !is_closed),
            _ => {}
        }
        self.edited(path);
    }

    /// Takes note that a file or folder has been written, made or removed on disk.
    pub fn changed(&mut self, path: &Path) {
        let (listed, role) = (self.listed(path), Role::of_file(path).filter(|role| *role != Role::Journal));
        let is_passed_over = wbp_compiler::paths::is_hidden_or_built(path) || walk::is_generated(path);
        let is_new = !is_passed_over && (path.is_dir() || (role.is_some() && path.exists())) && self.may_list(path);
        let is_listed_file = listed.is_some() && path.is_file() && role.is_some();
        if let Some(listed) = listed.as_ref().filter(|_| is_listed_file) {
            match role {
                Some(Role::Rust) => self.structs.saved(&self.vfs, listed),
                Some(Role::Header) => self.assets.check_all_later(),
                Some(Role::Toml | Role::Theme) => {}
                _ => self.assets.check_all_next(),
            }
            self.edited(listed);
        } else if listed.is_some() || is_named(path, "Cargo.toml") || self.is_setting(path) || is_new {
            self.survey = None;
        } else if role.is_some() {
            self.edited(path);
        } else if !is_passed_over && path.ancestors().any(|folder| folder.ends_with(missing_assets::ASSETS)) {
            self.structs.forget_outcomes();
            self.is_fresh = false;
        }
    }

    /// Takes note that anything on disk may have changed.
    pub fn changed_anything(&mut self) {
        self.survey = None;
    }

    /// Lists the files and reads the settings, if that is due. Returns whether it was.
    pub fn list(&mut self) -> bool {
        let is_due = self.survey.is_none();
        if is_due {
            self.survey = Some(Survey::new(&self.vfs, &self.root, &self.open, self.read_baseline));
            (self.cache, self.structs, self.assets, self.is_fresh) = Default::default();
            for path in self.open.iter().filter_map(|path| self.listed(path)).collect::<Vec<_>>() {
                match Role::of_file(&path) {
                    Some(Role::Rust) => _ = self.structs.note_modules(&self.vfs, &path),
                    Some(Role::Header) => self.assets.set_open(&path, true),
                    _ => {}
                }
            }
        }
        is_due
    }

    /// The folders in which a change may matter.
    pub fn folders(&self) -> BTreeSet<PathBuf> {
        let parts = self.structs.units().flat_map(|unit| unit.all());
        let files =
            parts.flat_map(|unit| unit.files().map(|it| it.path()).chain(unit.unused_files.iter().map(|it| &**it)));
        let used: HashSet<_> = files.chain(self.structs.files()).filter_map(Path::parent).collect();
        let listed = self.survey.iter().flat_map(|survey| survey.folders(&self.vfs));
        used.into_iter().map(|folder| self.vfs.absolute(folder)).chain(listed).collect()
    }

    /// Checks what the changes so far bear on. All that follows answers for the files as they were then.
    pub fn refresh(&mut self) {
        self.list();
        let Some(survey) = self.survey.as_ref().filter(|_| !self.is_fresh) else { return };
        self.structs.refresh(&self.vfs, &self.cache, survey);
        self.assets.refresh(&self.vfs, survey, self.structs.bound_assets(&self.vfs));
        rust::forget_texts();
        self.is_fresh = true;
    }

    /// The same, and also what is too slow for each key: every Unreal asset, if a change may bear on any of them.
    pub fn refresh_fully(&mut self) {
        if self.assets.needs_full_check() {
            self.assets.check_all_next();
            self.is_fresh = false;
        }
        self.refresh();
    }

    /// All that has been found, less what the settings allow. A fault may be in several groups.
    pub fn findings(&self) -> Vec<Group> {
        let own = self.survey.iter().map(|survey| &survey.faults);
        own.chain(self.structs.groups()).chain(self.assets.groups()).filter(|it| !it.is_empty()).cloned().collect()
    }

    /// A blueprint, with whatever faults it has.
    pub fn blueprint(&self, path: &Path) -> Option<Arc<Unit>> {
        Format::of(path).map(|_| self.vfs.loader().cache(&self.cache).load(&self.source_path(path)))
    }

    /// A theme, likewise, unless it is another tool's.
    pub fn theme(&self, path: &Path) -> Option<Arc<Theme>> {
        let theme = is_theme(path).then(|| self.vfs.loader().cache(&self.cache).load_theme(&self.source_path(path)));
        theme.filter(|theme| !cargo::is_foreign(theme))
    }

    /// Each struct with its blueprint, and each asset that uses a header which has a text with its class.
    pub fn pairs(&self) -> Vec<Arc<Pair>> {
        self.structs.pairs().cloned().chain(self.assets.pairs()).collect()
    }

    /// Those whose struct or class is declared in a file.
    pub fn pairs_in(&self, path: &Path) -> Vec<Arc<Pair>> {
        let path = self.source_path(path);
        self.pairs().into_iter().filter(|pair| pair.native.name.span.source.path() == path).collect()
    }

    /// The folder that the paths of a blueprint's or a theme's pictures and fonts start from.
    pub fn asset_folder(&self, file: &Path) -> Option<PathBuf> {
        missing_assets::asset_folder(&self.vfs.absolute(file))
    }

    /// The folder that a file's paths of blueprints and themes start from.
    pub fn folder_for(&self, file: &Path) -> Option<PathBuf> {
        match Language::of(file) {
            Some(Language::Rust) => paths::package_of(file).or(file.parent()).map(Path::to_owned),
            _ => self.vfs.link_target(file).parent().map(Path::to_owned),
        }
    }

    fn edited(&mut self, path: &Path) {
        self.is_fresh = false;
        match Role::of_file(path) {
            Some(Role::Toml | Role::Theme | Role::Asset) => self.cache.evict(&[self.vfs.identity(path)]),
            Some(Role::Rust) => self.structs.edited(path),
            Some(Role::Header) if self.listed(path).is_some() => self.assets.edited(path),
            _ if is_named(path, settings::FILE_NAME) => self.survey = None,
            _ => {}
        }
    }

    /// The path by which a file or folder was listed.
    fn listed(&self, path: &Path) -> Option<PathBuf> {
        let (survey, written) = (self.survey.as_ref()?, self.vfs.absolute(path));
        if survey.has(&written) {
            return Some(written);
        }
        let real = self.vfs.identity(path);
        [self.vfs.base().join(self.vfs.shown(&real)), real].into_iter().find(|each| survey.has(each))
    }

    /// Whether a file is named as the settings are, or as their baseline is.
    fn is_setting(&self, path: &Path) -> bool {
        let baseline = self.survey.as_ref().and_then(|survey| survey.settings.baseline.as_ref());
        is_named(path, settings::FILE_NAME) || baseline.is_some_and(|it| it.file_name() == path.file_name())
    }

    fn may_list(&self, path: &Path) -> bool {
        path.parent().is_some_and(|folder| self.listed(folder).is_some())
    }

    /// The path that a file's source has.
    fn source_path(&self, path: &Path) -> PathBuf {
        self.vfs.shown(&self.listed(path).unwrap_or_else(|| self.vfs.absolute(path))).to_owned()
    }
}
