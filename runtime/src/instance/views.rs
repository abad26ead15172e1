//! The parts of a struct that are saved, and those that are replicated.

use serde::{Deserializer, Serialize, Serializer};

use crate::Instance;

/// A struct marked `#[widget(serde)]`, whose instances have a saved and a replicated view.
///
/// The derive implements it; never do so by hand. Neither view holds a handle, so applying one leaves every
/// binding as it was. A field that binds a parameter or a state is in them like any other.
///
/// `#[serde(…)]` options on fields apply, and so do `rename`, `rename_all`, `default` and
/// `deny_unknown_fields` on the struct, but no other there.
///
/// ```
/// use wbp::{Anim, Instance, Widget};
///
/// #[derive(Widget, Default)]
/// #[widget(blueprint = "ui/menu.wbp.toml", serde)]
/// struct Menu {
///     #[bind_widget_anim]
///     #[widget(transient)]
///     fade_in: Anim,
///     #[widget(rep_skip)]
///     volume: f32,
///     #[widget(transient)]
///     selected: u8,
/// }
///
/// let mut menu = Instance::new(Menu { volume: 0.5, selected: 2, ..Menu::default() });
/// assert_eq!(serde_json::to_string(&menu.saved())?, r#"{"volume":0.5}"#);
/// assert_eq!(serde_json::to_string(&menu.replicated())?, r#"{"selected":2}"#);
///
/// menu.apply_saved(&mut serde_json::Deserializer::from_str(r#"{"volume":1}"#))?;
/// assert_eq!((menu.volume, menu.selected), (1.0, 2));
/// assert!(menu.fade_in.is_bound());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no saved or replicated view",
    note = "add `#[widget(serde)]` to the struct"
)]
pub trait Views {
    #[doc(hidden)]
    fn __write_saved<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error>;

    #[doc(hidden)]
    fn __write_replicated<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error>;

    #[doc(hidden)]
    fn __read_saved<'de, D: Deserializer<'de>>(&mut self, from: D) -> Result<(), D::Error>;

    #[doc(hidden)]
    fn __read_replicated<'de, D: Deserializer<'de>>(&mut self, from: D) -> Result<(), D::Error>;
}

/// # Saving and replicating
///
/// These need `#[widget(serde)]` on the struct; [`Views`] has an example. A nested instance has views of its own.
impl<T> Instance<T> {
    /// Every field but the handles and those marked `transient`.
    pub fn saved(&self) -> impl Serialize
    where
        T: Views,
    {
        View::Saved(&**self)
    }

    /// Every field but the handles and those marked `rep_skip`.
    pub fn replicated(&self) -> impl Serialize
    where
        T: Views,
    {
        View::Replicated(&**self)
    }

    /// Sets the fields of the [saved](Self::saved) view.
    ///
    /// # Errors
    ///
    /// The format's own. No field has changed then.
    pub fn apply_saved<'de, D: Deserializer<'de>>(&mut self, from: D) -> Result<(), D::Error>
    where
        T: Views,
    {
        self.__read_saved(from)
    }

    /// Sets the fields of the [replicated](Self::replicated) view.
    ///
    /// # Errors
    ///
    /// The format's own. No field has changed then.
    pub fn apply_replicated<'de, D: Deserializer<'de>>(&mut self, from: D) -> Result<(), D::Error>
    where
        T: Views,
    {
        self.__read_replicated(from)
    }
}

enum View<'a, T> {
    Saved(&'a T),
    Replicated(&'a T),
}

impl<T: Views> Serialize for View<'_, T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Saved(fields) => fields.__write_saved(to),
            Self::Replicated(fields) => fields.__write_replicated(to),
        }
    }
}
