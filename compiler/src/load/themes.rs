//! Finds the theme of a blueprint: the one that it names, or else its parent's.

use std::path::Path;
use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name::Quoted;

use super::{Loader, search};
use crate::blueprint::Blueprint;
use crate::read::{is_theme, read_theme, read_toml};
use crate::{Report, Source, Span, Spanned, Theme, limits};

impl Loader<'_> {
    /// Loads the theme at `path`. What went wrong is in its diagnostics.
    pub fn load_theme(&mut self, path: &Path) -> Arc<Theme> {
        self.open_theme(path, &Source::new(path, None).start())
    }

    /// Loads the theme that the code of the package in `folder` names, blaming that place if there is no such file.
    pub fn load_named_theme(&mut self, folder: &Path, written: &Spanned<String>) -> Arc<Theme> {
        self.open_theme(&search::in_folder(&*self.files, folder, written), &written.span)
    }

    pub(super) fn named_theme(&mut self, from: &Path, written: &Spanned<String>) -> Arc<Theme> {
        let from = self.files.link_target(from);
        self.load_named_theme(from.parent().unwrap_or(&from), written)
    }

    /// Reads a blueprint again if it needs its parent's theme, which was not known the first time.
    pub(super) fn inherit_theme(&mut self, blueprint: &mut Blueprint, report: &mut Report) {
        let needs_one = blueprint.theme.is_none() && !blueprint.token_uses.is_empty();
        let Some(parent) = blueprint.parent.as_ref().filter(|_| needs_one) else { return };
        let source = Arc::clone(&blueprint.source);
        let theme = match self.follow(source.path(), parent, &mut Vec::new(), &mut Report::default()) {
            Some(parent) if parent.theme().is_some() || !parent.gaps.params => parent.theme().cloned(),
            _ => Some(Arc::new(Theme::unreadable(Arc::clone(&source), Report::default()))),
        };
        if theme.is_some() && !self.budget.is_spent() {
            *report = Report::default();
            let again = read_toml(&source, self.on_syntax_error, &mut |_| theme.clone(), report);
            self.budget.read_again(blueprint, &again);
            *blueprint = Blueprint { is_malformed: blueprint.is_malformed, ..again };
        }
    }

    fn open_theme(&mut self, path: &Path, blame: &Span) -> Arc<Theme> {
        let (source, mut report) = (Source::new(path, None), Report::default());
        if !is_theme(path) {
            report
                .error(Code::Unreadable, blame, format!("{} is not named like a theme", Quoted(source.name())))
                .help("a theme's name ends in `.theme.toml`");
            return Arc::new(Theme::unreadable(source, report));
        }
        let theme = self.files.identity(path).and_then(|identity| match self.cache.theme(&identity) {
            Some(known) => Ok(known),
            None => {
                let bytes = self.files.read(path, limits::TOML_BYTES)?;
                Ok(self.cache.insert_theme(identity.clone(), read_theme(path, identity, &bytes, self.on_syntax_error)))
            }
        });
        theme.unwrap_or_else(|error| {
            self.cannot_read(path, &error, blame, &mut report);
            Arc::new(Theme::unreadable(source, report))
        })
    }
}
