//! Plays the instances of one struct.

use std::time::Duration;

use bevy::ecs::change_detection::ContiguousMut;
use bevy::prelude::*;
use bevy::tasks::{ComputeTaskPool, TaskPool};
use wbp::{AnyInstance, Instance, Widget, host};

use crate::activity::{Activity, Need};
use crate::changes::any_newer;
use crate::draw::{Look, NumberWrite, Writer};
use crate::tree::Tree;
use crate::{ReducedMotion, Ui, UiClock, UiEvent, spawn};

/// How many instances a thread takes at a time.
const BATCH: usize = 1024;

type Ticked<'w, 's, T> = Query<'w, 's, (Entity, &'static mut Ui<T>, &'static mut Activity<T>, &'static Look)>;
type Written<'w, 's, T> = (Query<'w, 's, (&'static mut Ui<T>, &'static mut Activity<T>)>, Writer<'w, 's>);

#[derive(Clone, Copy)]
struct Frame {
    virtual_time: Duration,
    real_time: Duration,
    is_reduced: bool,
    /// Whether that has just changed.
    is_switched: bool,
}

/// Instances that lie side by side, of which some are awake.
struct Batch<'a, T: Widget + Send + Sync + 'static> {
    entities: &'a [Entity],
    instances: &'a mut [Ui<T>],
    activities: &'a mut [Activity<T>],
    looks: &'a [Look],
}

/// What one batch leaves for the serial step, which then need not visit an instance that only moves.
#[derive(Default)]
pub struct BatchOutput {
    writes: Vec<NumberWrite>,
    /// The instances that have other changes, or may have events, have ended, or have been replaced.
    eventful: Vec<Entity>,
}

pub fn drive<T: Widget + Send + Sync + 'static>(
    mut queries: ParamSet<(Ticked<T>, Written<T>)>,
    clocks: (Res<Time<Virtual>>, Res<Time<Real>>),
    (reduced, mut was_reduced): (Res<ReducedMotion>, Local<bool>),
    (mut outputs, mut eventful): (Local<Vec<BatchOutput>>, Local<Vec<Entity>>),
    mut commands: Commands,
) {
    let is_switched = std::mem::replace(&mut *was_reduced, reduced.0) != reduced.0;
    let frame =
        Frame { virtual_time: clocks.0.delta(), real_time: clocks.1.delta(), is_reduced: reduced.0, is_switched };
    let mut ticked = queries.p0();
    let mut batches = awake_batches(&mut ticked, is_switched);
    let count = batches.len().max(outputs.len());
    outputs.resize_with(count, BatchOutput::default);
    let is_little = batches.iter().map(|batch| batch.entities.len()).sum::<usize>() <= BATCH;
    let jobs = batches.iter_mut().zip(&mut *outputs);
    if is_little {
        jobs.for_each(|(batch, output)| batch.tick(frame, output));
    } else {
        ComputeTaskPool::get_or_init(TaskPool::default)
            .scope(|scope| jobs.for_each(|(batch, output)| scope.spawn(async move { batch.tick(frame, output) })));
    }

    let (mut instances, mut writer) = queries.p1();
    for output in &mut *outputs {
        output.writes.drain(..).for_each(|write| writer.write_numbers(write));
        eventful.append(&mut output.eventful);
    }
    // Events must not depend on how Bevy has arranged the instances.
    eventful.sort_unstable_by_key(|entity| entity.index());
    for entity in eventful.drain(..) {
        if let Ok((mut ui, mut activity)) = instances.get_mut(entity) {
            activity.need = write_and_deliver(entity, ui.bypass_change_detection(), &mut writer, &mut commands);
        }
    }
}

/// Wakes the instances that the game has touched, or `all`. Ticking is no change, so that `Changed<Ui<T>>` means that.
fn awake_batches<'a, T: Widget + Send + Sync + 'static>(query: &'a mut Ticked<T>, all: bool) -> Vec<Batch<'a, T>> {
    let mut batches = Vec::new();
    for (entities, instances, activities, looks) in query.contiguous_iter_mut().into_iter().flatten() {
        let (last_run, this_run) = (instances.last_run_tick(), instances.this_run_tick());
        let activities = ContiguousMut::bypass_change_detection_split(activities).0;
        if all || any_newer(instances.changed_ticks_slice(), last_run, this_run) {
            let touched = activities.iter_mut().zip(instances.changed_ticks_slice());
            touched.filter(|(_, tick)| all || tick.is_newer_than(last_run, this_run)).for_each(|(it, _)| it.wake());
        }
        let instances = ContiguousMut::bypass_change_detection_split(instances).0.chunks_mut(BATCH);
        let chunks = entities.chunks(BATCH).zip(instances).zip(activities.chunks_mut(BATCH)).zip(looks.chunks(BATCH));
        let chunks =
            chunks.map(|(((entities, instances), activities), looks)| Batch { entities, instances, activities, looks });
        batches.extend(chunks.filter(|batch| batch.activities.iter().fold(0, |any, it| any | it.need as u8) != 0));
    }
    batches
}

impl<T: Widget + Send + Sync + 'static> Batch<'_, T> {
    fn tick(&mut self, frame: Frame, output: &mut BatchOutput) {
        let members = self.activities.iter().zip(&mut *self.instances).zip(self.entities.iter().zip(self.looks));
        for ((activity, ui), (entity, look)) in members.filter(|((it, _), _)| it.need != Need::Nothing) {
            let is_touched = activity.need != Need::Tick;
            let is_new = || activity.need == Need::Start || host::needs_rebuild(&ui.instance);
            if is_touched && (frame.is_switched || (frame.is_reduced && is_new())) {
                ui.set_reduced_motion(frame.is_reduced);
            }
            // The clocks mostly agree, and then the look need not be fetched.
            let is_real = frame.real_time != frame.virtual_time && look.clock() == UiClock::Real;
            let time = if is_real { frame.real_time } else { frame.virtual_time };
            let only_moves = host::tick(&mut ui.instance, time) == host::Ticked::OnlyMoved && !is_touched;
            let tree = ui.tree.as_ref().filter(|_| only_moves);
            if !tree.is_some_and(|tree| output.take_writes(tree, &ui.instance)) {
                output.eventful.push(*entity);
            }
        }
    }
}

impl BatchOutput {
    /// Returns whether each change is a `NumberWrite`. If not, writing some twice does no harm.
    #[inline]
    fn take_writes<T>(&mut self, tree: &Tree, instance: &Instance<T>) -> bool {
        instance.changes().fold(true, |all, change| {
            let entity = tree.entity(change.widget());
            let write = entity.and_then(|entity| NumberWrite::new(entity, change.property(), change.numbers()));
            all & write.map(|write| self.writes.push(write)).is_some()
        })
    }
}

/// Returns what the instance needs in the next frame.
fn write_and_deliver<T: Widget + Send + Sync + 'static>(
    entity: Entity,
    ui: &mut Ui<T>,
    writer: &mut Writer,
    commands: &mut Commands,
) -> Need {
    let Some(tree) = ui.tree.as_ref().filter(|_| !host::needs_rebuild(&ui.instance)) else {
        commands.queue(move |world: &mut World| spawn::build::<T>(world, entity));
        return Need::Tick;
    };
    writer.changes(tree, &ui.instance);
    deliver(entity, tree, &mut ui.instance, commands);
    if ui.has_left() {
        commands.entity(entity).try_despawn();
    }
    if host::is_idle(&ui.instance) { Need::Nothing } else { Need::Tick }
}

fn deliver(entity: Entity, tree: &Tree, instance: &mut AnyInstance, commands: &mut Commands) {
    while let Some(event) = instance.next_event() {
        // The answer to an earlier event may have despawned it.
        commands.queue(move |world: &mut World| {
            if world.get_entity(entity).is_ok() {
                world.trigger(UiEvent { entity, event });
            }
        });
    }
    for (widget, nested_tree) in &tree.nested {
        if let (Some(entity), Ok(nested)) = (tree.entity(*widget), instance.child(*widget)) {
            deliver(entity, nested_tree, nested, commands);
        }
    }
}
