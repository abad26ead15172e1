//! Help that names the command's flags, which the passes do not know.

use wbp_compiler::Diagnostic;
use wbp_model::code::Code;

pub fn advise(diagnostic: &mut Diagnostic) {
    match &mut diagnostic.help {
        Some(help) if !diagnostic.edits.is_empty() => *help += ", or run `wbp check --fix`",
        None if matches!(diagnostic.code, Code::UnknownParent | Code::UnknownType) => {
            diagnostic.help("if it comes from a plugin elsewhere, give `wbp check` that folder with `--include`");
        }
        _ => {}
    }
}
