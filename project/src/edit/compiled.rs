//! An edited file and those around it, compiled to see what an edit would break.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use wbp_compiler::blueprint::Gaps;
use wbp_compiler::native::NativeClass;
use wbp_compiler::read::is_theme;
use wbp_compiler::{Checked, Diagnostic, Report, Theme, Unit, check_theme};
use wbp_model::code::Code;

use super::{Draft, linked_themes};
use crate::walk::{Listing, Role};
use crate::{Error, Findings, cargo};

pub struct Compiled {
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
pub enum Edited {
    Blueprint(Arc<Unit>),
    Theme(Arc<Theme>),
}

impl Compiled {
    /// Compiles the edited `file` and those of `listing` as `draft` would leave them.
    pub fn new(file: &Path, listing: &Listing, draft: &Draft) -> Self {
        let vfs = draft.applied();
        let mut loader = vfs.loader();
        let edited = match vfs.shown(file) {
            file if is_theme(file) => Edited::Theme(loader.load_theme(file)),
            file => Edited::Blueprint(loader.load(file)),
        };
        let mut units: Vec<_> = listing.of(Role::Toml).map(|path| loader.load(vfs.shown(path))).collect();
        let bound = cargo::structs(&vfs, listing.of(Role::Rust), &mut loader, &mut Findings::default());
        let (mut themes, mut other_themes) = Default::default();
        match &edited {
            Edited::Blueprint(unit) => units.push(Arc::clone(unit)),
            Edited::Theme(theme) => {
                themes = linked_themes::find(theme, &units, &bound);
                let listed = listing.of(Role::Theme).map(|path| loader.load_theme(vfs.shown(path)));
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
        Self { edited, themes, other_themes, dependents, structs, others, faults }
    }

    /// Refuses to edit what cannot be read in full, since a name may be in the part that is lost.
    pub fn require_whole(&self) -> Result<(), Error> {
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
    pub fn new_faults(self, before: &Self) -> Vec<Diagnostic> {
        let key = |fault: &Diagnostic| (fault.code, fault.primary.span.source.name().to_owned());
        let mut growth = HashMap::<_, isize>::new();
        self.faults.iter().for_each(|fault| *growth.entry(key(fault)).or_default() += 1);
        before.faults.iter().for_each(|fault| *growth.entry(key(fault)).or_default() -= 1);
        self.faults.into_iter().filter(|fault| growth[&key(fault)] > 0).collect()
    }
}
