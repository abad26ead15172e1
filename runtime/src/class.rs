//! A compiled blueprint at run time.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use wbp_model::name::Index;
use wbp_model::{Bundle, Flags};

use crate::handle::Raw;
use crate::program::Program;
use crate::theme::Applied;
use crate::{Anim, Error, WidgetRef};

/// A compiled blueprint, shared by all its instances. Clones are cheap, and equal only each other.
///
#[doc = example!()]
/// let menu = Instance::new(Menu::default());
/// assert_eq!(*menu.class(), Menu::class());
/// assert_eq!(menu.class().name(), "menu");
/// let names: Vec<_> = menu.class().widgets().filter_map(|widget| menu.class().widget_name(widget)).collect();
/// assert_eq!(names, ["Root", "Title", "Quit"]);
/// ```
#[derive(Clone)]
pub struct Class(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub id: u32,
    /// A hash of the bundle that it is the root of.
    pub digest: Option<u64>,
    /// Less its tracks and events, which are in `program`.
    pub model: wbp_model::Class,
    pub program: Program,
    /// For each widget, the class that it nests.
    pub nested: Vec<Option<Class>>,
    /// The class of the rows or options of each widget that has such, after its index and in that order.
    pub entries: Vec<(usize, Class)>,
    pub widget_names: Index,
    pub scene_names: Index,
    pub param_names: Index,
    pub state_names: Index,
    pub variable_names: Index,
    /// The whole class, if a theme could change it or one that it nests.
    pub whole: Option<wbp_model::Class>,
    /// The theme that was applied to it at run time.
    pub theme: Option<Applied>,
}

impl Class {
    /// The blueprint's name: that of its file.
    pub fn name(&self) -> &str {
        &self.0.model.name
    }

    /// The variable of each animation, inherited ones first.
    pub fn variables(&self) -> impl ExactSizeIterator<Item = Variable<'_>> {
        (0..self.0.model.variables.len()).map(|index| Variable { class: self, index })
    }

    /// The variable of the animation that has this name, ignoring case.
    pub fn variable(&self, name: &str) -> Option<Variable<'_>> {
        self.0.variable_names.first(name).map(|index| Variable { class: self, index })
    }

    /// Every widget, inherited ones first, in the blueprint's order.
    pub fn widgets(&self) -> impl ExactSizeIterator<Item = WidgetRef> {
        (0..self.model().widgets.len()).map(|index| WidgetRef::new(self.raw(index)))
    }

    /// The widget that has this name, ignoring case.
    pub fn widget(&self, name: &str) -> Option<WidgetRef> {
        self.0.widget_names.first(name).map(|index| WidgetRef::new(self.raw(index)))
    }

    /// The name of one of this class's widgets.
    pub fn widget_name<K>(&self, widget: WidgetRef<K>) -> Option<&str> {
        Some(&self.model().widgets.get(self.index(widget.0).ok()?)?.name)
    }

    pub(crate) fn model(&self) -> &wbp_model::Class {
        &self.0.model
    }

    #[inline]
    pub(crate) fn program(&self) -> &Program {
        &self.0.program
    }

    #[inline]
    pub(crate) fn raw(&self, index: usize) -> Raw {
        Raw { class: self.0.id, index: index as u32 }
    }

    /// The index that a handle stands for, if it is one of this class's.
    #[inline]
    pub(crate) fn index(&self, raw: Raw) -> Result<usize, Error> {
        match raw.class {
            class if class == self.0.id => Ok(raw.index as usize),
            0 => Err(Error::Unbound),
            _ => Err(Error::OtherClass),
        }
    }

    /// The class of a widget's rows or options.
    pub(crate) fn entry(&self, widget: usize) -> Option<&Self> {
        let entries = &self.0.entries;
        entries.binary_search_by_key(&widget, |(index, _)| *index).ok().map(|at| &entries[at].1)
    }

    /// Whether an index means the same in both, as it does in one class under two themes.
    pub(crate) fn is_laid_out_as(&self, other: &Self) -> bool {
        self.0.id == other.0.id
    }

    /// The index of the parameter that has the name and the type of another class's.
    pub(crate) fn param_like(&self, other: &wbp_model::Param) -> Option<usize> {
        self.0.param_names.first(&other.name).filter(|index| self.model().params[*index].ty == other.ty)
    }

    fn new(model: wbp_model::Class, earlier: &[Self], digest: Option<u64>) -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(1);
        let nested = model.widgets.iter().map(|widget| earlier.get(widget.nested?.0 as usize).cloned()).collect();
        let entry =
            |(index, widget): (_, &wbp_model::Widget)| Some((index, earlier.get(widget.entry()?.0 as usize)?.clone()));
        let entries = model.widgets.iter().enumerate().filter_map(entry).collect();
        Self(Arc::new(Shared::new(NEXT_ID.fetch_add(1, Ordering::Relaxed), digest, model, nested, entries)))
    }
}

impl Shared {
    pub fn new(
        id: u32,
        digest: Option<u64>,
        mut model: wbp_model::Class,
        nested: Vec<Option<Class>>,
        entries: Vec<(usize, Class)>,
    ) -> Self {
        let mut inner = nested.iter().flatten().chain(entries.iter().map(|(_, class)| class));
        let has_themes = model.uses_theme() || inner.any(|class| class.0.whole.is_some());
        let param_names = Index::new(model.params.iter().map(|param| param.name.as_str()));
        Self {
            id,
            digest,
            nested,
            entries,
            whole: has_themes.then(|| model.clone()),
            theme: None,
            widget_names: Index::new(model.widgets.iter().map(|widget| widget.name.as_str())),
            scene_names: Index::new(model.animations.iter().map(|animation| animation.movie_scene.as_deref())),
            state_names: Index::new(model.states.iter().map(|state| state.name.as_str())),
            variable_names: Index::new(model.variables.iter().map(|variable| variable.name.as_str())),
            program: Program::new(&mut model, &param_names),
            param_names,
            model,
        }
    }
}

/// The class as it was compiled, less its tracks and events.
pub fn model(class: &Class) -> &wbp_model::Class {
    class.model()
}

/// The class of a bundle's root.
pub fn class_of(bundle: Bundle) -> Class {
    let encoded = bundle.encode();
    root_class(bundle, &encoded)
}

fn root_class(bundle: Bundle, encoded: &[u8]) -> Class {
    let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(encoded);
    let mut nested = Vec::new();
    for model in bundle.nested {
        nested.push(Class::new(model, &nested, None));
    }
    Class::new(bundle.root, &nested, Some(digest))
}

impl Eq for Class {}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Class({:?}, {})", self.name(), self.0.id)
    }
}

/// The class that the derive put into the program, decoded on first use.
#[derive(Debug)]
pub struct Embedded {
    bytes: &'static [u8],
    class: OnceLock<Class>,
}

impl Embedded {
    /// Holds an encoded bundle.
    pub const fn new(bytes: &'static [u8]) -> Self {
        Self { bytes, class: OnceLock::new() }
    }

    /// The class.
    pub fn get(&self) -> Class {
        let decode = || Bundle::decode(self.bytes).expect("the derive and the runtime are pinned to one version");
        self.class.get_or_init(|| root_class(decode(), self.bytes)).clone()
    }
}

/// The variable that holds one animation: a field that binds it, or one that wbp generated.
///
#[doc = example!()]
/// let menu = Instance::new(Menu::default());
/// let variable = menu.variable("SlideOut").unwrap();
/// assert_eq!(variable.anim(), menu.anims().slide_out());
/// assert_eq!((variable.display_name(), variable.category()), ("Slide out", "Animations"));
/// assert!(variable.flags().read_only);
/// ```
#[derive(Clone, Copy)]
pub struct Variable<'a> {
    class: &'a Class,
    index: usize,
}

impl<'a> Variable<'a> {
    /// The animation's name.
    pub fn name(self) -> &'a str {
        &self.model().name
    }

    /// The animation's label.
    pub fn display_name(self) -> &'a str {
        &self.model().display_name
    }

    /// The heading to list it under.
    pub fn category(self) -> &'a str {
        &self.model().category
    }

    /// What may be done with it.
    pub fn flags(self) -> Flags {
        self.model().flags
    }

    /// Its value, which is unbound if the animation has no movie scene.
    pub fn anim(self) -> Anim {
        let animation = self.class.0.model.animations.get(self.index).filter(|each| each.movie_scene.is_some());
        animation.map(|_| Anim(self.class.raw(self.index))).unwrap_or_default()
    }

    fn model(self) -> &'a wbp_model::Variable {
        &self.class.0.model.variables[self.index]
    }
}

impl fmt::Debug for Variable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.model().fmt(f)
    }
}
