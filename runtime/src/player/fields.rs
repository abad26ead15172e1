//! Keeps a struct's bound fields and its instance's parameters and states equal.

use std::any::Any;

use wbp_model::Value;

use super::inputs::Origin;
use super::{Instance, Moment, Player};
use crate::list::Rows;
use crate::{ParamField, StateField};

/// Shows each bound field of a struct to the `Exchange`. The derive writes it.
pub type Visit = fn(&mut dyn Any, &mut Exchange<'_>);

/// Finds the field of a struct's binding, if that is of a list. The derive writes it.
pub type FindList = fn(&mut dyn Any, usize) -> Option<&mut dyn Rows>;

/// The fields of a struct that bind parameters, states and lists.
pub struct BoundFields {
    visit: Visit,
    find_list: FindList,
    /// One for each of the struct's bindings.
    links: Vec<Link>,
}

#[derive(Clone, Default)]
struct Link {
    /// The parameter or state that it binds, if that exists.
    index: Option<usize>,
    /// What the field held when it was last read or written, unless it never has been.
    field: Option<Option<Value>>,
    /// What the parameter was given then.
    param: Option<Value>,
}

/// Whether a struct's fields may differ from what they bind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldStatus {
    /// None of them binds a parameter or a state.
    Unbound,
    Read,
    /// The struct has been borrowed mutably since they were read.
    Borrowed,
}

/// Takes what has changed from each field, or else gives it what has changed in the instance.
pub struct Exchange<'a> {
    player: &'a mut Player,
    links: &'a mut [Link],
    direction: Direction,
    moment: Moment,
    has_changed: bool,
}

/// Which way values go between fields and an instance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// From whichever has changed.
    Both,
    ToInstance,
    ToFields,
}

/// What an [`Instance`] can hold if it is to tick: a struct that derives [`Widget`](trait@crate::Widget), or `dyn Any`.
///
/// A tick reads the struct's bound fields, so code that is generic over the struct needs the bound `T: Widget`, or
/// this one if it must take an [`AnyInstance`](crate::AnyInstance) too. Never implement it.
///
#[doc = example!()]
/// fn run<T: Fields + ?Sized>(instance: &mut Instance<T>) {
///     instance.tick(Duration::from_millis(16));
/// }
///
/// let mut menu = Instance::new(Menu::default());
/// run(&mut menu);
/// run(&mut menu as &mut AnyInstance);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a blueprint's struct",
    note = "add the bound `{Self}: wbp::Widget`"
)]
pub trait Fields {
    /// The struct, if it has fields that bind parameters or states.
    #[doc(hidden)]
    fn __as_any(&mut self) -> Option<&mut dyn Any>;
}

impl Fields for dyn Any + Send + Sync {
    fn __as_any(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}

impl<T: Fields + ?Sized> Instance<T> {
    /// Reads the fields if they may have changed, and then moves on as [`Player::tick`] does.
    #[inline(always)]
    pub(crate) fn advance_by(&mut self, nanoseconds: u64) -> bool {
        self.read_fields();
        self.player.tick(nanoseconds)
    }

    #[inline(always)]
    pub(crate) fn read_fields(&mut self) {
        if self.player.field_status == FieldStatus::Borrowed {
            self.exchange(Moment::BetweenTicks);
        }
    }

    /// Makes a `change` to parameters or states that the fields and the pose follow at once.
    pub(crate) fn change_inputs(&mut self, moment: Moment, change: impl FnOnce(&mut Player)) {
        self.read_fields();
        change(&mut self.player);
        self.exchange(moment);
        self.player.refresh(moment);
    }

    /// The field that binds the list at `widget`.
    pub(crate) fn rows(&mut self, widget: usize) -> Option<&mut dyn Rows> {
        let BoundFields { find_list, links, .. } = self.player.inputs()?.bound_fields.as_ref()?;
        let fields = self.fields.__as_any()?;
        let is_it =
            |(binding, link): &(usize, &Link)| link.index == Some(widget) && find_list(fields, *binding).is_some();
        let (binding, _) = links.iter().enumerate().find(is_it)?;
        find_list(fields, binding)
    }

    #[inline(never)]
    pub(crate) fn exchange(&mut self, moment: Moment) {
        let (player, Some(fields)) = (&mut self.player, self.fields.__as_any()) else { return };
        let Some(mut bound) = player.inputs_mut().and_then(|inputs| inputs.bound_fields.take()) else { return };
        let mut exchange =
            Exchange { player, links: &mut bound.links, direction: Direction::Both, moment, has_changed: false };
        (bound.visit)(fields, &mut exchange);
        let has_changed = exchange.has_changed;
        player.keep_bound_fields(Some(bound));
        if has_changed {
            player.update_states(moment);
        }
    }
}

impl Player {
    /// Binds a struct's fields. `found` has the index of what each of its bindings found.
    pub fn bind_fields(&mut self, visit: Visit, find_list: FindList, found: impl Iterator<Item = Option<usize>>) {
        self.keep_bound_fields(Some(BoundFields { visit, find_list, links: links(found) }));
    }

    /// Copies once between the instance and the `fields` of a struct that it does not own.
    pub fn copy_fields(
        &mut self,
        visit: Visit,
        found: impl Iterator<Item = Option<usize>>,
        fields: &mut dyn Any,
        direction: Direction,
    ) {
        let moment = if self.is_built { Moment::BetweenTicks } else { Moment::Start };
        let mut exchange = Exchange { player: self, links: &mut links(found), direction, moment, has_changed: false };
        visit(fields, &mut exchange);
        if exchange.has_changed {
            self.update_states(moment);
        }
    }

    /// A class without inputs has nothing for them to bind.
    pub(super) fn keep_bound_fields(&mut self, bound: Option<BoundFields>) {
        if let Some((inputs, bound)) = self.inputs_mut().zip(bound) {
            inputs.bound_fields = Some(bound);
            self.field_status = FieldStatus::Read;
        }
    }
}

fn links(found: impl Iterator<Item = Option<usize>>) -> Vec<Link> {
    found.map(|index| Link { index, ..Link::default() }).collect()
}

impl Exchange<'_> {
    /// Visits the field of the struct's `binding`th binding, which is of a parameter.
    pub(crate) fn param<F: ParamField>(&mut self, binding: usize, field: &mut F) {
        let link = &mut self.links[binding];
        let Some((index, params)) = link.index.zip(self.player.inputs().map(|inputs| &inputs.params)) else { return };
        let is_first = link.field.is_none();
        // A value that a swap has carried over is newer than the field's first.
        let is_news = match (self.direction, &link.field) {
            (Direction::Both, Some(old)) => differs(field, old),
            (Direction::Both, None) => params.origin(index) == Origin::Default,
            (direction, _) => direction == Direction::ToInstance,
        };
        if is_news {
            let (value, origin) = match field.__get() {
                Some(value) => (value, if is_first { Origin::FirstValue } else { Origin::Code }),
                None => (self.player.class.model().params[index].default.value.clone(), Origin::Default),
            };
            if let Some(value) = value.clamped() {
                self.player.set_param(index, value, origin, None, self.moment);
                self.has_changed = true;
            }
        } else if !is_first && link.param.as_ref() == params.target(index) {
            return;
        } else if let Some(target) = params.target(index).filter(|_| params.origin(index) >= Origin::Passed)
            // A field that gave the value keeps its own, which may be more exact.
            && field.__get().and_then(Value::clamped).as_ref() != Some(target)
        {
            field.__set(target);
        }
        link.field = Some(field.__get());
        link.param = self.player.inputs().and_then(|inputs| inputs.params.target(index)).cloned();
    }

    /// Likewise for a state.
    pub(crate) fn state<F: StateField>(&mut self, binding: usize, field: &mut F) {
        // The player changes no state that a field binds, so the instance has no news of one.
        if self.direction == Direction::ToFields {
            return;
        }
        let link = &mut self.links[binding];
        let Some((index, inputs)) = link.index.zip(self.player.inputs_mut()) else { return };
        let state = &mut inputs.states.all[index];
        if link.field != Some(Some(field.__is_on().into())) {
            self.has_changed |= std::mem::replace(&mut state.is_set, field.__is_on()) != state.is_set;
        } else if field.__is_on() != state.is_set {
            field.__turn(state.is_set);
        }
        link.field = Some(Some(state.is_set.into()));
    }
}

/// Whether a field holds something other than it did. One NaN is as good as another.
fn differs(field: &impl ParamField, old: &Option<Value>) -> bool {
    let is_nan = |value: &Option<Value>| value.iter().flat_map(Value::numbers).any(|number| number.is_nan());
    !(field.__is(old.as_ref()) || is_nan(old) && is_nan(&field.__get()))
}

impl std::fmt::Debug for Exchange<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Exchange").finish_non_exhaustive()
    }
}
