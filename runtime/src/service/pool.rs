//! The instances of one struct, side by side in memory, with those that are awake first.

use std::any::Any;

use std::collections::VecDeque;

use super::pace::{Frame, Pacer};
use super::roster::Roster;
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
    /// The positions of the entries that have events.
    mail: Vec<u32>,
    /// The positions of the entries that have fallen idle, in order.
    idle: Vec<usize>,
}

/// A pool of any struct.
pub trait AnyPool: Any + Send + Sync {
    fn awake(&self) -> usize;
    fn len(&self) -> usize;
    fn entry(&self, position: usize) -> &AnyEntry;
    fn entry_mut(&mut self, position: usize) -> &mut AnyEntry;
    /// Moves an entry among those that are awake, and returns its position there.
    fn wake(&mut self, position: usize, roster: &mut Roster) -> usize;
    fn remove(&mut self, position: usize, roster: &mut Roster);
    /// The parallel step.
    fn evaluate(&mut self, frame: Frame, in_parallel: bool, visit: Option<Visitor<'_>>);
    /// The serial step. Adds to `senders` the instances that now have events due and had none.
    fn collect(&mut self, senders: &mut VecDeque<InstanceId>, roster: &mut Roster);
}

impl<T> Pool<T> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), awake: 0, outboxes: Vec::new() }
    }

    pub fn push(&mut self, entry: Entry<T>) {
        // Doubling would leave up to half of a large pool unused.
        if self.entries.len() == self.entries.capacity() {
            self.entries.reserve_exact(self.entries.len() / 8 + 4);
        }
        self.entries.push(entry);
    }

    pub fn take(&mut self, mut position: usize, roster: &mut Roster) -> Instance<T> {
        if position < self.awake {
            self.sleep(position, roster);
            position = self.awake;
        }
        let entry = self.entries.swap_remove(position);
        if let Some(last) = self.entries.get(position) {
            roster.moved(last.id, position);
        }
        entry.instance
    }

    fn sleep(&mut self, position: usize, roster: &mut Roster) {
        self.awake -= 1;
        self.swap(position, self.awake, roster);
    }

    fn swap(&mut self, a: usize, b: usize, roster: &mut Roster) {
        self.entries.swap(a, b);
        roster.moved(self.entries[a].id, a);
        roster.moved(self.entries[b].id, b);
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

    fn wake(&mut self, position: usize, roster: &mut Roster) -> usize {
        if position < self.awake {
            return position;
        }
        self.swap(position, self.awake, roster);
        self.awake += 1;
        self.awake - 1
    }

    fn remove(&mut self, position: usize, roster: &mut Roster) {
        self.take(position, roster);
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

    fn collect(&mut self, senders: &mut VecDeque<InstanceId>, roster: &mut Roster) {
        let batches = self.awake.div_ceil(BATCH);
        for position in self.outboxes[..batches].iter_mut().flat_map(|outbox| outbox.mail.drain(..)) {
            let id = self.entries[position as usize].id;
            if !roster.set_sending(id, true) {
                senders.push_back(id);
            }
        }
        // From the back, so that putting one to sleep moves none that is still to come.
        for batch in (0..batches).rev() {
            while let Some(position) = self.outboxes[batch].idle.pop() {
                self.sleep(position, roster);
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
    // Short runs stay in the nearest cache between the two loops, and short loops let the processor work ahead.
    for (first, run) in (first..).step_by(RUN).zip(entries.chunks_mut(RUN)) {
        for (position, Entry { pacer, instance, .. }) in (first..).zip(&mut *run) {
            let player = &mut instance.player;
            let is_quiet = match pacer {
                None => player.tick(frame.scaled),
                Some(pacer) => tick_paced(player, pacer, frame),
            };
            if !is_quiet {
                outbox.note(position, player);
            }
        }
        if let Some(visit) = visit {
            run.iter().filter(|entry| has_changes(&entry.instance)).for_each(|entry| visit(entry.id, &entry.instance));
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

impl Outbox {
    #[inline(never)]
    fn note(&mut self, position: usize, player: &mut Player) {
        if player.post_events() {
            self.mail.push(position as u32);
        }
        if player.is_idle() {
            self.idle.push(position);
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
