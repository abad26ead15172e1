//! The rules, one a file, and the order they run in. No pass reads a file.

mod apply_overrides;
mod apply_styles;
mod bind_fields;
mod check_animation_names;
mod check_children;
mod check_controls;
mod check_custom_names;
mod check_field_types;
mod check_focus;
mod check_keys;
mod check_missing_classes;
mod check_movie_scenes;
mod check_params;
mod check_parent_class;
mod check_parts;
mod check_properties;
mod check_property_classes;
mod check_ranges;
mod check_size;
mod check_slots;
mod check_spans;
mod check_states;
mod check_targets;
mod check_theme;
mod check_transient;
mod check_unmarked_fields;
mod check_widget_names;
mod check_widget_variables;
mod drop_allowed;
mod drop_repeats;
mod find_controls;
mod inherit;
mod link_tree;
mod name_actions;
mod name_child_blueprint;
mod name_engine_class;
mod name_getters;
mod pass_params;
mod prefer_widgets;
mod soften_conditional;

pub use check_field_types::{describe_list_mismatch, describe_param_mismatch, describe_widget_mismatch};
pub use check_theme::check_theme;
pub use drop_allowed::is_allowed;
pub use inherit::Links;
pub use name_actions::{Action, actions};
pub use name_getters::Getter;

use crate::blueprint::Blueprint;
use crate::missing::MissingClasses;
use crate::native::{NativeClass, TypeCheck};
use crate::{Diagnostic, Report, Unit};

/// Runs the passes that need the blueprint alone.
pub fn resolve(mut blueprint: Blueprint, links: Links, mut report: Report) -> Unit {
    prefer_widgets::prefer_widgets(&mut blueprint, &links);
    let mut unit = inherit::inherit(blueprint, links);
    link_tree::link_tree(&mut unit, &mut report);
    // Styles first, since of two values the later wins.
    apply_styles::apply_styles(&mut unit, &mut report);
    apply_overrides::apply_overrides(&mut unit, &mut report);
    pass_params::pass_params(&mut unit, &mut report);
    find_controls::find_controls(&mut unit);
    check_spans::check_spans(&mut unit, &mut report);
    check_size::check_size(&mut unit, &mut report);
    check_widget_names::check_widget_names(&unit, &mut report);
    check_animation_names::check_animation_names(&unit, &mut report);
    check_children::check_children(&unit, &mut report);
    check_slots::check_slots(&unit, &mut report);
    check_properties::check_properties(&unit, &mut report);
    // The next passes ask whether an earlier error explains what they find.
    unit.has_errors |= report.has_error();
    check_ranges::check_ranges(&unit, &mut report);
    check_controls::check_controls(&unit, &mut report);
    check_parts::check_parts(&unit, &mut report);
    check_focus::check_focus(&unit, &mut report);
    check_custom_names::check_custom_names(&unit, &mut report);
    check_targets::check_targets(&unit, &mut report);
    check_keys::check_keys(&unit, &mut report);
    check_states::check_states(&unit, &mut report);
    check_params::check_params(&unit, &mut report);
    unit.has_errors |= report.has_error();
    unit.diagnostics = report.finish();
    unit
}

/// The outcome of [`check`].
#[derive(Debug)]
pub struct Checked {
    /// Every fault of the blueprint, of the files it names and of the native class, in a stable order.
    pub diagnostics: Vec<Diagnostic>,
    /// For each field, the index in the unit of the animation, widget, parameter or state that it binds.
    pub bound: Vec<Option<usize>>,
    /// The getters of the unit's animations.
    pub animation_getters: Vec<Getter>,
    /// The constants that name the unit's events.
    pub event_getters: Vec<Getter>,
    /// The variants of the enum of actions, if the native class asks for one.
    pub actions: Vec<Action>,
}

/// What stops a blueprint from being baked on its own.
pub fn errors(unit: &Unit) -> Vec<Diagnostic> {
    check(unit, None, Report::default()).diagnostics.into_iter().filter(Diagnostic::is_error).collect()
}

/// Checks a blueprint, against its native class if there is one. `report` holds the faults of reading that class.
pub fn check(unit: &Unit, native: Option<&NativeClass>, report: Report) -> Checked {
    check_in_project(unit, native, &MissingClasses::default(), report)
}

/// As [`check`], after a search of the blueprint's whole project has shown which classes are `missing`.
pub fn check_in_project(
    unit: &Unit,
    native: Option<&NativeClass>,
    missing: &MissingClasses,
    mut report: Report,
) -> Checked {
    report.extend(unit.all_diagnostics().cloned());
    check_theme(unit, None, &mut report);
    check_missing_classes::check_missing_classes(unit, native, missing, &mut report);
    if missing.parent.is_none() {
        check_parent_class::check_parent_class(unit, native, &mut report);
    }
    let mut bindings = bind_fields::Bindings::default();
    let (mut animation_getters, mut event_getters) = Default::default();
    if let Some(native) = native {
        bindings = bind_fields::bind_fields(unit, native, &mut report);

        check_transient::check_transient(unit, native, &bindings.bound, &mut report);
        check_unmarked_fields::check_unmarked_fields(unit, native, &mut report);
        match &native.types {
            TypeCheck::Kinds => check_field_types::check_field_types(unit, native, &bindings.bound, &mut report),
            TypeCheck::Classes(widget_classes) => {
                check_property_classes::check_property_classes(
                    unit,
                    native,
                    widget_classes,
                    missing,
                    &bindings.bound,
                    &mut report,
                );
                check_widget_variables::check_widget_variables(unit, native, widget_classes, &mut report);
            }
        }
        if native.rules.has_getters {
            (animation_getters, event_getters) = name_getters::name_getters(unit, &mut report);
        }
    }
    let actions = native.map(|native| name_actions::name_actions(unit, native, &mut report)).unwrap_or_default();
    // After binding, which has already explained any movie scene that a field tripped over.
    check_movie_scenes::check_movie_scenes(unit, &bindings.explained, &mut report);

    let mut diagnostics = report.finish();
    if let Some(native) = native {
        // First, since what is no longer an error can be dropped.
        soften_conditional::soften_conditional(native, &mut diagnostics);
        drop_allowed::drop_allowed(&native.allowed, &mut diagnostics);
        drop_repeats::drop_repeats(&bindings.ambiguous, &mut diagnostics);
        name_engine_class::name_engine_class(native, &mut diagnostics);
        if native.rules.names_blueprint {
            name_child_blueprint::name_child_blueprint(unit, &mut diagnostics);
        }
    }
    Checked { diagnostics, bound: bindings.bound, animation_getters, event_getters, actions }
}
