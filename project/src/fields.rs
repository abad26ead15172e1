//! The fields that would bind what a blueprint has, as Rust or C++.

use std::collections::HashSet;

use wbp_compiler::blueprint::{Param, Reference};
use wbp_compiler::native::Target;
use wbp_compiler::{Unit, identifier};
use wbp_model::ParamType;
use wbp_model::name::{self, Index, Rule};

use crate::Pair;

/// A field that is still to be written.
#[derive(Debug)]
pub struct NewField {
    /// What sort of thing it binds.
    pub target: Target,
    /// The name that it binds.
    pub binds: String,
    /// Whether its attribute gives that name, since its own does not find it.
    pub is_named: bool,
    /// Its own name.
    pub ident: String,
    /// The lines that come before it.
    pub attributes: Vec<String>,
    /// Its name and type, with the mark that ends it.
    pub declaration: String,
}

impl NewField {
    /// A Rust field called after `name` that binds `bound`, unless that is ambiguous among `names`.
    ///
    /// It gets an identifier that is not `taken`, and adds it there.
    pub fn rust(
        target: Target,
        [name, bound]: [&str; 2],
        names: &Index,
        ty: &str,
        taken: &mut HashSet<String>,
    ) -> Option<Self> {
        let wanted @ [_] = names.find(bound, Rule::Exact) else { return None };
        let mut ident = identifier(name);
        // rustc warns that a name with `__` inside it is not in snake case.
        while ident.trim_matches('_').contains("__") {
            ident = ident.replace("__", "_");
        }
        while !taken.insert(ident.clone()) {
            ident = format!("{}_", ident.trim_start_matches("r#"));
        }
        let is_named = names.find(ident.trim_start_matches("r#"), Rule::Field) != wanted;
        let option = if is_named { format!("(name = {bound:?})") } else { String::new() };
        let mut attributes = vec![format!("#[{}{option}]", target.attribute(false))];
        attributes.extend((target == Target::Animation).then(|| "#[widget(transient)]".to_owned()));
        let declaration = format!("{ident}: {ty},");
        Some(Self { target, binds: bound.to_owned(), is_named, ident, attributes, declaration })
    }

    /// A C++ property binds only by its own name, so there is none for a name that is no identifier.
    fn cpp(target: Target, name: &str, class: &str, taken: &mut HashSet<String>) -> Option<Self> {
        let transient = if target == Target::Animation { "Transient, " } else { "" };
        (is_cpp_identifier(name) && is_cpp_identifier(class) && taken.insert(name::fold(name))).then(|| Self {
            target,
            binds: name.to_owned(),
            is_named: false,
            ident: name.to_owned(),
            attributes: vec![format!("UPROPERTY({transient}meta = ({}))", target.meta(false))],
            declaration: format!("TObjectPtr<U{class}> {name};"),
        })
    }
}

/// The Rust type for a parameter.
///
/// A field's first value replaces the designer's default, so where `Default` would give another, it is an `Option`.
pub fn param_type(Param { ty, default, .. }: &Param) -> String {
    let name = match **ty {
        ParamType::Number => "f32",
        ParamType::Integer => "i64",
        ParamType::Flag => "bool",
        ParamType::Color => "[f32; 4]",
        ParamType::Vector => "[f32; 2]",
        _ => "String",
    };
    if **ty != ParamType::Color && *default == ty.initial().into() {
        name.to_owned()
    } else {
        format!("Option<{name}>")
    }
}

pub(crate) fn is_cpp_identifier(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

impl Pair {
    /// A field for each thing in the blueprint that has none. `struct_of` names the Rust struct of another blueprint.
    pub(crate) fn new_fields(&self, struct_of: impl Fn(&Unit) -> Option<String>) -> Vec<NewField> {
        let Self { native, unit, checked } = self;
        let bindings = native.fields.iter().zip(&checked.bound);
        let bound: HashSet<_> =
            bindings.filter_map(|(field, at)| Some((field.binding.as_ref()?.target, (*at)?))).collect();
        let is_free = |target, index| !bound.contains(&(target, index));
        let mut taken: HashSet<_> = native.fields.iter().map(|field| name::fold(&field.name)).collect();
        let animations = unit.animations.iter().enumerate().filter(|(at, _)| is_free(Target::Animation, *at));
        let animations = animations.filter_map(|(_, each)| Some([each.name.as_str(), each.movie_scene.as_deref()?]));
        let widgets = unit.widgets.iter().enumerate();
        let widgets = widgets.filter(|(at, _)| is_free(Target::Widget, *at) && is_free(Target::List, *at));
        if self.is_cpp() {
            let animations = animations.map(|[_, scene]| (Target::Animation, scene, "WidgetAnimation"));
            let widgets = widgets.map(|(_, node)| match &node.widget.class {
                Some(Reference::Class { name, is_native: true, .. }) => (Target::Widget, node.name(), name.as_str()),
                _ => (Target::Widget, node.name(), "UserWidget"),
            });
            let all = widgets.chain(animations);
            return all.filter_map(|(target, name, class)| NewField::cpp(target, name, class, &mut taken)).collect();
        }

        let text = native.name.span.source.text().unwrap_or_default();
        let [anim, widget_ref, kind, list] = ["Anim", "WidgetRef", "kind", "List"].map(|item| path_in(text, item));
        let mut fields = Vec::new();
        let mut add = |target, name: [&str; 2], names: &Index, ty: &str| {
            fields.extend(NewField::rust(target, name, names, ty, &mut taken));
        };
        for (_, node) in widgets {
            let (target, ty) = match (node.rows().and_then(&struct_of), node.nested.as_deref().and_then(&struct_of)) {
                (Some(row), _) => (Target::List, format!("{list}<{row}>")),
                (_, Some(nested)) => (Target::Widget, format!("{widget_ref}<{nested}>")),
                _ => (
                    Target::Widget,
                    format!("{widget_ref}<{kind}::{}>", node.ty().map_or("Widget", |it| it.kind.name())),
                ),
            };
            add(target, [node.name(); 2], &unit.widget_names, &ty);
        }
        let scenes = unit.scene_names();
        animations.for_each(|names| add(Target::Animation, names, &scenes, &anim));
        for (_, param) in unit.params.iter().enumerate().filter(|(at, _)| is_free(Target::Param, *at)) {
            add(Target::Param, [param.name.as_str(); 2], &unit.param_names, &param_type(param));
        }
        let states = Index::new(unit.states.iter().map(|state| state.name.as_str()));
        for (_, state) in
            unit.states.iter().enumerate().filter(|(at, it)| it.when.is_none() && is_free(Target::State, *at))
        {
            add(Target::State, [state.name.as_str(); 2], &states, "bool");
        }
        fields
    }
}

/// The path by which a file reaches one of wbp's items.
fn path_in(text: &str, item: &str) -> String {
    let imports = text.match_indices("use wbp::").filter_map(|(at, _)| text[at..].split(';').next());
    let mut words = imports.flat_map(|import| import.split(|c: char| !c.is_alphanumeric() && c != '*'));
    if words.any(|word| word == item || word == "*") { item.to_owned() } else { format!("wbp::{item}") }
}
