//! What an instance can do: here, binding its struct to a class.

mod control;
mod nested;
mod output;
#[cfg(feature = "serde")]
mod views;

use std::any::Any;

use wbp_model::name::Quoted;

pub use nested::WidgetKind;
use nested::spawn;
#[cfg(feature = "serde")]
pub use views::Views;

use crate::bind::{Found, bind};
use crate::faults::Fault;
use crate::player::{Children, Moment, Player};
use crate::{Class, Faults, Instance, Variable, Widget};

impl<T: Widget> Instance<T> {
    /// Binds `fields` to the struct's own blueprint. The compiler has checked that this succeeds.
    pub fn new(fields: T) -> Self {
        Self::bound(fields, &T::class(), &mut Vec::new())
    }

    /// Binds `fields` to another class, such as a skin or a mod.
    ///
    /// # Errors
    ///
    /// Every required binding and generated variable that `class` lacks, every widget of the wrong kind and every
    /// name that matches twice, in nested blueprints too.
    pub fn with_class(fields: T, class: &Class) -> Result<Self, Faults> {
        let mut faults = Vec::new();
        let instance = Self::bound(fields, class, &mut faults);
        Self::refuse(class, faults).map(|()| instance)
    }

    /// Moves the instance to another class, as when its blueprint has been edited.
    ///
    /// The struct's fields, nested structs, playheads, parameters, states and values set from code all stay, and follow
    /// their names. So does a [theme](crate::Theme) that was applied, unless `class` is that of an instance with another.
    /// The pose is what the same plays would give under `class`. Handles copied out of the struct go stale, a play
    /// whose animation is gone stops, and a host must read every [property](Self::properties) afresh.
    ///
    /// # Errors
    ///
    /// As for [`Self::with_class`]. The instance then plays on as it was.
    ///
    #[doc = example!()]
    /// # #[derive(Widget, Default)] #[widget(blueprint = "ui/skin.wbp.toml")] struct Skin {}
    /// let mut menu = Instance::new(Menu::default());
    /// menu.play(menu.fade_in, Play::once())?;
    /// menu.tick(Duration::from_millis(250));
    /// menu.swap_class(&Skin::class())?;
    /// assert_eq!(menu.get(menu.title, Property::Text)?.as_str(), Some("Boo"));
    /// assert_eq!(menu.position(menu.fade_in)?, Duration::from_millis(250));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn swap_class(&mut self, class: &Class) -> Result<(), Faults> {
        let class = &self.class().pass_theme_to(class)?;
        let mut faults = Vec::new();
        let (found, mut children) = Self::parts(class, &mut faults);
        Self::refuse(class, faults)?;
        self.read_fields();
        self.player.forget_given();
        children.iter_mut().for_each(|(_, child)| child.any_mut().player.follow(&self.player));
        for (widget, mut old) in self.player.take_children() {
            let index = class.0.widget_names.first(&self.class().model().widgets[widget as usize].name);
            let Some((_, new)) = children.iter_mut().find(|(widget, _)| Some(*widget as usize) == index) else {
                continue;
            };
            if (&**new as &dyn Any).type_id() == (&*old as &dyn Any).type_id() && old.swap(new.any().class()) {
                *new = old;
            }
        }
        self.fields.__fill(&found);
        let old = std::mem::replace(&mut self.player, Player::new(class, children));
        self.player.inherit(old);
        self.bind_fields(&found);
        Ok(())
    }

    /// The generated variables: a getter for each animation, whether or not a field binds it.
    pub fn anims(&self) -> T::Anims {
        T::__anims_of(self.class().clone())
    }

    /// The struct, without its class.
    pub fn into_inner(self) -> T {
        self.fields
    }

    fn bound(mut fields: T, class: &Class, faults: &mut Vec<Fault>) -> Self {
        let (found, children) = Self::parts(class, faults);
        fields.__fill(&found);
        let mut instance = Self { player: Player::new(class, children), fields };
        instance.bind_fields(&found);
        instance
    }

    /// Gives the parameters and states the values of the fields that bind them.
    fn bind_fields(&mut self, found: &Found) {
        if let Some(visit) = T::__VISIT {
            self.player.bind_fields(visit, T::__list, found.indices());
            self.exchange(Moment::Start);
        }
    }

    /// What the struct's bindings find in `class`, and new instances of the blueprints nested in it.
    fn parts(class: &Class, faults: &mut Vec<Fault>) -> (Found, Children) {
        let found = bind(&T::__NEEDS, class, faults);
        let children = class.0.nested.iter().enumerate().filter_map(|(index, nested)| {
            let spawn = found.spawner(&T::__NEEDS, class.raw(index)).unwrap_or(spawn::<()>);
            Some((index as u32, spawn(nested.as_ref()?, faults)))
        });
        let children = children.collect();
        (found, children)
    }

    fn refuse(class: &Class, mut faults: Vec<Fault>) -> Result<(), Faults> {
        // A blueprint that is nested twice gives its faults twice.
        let mut seen = std::collections::HashSet::new();
        faults.retain(|fault| seen.insert(fault.message().to_owned()));
        Faults::check(format_args!("cannot bind `{}` to {}", T::__NEEDS.name, Quoted(class.name())), faults)
    }
}

impl<T: ?Sized> Instance<T> {
    /// The class that the instance is bound to.
    pub fn class(&self) -> &Class {
        &self.player.class
    }

    /// The variable of each animation.
    pub fn variables(&self) -> impl ExactSizeIterator<Item = Variable<'_>> {
        self.class().variables()
    }

    /// The variable of the animation that has this name, ignoring case.
    pub fn variable(&self, name: &str) -> Option<Variable<'_>> {
        self.class().variable(name)
    }
}

impl<T: Widget + Default> Default for Instance<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}
