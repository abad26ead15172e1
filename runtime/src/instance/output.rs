//! What a host draws.

use wbp_model::{Property, Value};

use crate::{AnyInstance, Change, Error, Instance, WidgetRef, kind};

/// # Properties
///
/// A host reads every property once, and then the changes after each tick.
///
#[doc = example!()]
/// fn draw_all(instance: &AnyInstance, draw: &mut impl FnMut(Property, Value)) -> Result<(), Error> {
///     for widget in instance.class().widgets().chain([instance.itself().untyped()]) {
///         instance.properties(widget)?.into_iter().for_each(|(property, value)| draw(property, value));
///     }
///     instance.nested().try_for_each(|(_, nested)| draw_all(nested, draw))
/// }
///
/// let mut labels = 0;
/// draw_all(&Instance::new(Menu::default()), &mut |property, _| labels += i32::from(property == Property::Text))?;
/// assert_eq!(labels, 2); // the title, and the button's
/// # Ok::<(), Error>(())
/// ```
impl<T: ?Sized> Instance<T> {
    /// The instance as one widget, which is what a track with no widget animates.
    pub fn itself(&self) -> WidgetRef<kind::UserWidget> {
        WidgetRef::new(self.class().raw(self.class().model().widgets.len()))
    }

    /// The value that a property has now.
    ///
    /// # Errors
    ///
    /// The handle is not one of this instance's, or the widget has no such property.
    pub fn get<K>(&self, widget: WidgetRef<K>, property: Property) -> Result<Value, Error> {
        self.player.get(self.class().index(widget.0)?, &property).ok_or(Error::NoSuchProperty(property))
    }

    /// Every property that a widget has, with its value now. A host starts from these, then follows the changes.
    ///
    /// # Errors
    ///
    /// The handle is not one of this instance's.
    pub fn properties<K>(&self, widget: WidgetRef<K>) -> Result<Vec<(Property, Value)>, Error> {
        Ok(self.player.properties(self.class().index(widget.0)?))
    }

    /// Sets a property's resting value, and takes it back from plays that have ended. Running plays and active
    /// states still cover it. If it followed a parameter, it stops doing so.
    ///
    /// # Errors
    ///
    /// As for [`Self::get`], or the value has another shape or is not finite.
    ///
    #[doc = example!()]
    /// let mut menu = Instance::new(Menu::default());
    /// menu.set(menu.title, Property::Text, "Paused")?;
    /// assert_eq!(menu.get(menu.title, Property::Text)?.as_str(), Some("Paused"));
    /// assert!(menu.set(menu.title, Property::Percent, 0.5).is_err());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set<K>(&mut self, widget: WidgetRef<K>, property: Property, value: impl Into<Value>) -> Result<(), Error> {
        self.player.set(self.class().index(widget.0)?, property, value.into())
    }

    /// Sets a property of the widget that `select` picks, as [`Self::play_with`] does for animations.
    ///
    /// # Errors
    ///
    /// As for [`Self::set`].
    pub fn set_with<K>(
        &mut self,
        select: impl FnOnce(&Self) -> WidgetRef<K>,
        property: Property,
        value: impl Into<Value>,
    ) -> Result<(), Error> {
        self.set(select(self), property, value)
    }

    /// The properties that the last tick changed, with those that calls changed just before it or since.
    ///
    /// A host that reads this after every tick sees every change. [Nested](Self::nested) instances have their own.
    ///
    #[doc = example!()]
    /// let mut menu = Instance::new(Menu::default());
    /// menu.play(menu.fade_in, Play::once())?;
    /// menu.tick(Duration::from_secs(1));
    /// let change = menu.changes().next().unwrap();
    /// assert!(change.widget() == menu.title && *change.property() == Property::Opacity);
    ///
    /// menu.tick(Duration::from_secs(1));
    /// assert_eq!(menu.changes().count(), 0);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn changes(&self) -> impl Iterator<Item = Change<'_>> {
        self.player.changes()
    }

    /// The instance of each nested blueprint, after its widget.
    #[inline]
    pub fn nested(&self) -> impl Iterator<Item = (WidgetRef, &AnyInstance)> {
        let children = self.player.children().iter();
        children.map(|(widget, child)| (WidgetRef::new(self.class().raw(*widget as usize)), child.any()))
    }
}
