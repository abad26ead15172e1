//! Follows `extends` and nesting from file to file.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name::Quoted;

use crate::blueprint::{Blueprint, Gaps, Reference};
use crate::budget::Budget;
use crate::files::{Files, report_unread};
use crate::passes::{self, Links};
use crate::read::Format;
use crate::{Report, Source, Span, Spanned, Unit, limits};

/// Reads blueprints, each file once. By default it reads them from disk, from the current folder.
pub struct Loader<'a> {
    files: Files<'a>,
    /// Whether assets are read without the assets that they refer to.
    standalone: bool,
    /// By canonical path.
    loaded: HashMap<PathBuf, Arc<Unit>>,
    /// The files being loaded, outermost first: their canonical paths and names.
    open: Vec<(PathBuf, String)>,
    budget: Budget,
}

impl Default for Loader<'_> {
    fn default() -> Self {
        Self::new("")
    }
}

impl<'a> Loader<'a> {
    /// A loader whose paths, in calls and in diagnostics, are relative to `root`.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self::over(Files::Disk(root.into(), HashMap::new()))
    }

    /// A loader that reads the disk as it would be if these files had this content.
    pub fn with_unsaved<'f>(files: impl IntoIterator<Item = (&'f Path, &'f str)>) -> Self {
        let unsaved = files.into_iter().filter_map(|(path, text)| Some((path.canonicalize().ok()?, text.into())));
        Self::over(Files::Disk(PathBuf::new(), unsaved.collect()))
    }

    /// A loader that gets every file from `read`.
    pub fn with_reader(read: impl FnMut(&Path) -> io::Result<Vec<u8>> + 'a) -> Self {
        Self::over(Files::Reader(Box::new(read)))
    }

    fn over(files: Files<'a>) -> Self {
        Self { files, standalone: false, loaded: HashMap::new(), open: Vec::new(), budget: Budget::default() }
    }

    /// Makes the loader read an asset without its parent and nested blueprints, wherever it lies.
    pub fn standalone(self) -> Self {
        Self { standalone: true, ..self }
    }

    /// Loads the blueprint at `path`. What went wrong is in the unit's diagnostics.
    pub fn load(&mut self, path: &Path) -> Arc<Unit> {
        self.load_or_report(path, &Source::new(path, None).start())
    }

    /// Loads the blueprint that the code of the package in `folder` names, blaming that place if there is no such file.
    ///
    /// Where the code names none, which its reader has reported, the unit is one of which nothing is known.
    pub fn load_named(&mut self, folder: &Path, written: Option<&Spanned<String>>) -> Arc<Unit> {
        let Some(written) = written else { return unopened(Path::new(""), Report::default()) };
        self.load_or_report(&self.files.beside(folder, written), &written.span)
    }

    fn load_or_report(&mut self, path: &Path, blame: &Span) -> Arc<Unit> {
        let mut report = Report::default();
        let unit = self.open(path, blame, &mut report);
        if !std::mem::take(&mut self.budget).is_spent() {
            return unit.unwrap_or_else(|| unopened(path, report));
        }
        let (name, limit) = (Source::new(path, None), limits::LOADED_BYTES >> 20);
        let message = format!("{} and the files that it names would take more than {limit} MiB", Quoted(name.name()));
        report.error(Code::TooLarge, blame, message).help("a blueprint counts again for each one that extends it");
        unopened(path, report)
    }

    /// The unit at `path`, or `None` with the cause reported at `blame`, unless that is the budget.
    fn open(&mut self, path: &Path, blame: &Span, report: &mut Report) -> Option<Arc<Unit>> {
        if self.budget.is_spent() {
            return None;
        }
        let name = Source::new(path, None).name().to_owned();
        let identity =
            self.files.identity(path).map_err(|error| cannot_read(&self.files, path, &error, blame, report)).ok()?;
        if let Some(start) = self.open.iter().position(|(open, _)| *open == identity) {
            let chain: Vec<_> = self.open[start..].iter().map(|(_, name)| Quoted(name).to_string()).collect();
            report.error(Code::Cycle, blame, format!("{} extends or nests itself", Quoted(&name))).help(format!(
                "break the chain {} → {}",
                chain.join(" → "),
                Quoted(&name)
            ));
            return None;
        }
        let known = self.loaded.get(&identity);
        if self.open.len() + known.map_or(1, |unit| unit.depth) > limits::FILE_DEPTH {
            let message = format!("blueprints extend and nest more than {} files deep", limits::FILE_DEPTH);
            report.error(Code::TooLarge, blame, message);
            return None;
        }
        if let Some(unit) = known {
            self.budget.reuse(unit);
            return Some(Arc::clone(unit));
        }
        let Some(format) = Format::of(path) else {
            report
                .error(Code::Unreadable, blame, format!("{} is not named like a blueprint", Quoted(&name)))
                .help("a blueprint's name ends in `.wbp.toml` or `.uasset`");
            return None;
        };
        let bytes = self.files.read(path, format.size_limit());
        let bytes = bytes.map_err(|error| cannot_read(&self.files, path, &error, blame, report)).ok()?;

        self.open.push((identity.clone(), name));
        let unit = self.link(format, path, bytes);
        self.open.pop();
        let unit = Arc::new(unit?);
        self.budget.finish(&unit);
        self.loaded.insert(identity, Arc::clone(&unit));
        Some(unit)
    }

    fn link(&mut self, format: Format, path: &Path, bytes: Vec<u8>) -> Option<Unit> {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        let mut report = Report::default();
        let mut blueprint = format.read(path, bytes, &mut report);
        self.budget.read(&blueprint);
        let mut followed = HashMap::new();
        let mut follow = |reference: &Option<Spanned<Reference>>| {
            let reference = reference.as_ref()?;
            // A file that is missing is reported at each mention.
            if let Some(known) = followed.get(&reference.value).cloned()
                && (Option::is_some(&known) || !matches!(reference.value, Reference::File(_)))
            {
                return known;
            }
            let unit = self.follow(path, reference, &mut report);
            followed.insert(reference.value.clone(), unit.clone());
            unit
        };
        let parent = follow(&blueprint.parent);
        let nested = blueprint.widgets.iter().map(|widget| follow(&widget.instance_of)).collect();
        self.budget.inherit(parent.as_deref());
        if self.budget.is_spent() {
            return None;
        }
        if parent.is_none() && matches!(blueprint.parent.as_deref(), Some(Reference::File(_))) {
            blueprint.gaps = Gaps::ALL;
        }
        Some(passes::resolve(blueprint, Links { parent, nested, content_hash: hasher.finish() }, report))
    }

    fn follow(&mut self, from: &Path, reference: &Spanned<Reference>, report: &mut Report) -> Option<Arc<Unit>> {
        match &reference.value {
            Reference::File(written) => self.open(&self.files.beside(from.parent()?, written), &reference.span, report),
            Reference::Class { .. } if self.standalone => None,
            Reference::Class { package, .. } => {
                let path = self.files.in_same_content(from, package)?;
                // An asset that cannot be read is simply not at hand.
                self.files.identity(&path).ok()?;
                let unit = self.open(&path, &reference.span, &mut Report::default())?;
                // Its other faults are its own, but what is too large there would be baked into this one.
                report.extend(
                    unit.diagnostics.iter().find(|fault| fault.is_error() && fault.code == Code::TooLarge).cloned(),
                );
                Some(unit).filter(|unit| unit.gaps != Gaps::ALL)
            }
        }
    }
}

fn unopened(path: &Path, report: Report) -> Arc<Unit> {
    let unit = passes::resolve(Blueprint::unreadable(Source::new(path, None)), Links::default(), report);
    Arc::new(Unit { depth: 0, ..unit })
}

fn cannot_read(files: &Files<'_>, path: &Path, error: &io::Error, blame: &Span, report: &mut Report) {
    let is_worth_a_search = error.kind() == io::ErrorKind::NotFound && report.has_patience();
    let diagnostic = report_unread(path, error, blame, report);
    if is_worth_a_search && let Some(similar) = files.similar(path) {
        diagnostic.help(format!("did you mean {}?", Quoted(&similar)));
    }
}
