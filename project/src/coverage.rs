//! Which faults a check could have found, and which it had no way to see.

use std::path::Path;

use wbp_compiler::blueprint::Gaps;
use wbp_compiler::native::NativeClass;
use wbp_compiler::read::{Format, sniff};
use wbp_compiler::{Diagnostic, Unit};
use wbp_model::code::Code;

use crate::{Scope, Vfs, paths};

impl Scope {
    /// Whether a check of this scope looks for a fault of `blueprint` with this `code`, which lies in `file` if that
    /// is known. The files need not exist.
    pub fn covers(&self, vfs: &Vfs, code: Code, blueprint: &Path, file: Option<&Path>) -> bool {
        use Code::*;
        let absolute = |path| self.way_to(vfs, vfs.real(path).unwrap_or_else(|_| vfs.absolute(path)));
        let blueprint = absolute(blueprint);
        let has_its_code = match (file, code) {
            (Some(file), _) => self.holds(&absolute(file)),
            _ if !vfs.is_file(&blueprint) => true,
            // Only an asset that is named is read in full.
            (None, NotImported) => self.names(&blueprint),
            (None, MissingBinding | NotTransient | WrongType | OptionalAbsent | UnboundField | BadAttribute)
            | (None, GetterClash | NameClash) => paths::package_of(&blueprint).is_none_or(|folder| self.holds(folder)),
            (None, _) => true,
        };
        let is_passed_over = || {
            let is_other = |asset| sniff::read(asset, &mut Vec::new()).is_ok_and(|sniffed| sniffed.is_other);
            !self.has_all_blueprints() && Format::of(&blueprint) == Some(Format::Asset) && is_other(&blueprint)
        };
        let is_asked_for = !Code::OPT_IN.contains(&code) || self.advice().contains(&code);
        has_its_code && is_asked_for && self.holds(&blueprint) && !is_passed_over()
    }
}

/// Whether a fault kept a file from being read, or its other faults from being listed.
pub fn stops_reading(diagnostic: &Diagnostic) -> bool {
    use Code::*;
    match diagnostic.code {
        Syntax | Unreadable | TooLarge | NewerFormat | LfsPointer | CookedAsset | NotABlueprint => true,
        // A ring of widgets is named for one of them, and a ring of files is not.
        Cycle => diagnostic.name.is_none(),
        _ => false,
    }
}

/// Whether a fault is of a kind that can leave a gap in its blueprint.
pub fn may_leave_a_gap(diagnostic: &Diagnostic) -> bool {
    matches!(diagnostic.code, Code::UnknownKey | Code::MissingKey | Code::BadValue)
}

/// The files whose gaps kept the passes silent on a name that `unit` or its struct looks for and does not find.
pub fn silencing_files(unit: &Unit, native: Option<&NativeClass>, bound: &[Option<usize>]) -> Vec<String> {
    let unbound = native.iter().flat_map(|native| &native.fields).zip(bound).filter(|(_, bound)| bound.is_none());
    let mut required = unbound.filter_map(|(field, _)| field.binding.as_ref()).filter(|binding| !binding.optional);
    let lacks_a_binding = required.any(|binding| unit.gaps.has(binding.target));
    let own = &unit.blueprint;
    let targets = own.animations.iter().flat_map(|animation| &animation.targets);
    let mut wanted = targets.chain(own.widgets.iter().filter_map(|widget| widget.parent.as_ref()));
    let lacks_a_widget =
        unit.gaps.widgets && (!own.overrides.is_empty() || wanted.any(|name| unit.widget(name).is_none()));
    let inherited = unit.ancestry().filter(|_| lacks_a_binding || lacks_a_widget);
    let changed = unit.own_widgets().filter(|(_, node)| !node.widget.overrides.is_empty());
    let nested = changed.filter_map(|(_, node)| node.nested.as_deref()).filter(|nested| nested.gaps.widgets);
    let files = inherited.chain(nested.flat_map(Unit::ancestry)).map(|unit| &unit.blueprint);
    let theme = unit.theme().filter(|theme| theme.has_gaps && theme.identity.is_some());
    let files = files.filter(|file| file.gaps != Gaps::default()).map(|file| &file.source);
    files.chain(theme.map(|theme| &theme.source)).map(|source| source.name().to_owned()).collect()
}
