//! The trait that the derive implements.

pub mod field;

use std::any::Any;

use wbp_model::Kind;

use crate::bind::{Found, Needs, Wants};
use crate::instance::{Erased, spawn};
use crate::{Class, Instance, kind};

/// A struct that is compiled together with a blueprint. Derive it; never implement it by hand.
///
/// | On the struct | |
/// |---|---|
/// | `#[widget(blueprint = "…")]` | The `.wbp.toml` or `.uasset` file, from the package's `Cargo.toml` |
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

    /// The type of [`Self::EVENTS`].
    type Events;

    /// The names of the blueprint's events: an [`EventName`](crate::EventName) field for each, in snake case.
    const EVENTS: Self::Events;

    /// The compiled blueprint, which is part of the program.
    fn class() -> Class;

    #[doc(hidden)]
    const FINGERPRINT: Option<u64>;

    /// The blueprint's path as the struct gives it.
    #[doc(hidden)]
    const SOURCE: Option<&'static str> = None;

    #[doc(hidden)]
    const NEEDS: Needs;

    #[doc(hidden)]
    fn fill(&mut self, found: &Found);

    #[doc(hidden)]
    fn anims_of(class: Class) -> Self::Anims;
}

impl Widget for () {
    type Anims = ();
    type Events = ();
    const EVENTS: () = ();
    const FINGERPRINT: Option<u64> = None;
    const NEEDS: Needs = Needs { name: "()", bindings: &[], generated: &[] };

    fn class() -> Class {
        crate::class::class_of(wbp_model::Bundle::default())
    }

    fn fill(&mut self, _: &Found) {}

    fn anims_of(_: Class) {}
}

/// What a [`WidgetRef`](crate::WidgetRef) can refer to: a [`kind`], or the struct of a nested blueprint.
///
/// The parent makes and owns a nested struct, so that must be `Default + Send + Sync + 'static`.
#[diagnostic::on_unimplemented(
    message = "wbp::wrong_type: `{Self}` is neither a kind nor the struct of a blueprint",
    note = "use a type from `wbp::kind`, or a struct that derives `Widget` and `Default`"
)]
pub trait WidgetKind {
    /// What the nested instance derefs to: the struct, or for a kind, `dyn Any`.
    type Fields: ?Sized;

    #[doc(hidden)]
    const WANTS: Wants;

    #[doc(hidden)]
    fn view(nested: &dyn Erased) -> Option<&Instance<Self::Fields>>;

    #[doc(hidden)]
    fn view_mut(nested: &mut dyn Erased) -> Option<&mut Instance<Self::Fields>>;
}

impl<T: Widget + Default + Send + Sync + 'static> WidgetKind for T {
    type Fields = T;
    const WANTS: Wants = Wants::Blueprint { fingerprint: T::FINGERPRINT, spawn: spawn::<T> };

    fn view(nested: &dyn Erased) -> Option<&Instance<T>> {
        (nested as &dyn Any).downcast_ref()
    }

    fn view_mut(nested: &mut dyn Erased) -> Option<&mut Instance<T>> {
        (nested as &mut dyn Any).downcast_mut()
    }
}

macro_rules! implement_kinds {
    ($($kind:ident $(: $base:ident)?,)*) => {
        $(impl WidgetKind for kind::$kind {
            type Fields = dyn Any + Send + Sync;
            const WANTS: Wants = Wants::Kind(Kind::$kind);

            fn view(nested: &dyn Erased) -> Option<&Instance<Self::Fields>> {
                Some(nested.any())
            }

            fn view_mut(nested: &mut dyn Erased) -> Option<&mut Instance<Self::Fields>> {
                Some(nested.any_mut())
            }
        })*
    };
}

implement_kinds!(Widget,);
wbp_model::with_kinds!(implement_kinds);
