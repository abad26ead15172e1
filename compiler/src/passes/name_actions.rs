//! Names a variant of the generated enum for each thing that the player can do.

use std::collections::HashMap;

use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_model::{Control, limits};

use crate::identifier::type_identifier;
use crate::native::NativeClass;
use crate::{Node, Report, Span, Spanned, Unit};

/// One variant of the enum of actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// A valid identifier.
    pub ident: String,
    /// The widgets that it is named for, outermost first.
    pub path: Vec<String>,
    /// Every widget on the way to its control, which still finds that if a reload changes what it would be named for.
    pub route: Vec<String>,
    /// What the player operates.
    pub control: Control,
    /// Whether that is in a row of a list.
    pub is_in_row: bool,
    /// The identifier and the name of each option that can be chosen.
    pub choices: Vec<(String, String)>,
}

/// The actions of `unit`, unless an enum of them would not compile.
pub fn actions(unit: &Unit) -> Option<Vec<Action>> {
    let mut report = Report::default();
    let actions = variants(unit, &unit.blueprint.source.start().with(String::new()), &mut report);
    (!report.has_error()).then_some(actions)
}

/// The actions of `unit`, if its `native` class asks for an enum of them.
pub fn name_actions(unit: &Unit, native: &NativeClass, report: &mut Report) -> Vec<Action> {
    let Some(wanted) = &native.actions else { return Vec::new() };
    let mut actions = variants(unit, wanted, report);
    let variant = wanted.strip_prefix(native.name.as_str());
    if let Some(action) = actions.iter_mut().find(|it| Some(it.ident.as_str()) == variant && !it.choices.is_empty()) {
        let (name, control) = (Quoted(wanted), action.path.join("."));
        report
            .error(
                Code::NameClash,
                &wanted.span,
                format!("{name} is also the enum of the options of {}", Quoted(&control)),
            )
            .about(wanted)
            .help("choose another name for the enum of actions");
        action.choices.clear();
    }
    actions
}

/// The variants of the enum that is asked for at `wanted`.
fn variants(unit: &Unit, wanted: &Spanned<String>, report: &mut Report) -> Vec<Action> {
    if unit.actions > limits::ACTIONS {
        let message = format!("{} would have more than {} variants", Quoted(wanted), limits::ACTIONS);
        report.error(Code::TooLarge, &wanted.span, message).help("show controls that repeat as the rows of a list");
        return Vec::new();
    }
    let mut actions = Vec::new();
    collect(unit, &mut Vec::new(), false, &mut actions, report);
    distinct(actions, |action| &action.ident, report)
}

/// `route` has the widgets that lead to `unit`, each with whether the actions there are named for it.
fn collect<'a>(
    unit: &'a Unit,
    route: &mut Vec<(&'a Spanned<String>, bool)>,
    is_in_row: bool,
    actions: &mut Vec<(Action, &'a Span)>,
    report: &mut Report,
) {
    for node in unit.widgets.iter().filter(|node| node.actions > 0) {
        route.push((&node.widget.name, route.is_empty() || unit.actions > 1));
        if let Some(inner) = node.inner() {
            collect(inner, route, is_in_row || node.nested.is_none(), actions, report);
        } else if let Some(control) = node.control {
            let path: Vec<_> =
                route.iter().filter(|(_, is_named)| *is_named).map(|(name, _)| name.value.clone()).collect();
            let (ident, choices) = (type_identifier(&path.join(" ")), choices(unit, node, report));
            let (outermost, route) = (route[0].0, route.iter().map(|(name, _)| name.value.clone()).collect());
            actions.push((Action { ident, path, route, control, is_in_row, choices }, &outermost.span));
        }
        route.pop();
    }
}

fn choices(unit: &Unit, node: &Node, report: &mut Report) -> Vec<(String, String)> {
    let options = node.widget.interaction.options.iter().flat_map(|all| all.iter().map(|it| (it.as_str(), &it.span)));
    let members = node.members.iter().map(|at| &unit.widgets[*at].widget.name).map(|it| (it.as_str(), &it.span));
    let choices = options.chain(members).map(|(name, span)| ((type_identifier(name), name.to_owned()), span));
    distinct(choices.collect(), |(ident, _)| ident, report)
}

/// Reports and leaves out each whose identifier is taken.
fn distinct<T>(all: Vec<(T, &Span)>, ident: fn(&T) -> &String, report: &mut Report) -> Vec<T> {
    let (mut seen, mut kept) = (HashMap::new(), Vec::new());
    for (each, span) in all {
        let ident = ident(&each);
        let Some(first) = seen.insert(ident.clone(), span) else {
            kept.push(each);
            continue;
        };
        report
            .error(Code::NameClash, span, format!("two variants would be named `{ident}`"))
            .about(ident)
            .also(first, "the other one comes from here")
            .help("rename one of them");
    }
    kept
}
