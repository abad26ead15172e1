//! Every track aims at a widget.

use wbp_model::code::Code;
use wbp_model::name::Quoted;

use crate::{Node, Report, Severity, Unit};

pub fn check_targets(unit: &Unit, report: &mut Report) {
    // With no tree of its own, it animates that of its parent, which was not found.
    let is_orphaned = unit.widgets.is_empty() && unit.outermost_parent().is_some_and(|parent| !parent.is_native());
    if unit.gaps.widgets || is_orphaned {
        return;
    }
    let severity = unit.blueprint.rules.tolerated;
    for animation in &unit.blueprint.animations {
        for target in animation.targets.iter().filter(|target| unit.widget(target).is_none()) {
            let mut help = report.suggest(target, "widgets", unit.widgets.iter().map(Node::name));
            if severity < Severity::Error {
                help = format!("the track plays nothing, so delete it or aim it at another widget; {help}").into();
            }
            let message = format!("{} animates {}, which is not a widget", Quoted(&animation.name), Quoted(target));
            report.add(severity, Code::UnknownTarget, &target.span, message).about(&animation.name).help(help);
        }
    }
}
