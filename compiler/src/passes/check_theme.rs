//! A theme has all that is asked of it by the blueprints that it applies to, whichever theme those name.

use wbp_model::name;

use crate::bake::bake_under;
use crate::theme::report_misfit;
use crate::{Diagnostic, Report, Theme, Unit};

/// Checks `unit` under `theme`, or with none, each blueprint in it under the outermost theme around it.
pub fn check_theme(unit: &Unit, theme: Option<&Theme>, report: &mut Report) {
    report.extend(theme.iter().flat_map(|theme| &theme.diagnostics).cloned());
    let units = if unit.has_themes { unit.all() } else { return };
    let mut themes = units.iter().filter_map(|unit| unit.blueprint.theme.as_deref()).map(|it| &**it).chain(theme);
    let first = themes.next().map(|first| &first.identity);
    if themes.all(|other| Some(&other.identity) == first) || unit.all_diagnostics().any(Diagnostic::is_error) {
        return;
    }
    let mut reported = std::collections::HashSet::new();
    for (unit, theme, misfit) in bake_under(unit, theme).1 {
        if !reported.insert((std::ptr::from_ref(unit), misfit.to_string()))
            || !report.may_suggest() && report.has_error()
        {
            continue;
        }
        let blueprints = || unit.ancestry().map(|unit| &unit.blueprint);
        let styles = blueprints().flat_map(|it| &it.widgets).filter_map(|widget| widget.style.as_ref());
        let mut uses = blueprints().flat_map(|it| &it.token_uses).chain(styles);
        let used = misfit.name.as_ref().and_then(|name| uses.find(|used| name::same(used, name)));
        let span = used.map_or_else(|| theme.source.start(), |used| used.span.clone());
        if let Some(diagnostic) = report_misfit(&misfit, &span, Some(theme), report) {
            diagnostic.label(format!("{} applies here", name::Quoted(theme.source.name())));
        }
    }
}
