//! The instances of one struct, side by side in memory, with those that are awake first.

use std::any::Any;

use smallvec::SmallVec;

use super::pace::{Frame, Pacer};
use super::{Delivery, InstanceId, Visitor};
use crate::player::Player;
use crate::{AnyInstance, Instance, WidgetRef};

/// How many instances a thread takes at a time.
pub const BATCH: usize = 1024;

pub struct Pool<T> {
    pub entries: Vec<Entry<T>>,
    awake: usize,
    /// One for each batch, kept from frame to frame for its memory.
    outboxes: Vec<Outbox>,
}

pub struct Entry<T: ?Sized> {
    pub id: InstanceId,
    pub pacer: Option<Box<Pacer>>,
    pub instance: Instance<T>,
}

pub type AnyEntry = Entry<dyn Any + Send + Sync>;

/// What one batch leaves for the serial step.
#[derive(Default)]
struct Outbox {
    deliveries: Vec<Delivery>,
    /// The positions of the entries that have fallen idle, in order.
    idle: Vec<usize>,
}

/// Is told an instance's new position whenever it moves.
pub type Moved<'a> = &'a mut dyn FnMut(InstanceId, usize);

/// A pool of any struct.
pub trait AnyPool: Any + Send + Sync {
    fn awake(&self) -> usize;
    fn len(&self) -> usize;
    fn entry(&self, position: usize) -> &AnyEntry;
    fn entry_mut(&mut self, position: usize) -> &mut AnyEntry;
    /// Moves an entry among those that are awake, and returns its position there.
    fn wake(&mut self, position: usize, moved: Moved<'_>) -> usize;
    fn remove(&mut self, position: usize, moved: Moved<'_>);
    /// The parallel step.
    fn evaluate(&mut self, frame: Frame, in_parallel: bool, visit: Option<Visitor<'_>>);
    /// The serial step.
    fn collect(&mut self, deliveries: &mut Vec<Delivery>, moved: Moved<'_>);
}

impl<T> Pool<T> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), awake: 0, outboxes: Vec::new() }
    }

    pub fn take(&mut self, mut position: usize, moved: Moved<'_>) -> Instance<T> {
        if position < self.awake {
            self.sleep(position, moved);
            position = self.awake;
        }
        let entry = self.entries.swap_remove(position);
        if let Some(last) = self.entries.get(position) {
            moved(last.id, position);
        }
        entry.instance
    }

    fn sleep(&mut self, position: usize, moved: Moved<'_>) {
        self.awake -= 1;
        self.swap(position, self.awake, moved);
    }

    fn swap(&mut self, a: usize, b: usize, moved: Moved<'_>) {
        self.entries.swap(a, b);
        moved(self.entries[a].id, a);
        moved(self.entries[b].id, b);
    }
}

impl<T: Send + Sync + 'static> AnyPool for Pool<T> {
    fn awake(&self) -> usize {
        self.awake
    }

    fn len(&self) -> usize {
        self.entries.len()
    }

    fn entry(&self, position: usize) -> &AnyEntry {
        &self.entries[position]
    }

    fn entry_mut(&mut self, position: usize) -> &mut AnyEntry {
        &mut self.entries[position]
    }

    fn wake(&mut self, position: usize, moved: Moved<'_>) -> usize {
        if position < self.awake {
            return position;
        }
        self.swap(position, self.awake, moved);
        self.awake += 1;
        self.awake - 1
    }

    fn remove(&mut self, position: usize, moved: Moved<'_>) {
        self.take(position, moved);
    }

    fn evaluate(&mut self, frame: Frame, in_parallel: bool, visit: Option<Visitor<'_>>) {
        let entries = &mut self.entries[..self.awake];
        let batches = entries.len().div_ceil(BATCH);
        self.outboxes.resize_with(batches.max(self.outboxes.len()), Outbox::default);
        let run = |(batch, (entries, outbox))| evaluate(entries, batch * BATCH, outbox, frame, visit);
        match in_parallel {
            #[cfg(feature = "rayon")]
            true => {
                use rayon::prelude::*;
                entries.par_chunks_mut(BATCH).zip(&mut self.outboxes).enumerate().for_each(run);
            }
            _ => entries.chunks_mut(BATCH).zip(&mut self.outboxes).enumerate().for_each(run),
        }
    }

    fn collect(&mut self, deliveries: &mut Vec<Delivery>, moved: Moved<'_>) {
        // From the back, so that putting one to sleep moves none that is still to come.
        for batch in (0..self.awake.div_ceil(BATCH)).rev() {
            deliveries.append(&mut self.outboxes[batch].deliveries);
            while let Some(position) = self.outboxes[batch].idle.pop() {
                self.sleep(position, moved);
            }
        }
    }
}

fn evaluate<T: Send + Sync + 'static>(
    entries: &mut [Entry<T>],
    first: usize,
    outbox: &mut Outbox,
    frame: Frame,
    visit: Option<Visitor<'_>>,
) {
    for (position, Entry { id, pacer, instance }) in (first..).zip(entries) {
        let player = &mut instance.player;
        let is_quiet = match pacer.as_mut().map_or(Some(frame.scaled), |pacer| pacer.due(frame)) {
            Some(time) => player.tick(time),
            None => player.hold(),
        };
        if !is_quiet {
            gather(*id, player, &mut SmallVec::new(), &mut outbox.deliveries);
            if player.is_idle() {
                outbox.idle.push(position);
            }
        }
        if let Some(visit) = visit.filter(|_| has_changes(instance)) {
            visit(*id, instance);
        }
    }
}

/// Takes the events of an instance, then those of the instances nested in it.
fn gather(id: InstanceId, player: &mut Player, path: &mut SmallVec<[WidgetRef; 2]>, deliveries: &mut Vec<Delivery>) {
    while let Some(event) = player.next_event() {
        deliveries.push(Delivery { id, event, path: path.clone(), order: deliveries.len() as u32 });
    }
    for position in 0..player.children().len() {
        path.push(WidgetRef::new(player.class.raw(player.children()[position].0 as usize)));
        gather(id, &mut player.children_mut()[position].1.any_mut().player, path, deliveries);
        path.pop();
    }
}

/// Whether an instance, or one nested in it, has changes.
#[inline]
pub fn has_changes(instance: &AnyInstance) -> bool {
    instance.player.has_changes() || instance.nested().any(|(_, nested)| has_changes(nested))
}
