//! A workspace's settings, and the list of its files.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use wbp_compiler::{Diagnostic, Severity, Source, is_allowed};
use wbp_model::code::Code;

use super::{BaselineFilter, Group, ReadBaseline};
use crate::walk::{Listing, Role};
use crate::{Error, Findings, Scope, Settings, Vfs, check, settings};

#[derive(Default)]
pub struct Survey {
    /// `None` if the folder is not there.
    pub scope: Option<Scope>,
    pub listing: Listing,
    pub included: Listing,
    /// What is wrong with the settings, and what could not be listed.
    pub faults: Group,
    pub settings: Settings,
    /// The files that are listed only because they are open.
    pub listed_while_open: HashSet<PathBuf>,
    baseline: Option<BaselineFilter>,
    /// Each file and folder of the two listings.
    listed: HashSet<OsString>,
}

impl Survey {
    /// A blueprint or theme that is `open` is listed even in a folder that a walk skips.
    pub fn new(vfs: &Vfs, root: &Path, open: &HashSet<PathBuf>, read_baseline: Option<ReadBaseline>) -> Self {
        let Ok(scope) = Scope::new(vfs, &[root.to_owned()], &[]) else { return Self::default() };
        let (mut survey, mut findings) = (Self::default(), Findings::default());
        let mut complain = |error: Error| {
            let (place, message) = match error {
                Error::Settings { place, fault } => (place, fault.to_string()),
                other => (Source::new(settings::FILE_NAME, None).start(), other.to_string()),
            };
            findings.add(&place.source, [Diagnostic::new(Severity::Error, Code::BadValue, &place, message)]);
        };
        survey.settings = Settings::find(vfs, scope.paths()).map_err(&mut complain).unwrap_or_default();
        if let (Some(read), Some(baseline)) = (read_baseline, &survey.settings.baseline) {
            survey.baseline = read(vfs, &vfs.absolute(baseline)).map_err(|why| complain(Error::Refused(why))).ok();
        }
        let includes = survey.settings.include.iter().filter_map(|it| vfs.locate(it).map_err(&mut complain).ok());
        includes.for_each(|folder| survey.included.add(vfs, &folder));

        let scope = scope.with_settings(&survey.settings);
        let Ok((listing, scope)) = check::list_through_links(vfs, &scope).map_err(&mut complain) else {
            return Self { faults: survey.group(findings), ..survey };
        };
        survey.listing = listing;
        for Listing { files, folders, failures, .. } in [&survey.listing, &survey.included] {
            survey.listed.extend(files.iter().map(|(_, file)| file).chain(folders).map(OsString::from));
            let failures = failures.iter().filter(|(path, _)| !scope.excludes(path));
            failures.for_each(|(path, cause)| findings.cannot_read(vfs.shown(path), cause));
        }
        for path in open.iter().filter_map(|path| vfs.locate(path).ok()).filter(|path| scope.holds(path)) {
            if let Some(role @ (Role::Toml | Role::Theme)) = Role::of_file(&path)
                && survey.listed.insert(path.clone().into())
            {
                survey.listed_while_open.insert(path.clone());
                survey.listing.files.push((role, path));
            }
        }
        Self { faults: survey.group(findings), scope: Some(scope.into_owned()), ..survey }
    }

    pub fn has(&self, path: &Path) -> bool {
        self.listed.contains(path.as_os_str())
    }

    /// The folders that were listed, and those of the settings and the baseline.
    pub fn folders(&self, vfs: &Vfs) -> impl Iterator<Item = PathBuf> {
        let files = self.settings.file.iter().chain(&self.settings.baseline);
        let others = files.filter_map(|file| Some(vfs.absolute(file.parent()?)));
        self.listing.folders.iter().chain(&self.included.folders).cloned().chain(others)
    }

    /// The findings that the settings neither allow nor have in their baseline.
    pub fn group(&self, Findings { mut list, .. }: Findings) -> Group {
        list.retain(|each| !is_allowed(&each.diagnostic, &self.settings.allow));
        self.baseline.iter().for_each(|subtract| subtract(&mut list));
        list.into()
    }
}
