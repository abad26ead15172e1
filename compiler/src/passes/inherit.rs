//! Joins a blueprint's widgets, animations, parameters and states to those of the blueprint that it extends.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use wbp_model::name::Index;
use wbp_model::{Fingerprint, Style};

use crate::blueprint::{Animation, Blueprint, Gaps};
use crate::{Diagnostic, Node, Unit};

/// The units that a blueprint's references lead to.
#[derive(Debug, Default)]
pub struct Links {
    /// The one that it extends.
    pub parent: Option<Arc<Unit>>,
    /// For each of its widgets, the one that it nests.
    pub nested: Vec<Option<Arc<Unit>>>,
    /// For each of its widgets, that of its rows or options.
    pub entries: Vec<Option<Arc<Unit>>>,
    /// The files that gave no unit.
    pub unused_files: Vec<PathBuf>,
    /// A hash of the blueprint's own file.
    pub content_hash: u64,
}

pub fn inherit(blueprint: Blueprint, Links { parent, nested, entries, unused_files, content_hash }: Links) -> Unit {
    let mut hasher = DefaultHasher::new();
    content_hash.hash(&mut hasher);
    let linked = || parent.iter().chain(nested.iter().chain(&entries).flatten());
    linked().for_each(|unit| unit.fingerprint.hash(&mut hasher));
    let depth = 1 + linked().map(|unit| unit.depth).max().unwrap_or(0);
    let has_themes = blueprint.theme.is_some() || linked().any(|unit| unit.has_themes);
    let has_errors = linked().any(|unit| unit.has_errors)
        || blueprint.theme.iter().flat_map(|theme| &theme.diagnostics).any(Diagnostic::is_error);

    let own_root = blueprint.widgets.iter().any(|widget| widget.parent.is_none() && widget.fills.is_none());
    let mut widgets = match &parent {
        Some(parent) if !(blueprint.rules.replaces_tree && own_root) => parent.widgets.clone(),
        _ => Vec::new(),
    };
    let inherited_widgets = widgets.len();
    widgets.extend(blueprint.widgets.iter().zip(nested).zip(entries).map(|((widget, nested), entry)| Node {
        widget: Arc::clone(widget),
        parent: None,
        nested,
        entry,
        control: None,
        members: Vec::new(),
        actions: 0,
        style: Style::default(),
        overrides: Vec::new(),
        passed: Vec::new(),
    }));

    let widget_names = Index::new(widgets.iter().map(Node::name));
    let replaced_widgets = match &parent {
        Some(parent) if blueprint.widgets.is_empty() => parent.replaced_widgets.clone(),
        Some(parent) if inherited_widgets == 0 => parent.own_widgets().map(|(_, node)| node.clone()).collect(),
        _ => Vec::new(),
    };

    let above = parent.as_ref().map_or(Gaps::default(), |parent| parent.gaps);
    let params = replaced(parent.iter().flat_map(|parent| &parent.params), &blueprint.params, |param| &param.name);
    Unit {
        animations: animations(parent.as_deref(), &blueprint.animations),
        param_names: Index::new(params.iter().map(|param| param.name.as_str())),
        params,
        states: replaced(parent.iter().flat_map(|parent| &parent.states), &blueprint.states, |state| &state.name),
        has_themes,
        markup: None,
        actions: 0,
        sole_control: None,
        first_list: None,
        first_slot: widgets.iter().position(Node::is_named_slot),
        has_errors,
        gaps: blueprint.gaps.union(above),
        size: Default::default(),
        depth,
        fingerprint: Fingerprint(hasher.finish()),
        widget_names,
        replaced_widgets,
        widgets,
        inherited_widgets,
        parent,
        blueprint,
        unused_files,
        diagnostics: Vec::new(),
    }
}

/// The inherited animations that have no namesake among `own`, then `own`.
fn animations(parent: Option<&Unit>, own: &[Arc<Animation>]) -> Vec<Arc<Animation>> {
    let names = Index::new(own.iter().map(|animation| animation.name.as_str()));
    let inherited = parent.iter().flat_map(|parent| &parent.animations);
    inherited.filter(|animation| names.first(&animation.name).is_none()).chain(own).cloned().collect()
}

/// The `inherited` ones, each replaced by its first namesake among `own`, then the rest of `own`.
fn replaced<'a, T: 'a>(
    inherited: impl Iterator<Item = &'a Arc<T>>,
    own: &[Arc<T>],
    name: fn(&T) -> &str,
) -> Vec<Arc<T>> {
    let names = Index::new(own.iter().map(|each| name(each)));
    let mut rest: Vec<_> = own.iter().cloned().map(Some).collect();
    let namesake =
        |each: &Arc<T>| names.first(name(each)).and_then(|at| rest[at].take()).unwrap_or_else(|| each.clone());
    let inherited: Vec<_> = inherited.map(namesake).collect();
    inherited.into_iter().chain(rest.into_iter().flatten()).collect()
}
