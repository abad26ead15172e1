//! The instances of one struct, side by side in memory, with those that are awake first.

use std::any::Any;

use std::collections::VecDeque;

use super::id_table::IdTable;
use super::pace::{Frame, Pacer};
use super::{InstanceId, Visitor};
use crate::player::Player;
use crate::{AnyInstance, Instance};

/// How many instances a thread takes at a time.
pub const BATCH: usize = 1024;

/// How many instances are evaluated before they are visited.
const RUN: usize = 64;

pub struct Pool<T> {
    pub entries: Vec<Entry<T>>,
    awake: usize,
    /// One for each batch, kept from frame to frame for its memory.
    outputs: Vec<BatchOutput>,
}

pub struct Entry<T: ?Sized> {
    pub id: InstanceId,
    pub pacer: Option<Box<Pacer>>,
    pub instance: Instance<T>,
}

pub type AnyEntry = Entry<dyn Any + Send + Sync>;

/// What one batch leaves for the serial step.
#[derive(Default)]
struct BatchOutput {
    with_events: Vec<InstanceId>,
    /// The indices of the entries that have fallen idle, in order.
    idle: Vec<usize>,
}

/// A pool of any struct.
pub trait AnyPool: Any + Send + Sync {
    fn awake(&self) -> usize;
    fn len(&self) -> usize;
    fn entry(&self, index: usize) -> &AnyEntry;
    fn entry_mut(&mut self, index: usize) -> &mut AnyEntry;
    /// Moves an entry among those that are awake, and returns its index there.
    fn wake(&mut self, index: usize, ids: &mut IdTable) -> usize;
    fn remove(&mut self, index: usize, ids: &mut IdTable);
    /// The parallel step.
    fn evaluate(&mut self, frame: Frame, in_parallel: bool, visit: Option<Visitor<'_>>);
    /// The serial step. Adds to `delivery_queue` the instances that now have events due and had none.
    fn collect(&mut self, delivery_queue: &mut VecDeque<InstanceId>, ids: &mut IdTable);
}

impl<T> Pool<T> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), awake: 0, outputs: Vec::new() }
    }

    pub fn push(&mut self, entry: Entry<T>) {
        // Doubling would leave up to half of a large pool unused.
        if self.entries.len() == self.entries.capacity() {
            self.entries.reserve_exact(self.entries.len() / 8 + 4);
        }
        self.entries.push(entry);
    }

    pub fn take(&mut self, mut index: usize, ids: &mut IdTable) -> Instance<T> {
        if index < self.awake {
            self.sleep(index, ids);
            index = self.awake;
        }
        let entry = self.entries.swap_remove(index);
        if let Some(last) = self.entries.get(index) {
            ids.moved(last.id, index);
        }
        entry.instance
    }

    fn sleep(&mut self, index: usize, ids: &mut IdTable) {
        self.awake -= 1;
        self.swap(index, self.awake, ids);
    }

    fn swap(&mut self, a: usize, b: usize, ids: &mut IdTable) {
        self.entries.swap(a, b);
        ids.moved(self.entries[a].id, a);
        ids.moved(self.entries[b].id, b);
    }
}

impl<T: Send + Sync + 'static> AnyPool for Pool<T> {
    fn awake(&self) -> usize {
        self.awake
    }

    fn len(&self) -> usize {
        self.entries.len()
    }

    fn entry(&self, index: usize) -> &AnyEntry {
        &self.entries[index]
    }

    fn entry_mut(&mut self, index: usize) -> &mut AnyEntry {
        &mut self.entries[index]
    }

    fn wake(&mut self, index: usize, ids: &mut IdTable) -> usize {
        if index < self.awake {
            return index;
        }
        self.swap(index, self.awake, ids);
        self.awake += 1;
        self.awake - 1
    }

    fn remove(&mut self, index: usize, ids: &mut IdTable) {
        self.take(index, ids);
    }

    fn evaluate(&mut self, frame: Frame, in_parallel: bool, visit: Option<Visitor<'_>>) {
        let entries = &mut self.entries[..self.awake];
        let batches = entries.len().div_ceil(BATCH);
        self.outputs.resize_with(batches.max(self.outputs.len()), BatchOutput::default);
        let run = |(batch, (entries, output))| evaluate(entries, batch * BATCH, output, frame, visit);
        match in_parallel {
            #[cfg(feature = "rayon")]
            true => {
                use rayon::prelude::*;
                entries.par_chunks_mut(BATCH).zip(&mut self.outputs).enumerate().for_each(run);
            }
            _ => entries.chunks_mut(BATCH).zip(&mut self.outputs).enumerate().for_each(run),
        }
    }

    fn collect(&mut self, delivery_queue: &mut VecDeque<InstanceId>, ids: &mut IdTable) {
        let batches = self.awake.div_ceil(BATCH);
        for id in self.outputs[..batches].iter_mut().flat_map(|output| output.with_events.drain(..)) {
            if !ids.set_queued(id, true) {
                delivery_queue.push_back(id);
            }
        }
        // From the back, so that putting one to sleep moves none that is still to come.
        for batch in (0..batches).rev() {
            while let Some(index) = self.outputs[batch].idle.pop() {
                self.sleep(index, ids);
            }
        }
    }
}

fn evaluate<T: Send + Sync + 'static>(
    entries: &mut [Entry<T>],
    first: usize,
    output: &mut BatchOutput,
    frame: Frame,
    visit: Option<Visitor<'_>>,
) {
    // Short runs stay in the nearest cache between the two loops, and short loops let the processor work ahead.
    for (first, run) in (first..).step_by(RUN).zip(entries.chunks_mut(RUN)) {
        for (index, entry) in (first..).zip(&mut *run) {
            (&mut entry.instance as &mut AnyInstance).read_fields();
            let player = &mut entry.instance.player;
            let is_quiet = match &mut entry.pacer {
                None => player.tick(frame.scaled),
                Some(pacer) => tick_paced(player, pacer, frame),
            };
            if !is_quiet {
                output.note(index, entry.id, player);
            }
        }
        if let Some(visit) = visit {
            for entry in &*run {
                if has_changes(&entry.instance) {
                    visit(entry.id, &entry.instance);
                }
            }
        }
    }
}

#[inline(never)]
fn tick_paced(player: &mut Player, pacer: &mut Pacer, frame: Frame) -> bool {
    match pacer.due(frame) {
        Some(time) => player.tick(time),
        None => player.hold() || player.tick(0),
    }
}

impl BatchOutput {
    #[inline(never)]
    fn note(&mut self, index: usize, id: InstanceId, player: &mut Player) {
        if player.mark_events_due() {
            self.with_events.push(id);
        }
        if player.is_idle() {
            self.idle.push(index);
        }
    }
}

/// Whether an instance, or one nested in it, has changes.
#[inline]
pub fn has_changes(instance: &AnyInstance) -> bool {
    instance.player.has_changes() || has_nested_changes(instance)
}

fn has_nested_changes(instance: &AnyInstance) -> bool {
    instance.nested().any(|(_, nested)| has_changes(nested))
}
