//! A blueprint joined with those that it extends and nests.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use wbp_model::name::{self, Index, Rule};
use wbp_model::{Control, Fingerprint, Kind, Markup, Override, Passed, Setting, SettingValue, Style, WidgetType};

use crate::blueprint::{Animation, Blueprint, Gaps, Param, Reference, Screen, State, Widget};
use crate::rules::BindingRules;
use crate::{Diagnostic, Source, Span, Theme};

/// One blueprint with inheritance applied, names resolved and its own faults found.
#[derive(Debug)]
pub struct Unit {
    /// The file's own content.
    pub blueprint: Blueprint,
    /// The blueprint that it extends, if that was found.
    pub parent: Option<Arc<Unit>>,
    /// Inherited widgets, then its own.
    pub widgets: Vec<Node>,
    /// How many of `widgets` are inherited.
    pub inherited_widgets: usize,
    /// The widgets of an inherited tree that its own replaces. They are not shown, but some languages bind them.
    pub replaced_widgets: Vec<Node>,
    /// Finds an index in `widgets`.
    pub widget_names: Index,
    /// Inherited animations, then its own.
    pub animations: Vec<Arc<Animation>>,
    /// Inherited parameters, then its own. One that has the name of an inherited one takes its place.
    pub params: Vec<Arc<Param>>,
    /// Finds an index in `params`.
    pub param_names: Index,
    /// Its states, in the same way.
    pub states: Vec<Arc<State>>,
    /// Whether it names a theme, or one that it is made from does.
    pub has_themes: bool,
    /// What the tags in its rich text stand for.
    pub markup: Option<Markup>,
    /// How many different things the player can do in an instance.
    pub actions: usize,
    /// The control that it counts as where it is nested, if that is all that the player can operate in it.
    pub sole_control: Option<Control>,
    /// The name of the first list that has an `entry`, here or in a nested blueprint.
    pub first_list: Option<Span>,
    /// The index of the first `NamedSlot`.
    pub first_slot: Option<usize>,
    /// Whether it, or a file that it is made from, has an error, which may explain why something is absent.
    pub has_errors: bool,
    /// What is unknown here or in an ancestor.
    pub gaps: Gaps,
    /// How large an instance is, nested ones included.
    pub size: wbp_model::extent::Extent,
    /// How many files its longest chain of `extends` and nesting has: 0 if its own could not be opened.
    pub depth: usize,
    /// Identifies the content of its files.
    pub fingerprint: Fingerprint,
    /// The files that its references led to and that are no part of it: absent or unreadable ones, and redirectors.
    pub unused_files: Vec<PathBuf>,
    /// The faults of this file alone.
    pub diagnostics: Vec<Diagnostic>,
}

/// A widget in a unit's tree.
#[derive(Clone, Debug)]
pub struct Node {
    /// The widget as written.
    pub widget: Arc<Widget>,
    /// The index of the widget that holds it.
    pub parent: Option<usize>,
    /// The blueprint that it is an instance of, if that was found.
    pub nested: Option<Arc<Unit>>,
    /// The blueprint of its rows or options, if that was found.
    pub entry: Option<Arc<Unit>>,
    /// What it does when the player operates it.
    pub control: Option<Control>,
    /// If it is a radio group, the indices of its check boxes, or of the nested blueprints that hold them.
    pub members: Vec<usize>,
    /// How many of its unit's actions are its own, or lie in its nested blueprint or its rows.
    pub actions: usize,
    /// Its values, with those set by blueprints that extend its own.
    pub style: Style,
    /// What it changes inside `nested`.
    pub overrides: Vec<Override>,
    /// What it gives to the parameters of `nested`.
    pub passed: Vec<Passed>,
}

impl Node {
    /// The widget's name.
    pub fn name(&self) -> &str {
        &self.widget.name
    }

    /// Whether it nests a file that was reported as missing or unreadable.
    pub fn lacks_its_file(&self) -> bool {
        matches!(self.widget.instance_of.as_deref(), Some(Reference::File(_)))
            && self.nested.as_ref().is_none_or(|nested| nested.gaps.widgets)
    }

    /// What the widget is, unless that was reported as unreadable.
    pub fn ty(&self) -> Option<&WidgetType> {
        self.widget.ty.as_deref()
    }

    /// Whether it has `radio = true`.
    pub fn has_radio(&self) -> bool {
        self.style.setting(Setting::Radio) == Some(&SettingValue::Flag(true))
    }

    /// The control that it is, or that its nested blueprint counts as.
    pub fn acts_as(&self) -> Option<Control> {
        self.nested.as_ref().map_or(self.control, |nested| nested.sole_control)
    }

    /// Which part it is of the control around it.
    pub fn part(&self) -> Option<&str> {
        if let SettingValue::Text(part) = self.style.setting(Setting::Part)? { Some(part) } else { None }
    }

    /// Whether it is a part that takes no room among its parent's children.
    pub fn is_beside_content(&self) -> bool {
        matches!(self.part(), Some("tooltip" | "thumb" | "mark"))
    }

    /// The blueprint of its rows, if it is a list.
    pub fn rows(&self) -> Option<&Unit> {
        self.entry.as_deref().filter(|_| self.control.is_none())
    }

    /// The blueprint whose actions are among its own: the one that it nests, or that of its rows.
    pub fn inner(&self) -> Option<&Unit> {
        self.nested.as_deref().or(self.rows())
    }

    /// Whether a blueprint that nests this one may fill it.
    pub fn is_named_slot(&self) -> bool {
        self.ty().is_some_and(|ty| ty.kind.is_a(Kind::NamedSlot))
    }

    /// Whether its text may have tags.
    pub fn is_rich_text(&self) -> bool {
        self.ty().is_some_and(|ty| ty.kind.is_a(Kind::RichTextBlock))
    }
}

impl Unit {
    /// The widgets that this file adds, with their indices.
    pub fn own_widgets(&self) -> impl Iterator<Item = (usize, &Node)> {
        self.widgets.iter().enumerate().skip(self.inherited_widgets)
    }

    /// The widgets that a native class can bind: `widgets`, and then `replaced_widgets` if its rules allow.
    pub fn bindable(&self, rules: &BindingRules) -> impl Iterator<Item = &Node> {
        self.widgets.iter().chain(if rules.binds_replaced_tree { &self.replaced_widgets[..] } else { &[] })
    }

    /// The parent at the top of its chain of blueprints, which was not found or is no blueprint.
    pub fn outermost_parent(&self) -> Option<&Reference> {
        self.ancestry().last()?.blueprint.parent.as_deref()
    }

    /// The index and depth of each widget, a parent before its children.
    pub fn tree(&self) -> Vec<(usize, usize)> {
        let (mut children, mut stack) = (vec![Vec::new(); self.widgets.len()], Vec::new());
        for (index, node) in self.widgets.iter().enumerate().rev() {
            match node.parent {
                Some(parent) => children[parent].push(index),
                None => stack.push((index, 0)),
            }
        }
        let mut tree = Vec::new();
        while let Some((index, depth)) = stack.pop() {
            tree.push((index, depth));
            stack.extend(children[index].iter().map(|child| (*child, depth + 1)));
        }
        tree
    }

    /// The indices of the widgets around the one at `index`, nearest first.
    pub fn ancestors(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.widgets[index].parent, |at| self.widgets[*at].parent).take(crate::limits::TREE_DEPTH)
    }

    /// The widget of this name, ignoring case.
    pub fn widget(&self, name: &str) -> Option<&Node> {
        self.widgets.get(self.widget_names.first(name)?)
    }

    /// The widgets that a blueprint which nests this one may fill.
    pub fn named_slots(&self) -> impl Iterator<Item = &Node> + Clone {
        self.widgets.iter().filter(|node| node.is_named_slot())
    }

    /// The parameter of this name, ignoring case.
    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.get(self.param_names.first(name)?).map(|param| &**param)
    }

    /// The theme that it names, or else inherits.
    pub fn theme(&self) -> Option<&Arc<Theme>> {
        self.ancestry().find_map(|unit| unit.blueprint.theme.as_deref())
    }

    /// The size of the screen that it states, or else inherits.
    pub fn resolution(&self) -> Option<[f32; 2]> {
        self.ancestry().find_map(|unit| unit.blueprint.resolution)
    }

    /// How an instance comes and goes. Each key is that of the nearest blueprint that gives it.
    pub fn screen(&self) -> Screen {
        let screens = || self.ancestry().map(|unit| &unit.blueprint.screen);
        Screen {
            enter: screens().find_map(|screen| screen.enter.clone()),
            exit: screens().find_map(|screen| screen.exit.clone()),
            focus: screens().find_map(|screen| screen.focus.clone()),
            back: screens().find_map(|screen| screen.back.clone()),
            is_modal: screens().find_map(|screen| screen.is_modal),
        }
    }

    /// Its own file and the theme that it names, as far as they could be opened.
    pub fn files(&self) -> impl Iterator<Item = &Arc<Source>> {
        let theme = self.blueprint.theme.iter().filter(|theme| theme.identity.is_some());
        (self.depth > 0).then_some(&self.blueprint.source).into_iter().chain(theme.map(|theme| &theme.source))
    }

    /// This unit, then its ancestors.
    pub fn ancestry(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |unit| unit.parent.as_deref())
    }

    /// This unit and every one that it is made from, each once.
    pub fn all(&self) -> Vec<&Self> {
        self.reach(|_| true)
    }

    /// The faults of this file and of those that it names by path. An asset is not blamed for the faults of other assets.
    pub fn all_diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        let by_path = self.reach(|reference| matches!(reference, Reference::File(_)));
        let mut seen = HashSet::new();
        by_path.into_iter().flat_map(move |unit| {
            let theme = unit.blueprint.theme.as_ref().filter(|theme| seen.insert(Arc::as_ptr(theme)));
            unit.diagnostics.iter().chain(theme.into_iter().flat_map(|theme| &theme.diagnostics))
        })
    }

    fn reach(&self, follow: fn(&Reference) -> bool) -> Vec<&Self> {
        let mut units = vec![self];
        let mut seen = HashSet::new();
        let mut next = 0;
        while let Some(&unit) = units.get(next) {
            let nested = unit.own_widgets().flat_map(|(_, node)| {
                [(&node.widget.instance_of, &node.nested), (&node.widget.interaction.entry, &node.entry)]
            });
            for link in std::iter::once((&unit.blueprint.parent, &unit.parent)).chain(nested) {
                if let (Some(reference), Some(other)) = link
                    && follow(reference)
                    && seen.insert(Arc::as_ptr(other))
                {
                    units.push(other);
                }
            }
            next += 1;
        }
        units
    }

    /// The blueprints that this one can stand in for: itself, and each ancestor all of whose names it keeps.
    pub fn lineage(&self) -> Vec<Fingerprint> {
        let scenes = self.scene_names();
        let keeps = |ancestor: &&Self| {
            let mut wanted = ancestor.animations.iter().filter_map(|animation| animation.movie_scene.as_deref());
            wanted.all(|scene| scenes.first(scene).is_some())
                && ancestor.widgets.iter().all(|node| self.widget(node.name()).is_some())
        };
        self.ancestry().filter(keeps).map(|unit| unit.fingerprint).collect()
    }

    /// Finds an index in `animations` by movie-scene name.
    pub fn scene_names(&self) -> Index {
        Index::new(self.animations.iter().map(|animation| animation.movie_scene.as_deref()))
    }

    /// Finds an index in `animations` by name.
    pub fn animation_names(&self) -> Index {
        Index::new(self.animations.iter().map(|animation| animation.name.as_str()))
    }

    /// For each animation, whether its movie scene is named, unlike itself, as another animation or its scene is.
    pub fn contested_scenes(&self) -> Vec<bool> {
        let names = [self.animation_names(), self.scene_names()];
        let is_contested = |(index, animation): (usize, &Arc<Animation>)| {
            let scene = animation.movie_scene.as_deref().filter(|scene| !name::same(scene, &animation.name));
            let mut holders = names.iter().filter_map(|names| Some(names.find(scene?, Rule::Exact))).flatten();
            holders.any(|holder| *holder != index)
        };
        self.animations.iter().enumerate().map(is_contested).collect()
    }
}
