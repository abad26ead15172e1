//! The widgets of an instance, with what enclosing blueprints set on them.

use std::borrow::Cow;
use std::fmt;

use wbp_model::{Assignment, Kind, Style, WidgetIndex};

use super::settings::Settings;
use crate::player::Player;
use crate::{Class, Instance, Property, Value, WidgetRef};

/// The widgets of an instance, and of all that are nested in it, for a host to build its nodes from.
///
/// It is a copy, so it does not borrow the instance, and it is out of date once that
/// [needs rebuilding](super::needs_rebuild). What a blueprint sets inside one that it nests is already applied.
///
#[doc = example!()]
/// fn outline(widget: host::WidgetInfo) -> String {
///     let nested = widget.nested().into_iter().flat_map(host::Tree::roots);
///     let inside: String = nested.chain(widget.children()).map(outline).collect();
///     format!("<{}{inside}>", widget.name())
/// }
///
/// let menu = Instance::new(Menu::default());
/// let tree = host::Tree::of(&menu);
/// assert_eq!(tree.roots().map(outline).collect::<String>(), "<Root<Title><Quit<Frame<Label>>>>");
/// assert_eq!((tree.class(), tree.widgets().len()), (menu.class(), 3));
/// assert_eq!(tree.itself(), menu.itself());
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    class: Class,
    /// One for each of the class's widgets.
    nodes: Vec<Node>,
    roots: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
struct Node {
    settings: Settings,
    properties: Vec<(Property, Value)>,
    children: Vec<usize>,
    nested: Option<Tree>,
}

/// What an enclosing blueprint sets, on its way down to the widget that it names.
struct Override<'a> {
    /// The class whose widget the first index of `path` is.
    class: &'a Class,
    path: &'a [WidgetIndex],
    assignment: &'a Assignment,
}

impl Tree {
    /// Reads the tree of an instance.
    pub fn of<T: ?Sized>(instance: &Instance<T>) -> Self {
        Self::read(&instance.player, Vec::new())
    }

    /// The class that the instance had.
    pub fn class(&self) -> &Class {
        &self.class
    }

    /// The handle of the [instance as a whole](Instance::itself), which has properties but is not one of the widgets.
    pub fn itself(&self) -> WidgetRef {
        WidgetRef::new(self.class.raw(self.nodes.len()))
    }

    /// The `[width, height]` of the screen that the blueprint was designed for, if it says.
    pub fn resolution(&self) -> Option<[f32; 2]> {
        self.class.model().resolution
    }

    /// Every widget, in the order of their [indices](super::index). A parent may come after its children.
    pub fn widgets(&self) -> impl ExactSizeIterator<Item = WidgetInfo<'_>> {
        (0..self.nodes.len()).map(|index| WidgetInfo { tree: self, index })
    }

    /// The widgets that have no parent, in order.
    pub fn roots(&self) -> impl ExactSizeIterator<Item = WidgetInfo<'_>> {
        self.roots.iter().map(|&index| WidgetInfo { tree: self, index })
    }

    /// `overrides` has those of the outermost blueprint last, so that they win.
    fn read(player: &Player, overrides: Vec<Override<'_>>) -> Self {
        let class = &player.class;
        let widgets = &class.model().widgets;
        let mut tree = Self { class: class.clone(), nodes: vec![Node::default(); widgets.len()], roots: Vec::new() };
        let mut styles: Vec<_> = widgets.iter().map(|widget| Cow::Borrowed(&widget.style)).collect();
        let mut passed_down: Vec<Vec<_>> = Vec::new();
        for (index, (widget, nested)) in widgets.iter().zip(&class.0.nested).enumerate() {
            let parent = widget.parent.and_then(|parent| tree.nodes.get_mut(parent.0 as usize));
            parent.map_or(&mut tree.roots, |parent| &mut parent.children).push(index);
            let own = widget.overrides.iter().zip(nested.iter().cycle());
            passed_down.push(
                own.map(|(own, class)| Override { class, path: &own.path, assignment: &own.assignment }).collect(),
            );
        }
        for each in overrides {
            match each.step(class) {
                Some((index, Some(deeper))) => passed_down[index].push(deeper),
                Some((index, None)) => styles[index].to_mut().assignments.push(each.assignment.clone()),
                None => {}
            }
        }
        for (index, (node, style)) in tree.nodes.iter_mut().zip(styles).enumerate() {
            node.read(&style, |property| player.resting(index, property));
        }
        for (index, child) in player.children() {
            let overrides = std::mem::take(&mut passed_down[*index as usize]);
            tree.nodes[*index as usize].nested = Some(Self::read(&child.any().player, overrides));
        }
        tree
    }
}

impl Node {
    /// A property that follows a parameter is given its `resting` value.
    fn read(&mut self, style: &Style, resting: impl Fn(&Property) -> Option<Value>) {
        let given = style.properties().into_iter().filter_map(|property| {
            let varies = |each: &Assignment| matches!(each, Assignment::Property(key, _, it) if key == property && !it.is_constant());
            let value = if style.assignments.iter().any(varies) { resting(property) } else { style.property(property) };
            Some((property.clone(), value?))
        });
        self.properties = given.collect();
        self.settings = Settings(style.settings().collect());
    }
}

impl Override<'_> {
    /// The next widget of the path in `actual`, and what is left if that is not the last.
    ///
    /// It goes by name, since a nested instance may have swapped to another class than its blueprint nests.
    fn step(&self, actual: &Class) -> Option<(usize, Option<Self>)> {
        let (first, path) = self.path.split_first()?;
        let index = actual.0.widget_names.first(&self.class.model().widgets.get(first.0 as usize)?.name)?;
        if path.is_empty() {
            return Some((index, None));
        }
        let class = self.class.0.nested.get(first.0 as usize)?.as_ref()?;
        Some((index, Some(Self { class, path, assignment: self.assignment })))
    }
}

/// One widget of a [`Tree`].
///
#[doc = example!()]
/// let menu = Instance::new(Menu::default());
/// let tree = host::Tree::of(&menu);
/// let quit = tree.widgets().find(|widget| widget.handle() == menu.quit).unwrap();
/// assert_eq!((quit.name(), quit.index(), quit.kind(), quit.class_name()), ("Quit", 2, host::Kind::UserWidget, None));
/// assert_eq!(quit.parent().map(|parent| parent.name()), Some("Root"));
///
/// // The menu's blueprint has `set = { "Label.text" = "Quit" }` on this widget.
/// let label = quit.nested().unwrap().widgets().find(|widget| widget.name() == "Label").unwrap();
/// assert_eq!(label.given_value(&Property::Text), Some("Quit".into()));
/// assert_eq!(label.given_value(&Property::Opacity), None);
/// ```
#[derive(Clone, Copy)]
pub struct WidgetInfo<'a> {
    pub(super) tree: &'a Tree,
    pub(super) index: usize,
}

impl<'a> WidgetInfo<'a> {
    /// Its handle, which works on the instance whose widget it is.
    pub fn handle(self) -> WidgetRef {
        WidgetRef::new(self.tree.class.raw(self.index))
    }

    /// Its [index](super::index) among the widgets of its tree.
    pub fn index(self) -> usize {
        self.index
    }

    /// Its name, which no other widget of its tree has.
    pub fn name(self) -> &'a str {
        &self.model().name
    }

    /// What it is. Test this with [`Kind::is_a`], so that derived kinds are drawn too.
    pub fn kind(self) -> Kind {
        self.model().ty.kind
    }

    /// The game's own class that it is of: its `class` in the blueprint.
    pub fn class_name(self) -> Option<&'a str> {
        self.model().ty.class.as_deref()
    }

    /// The widget that holds it; `None` for a root.
    pub fn parent(self) -> Option<Self> {
        self.model().parent.map(|parent| Self { index: parent.0 as usize, ..self })
    }

    /// The widgets that it holds, in order. Those of a [nested](Self::nested) blueprint are not among them.
    pub fn children(self) -> impl ExactSizeIterator<Item = Self> {
        self.node().children.iter().map(move |&index| Self { index, ..self })
    }

    /// The tree of the blueprint that it is an instance of.
    pub fn nested(self) -> Option<&'a Tree> {
        self.node().nested.as_ref()
    }

    /// The `NamedSlot` that it fills in the blueprint that its parent nests.
    ///
    /// Show the widget there, in place of what that slot holds. It still belongs to its own instance.
    pub fn slot(self) -> Option<Self> {
        let tree = self.parent().filter(|_| !self.settings().contains(super::Setting::Part))?.nested()?;
        let is_slot = |widget: &Self| widget.kind().is_a(Kind::NamedSlot);
        match &self.model().slot {
            Some(name) => Some(Self { tree, index: tree.class.0.widget_names.first(name)? }).filter(is_slot),
            None => tree.widgets().find(is_slot),
        }
    }

    /// Its keys that do not animate.
    pub fn settings(self) -> &'a Settings {
        &self.node().settings
    }

    /// The value that the blueprints give a property, if they give one. [`Instance::get`] has the value now.
    pub fn given_value(self, property: &Property) -> Option<Value> {
        self.node().properties.iter().find(|(key, _)| key == property).map(|(_, value)| value.clone())
    }

    fn node(self) -> &'a Node {
        &self.tree.nodes[self.index]
    }

    pub(super) fn model(self) -> &'a wbp_model::Widget {
        &self.tree.class.model().widgets[self.index]
    }
}

impl fmt::Debug for WidgetInfo<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WidgetInfo").field("name", &self.name()).field("kind", &self.kind()).finish_non_exhaustive()
    }
}
