//! Gives what a widget passes to its nested blueprint the types of that blueprint's parameters.

use std::collections::HashMap;

use wbp_model::code::Code;
use wbp_model::name::Quoted;
use wbp_model::{Operand, ParamType, Passed, Themed};

use super::check_params::{check_use, report_unknown};
use crate::blueprint::{self, Param, PassedValue};
use crate::theme::{interpreter, report_misfit};
use crate::{Report, Unit};

pub fn pass_params(unit: &mut Unit, report: &mut Report) {
    for index in unit.inherited_widgets..unit.widgets.len() {
        let node = &unit.widgets[index];
        let Some(nested) = &node.nested else { continue };
        let (mut passed, mut seen) = (Vec::new(), HashMap::new());
        for each in &node.widget.passed {
            let Some(at) = nested.param_names.first(&each.name) else {
                report_unknown(nested, &each.name, report);
                continue;
            };
            if let Some(other) = seen.insert(at, &each.name) {
                report
                    .error(Code::NameClash, &each.name.span, format!("{} is passed twice", Quoted(&each.name)))
                    .about(&each.name)
                    .also(&other.span, "the other value")
                    .help("remove one of them; letter case does not tell names apart");
            }
            let param = &nested.params[at];
            passed.extend(operand(unit, each, param, report).map(|operand| Passed {
                param: at as u32,
                ty: *param.ty,
                operand,
            }));
        }
        unit.widgets[index].passed = passed;
    }
}

fn operand(unit: &Unit, passed: &blueprint::Passed, param: &Param, report: &mut Report) -> Option<Operand> {
    let (span, shape, theme) = (&passed.value.span, param.ty.shape(), unit.theme().map(|theme| &**theme));
    let diagnostic = match &*passed.value {
        PassedValue::Text(text) if *param.ty == ParamType::Text => return Some(text.clone()),
        PassedValue::Text(_) => report.error(Code::WrongType, span, format!("{} takes no text", Quoted(&param.name))),
        PassedValue::Param(name) => match check_use(unit, name, shape, report) {
            Ok(()) => return Some(Operand::Param(name.value.clone())),
            Err(diagnostic) => diagnostic?,
        },
        PassedValue::Literal(literal) => match interpreter(theme).value(literal, shape) {
            Ok(value) => return Some(Operand::Value(Themed::new(value, literal.clone()))),
            Err(misfit) => report_misfit(&misfit, span, theme, report)?,
        },
    };
    if matches!(diagnostic.code, Code::BadValue | Code::WrongType) {
        diagnostic.code = Code::WrongType;
        let words = format!("it goes to {}, of the type `{}`", Quoted(&param.name), param.ty.name());
        diagnostic.about(&param.name).also(&param.ty.span, words);
    }
    None
}
