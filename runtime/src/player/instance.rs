//! An instance is a player and a struct, and a player owns its nested instances. `crate::instance` has the methods.

use std::any::Any;
use std::fmt;
use std::ops::{Deref, DerefMut};

use super::Player;
use super::fields::FieldStatus;
use crate::Class;

/// A struct whose fields are bound to a class. It derefs to the struct.
///
/// Where one of the struct's methods has the name of one here, call it through the deref: `(*menu).play()`.
///
#[doc = example!()]
/// let mut menu = Instance::new(Menu::default());
/// assert!(menu.title.is_bound());
///
/// let quit = menu.child(menu.quit)?;
/// assert!(quit.hover.is_bound());
/// # Ok::<(), Error>(())
/// ```
pub struct Instance<T: ?Sized> {
    pub(crate) player: Player,
    pub(crate) fields: T,
}

/// An instance of any struct. A reference to an [`Instance`] coerces to a reference to this.
pub type AnyInstance = Instance<dyn Any + Send + Sync>;

impl<T: ?Sized> Deref for Instance<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.fields
    }
}

impl<T: ?Sized> DerefMut for Instance<T> {
    fn deref_mut(&mut self) -> &mut T {
        if self.player.field_status == FieldStatus::Read {
            self.player.field_status = FieldStatus::Borrowed;
        }
        &mut self.fields
    }
}

impl<T: ?Sized> fmt::Debug for Instance<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Instance").field("class", &self.player.class).finish_non_exhaustive()
    }
}

/// An owned instance of some struct. Unlike [`AnyInstance`], it can be downcast as a whole.
pub trait Erased: Any + Send + Sync {
    fn any(&self) -> &AnyInstance;
    fn any_mut(&mut self) -> &mut AnyInstance;
    /// Returns whether the class fits.
    fn swap(&mut self, class: &Class) -> bool;
}
