//! The rules that tell whether an Unreal blueprint will still load and compile. No rule reads a file.
//!
//! A rule judges only what the project itself declares, and says nothing where any part of a class is unknown.

mod advise;
mod ancestry;
mod check_bindings;
mod check_fields;
mod check_handlers;
mod check_imports;
mod check_lists;
mod check_members;
mod check_message;
mod check_nesting;
mod check_parameters;
mod check_slots;
mod compiled;
mod context;
mod engine;
mod finder;
mod outline;
mod search;
mod site;
mod suggest;
mod uses;

use std::collections::HashSet;
use std::sync::Arc;

use wbp_model::code::Code;
use wbp_model::name::{Plain, Quoted};
use wbp_unreal::asset::WidgetBlueprint;
use wbp_unreal::asset::script::{self, Script};

use context::Context;
pub use finder::{Blueprints, ClassFinder, Dependencies};
pub use outline::Outline;
use site::Site;
pub use uses::Uses;

use crate::{Diagnostic, Doubt, Report, Severity, Source};

/// A blueprint of any class that has been read for checking.
pub struct Asset {
    script: Script,
    outline: Arc<Outline>,
    /// The names in a widget blueprint's tree and animations, which a [`Loader`](crate::Loader) need not read again.
    pub names: Option<WidgetBlueprint>,
}

/// The outcome of [`check`].
pub struct Checked<'a> {
    /// The faults.
    pub diagnostics: Vec<Diagnostic>,
    /// What else bears on them.
    pub dependencies: Dependencies<'a>,
    /// What it uses of other blueprints, if any advice asked for depends on that.
    pub uses: Uses,
}

impl Asset {
    /// The blueprint in `bytes`, if they hold one. The error is a note that its graphs go unchecked.
    pub fn read(source: &Arc<Source>, bytes: &[u8]) -> Result<Option<Self>, Box<Diagnostic>> {
        let script = script::read_with_outline(bytes).map_err(|error| {
            let message = format!("the asset's graphs went unchecked: {}", Plain(&error.to_string()));
            Diagnostic::new(Severity::Note, Code::UnreadGraph, &source.start(), message)
        })?;
        Ok(script.map(|(script, names)| Self { outline: Arc::new(Outline::new(source, &script.class)), script, names }))
    }

    /// What other blueprints can use of it.
    pub fn outline(&self) -> Arc<Outline> {
        Arc::clone(&self.outline)
    }
}

/// Checks a blueprint, and gives the `advice` of those codes too. Unreal loads only an asset that `is_mounted`.
pub fn check<'a>(asset: &Asset, classes: &ClassFinder<'a>, advice: &[Code], is_mounted: bool) -> Checked<'a> {
    let (script, context) = (&asset.script, &Context::new(&asset.script, &asset.outline, classes));
    let (mut report, mut uses) = (Report::default(), Uses::default());
    for (graph, compiled) in script.graphs.iter().zip(compiled::nodes(script)) {
        if graph.unread > 0 {
            let (name, count) = (Quoted(&graph.name), graph.unread);
            let message = format!("the graph {name} went unchecked, since {count} of its nodes could not be read");
            report.add(Severity::Note, Code::UnreadGraph, &context.asset, message).about(&graph.name);
        }
        let is_animation = graph.nodes.iter().any(|node| node.class.starts_with("AnimGraphNode_"));
        for (index, node) in graph.nodes.iter().enumerate() {
            let (site, faults) = (&Site { context, graph, node, compiled: &compiled, is_animation }, report.count());
            if compiled[index] && !node.is_disabled {
                check_members::check_members(site, &mut report);
                check_handlers::check_handlers(site, &mut report);
                check_fields::check_fields(site, &mut report);
                advise::advise_on_tick(site, advice, &mut report);
            }
            // The editor's message is then most likely about the same fault.
            if report.count() == faults {
                check_message::check_message(site, &mut report);
            }
        }
    }
    check_bindings::check_bindings(context, &mut report);
    check_lists::check_lists(context, &mut report);
    check_nesting::check_nesting(context, &mut report);
    check_slots::check_slots(context, &mut report);
    check_imports::check_imports(context, &mut report);
    advise::advise(context, advice, &mut uses, &mut report);

    let mut diagnostics = report.finish();
    diagnostics.iter_mut().filter(|_| !is_mounted).for_each(|each| Doubt::Unmounted.soften(each));
    Checked { diagnostics, dependencies: classes.take_dependencies(), uses }
}

/// Adds what [`check`] found in a widget blueprint to what the other passes did, so that a class is missed only once.
pub fn merge(diagnostics: &mut Vec<Diagnostic>, mut found: Vec<Diagnostic>) {
    let names = |list: &[Diagnostic], wanted: fn(&Diagnostic) -> bool| -> HashSet<_> {
        list.iter().filter(|each| wanted(each)).filter_map(|each| each.name.clone()).collect()
    };
    let missed = names(diagnostics, |each| each.code == Code::MissingWidgetClass && each.severity > Severity::Note);
    found.retain(|each| each.code != Code::MissingType || each.name.as_ref().is_none_or(|name| !missed.contains(name)));
    let missed = names(&found, |each| each.code == Code::MissingType);
    let is_repeat = |each: &Diagnostic| each.name.as_ref().is_some_and(|name| missed.contains(name));
    diagnostics.retain(|each| each.code != Code::MissingWidgetClass || !is_repeat(each));
    diagnostics.append(&mut found);
}
