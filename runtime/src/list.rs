//! The field that holds a list's data.

use std::any::Any;
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::bind::{Found, Wants, bind};
use crate::faults::Fault;
use crate::player::Direction;
use crate::{AnyInstance, Class, Widget};

/// The rows of a `ListView` or a `TileView`, for a field with `#[bind_list]`.
///
/// `R` is the struct of the list's `entry`, and `K` tells one row from another. A row here is only data. The host makes
/// an instance for each row that is in view, and gives it the values of the fields that bind parameters and states.
///
#[doc = bag!()]
/// let items = [(7, "Rope"), (9, "Lamp")];
/// bag.grid.sync(items, |(id, _)| *id, |slot, (_, name)| slot.name = name.to_owned());
/// assert_eq!((bag.grid.len(), bag.grid.key(1)), (2, Some(&9)));
///
/// bag.grid.get_mut(0).unwrap().name.push('s');
/// let names: Vec<_> = bag.grid.iter().map(|slot| slot.name.as_str()).collect();
/// assert_eq!(names, ["Ropes", "Lamp"]);
/// ```
#[derive(Debug)]
pub struct List<R, K = usize> {
    rows: Vec<Row<R, K>>,
    revision: u64,
}

#[derive(Debug)]
struct Row<R, K> {
    id: u64,
    key: K,
    fields: R,
}

/// A number higher than any that a list has had. So one list can replace another.
fn next_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl<R, K> List<R, K> {
    /// Makes the rows match `items`, in their order. `update` is given each item and its row.
    ///
    /// An item whose `key` the list had keeps its row, with that row's focus, states and plays. Any other gets a new
    /// row, which enters, and the rows that no item claims leave. Items that share a key claim its rows in order.
    /// It takes time in proportion to the number of items, so call it when they have changed.
    pub fn sync<I>(
        &mut self,
        items: impl IntoIterator<Item = I>,
        key: impl Fn(&I) -> K,
        mut update: impl FnMut(&mut R, I),
    ) where
        R: Default,
        K: Eq + Hash,
    {
        // The revision stays ahead of every change, since a closure may panic at any point.
        self.revision = next_number();
        let mut items = items.into_iter().map(|item| (key(&item), item)).peekable();
        // Most calls change no key, or add at the end, and need no hashing.
        let mut kept = 0;
        while let Some(row) = self.rows.get_mut(kept)
            && let Some((_, item)) = items.next_if(|(key, _)| *key == row.key)
        {
            update(&mut row.fields, item);
            kept += 1;
        }
        let mut spare = HashMap::<_, VecDeque<_>>::new();
        for Row { id, key, fields } in self.rows.drain(kept..) {
            spare.entry(key).or_default().push_back((id, fields));
        }
        for (key, item) in items {
            let old = spare.get_mut(&key).and_then(VecDeque::pop_front);
            let (id, mut fields) = old.unwrap_or_else(|| {
                let id = next_number();
                self.revision = next_number();
                (id, R::default())
            });
            update(&mut fields, item);
            self.rows.push(Row { id, key, fields });
        }
    }

    /// How many rows it has.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The key of the row at `index`, which is how an action names a row.
    pub fn key(&self, index: usize) -> Option<&K> {
        self.rows.get(index).map(|row| &row.key)
    }

    /// The row at `index`.
    pub fn get(&self, index: usize) -> Option<&R> {
        self.rows.get(index).map(|row| &row.fields)
    }

    /// The row at `index`, for changing one without a [`sync`](Self::sync).
    pub fn get_mut(&mut self, index: usize) -> Option<&mut R> {
        self.revision = next_number();
        self.rows.get_mut(index).map(|row| &mut row.fields)
    }

    /// Every row, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &R> + DoubleEndedIterator {
        self.rows.iter().map(|row| &row.fields)
    }
}

impl<R, K> Default for List<R, K> {
    fn default() -> Self {
        Self { rows: Vec::new(), revision: 0 }
    }
}

/// A [`List`], whatever its types. [`rows`](crate::host::rows) gives one, and has an example. Never implement it.
pub trait Rows {
    /// How many rows it has.
    fn count(&self) -> usize;

    /// A number that a row keeps for as long as it is in the list. A row that is added later has a higher one.
    fn id(&self, index: usize) -> Option<u64>;

    /// A number that differs whenever the rows may have changed. It is higher than the id of every row so far.
    fn revision(&self) -> u64;

    /// Gives an instance of the list's [entry](crate::host::WidgetInfo::entry) the values of the row at `index`.
    ///
    /// Until the instance has been [built](crate::host::mark_built), they apply without a transition.
    fn show(&mut self, index: usize, instance: &mut AnyInstance);

    /// Gives the row at `index` the values that the player has [changed](crate::host::operate) in its instance.
    fn read_back(&mut self, index: usize, instance: &mut AnyInstance);
}

impl<R: Widget + 'static, K> Rows for List<R, K> {
    fn count(&self) -> usize {
        self.len()
    }

    fn id(&self, index: usize) -> Option<u64> {
        self.rows.get(index).map(|row| row.id)
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn show(&mut self, index: usize, instance: &mut AnyInstance) {
        self.copy(index, instance, Direction::ToInstance);
    }

    fn read_back(&mut self, index: usize, instance: &mut AnyInstance) {
        self.copy(index, instance, Direction::ToFields);
    }
}

impl<R: Widget + 'static, K> List<R, K> {
    fn copy(&mut self, index: usize, instance: &mut AnyInstance, direction: Direction) {
        let (Some(row), Some(visit)) = (self.rows.get_mut(index), R::__VISIT) else { return };
        let found: Found = bind(&R::__NEEDS, instance.class(), &mut Vec::new());
        instance.player.copy_fields(visit, found.indices(), &mut row.fields as &mut dyn Any, direction);
    }
}

/// A type whose field can have `#[bind_list]`.
#[diagnostic::on_unimplemented(
    message = "wbp::wrong_type: `{Self}` cannot hold the rows of a list",
    label = "not a type for `#[bind_list]`",
    note = "use `List<T>`, where `T` derives `Widget` for the list's `entry`"
)]
pub trait ListField: Rows {
    /// What it can hold.
    const __WANTS: Wants;
}

#[diagnostic::do_not_recommend]
impl<R: Widget + 'static, K> ListField for List<R, K> {
    const __WANTS: Wants = Wants::List { fingerprint: R::__FINGERPRINT, check: check::<R> };
}

fn check<R: Widget>(entry: &Class, faults: &mut Vec<Fault>) {
    bind(&R::__NEEDS, entry, faults);
}

/// A field, for a host to read.
pub fn as_rows<L: ListField + 'static>(field: &mut L) -> &mut dyn Rows {
    field
}
