//! The trait that the derive implements.

use std::any::Any;
use std::convert::Infallible;
use std::fmt::Debug;
use std::sync::LazyLock;

use crate::Class;
use crate::bind::{Found, Needs};
use crate::host::{Operation, Rows};
use crate::player::{Fields, Visit};

/// A struct that is compiled together with a blueprint. Derive it; never implement it by hand.
///
/// | On the struct | |
/// |---|---|
/// | `#[widget(blueprint = "…")]` | The `.wbp.toml` or `.uasset` file, from the package's `Cargo.toml` |
/// | `#[widget(themes("…", …))]` | Further [themes](crate::Theme) that the blueprint must fit |
/// | `#[widget(actions = MenuAction)]` | Declares that enum, with a variant for each thing that the player can do |
/// | `#[widget(serde)]` | Gives instances [saved and replicated views](crate::Views) |
/// | `#[widget(allow(code, …))]` | Silences the warnings that have these codes |
/// | `#[widget(crate = path)]` | Where `wbp` is, if it is renamed or re-exported |
///
/// | On a field | Its type |
/// |---|---|
/// | `#[bind_widget_anim]` | [`Anim`](crate::Anim) |
/// | `#[bind_widget_anim_optional]` | `Option<Anim>` |
/// | `#[bind_widget]` | [`WidgetRef<K>`](crate::WidgetRef) |
/// | `#[bind_widget_optional]` | `Option<WidgetRef<K>>` |
/// | `#[bind_param]`, `#[bind_param_optional]` | [One that holds the parameter](crate::ParamField), such as `f32` |
/// | `#[bind_state]`, `#[bind_state_optional]` | `bool` |
/// | `#[bind_list]`, `#[bind_list_optional]` | [`List<R>`](crate::List) |
/// | `#[widget(transient)]` | Any. It is not saved; an animation's field must have this |
/// | `#[widget(rep_skip)]` | Any. It is not replicated |
///
/// A field binds the name that equals its own, ignoring case and then also `_`, `-` and spaces. To bind another,
/// give it in the attribute.
///
/// ```
/// use wbp::{Anim, Instance, Widget};
///
/// #[derive(Widget, Default)]
/// #[widget(blueprint = "ui/menu.wbp.toml")]
/// struct Menu {
///     #[bind_widget_anim(name = "FadeIn")]
///     #[widget(transient)]
///     enter: Anim,
///
///     #[bind_widget_anim_optional]
///     #[widget(transient)]
///     sparkle: Option<Anim>,
/// }
///
/// let menu = Instance::new(Menu::default());
/// assert_eq!(menu.enter, menu.anims().fade_in());
/// assert_eq!(menu.sparkle, None);
/// assert_eq!(Menu::EVENTS.shown.as_str(), "shown");
/// ```
///
/// `()` is the struct with no fields, for playing a class that no code is written against.
pub trait Widget: Sized {
    /// The generated variables: a getter for each animation, in snake case.
    type Anims;

    /// Hidden behind [`ActionOf`], since a user's trait that extends this one may have an `Action` of its own.
    #[doc(hidden)]
    type __Action: Clone + Debug + PartialEq + Send + Sync + 'static;

    /// The type of [`Self::EVENTS`].
    type Events;

    /// The names of the blueprint's events: an [`EventName`](crate::EventName) field for each, in snake case.
    const EVENTS: Self::Events;

    /// The compiled blueprint, which is part of the program.
    fn class() -> Class;

    #[doc(hidden)]
    const __FINGERPRINT: Option<u64>;

    /// The blueprint's path as the struct gives it.
    #[doc(hidden)]
    const __SOURCE: Option<&'static str> = None;

    #[doc(hidden)]
    const __NEEDS: Needs;

    #[doc(hidden)]
    const __VISIT: Option<Visit> = None;

    #[doc(hidden)]
    fn __fill(&mut self, found: &Found);

    #[doc(hidden)]
    fn __visited(&mut self) -> Option<&mut dyn Any> {
        None
    }

    #[doc(hidden)]
    fn __list(_fields: &mut dyn Any, _binding: usize) -> Option<&mut dyn Rows> {
        None
    }

    #[doc(hidden)]
    fn __action(_operation: &Operation) -> Option<Self::__Action> {
        None
    }

    #[doc(hidden)]
    fn __anims_of(class: Class) -> Self::Anims;
}

/// The enum that the struct `T` declares with `#[widget(actions = …)]`, or else [`Infallible`].
///
#[doc = bag!()]
/// let pressed: ActionOf<Bag> = BagAction::Grid(3);
/// ```
pub type ActionOf<T> = <T as Widget>::__Action;

#[diagnostic::do_not_recommend]
impl<T: Widget> Fields for T {
    fn __as_any(&mut self) -> Option<&mut dyn Any> {
        self.__visited()
    }
}

impl Widget for () {
    type Anims = ();
    type __Action = Infallible;
    type Events = ();
    const EVENTS: () = ();
    const __FINGERPRINT: Option<u64> = None;
    const __NEEDS: Needs = Needs { name: "()", bindings: &[], generated: &[] };

    fn class() -> Class {
        static EMPTY: LazyLock<Class> = LazyLock::new(|| crate::class::class_of(wbp_model::Bundle::default()));
        EMPTY.clone()
    }

    fn __fill(&mut self, _: &Found) {}

    fn __anims_of(_: Class) {}
}
