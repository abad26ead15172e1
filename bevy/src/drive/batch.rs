//! Ticks instances that lie side by side, on any thread.

use std::slice;
use std::time::Duration;

use bevy::ecs::change_detection::ContiguousMut;
use bevy::prelude::*;
use wbp::{Widget, host};

use crate::Ui;
use crate::activity::{Activity, Need};
use crate::changes::any_newer;
use crate::draw::{Look, NumberWrite};

/// How many instances a thread takes at a time.
pub const BATCH: usize = 512;

pub type Instances<'w, 's, T> = Query<'w, 's, (Entity, &'static mut Ui<T>, &'static mut Activity<T>), With<Look>>;

#[derive(Clone, Copy)]
pub struct Frame {
    pub virtual_time: Duration,
    pub real_time: Duration,
    pub is_reduced: bool,
    /// Whether reduced motion has been turned on or off since the last frame.
    pub is_switched: bool,
}

pub struct Batch<'a, T: Widget + Send + Sync + 'static> {
    entities: &'a [Entity],
    instances: &'a mut [Ui<T>],
    activities: &'a mut [Activity<T>],
}

/// What a batch leaves to be done, so that an instance which only moves need not be visited again.
#[derive(Default)]
pub struct Output {
    pub writes: Vec<NumberWrite>,
    /// The instances that have other changes, or may have events, have ended, or have been replaced.
    pub eventful: Vec<Entity>,
    /// The indices of those that have only moved.
    moved: Vec<usize>,
}

impl<'a, T: Widget + Send + Sync + 'static> Batch<'a, T> {
    /// The batches that hold an instance which is awake, once those that the game has touched, or `all`, are woken.
    ///
    /// Ticking is no change, so that `Changed<Ui<T>>` means that the game has touched it.
    ///
    /// `None` if Bevy gives out no slices, as when the game disables entities by a sparse-set component.
    pub fn awake(query: &'a mut Instances<T>, all: bool) -> Option<Vec<Self>> {
        let mut batches = Vec::new();
        for (entities, instances, activities) in query.contiguous_iter_mut().ok()? {
            let (last_run, this_run) = (instances.last_run_tick(), instances.this_run_tick());
            let activities = ContiguousMut::bypass_change_detection_split(activities).0;
            if all || any_newer(instances.changed_ticks_slice(), last_run, this_run) {
                let pairs = activities.iter_mut().zip(instances.changed_ticks_slice());
                let touched = pairs.filter(|(_, tick)| all || tick.is_newer_than(last_run, this_run));
                touched.for_each(|(activity, _)| activity.wake());
            }
            let instances = ContiguousMut::bypass_change_detection_split(instances).0;
            let chunks = entities.chunks(BATCH).zip(instances.chunks_mut(BATCH)).zip(activities.chunks_mut(BATCH));
            let chunks = chunks.map(|((entities, instances), activities)| Self { entities, instances, activities });
            batches.extend(chunks.filter(Self::has_awake));
        }
        Some(batches)
    }

    pub fn len(&self) -> usize {
        self.entities.len()
    }

    /// It has no branch, so it compiles to vector instructions.
    fn has_awake(&self) -> bool {
        self.activities.iter().fold(0, |found, activity| found | u8::from(activity.need != Need::Nothing)) != 0
    }

    pub fn choose_clocks(&mut self, is_real: impl Fn(Entity) -> bool) {
        let awake = self.activities.iter_mut().zip(self.entities).filter(|(it, _)| it.need != Need::Nothing);
        awake.for_each(|(activity, entity)| activity.follows_real_time = is_real(*entity));
    }

    pub fn tick(&mut self, frame: Frame, Output { writes, eventful, moved }: &mut Output) {
        let members = self.activities.iter().zip(&mut *self.instances).enumerate();
        for (index, (activity, ui)) in members.filter(|(_, (activity, _))| activity.need != Need::Nothing) {
            let is_touched = activity.need != Need::Tick;
            let is_new = || activity.need == Need::Start || host::needs_rebuild(&ui.instance);
            if is_touched && (frame.is_switched || (frame.is_reduced && is_new())) {
                ui.set_reduced_motion(frame.is_reduced);
            }
            let time = if activity.follows_real_time { frame.real_time } else { frame.virtual_time };
            match host::tick(&mut ui.instance, time) {
                host::Ticked::OnlyMoved if !is_touched => moved.push(index),
                _ => eventful.push(self.entities[index]),
            }
        }
        // In a loop of its own, reading an instance does not wait for its tick.
        for index in moved.drain(..) {
            if !take_writes(&self.instances[index], writes) {
                eventful.push(self.entities[index]);
            }
        }
    }
}

/// Wakes and ticks the instances one at a time, for when there can be no batches.
#[cold]
pub fn tick_singly<T: Widget + Send + Sync + 'static>(
    query: &mut Instances<T>,
    frame: Frame,
    is_real: impl Fn(Entity) -> bool,
    output: &mut Output,
) {
    for (entity, mut ui, mut activity) in query {
        if frame.is_switched || ui.is_changed() {
            activity.wake();
        }
        let (instances, activities) = (slice::from_mut(ui.bypass_change_detection()), slice::from_mut(&mut *activity));
        let mut batch = Batch { entities: &[entity], instances, activities };
        batch.choose_clocks(&is_real);
        batch.tick(frame, output);
    }
}

/// Returns whether each change is a `NumberWrite`. If not, writing some twice does no harm.
#[inline]
fn take_writes<T: Widget + Send + Sync + 'static>(ui: &Ui<T>, writes: &mut Vec<NumberWrite>) -> bool {
    let Some(tree) = &ui.tree else { return false };
    let mut are_all_numbers = true;
    ui.changes().for_each(|change| {
        let entity = tree.entity(change.widget());
        match entity.and_then(|entity| NumberWrite::new(entity, change.property(), change.numbers())) {
            Some(write) => writes.push(write),
            None => are_all_numbers = false,
        }
    });
    are_all_numbers
}
