//! Follows `extends` and nesting from file to file.

mod budget;
mod cache;
mod files;
mod resolver;
mod search;
mod themes;

use std::cell::Cell;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_unreal::asset::{Asset, WidgetBlueprint};

use budget::Budget;
pub use cache::{Cache, Cached};
pub use files::{Disk, Files, Reader};
pub use resolver::{Alone, Resolver, SameContent};
pub use search::suggest_path;

use crate::blueprint::{Blueprint, Gaps, Reference};
use crate::passes::{self, Links};
use crate::read::{Detail, Format, OnSyntaxError, read_asset, report_unread};
use crate::{Report, Source, Span, Spanned, Unit, limits};

/// How many missing files a loader suggests a name for. Each search reads a whole folder.
const PATH_SEARCHES: usize = 20;

/// Reads blueprints, each file once. A loader serves one thread, and loaders can share a [`Cache`].
pub struct Loader<'a> {
    files: Box<dyn Files + 'a>,
    resolver: &'a dyn Resolver,
    detail: Detail,
    on_syntax_error: OnSyntaxError,
    cache: Cache,
    /// The files being loaded, outermost first: their identities and names.
    open: Vec<(PathBuf, String)>,
    /// Set once this load has cut a ring of assets. Where the cut falls depends on where the load began, so the units
    /// that it makes from then on are kept here, and only until it ends.
    uncacheable: Option<Cache>,
    budget: Budget,
    path_searches: Cell<usize>,
}

impl<'a> Loader<'a> {
    /// A loader that reads `files` in full, finds assets by [`SameContent`], and has a cache of its own.
    pub fn new(files: impl Files + 'a) -> Self {
        let (cache, open, uncacheable, budget, path_searches) = Default::default();
        let (files, resolver) = (Box::new(files), &SameContent);
        let (detail, on_syntax_error) = (Detail::Full, OnSyntaxError::Stop);
        Self { files, resolver, detail, on_syntax_error, cache, open, uncacheable, budget, path_searches }
    }

    /// Sets how assets are found.
    pub fn resolver(self, resolver: &'a dyn Resolver) -> Self {
        Self { resolver, ..self }
    }

    /// Sets how much is read. With [`Detail::Names`], nested blueprints stay closed.
    pub fn detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// Sets what a syntax error does.
    pub fn on_syntax_error(self, on_syntax_error: OnSyntaxError) -> Self {
        Self { on_syntax_error, ..self }
    }

    /// Shares units with other loaders.
    pub fn cache(self, cache: &Cache) -> Self {
        Self { cache: cache.clone(), ..self }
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
        self.load_or_report(&search::in_folder(&*self.files, folder, written), &written.span)
    }

    /// Loads a TOML blueprint that is in no file. Messages call it `name`.
    pub fn load_toml(&mut self, name: &Path, bytes: &[u8]) -> Arc<Unit> {
        let unit = self.read_and_link(None, name, Format::Toml, bytes, self.detail);
        self.finish(unit, name, &Source::new(name, None).start(), Report::default())
    }

    /// Loads an asset whose `bytes` the caller has read, in a `detail` of its own.
    ///
    /// The unit is not cached, so a check of a whole project holds only the blueprints that others refer to.
    pub fn load_asset(&mut self, path: &Path, bytes: &[u8], detail: Detail) -> Arc<Unit> {
        let unit = self.read_and_link(None, path, Format::Asset, bytes, detail);
        self.finish(unit, path, &Source::new(path, None).start(), Report::default())
    }

    /// As [`load_asset`](Self::load_asset) with [`Detail::Names`], for an asset that has been decoded.
    pub fn load_names(&mut self, path: &Path, asset: WidgetBlueprint) -> Arc<Unit> {
        let (source, mut report) = (Source::new(path, None), Report::default());
        let blueprint = read_asset(Arc::clone(&source), Ok(Asset::WidgetBlueprint(asset)), Detail::Names, &mut report);
        let unit = self.link(None, blueprint, 0, report);
        self.finish(unit, path, &source.start(), Report::default())
    }

    /// Loads the blueprint that `class` was generated from, if the asset at `from` can find it.
    pub fn load_class(&mut self, from: &Path, class: &Reference) -> Option<Arc<Unit>> {
        let class = Source::new(from, None).start().with(class.clone());
        let unit = self.follow(from, &class, &mut Vec::new(), &mut Report::default());
        unit.filter(|_| !self.end_load().is_spent())
    }

    fn load_or_report(&mut self, path: &Path, blame: &Span) -> Arc<Unit> {
        let mut report = Report::default();
        let unit = self.open(path, blame, &mut report);
        self.finish(unit.ok(), path, blame, report)
    }

    fn finish(&mut self, unit: Option<Arc<Unit>>, path: &Path, blame: &Span, mut report: Report) -> Arc<Unit> {
        let budget = self.end_load();
        if !budget.is_spent() {
            return unit.unwrap_or_else(|| unopened(path, report));
        }
        let (name, limit) = (Source::new(path, None), limits::LOADED_BYTES >> 20);
        let message = format!("{} and the files that it names would take more than {limit} MiB", Quoted(name.name()));
        report.error(Code::TooLarge, blame, message).help(match budget.is_spent_on_errors() {
            true => "large files with errors count for more; check the files that it names one at a time",
            false => "a blueprint counts again for each one that extends it",
        });
        unopened(path, report)
    }

    fn end_load(&mut self) -> Budget {
        self.uncacheable = None;
        std::mem::take(&mut self.budget)
    }

    /// The unit at `path`. If there is none, the cause is reported at `blame`, unless it is the budget.
    fn open(&mut self, path: &Path, blame: &Span, report: &mut Report) -> Result<Arc<Unit>, Unopened> {
        if self.budget.is_spent() {
            return Err(Unopened::Aborted);
        }
        let name = Source::new(path, None);
        let name = Quoted(name.name());
        let identity = self.files.identity(path).map_err(|error| self.cannot_read(path, &error, blame, report))?;
        if let Some(start) = self.open.iter().position(|(open, _)| *open == identity) {
            let chain: Vec<_> = self.open[start..].iter().map(|(_, name)| Quoted(name).to_string()).collect();
            report
                .error(Code::Cycle, blame, format!("{name} extends or nests itself"))
                .help(format!("break the chain {} → {name}", chain.join(" → ")));
            return Err(Unopened::Aborted);
        }
        let known = self.cache.get(&identity).or_else(|| self.uncacheable.as_ref()?.get(&identity));
        if self.open.len() + known.as_ref().map_or(1, |unit| unit.depth) > limits::FILE_DEPTH {
            let message = format!("blueprints extend and nest more than {} files deep", limits::FILE_DEPTH);
            report.error(Code::TooLarge, blame, message);
            return Err(Unopened::Aborted);
        }
        if let Some(unit) = known {
            self.budget.reuse(&unit);
            return Ok(unit);
        }
        let Some(format) = Format::of(path) else {
            report
                .error(Code::Unreadable, blame, format!("{name} is not named like a blueprint"))
                .help("a blueprint's name ends in `.wbp.toml` or `.uasset`");
            return Err(Unopened::Unreadable);
        };
        let bytes = self.files.read(path, format.size_limit());
        let bytes = bytes.map_err(|error| self.cannot_read(path, &error, blame, report))?;
        let unit = self.read_and_link(Some(&identity), path, format, bytes, self.detail).ok_or(Unopened::Aborted)?;
        self.uncacheable.as_ref().unwrap_or(&self.cache).insert(identity, &unit);
        Ok(unit)
    }

    /// `None` if the budget is spent.
    fn read_and_link(
        &mut self,
        identity: Option<&Path>,
        path: &Path,
        format: Format,
        bytes: impl AsRef<[u8]>,
        detail: Detail,
    ) -> Option<Arc<Unit>> {
        // Only what is baked needs a fingerprint.
        let content_hash = match self.detail {
            Detail::Full => BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes.as_ref()),
            Detail::Names => 0,
        };
        let mut report = Report::default();
        let on_error = self.on_syntax_error;
        let blueprint = format.read(
            path,
            bytes,
            detail,
            on_error,
            &mut |written| Some(self.named_theme(path, written?)),
            &mut report,
        );
        self.link(identity, blueprint, content_hash, report)
    }

    fn link(
        &mut self,
        identity: Option<&Path>,
        mut blueprint: Blueprint,
        content_hash: u64,
        mut report: Report,
    ) -> Option<Arc<Unit>> {
        // The theme that it inherits is not known yet.
        blueprint.is_malformed = report.has_error_besides(&[Code::UnknownToken, Code::UnknownStyle]);
        self.budget.read(&blueprint);

        // Asking the disk is slow, and most assets lead to no other file.
        let leads_on = self.detail == Detail::Full || blueprint.parent.as_ref().is_some_and(|it| !it.is_native());
        let identity = identity
            .map(Path::to_owned)
            .or_else(|| leads_on.then(|| self.files.identity(blueprint.source.path()).ok())?);
        self.open.push((identity.unwrap_or_default(), blueprint.source.name().to_owned()));
        self.inherit_theme(&mut blueprint, &mut report);
        let links = Links { content_hash, ..self.follow_all(&blueprint, &mut report) };
        self.open.pop();
        self.budget.inherit(links.parent.as_deref());
        self.budget.styles(&blueprint, links.parent.as_deref());
        if self.budget.is_spent() {
            return None;
        }
        if links.parent.is_none() && matches!(blueprint.parent.as_deref(), Some(Reference::File(_))) {
            blueprint.gaps = Gaps::ALL;
        }
        let unit = Arc::new(passes::resolve(blueprint, links, report));
        self.budget.finish(&unit);
        Some(unit)
    }

    fn follow_all(&mut self, blueprint: &Blueprint, report: &mut Report) -> Links {
        let (mut followed, mut unused_files) = (HashMap::new(), Vec::new());
        let opens_nested = self.detail == Detail::Full;
        let mut follow = |reference: Option<&Spanned<Reference>>| {
            let reference = reference?;
            // A file that is missing is reported at each mention.
            if let Some(known) = followed.get(&reference.value).cloned()
                && (Option::is_some(&known) || !matches!(reference.value, Reference::File(_)))
            {
                return known;
            }
            let unit = self.follow(blueprint.source.path(), reference, &mut unused_files, report);
            followed.insert(reference.value.clone(), unit.clone());
            unit
        };
        let parent = follow(blueprint.parent.as_ref());
        let nested =
            blueprint.widgets.iter().map(|widget| follow(widget.instance_of.as_ref().filter(|_| opens_nested)));
        let nested = nested.collect();
        let entries = blueprint.widgets.iter().map(|it| follow(it.interaction.entry.as_ref().filter(|_| opens_nested)));
        let entries = entries.collect();
        let theme = blueprint.theme.iter().filter(|theme| theme.identity.is_none());
        unused_files.extend(theme.map(|theme| theme.source.path().to_owned()));
        Links { parent, nested, entries, unused_files, content_hash: 0 }
    }

    fn follow(
        &mut self,
        from: &Path,
        reference: &Spanned<Reference>,
        unused_files: &mut Vec<PathBuf>,
        report: &mut Report,
    ) -> Option<Arc<Unit>> {
        if let Reference::File(written) = &reference.value {
            // A blueprint has one parent, however many links lead to it.
            let path = search::in_folder(&*self.files, self.files.link_target(from).parent()?, written);
            return self.open(&path, &reference.span, report).map_err(|_| unused_files.push(path)).ok();
        }
        let mut path = self.resolver.locate(&*self.files, from, reference)?;
        // The limit ends a ring of redirectors.
        for _ in 0..limits::FILE_DEPTH {
            let unit = self.open_asset(&path, &reference.span, report);
            if unit.as_ref().is_some_and(|unit| unit.gaps != Gaps::ALL) {
                return unit;
            }
            unused_files.push(path.clone());
            path = self.resolver.locate(&*self.files, &path, unit?.blueprint.moved_to.as_ref()?)?;
        }
        None
    }

    /// An asset that cannot be opened is no fault of the one that refers to it, and counts as not found.
    fn open_asset(&mut self, path: &Path, blame: &Span, report: &mut Report) -> Option<Arc<Unit>> {
        self.files.identity(path).ok()?;
        let opened = self.open(path, blame, &mut Report::default());
        if matches!(opened, Err(Unopened::Aborted)) {
            self.uncacheable.get_or_insert_default();
        }
        let unit = opened.ok()?;
        // Its other faults are its own, but what is too large there would be baked into this one.
        report.extend(unit.diagnostics.iter().find(|fault| fault.is_error() && fault.code == Code::TooLarge).cloned());
        Some(unit)
    }

    fn cannot_read(&self, path: &Path, error: &io::Error, blame: &Span, report: &mut Report) -> Unopened {
        let is_worth_a_search = error.kind() == io::ErrorKind::NotFound
            && self.path_searches.replace(self.path_searches.get() + 1) < PATH_SEARCHES;
        let diagnostic = report_unread(path, error, blame, report);
        if is_worth_a_search && let Some(help) = suggest_path(&*self.files, path) {
            diagnostic.help(help);
        }
        Unopened::Unreadable
    }
}

/// Why a file gave no unit.
enum Unopened {
    /// It is missing or cannot be read.
    Unreadable,
    /// The load reached it in a ring, too deep, or over budget.
    Aborted,
}

fn unopened(path: &Path, report: Report) -> Arc<Unit> {
    let unit = passes::resolve(Blueprint::unreadable(Source::new(path, None)), Links::default(), report);
    Arc::new(Unit { depth: 0, ..unit })
}
