//! Changing an instance's theme while it plays.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use wbp_model::Misfit;
use wbp_model::name::Quoted;

use crate::class::Shared;
use crate::player::Player;
use crate::{Class, Fault, Faults, Instance};

/// The tokens and styles of a `.theme.toml` file. Clones are cheap, and equal only each other.
///
/// A blueprint starts with the theme that it names. Get another from [`include_theme!`](crate::include_theme), or
/// with the feature `load`, from a file.
///
/// ```
/// use wbp::{Instance, Property, Value, Widget, WidgetRef};
///
/// #[derive(Widget, Default)]
/// #[widget(blueprint = "ui/hud.wbp.toml", themes("ui/light.theme.toml"))]
/// struct Hud {
///     #[bind_widget]
///     bar: WidgetRef,
/// }
///
/// // The bar has `background = { token = "surface" }`.
/// let mut hud = Instance::new(Hud::default());
/// assert_eq!(hud.get(hud.bar, Property::Background)?, Value::Vec4([0.0, 0.0, 0.0, 1.0]));
/// wbp::include_theme!("ui/light.theme.toml").apply(&mut hud)?;
/// assert_eq!(hud.get(hud.bar, Property::Background)?, Value::Vec4([1.0; 4]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Theme {
    model: Arc<wbp_model::Theme>,
    classes: Arc<Classes>,
}

/// By a class's id, the class that it was asked for with and what that became. Instances share them.
type Classes = Mutex<HashMap<u32, (Weak<Shared>, Class)>>;

/// A theme as a class holds it. The theme holds the class in turn.
pub(crate) struct Applied {
    model: Arc<wbp_model::Theme>,
    classes: Weak<Classes>,
}

impl Theme {
    /// Gives an instance, and all that are nested in it, this theme's values.
    ///
    /// Handles, plays, parameters, states and values set from code all stay. A host must read the instance afresh, as
    /// after a [swap](Instance::swap_class), unless it uses no theme or has this one already.
    ///
    /// # Errors
    ///
    /// Every token and style that the blueprints use and the theme lacks, or that does not fit. Nothing has changed then.
    pub fn apply<T: ?Sized>(&self, instance: &mut Instance<T>) -> Result<(), Faults> {
        let mut faults = Vec::new();
        self.check(&instance.player, &mut faults);
        self.refuse(instance.class(), faults)?;
        self.change(&mut instance.player, false);
        Ok(())
    }

    pub(crate) fn new(model: wbp_model::Theme) -> Self {
        Self { model: Arc::new(model), classes: Arc::default() }
    }

    /// A nested instance may have swapped to another class than its blueprint nests, so each is asked.
    fn check(&self, player: &Player, faults: &mut Vec<(String, Misfit)>) {
        self.class(&player.class, &mut HashSet::new(), faults);
        if faults.is_empty() {
            player.children().iter().for_each(|(_, child)| self.check(&child.any().player, faults));
        }
    }

    /// An instance is built again if its class changes, or if it is nested in one whose class does.
    fn change(&self, player: &mut Player, is_rebuilt: bool) {
        let class =
            self.class(&player.class, &mut HashSet::new(), &mut Vec::new()).unwrap_or_else(|| player.class.clone());
        let is_rebuilt = is_rebuilt || class != player.class;
        if is_rebuilt {
            player.forget_given();
        }
        player.children_mut().iter_mut().for_each(|(_, child)| self.change(&mut child.any_mut().player, is_rebuilt));
        if is_rebuilt {
            let new = Player::new(&class, player.take_children());
            let old = std::mem::replace(player, new);
            player.inherit(old);
        }
    }

    /// `class` under this theme. `refused` has the ids of the classes whose faults are listed already.
    fn class(&self, class: &Class, refused: &mut HashSet<u32>, faults: &mut Vec<(String, Misfit)>) -> Option<Class> {
        let classes = || self.classes.lock().unwrap_or_else(PoisonError::into_inner);
        let has_it = class.0.theme.as_ref().is_some_and(|applied| Arc::ptr_eq(&applied.model, &self.model));
        let Some(whole) = class.0.whole.as_ref().filter(|_| !has_it) else { return Some(class.clone()) };
        if let Some((_, known)) = classes().get(&class.0.id) {
            return Some(known.clone());
        } else if refused.contains(&class.0.id) {
            return None;
        }
        let mut model = whole.clone();
        let misfits = model.apply_theme(&self.model);
        let nested = class.0.nested.iter().map(|nested| nested.as_ref().map(|it| self.class(it, refused, faults)));
        let nested: Vec<_> = nested.collect();
        let entries = class.0.entries.iter().map(|(index, entry)| Some((*index, self.class(entry, refused, faults)?)));
        let entries: Vec<_> = entries.collect();
        if !misfits.is_empty() || nested.contains(&Some(None)) || entries.contains(&None) {
            refused.insert(class.0.id);
            faults.extend(misfits.into_iter().map(|misfit| (class.name().to_owned(), misfit)));
            return None;
        }
        let theme = Some(Applied { model: Arc::clone(&self.model), classes: Arc::downgrade(&self.classes) });
        let (nested, entries) =
            (nested.into_iter().map(Option::flatten).collect(), entries.into_iter().flatten().collect());
        let shared = Shared::new(class.0.id, class.0.digest, model, nested, entries);
        let (themed, mut classes) = (Class(Arc::new(Shared { theme, ..shared })), classes());
        // Each reload makes new classes, and the old must not pile up.
        if classes.len() == classes.capacity() {
            classes.retain(|_, (asked, themed)| asked.strong_count() > 0 || Arc::strong_count(&themed.0) > 1);
        }
        Some(classes.entry(class.0.id).or_insert((Arc::downgrade(&class.0), themed)).1.clone())
    }

    fn refuse(&self, class: &Class, misfits: Vec<(String, Misfit)>) -> Result<(), Faults> {
        let (name, mut seen) = (Quoted(&self.model.name), HashSet::new());
        let faults = misfits.into_iter().filter_map(|(class, misfit)| {
            let message = format!("{name} does not fit {}: {misfit}", Quoted(&class));
            let help = "give the theme what the blueprint's own theme has".to_owned();
            seen.insert(message.clone()).then(|| Fault::of_binding(misfit.code(), message, help))
        });
        Faults::check(format_args!("cannot apply {name} to {}", Quoted(class.name())), faults.collect())
    }
}

impl Class {
    /// `other`, under the theme that was applied to this class, unless it has had one applied itself.
    pub(crate) fn pass_theme_to(&self, other: &Self) -> Result<Self, Faults> {
        let (Some(Applied { model, classes }), None) = (&self.0.theme, &other.0.theme) else {
            return Ok(other.clone());
        };
        let (theme, mut faults) =
            (Theme { model: Arc::clone(model), classes: classes.upgrade().unwrap_or_default() }, Vec::new());
        let themed = theme.class(other, &mut HashSet::new(), &mut faults);
        theme.refuse(other, faults).map(|()| themed.unwrap_or_else(|| other.clone()))
    }
}

/// The theme that `include_theme!` put into the program.
pub fn embedded_theme(bytes: &[u8]) -> Theme {
    Theme::new(wbp_model::Theme::decode(bytes).expect("the macro and the runtime are pinned to one version"))
}

impl Eq for Theme {}

impl PartialEq for Theme {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.model, &other.model)
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Theme({:?})", self.model.name)
    }
}
