//! The blueprints and structs that an edit may bear on.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_compiler::blueprint::Gaps;
use wbp_compiler::native::NativeClass;
use wbp_compiler::read::{Format, OnSyntaxError, is_theme};
use wbp_compiler::{Checked, Diagnostic, Report, Theme, Unit, check_theme};
use wbp_model::code::Code;

use super::recover::recover;
use super::{Draft, Notice, linked_themes, unread};
use crate::crates::Crates;
use crate::walk::{Listing, Role};
use crate::{Error, Findings, Vfs, cargo};

/// A blueprint or a theme that is to be edited, and the files around it that may depend on it.
#[derive(Debug)]
pub struct EditScope {
    pub(super) vfs: Vfs,
    pub(super) file: PathBuf,
    pub(super) listing: Listing,
}

/// The files of an [`EditScope`], compiled.
pub(super) struct Compiled {
    pub edited: Edited,
    /// An edited theme, and those that stand in for it or for each other.
    pub themes: Vec<Arc<Theme>>,
    /// The other themes, if a theme is edited.
    pub other_themes: Vec<Arc<Theme>>,
    /// The blueprints that are made from the edited one, itself included, or from any of `themes`.
    pub dependents: Vec<Arc<Unit>>,
    /// The structs of those, each with its unit.
    pub structs: Vec<(NativeClass, Arc<Unit>, Checked)>,
    /// The other blueprints.
    pub others: Vec<Arc<Unit>>,
    faults: Vec<Diagnostic>,
}

/// The file being edited.
pub(super) enum Edited {
    Blueprint(Arc<Unit>),
    Theme(Arc<Theme>),
}

impl EditScope {
    pub(crate) fn new(vfs: &Vfs, file: &Path, within: Option<&Path>) -> Result<Self, Error> {
        let role = if is_theme(file) { Role::Theme } else { Role::Toml };
        if role == Role::Toml && Format::of(file) != Some(Format::Toml) {
            return Err(Error::NotEditable(file.to_owned()));
        }
        let (file, real) = (vfs.locate(file)?, vfs.real(file)?);
        // A file that is reached through a link may have dependents on both sides of it.
        let mut roots = match within {
            Some(folder) => vec![vfs.locate(folder)?],
            None => vec![default_root(&file).to_owned(), default_root(&real).to_owned()],
        };
        roots.dedup_by(|inner, outer| inner.starts_with(outer));
        let mut listing = Listing::default();
        roots.iter().for_each(|root| listing.add(vfs, root));
        let crates = Crates::around(vfs, listing.of(Role::Rust).chain(listing.of(Role::Toml)));
        let is_inside = |package: &Path| roots.iter().any(|root| package.starts_with(root));
        let modules = crates.modules_beyond(listing.of(Role::Rust), is_inside);
        listing.files.extend(modules.into_iter().map(|module| (Role::Rust, module)));
        // It may lie in a folder that the walk skips.
        if !listing.of(role).any(|listed| listed == file) {
            listing.files.push((role, file.clone()));
        }
        // What follows a syntax error is too uncertain to edit.
        let mut vfs = vfs.clone();
        vfs.on_syntax_error = OnSyntaxError::Stop;
        Ok(Self { vfs, file, listing })
    }

    /// Undoes each edit in the scope that was killed half way, and removes what it left.
    pub fn recover(&self, notices: &mut Vec<Notice>) -> Result<(), Error> {
        recover(&self.vfs, &self.listing, notices)
    }

    /// Has `plan` draft an edit, and refuses it if it would add an error.
    pub(super) fn draft(
        &self,
        notices: &mut Vec<Notice>,
        plan: impl FnOnce(&Compiled, &mut Draft, &mut Vec<Notice>) -> Result<(), Error>,
    ) -> Result<Draft, Error> {
        let mut draft = Draft::new(&self.vfs);
        let before = self.compile(&draft);
        before.require_whole()?;
        plan(&before, &mut draft, notices)?;
        let faults = self.compile(&draft).new_faults(&before);
        if !faults.is_empty() {
            return Err(Error::Conflict { why: "the edit would cause this".to_owned(), faults });
        }
        notices.extend(unread::notices(self, &before));
        Ok(draft)
    }

    /// Compiles the files as `draft` would leave them.
    fn compile(&self, draft: &Draft) -> Compiled {
        let vfs = draft.applied();
        let mut loader = vfs.loader();
        let edited = match vfs.shown(&self.file) {
            file if is_theme(file) => Edited::Theme(loader.load_theme(file)),
            file => Edited::Blueprint(loader.load(file)),
        };
        let mut units: Vec<_> = self.listing.of(Role::Toml).map(|path| loader.load(vfs.shown(path))).collect();
        let bound = cargo::structs(&vfs, self.listing.of(Role::Rust), &mut loader, &mut Findings::default());
        let (mut themes, mut other_themes) = Default::default();
        match &edited {
            Edited::Blueprint(unit) => units.push(Arc::clone(unit)),
            Edited::Theme(theme) => {
                themes = linked_themes::find(theme, &units, &bound);
                let listed = self.listing.of(Role::Theme).map(|path| loader.load_theme(vfs.shown(path)));
                other_themes = listed.filter(|other| !linked_themes::holds(&themes, other)).collect();
            }
        }
        let is_edited = |part: &Unit| match &edited {
            Edited::Blueprint(unit) => std::ptr::eq(part, &**unit),
            Edited::Theme(_) => part.theme().is_some_and(|theme| linked_themes::holds(&themes, theme)),
        };
        let depends = |other: &Unit| other.all().into_iter().any(is_edited);
        let (mut dependents, others): (Vec<_>, _) = units.into_iter().partition(|each| depends(each));

        let (mut structs, mut faults) = (Vec::new(), Vec::new());
        for cargo::Bound { native, unit, report, .. } in bound.into_iter().filter(|each| depends(&each.unit)) {
            let mut checked = wbp_compiler::check(&unit, Some(&native), report);
            faults.append(&mut checked.diagnostics);
            dependents.push(Arc::clone(&unit));
            structs.push((native, unit, checked));
        }
        // A blueprint outside the scope's folders can use a theme by being nested.
        if let Edited::Theme(_) = edited {
            let parts: Vec<_> = dependents.iter().flat_map(|unit| unit.all()).filter(|part| is_edited(part)).collect();
            let paths: BTreeSet<_> = parts.iter().map(|part| part.blueprint.source.path().to_owned()).collect();
            dependents.extend(paths.iter().map(|path| loader.load(path)));
        }
        dependents.sort_by(|a, b| a.blueprint.source.path().cmp(b.blueprint.source.path()));
        dependents.dedup_by(|a, b| Arc::ptr_eq(a, b));
        let mut report = Report::default();
        report.extend(faults.into_iter().chain(dependents.iter().flat_map(|each| each.diagnostics.clone())));
        report.extend(themes.iter().flat_map(|theme| theme.diagnostics.clone()));
        dependents.iter().for_each(|unit| check_theme(unit, None, &mut report));
        // A getter that is left out breaks the code that calls it.
        let faults =
            report.finish().into_iter().filter(|each| each.is_error() || each.code == Code::GetterClash).collect();
        Compiled { edited, themes, other_themes, dependents, structs, others, faults }
    }
}

/// The folder of the outermost `Cargo.toml` in a file's repository, or else that repository, or else the file's folder.
pub fn default_root(file: &Path) -> &Path {
    let repository = file.ancestors().find(|folder| folder.join(".git").exists());
    let inside = file.ancestors().take_while(|folder| repository.is_none_or(|top| folder.starts_with(top)));
    let workspace = inside.filter(|folder| folder.join("Cargo.toml").is_file()).last();
    workspace.or(repository).or(file.parent()).unwrap_or(file)
}

impl Compiled {
    /// Refuses to edit what cannot be read in full, since a name may be in the part that is lost.
    fn require_whole(&self) -> Result<(), Error> {
        let (what, faults): (_, Vec<_>) = match &self.edited {
            Edited::Blueprint(unit) if unit.gaps != Gaps::default() => {
                ("the blueprint", unit.all_diagnostics().collect())
            }
            Edited::Theme(_) if self.themes.iter().any(|theme| theme.has_gaps) => {
                ("a theme", self.themes.iter().flat_map(|theme| &theme.diagnostics).collect())
            }
            _ => return Ok(()),
        };
        let faults = faults.into_iter().filter(|each| each.is_error()).cloned().collect();
        Err(Error::Conflict { why: format!("{what} cannot be read in full"), faults })
    }

    /// The faults of each code and file that has more of them than `before` had.
    fn new_faults(self, before: &Self) -> Vec<Diagnostic> {
        let key = |fault: &Diagnostic| (fault.code, fault.primary.span.source.name().to_owned());
        let mut growth = HashMap::<_, isize>::new();
        self.faults.iter().for_each(|fault| *growth.entry(key(fault)).or_default() += 1);
        before.faults.iter().for_each(|fault| *growth.entry(key(fault)).or_default() -= 1);
        self.faults.into_iter().filter(|fault| growth[&key(fault)] > 0).collect()
    }
}
