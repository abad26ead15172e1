//! A theme has all that is asked of it by the blueprints that it applies to, whichever theme those name.

use std::collections::HashSet;
use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name;

use crate::bake::bake_under;
use crate::theme::report_misfit;
use crate::{Diagnostic, Report, Spanned, Theme, Unit};

/// Checks `unit` under `theme`, or with none, each blueprint in it under the outermost theme around it.
pub fn check_theme(unit: &Unit, theme: Option<&Theme>, report: &mut Report) {
    report.extend(theme.iter().flat_map(|theme| &theme.diagnostics).cloned());
    let units = if unit.has_themes { unit.all() } else { return };
    let mut themes = units.iter().filter_map(|unit| unit.blueprint.theme.as_deref()).map(|it| &**it).chain(theme);
    let first = themes.next().map(|first| &first.identity);
    if themes.all(|other| Some(&other.identity) == first) || unit.all_diagnostics().any(Diagnostic::is_error) {
        return;
    }
    let (bundle, refusals) = bake_under(unit, theme);
    if refusals.is_empty() && bundle.check_size().is_err() {
        let blamed = theme.map_or(&unit.blueprint.source, |theme| &theme.source);
        report
            .error(Code::TooLarge, &blamed.start(), "under the outermost theme, an instance would be past the limits")
            .help("each use of a token or a style counts as a copy of it");
    }
    let (mut reported, mut places) = (HashSet::new(), HashSet::new());
    for (unit, theme, misfit) in refusals {
        let is_new = reported.insert((std::ptr::from_ref(unit), std::ptr::from_ref(theme), misfit.to_string()));
        if !is_new || (!report.may_suggest() && report.has_error()) {
            continue;
        }
        let blueprints = || unit.ancestry().map(|unit| &unit.blueprint);
        let styles = blueprints().flat_map(|it| &it.widgets).filter_map(|widget| widget.style.as_ref());
        let mut uses = blueprints().flat_map(|it| &it.token_uses).chain(styles);
        let used = misfit.name.as_ref().and_then(|name| uses.find(|used| name::same(used, name)));
        // The parts of a token that is a table are all used at one place.
        let place =
            |used: &Spanned<_>| (Arc::as_ptr(&used.span.source), used.span.range.start, std::ptr::from_ref(theme));
        if used.is_some_and(|used| !places.insert(place(used))) {
            continue;
        }
        let span = used.map_or_else(|| theme.source.start(), |used| used.span.clone());
        if let Some(diagnostic) = report_misfit(&misfit, &span, Some(theme), report) {
            diagnostic.label(format!("{} applies here", name::Quoted(theme.source.name())));
        }
    }
}
