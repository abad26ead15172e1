//! Plays the instances of one struct.

mod batch;
mod deliver;

use std::sync::Mutex;

use bevy::prelude::*;
use bevy::tasks::{ComputeTaskPool, TaskPool};
use wbp::Widget;

use self::batch::{BATCH, Batch, Frame, Instances, Output};
use crate::ReducedMotion;
use crate::draw::{NumberWrite, Writer};

pub fn drive<T: Widget + Send + Sync + 'static>(
    (mut instances, mut writer): (Instances<T>, Writer),
    clocks: (Res<Time<Virtual>>, Res<Time<Real>>),
    (reduced, mut was_reduced): (Res<ReducedMotion>, Local<bool>),
    (mut outputs, mut eventful): (Local<Vec<Output>>, Local<Vec<Entity>>),
    mut commands: Commands,
) {
    let is_switched = std::mem::replace(&mut *was_reduced, reduced.0) != reduced.0;
    let frame =
        Frame { virtual_time: clocks.0.delta(), real_time: clocks.1.delta(), is_reduced: reduced.0, is_switched };
    if let Some(mut batches) = Batch::awake(&mut instances, is_switched) {
        tick_batches(&mut batches, frame, &mut outputs, &mut writer);
    } else {
        outputs.resize_with(1, Output::default);
        batch::tick_singly(&mut instances, frame, |entity| writer.follows_real_time(entity), &mut outputs[0]);
    }
    for output in &mut *outputs {
        writer.write_numbers(&mut output.writes);
        eventful.append(&mut output.eventful);
    }
    // Events must not depend on how Bevy has arranged the instances.
    eventful.sort_unstable_by_key(|entity| entity.index());
    for entity in eventful.drain(..) {
        if let Ok((_, mut ui, mut activity)) = instances.get_mut(entity) {
            activity.need =
                deliver::write_and_deliver(entity, ui.bypass_change_detection(), &mut writer, &mut commands);
        }
    }
}

fn tick_batches<T: Widget + Send + Sync + 'static>(
    batches: &mut [Batch<'_, T>],
    frame: Frame,
    outputs: &mut Vec<Output>,
    writer: &mut Writer,
) {
    // The clocks mostly agree, and then it does not matter which is whose.
    if frame.virtual_time != frame.real_time {
        batches.iter_mut().for_each(|batch| batch.choose_clocks(|entity| writer.follows_real_time(entity)));
    }
    outputs.resize_with(batches.len().max(outputs.len()), Output::default);
    if batches.iter().map(Batch::len).sum::<usize>() > BATCH {
        tick_in_parallel(batches, frame, outputs, writer);
    } else {
        batches.iter_mut().zip(outputs).for_each(|(batch, output)| batch.tick(frame, output));
    }
}

/// Only one thread at a time can write to the nodes. Whichever finds the writer free writes what is ready, while the
/// others tick on. What is left stays in `outputs`.
fn tick_in_parallel<T: Widget + Send + Sync + 'static>(
    batches: &mut [Batch<'_, T>],
    frame: Frame,
    outputs: &mut [Output],
    writer: &mut Writer,
) {
    let (writer, ready) = (&Mutex::new(writer), &Mutex::new(Vec::<&mut Vec<NumberWrite>>::new()));
    ComputeTaskPool::get_or_init(TaskPool::default).scope(|scope| {
        for (batch, output) in batches.iter_mut().zip(outputs) {
            scope.spawn(async move {
                batch.tick(frame, output);
                _ = ready.lock().map(|mut ready| ready.push(&mut output.writes));
                if let Ok(mut writer) = writer.try_lock() {
                    while let Some(writes) = ready.lock().ok().and_then(|mut ready| ready.pop()) {
                        writer.write_numbers(writes);
                    }
                }
            });
        }
    });
}
