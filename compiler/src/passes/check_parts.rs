//! Each widget that has a `part` lies in a control that has such a part, and is the only one there.

use std::collections::HashMap;

use wbp_model::Kind;
use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};

use super::check_controls::written;
use crate::{Node, Report, Unit};

pub fn check_parts(unit: &Unit, report: &mut Report) {
    let mut taken = HashMap::new();
    for (index, node) in unit.widgets.iter().enumerate() {
        let Some(part) = node.part() else { continue };
        let (owners, own_kind) = needs(part);
        let is_a = |node: &Node, kind| node.ty().is_none_or(|ty| ty.kind.is_a(kind));
        let owner = unit.ancestors(index).find(|at| owners.iter().any(|kind| is_a(&unit.widgets[*at], *kind)));
        let first = taken.insert((owner, part), node);
        let span = written(node, "part").unwrap_or(&node.widget.name.span);
        let name = Quoted(node.name());
        match (owner, first) {
            _ if index < unit.inherited_widgets || unit.gaps.widgets => {}
            (None, _) | (_, Some(_)) if unit.has_errors => {}
            (None, _) => {
                report
                    .error(Code::WrongProperty, span, format!("{name} is in nothing that has a `{part}`"))
                    .about(node.name())
                    .help(format!(
                        "put it inside a widget of a kind such as {}",
                        name::list(owners.iter().map(|it| it.name()))
                    ));
            }
            (Some(owner), Some(first)) => {
                report
                    .error(
                        Code::NameClash,
                        span,
                        format!("{} has two of the part `{part}`", Quoted(unit.widgets[owner].name())),
                    )
                    .about(node.name())
                    .also(&first.widget.name.span, "the other one");
            }
            _ if !is_a(node, own_kind) => {
                let message = format!("{name} cannot be a `{part}`, since it is no `{}`", own_kind.name());
                report.error(Code::WrongType, span, message).about(node.name());
            }
            _ => {}
        }
    }
}

/// The kinds that have a part, and the kind that the part must be.
fn needs(part: &str) -> (&'static [Kind], Kind) {
    match part {
        "thumb" => (&[Kind::Slider, Kind::ScrollBox, Kind::ListView], Kind::Widget),
        "fill" => (&[Kind::Slider], Kind::ProgressBar),
        "mark" => (&[Kind::CheckBox], Kind::Widget),
        "label" => (&[Kind::ComboBoxString], Kind::TextBlock),
        _ => (&[Kind::Widget], Kind::Widget),
    }
}
