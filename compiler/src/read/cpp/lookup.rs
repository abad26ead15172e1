//! Gathers the native class that a blueprint is checked against, and marks what is too uncertain to be an error.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use wbp_model::Kind;
use wbp_model::name::{Index, Rule};

use super::engine::Bound;
use super::hierarchy::{Chain, Hierarchy};
use super::rules::RULES;
use crate::blueprint::Reference;
use crate::native::{Binding, Field, FieldType, Handle, NativeClass, Target, TypeCheck, Variable, WidgetClass};
use crate::{Doubt, Node, Report, Span, Unit};

type Blueprints<'a> = dyn FnMut(&Reference) -> Option<Arc<Unit>> + 'a;

/// A search through a project's classes, which remembers the headers that it passes through.
pub struct Lookup<'a> {
    hierarchy: &'a Hierarchy<'a>,
    blueprint: Box<Blueprints<'a>>,
    headers: Vec<&'a Path>,
}

impl<'a> Lookup<'a> {
    /// `blueprint` gives the blueprint that a class was generated from, if that was found.
    pub fn new(hierarchy: &'a Hierarchy<'a>, blueprint: impl FnMut(&Reference) -> Option<Arc<Unit>> + 'a) -> Self {
        Self { hierarchy, blueprint: Box::new(blueprint), headers: Vec::new() }
    }

    /// The headers that bear on its answers so far.
    pub fn headers(&self) -> &[&'a Path] {
        &self.headers
    }

    /// The C++ class that a blueprint derives from. What is wrong in its headers goes to `report`.
    ///
    /// Unreal loads, and so rejects, only an asset that `is_mounted`.
    pub fn native(&mut self, unit: &Unit, is_mounted: bool, report: &mut Report) -> Option<NativeClass> {
        let Chain { declared, end, doubt } = self.chain(unit.outermost_parent()?)?;
        let asset = unit.blueprint.source.start();
        for mut fault in declared.iter().flat_map(|each| each.best.class.faults.iter().cloned()) {
            fault.also(&asset, "this blueprint derives from its class");
            report.extend([fault]);
        }
        // An unmarked property matters only if an animation or a widget has its name, and classes have many.
        let (animations, nodes) = (unit.animation_names(), unit.bindable(&RULES).collect::<Vec<_>>());
        let widgets = Index::new(nodes.iter().map(|node| Node::name(node)));
        let is_taken = |name: &str| widgets.first(name).or_else(|| animations.first(name)).is_some();
        let own =
            declared.iter().flat_map(|each| each.fields(|field| field.binding.is_some() || is_taken(&field.name)));
        let bound = end.iter().flat_map(|class| class.bound()).filter(|each| !each.optional || is_taken(each.name));
        let mut fields: Vec<_> = own.chain(bound.map(|each| engine_field(&each, &asset))).collect();

        let (doubt, mut widget_classes) = (doubt.or((!is_mounted).then_some(Doubt::Unmounted)), HashMap::new());
        for field in &mut fields {
            // A binding that has two names takes the one that the blueprint has.
            if let Some(other) =
                field.binding.as_mut().and_then(|binding| binding.name.take()).filter(|it| is_taken(it))
            {
                field.name = other;
            }
            field.conditional = field.conditional.take().or_else(|| doubt.clone());
            for class in widgets.find(&field.name, Rule::Exact).iter().filter_map(|&at| nodes[at].widget.class.as_ref())
            {
                widget_classes.entry(class.clone()).or_insert_with(|| self.widget_class(class));
            }
        }
        let name = match declared.first() {
            Some(first) => first.best.class.name.clone(),
            None => asset.with(end.as_ref().ok()?.name.to_owned()),
        };
        let unknown_base = end.err().zip(declared.last());
        let unknown_base = unknown_base.map(|(base, last)| last.best.class.name.span.with(format!("U{base}")));
        let types = TypeCheck::Classes(widget_classes);
        Some(NativeClass { name, rules: &RULES, types, unknown_base, fields, allowed: Vec::new(), actions: None })
    }

    /// The nearest of the engine's classes that a widget's class derives from.
    pub fn nearest_kind(&mut self, class: &Reference) -> Option<Kind> {
        self.widget_class(class).names.iter().find_map(|name| Kind::from_name(name))
    }

    /// A widget's class and its bases, through blueprints and C++.
    fn widget_class(&mut self, class: &Reference) -> WidgetClass {
        let blueprint = (self.blueprint)(class);
        let native = blueprint.as_ref().and_then(|unit| unit.outermost_parent()).unwrap_or(class);
        let Some(Chain { declared, end, doubt }) = self.chain(native) else {
            let names = self.hierarchy.redirects.apply(native).map(|class| class.name).into_iter().collect();
            return WidgetClass { names, ..WidgetClass::default() };
        };
        let mut names: Vec<_> = declared.iter().map(|each| each.best.class.name.value.clone()).collect();
        let variable = match names.first() {
            _ if !end.as_ref().is_ok_and(|class| class.is_variable_by_default()) => Variable::No,
            Some(class) => Variable::Probably(Doubt::Constructor(format!("U{class}"))),
            None => Variable::Yes,
        };
        let is_complete = end.is_ok();
        match end {
            Ok(class) => names.extend(class.names().map(str::to_owned)),
            Err(unknown) => names.push(unknown),
        }
        WidgetClass { names, is_complete, doubt, variable }
    }

    fn chain(&mut self, class: &Reference) -> Option<Chain<'a>> {
        let chain = self.hierarchy.chain(class)?;
        let declared = chain.declared.iter().flat_map(|each| each.rivals.iter().chain([&each.best]));
        self.headers.extend(declared.map(|each| each.header));
        Some(chain)
    }
}

fn engine_field(bound: &Bound, asset: &Span) -> Field {
    let (handle, optional) = (Handle::Class(bound.class.name().to_owned()), bound.optional);
    Field {
        span: asset.clone(),
        name: asset.with(bound.name.to_owned()),
        ty: asset.with(FieldType::Handle { handle, optional }),
        binding: Some(Binding { target: Target::Widget, optional, name: None, close: None }),
        transient: false,
        make_transient: None,
        has_bad_attribute: false,
        conditional: None,
        rule: Rule::Exact,
        engine_class: Some(bound.owner.name()),
    }
}
