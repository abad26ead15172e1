//! Every parameter has a name of its own and is used, and every use names one that fits.

use std::collections::HashSet;
use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted};
use wbp_model::{ParamType, Shape, limits};

use crate::blueprint::PassedValue;
use crate::{Diagnostic, Report, Spanned, Unit};

pub fn check_params(unit: &Unit, report: &mut Report) {
    let blueprint = &unit.blueprint;
    report.check_namesakes("parameters", blueprint.params.iter().map(|param| &param.name));
    for used in &blueprint.param_uses {
        let _ = check_use(unit, &used.name, used.shape, report);
    }
    check_terms(unit, report);

    let passed = blueprint.widgets.iter().flat_map(|widget| &widget.passed).filter_map(|passed| match &*passed.value {
        PassedValue::Param(name) => Some(name),
        _ => None,
    });
    let used: HashSet<_> =
        blueprint.param_uses.iter().map(|used| &used.name).chain(passed).map(|it| name::fold(it)).collect();
    // A value that could not be read may be the one that uses it.
    let is_sure = !report.has_error();
    for param in &blueprint.params {
        match unit.parent.as_ref().and_then(|parent| parent.param(&param.name)) {
            Some(inherited) if *inherited.ty != *param.ty => {
                let message = format!("{} must keep the type that it inherits", Quoted(&param.name));
                report
                    .error(Code::WrongType, &param.ty.span, message)
                    .about(&param.name)
                    .also(&inherited.ty.span, format!("that is `{}`", inherited.ty.name()))
                    .help("use that type, or another name");
            }
            None if is_sure && !unit.gaps.params && !used.contains(&name::fold(&param.name)) => {
                report
                    .warning(Code::UnusedParam, &param.name.span, format!("nothing uses {}", Quoted(&param.name)))
                    .about(&param.name)
                    .help(format!("write `{{ param = {:?} }}` for a value, or remove the parameter", *param.name));
            }
            _ => {}
        }
    }
}

/// Checks that the parameter `name` can stand where `shape` is wanted. If not, gives the diagnostic, if there is one.
pub fn check_use<'r>(
    unit: &Unit,
    name: &Spanned<String>,
    shape: Shape,
    report: &'r mut Report,
) -> Result<(), Option<&'r mut Diagnostic>> {
    let Some(param) = unit.param(name) else { return Err(report_unknown(unit, name, report)) };
    if param.ty.fits(shape) {
        return Ok(());
    }
    let help = match name::list(ParamType::ALL.iter().filter(|ty| ty.fits(shape)).map(|ty| ty.name())) {
        types if types.is_empty() => "give a parameter to each component that is to change".to_owned(),
        types => format!("the types that fit here are {types}"),
    };
    let diagnostic =
        report.error(Code::WrongType, &name.span, format!("the parameter {} does not fit here", Quoted(name)));
    Err(Some(diagnostic.about(name).also(&param.ty.span, format!("its type is `{}`", param.ty.name())).help(help)))
}

/// Reports that `unit` has no parameter of this name, unless it may have one that could not be read.
pub fn report_unknown<'r>(unit: &Unit, name: &Spanned<String>, report: &'r mut Report) -> Option<&'r mut Diagnostic> {
    if unit.gaps.params {
        return None;
    }
    let (source, known) = (&unit.blueprint.source, unit.params.iter().map(|it| (it.name.as_str(), &it.name.span)));
    let message = format!("{} has no parameter named {}", Quoted(source.name()), Quoted(name));
    let diagnostic = report.unknown(Code::UnknownParam, name, message, "parameter", known);
    if diagnostic.related.is_empty() && !Arc::ptr_eq(source, &name.span.source) {
        diagnostic.also(&source.start(), "the nested blueprint");
    }
    Some(diagnostic)
}

fn check_terms(unit: &Unit, report: &mut Report) {
    for track in unit.blueprint.animations.iter().flat_map(|animation| &animation.tracks) {
        let numeric = track.keys.iter().filter(|key| !key.value.numbers().is_empty());
        if wbp_model::varying(numeric.filter_map(|key| key.operand.as_deref())).len() > limits::TERMS {
            let message = format!("the keys of the track name more than {} parameters", limits::TERMS);
            report.error(Code::TooLarge, &track.property.span, message).help("the resting value counts as one");
        }
    }
}
