//! Plays the instances of one struct.

use bevy::prelude::*;
use bevy::utils::Parallel;
use wbp::{AnyInstance, Instance, Widget, host};

use crate::draw::{Look, NumberWrite, Writer};
use crate::tree::Tree;
use crate::ui::Activity;
use crate::{ReducedMotion, Ui, UiClock, UiEvent, spawn};

type Ticked<'w, 's, T> = Query<'w, 's, (Entity, &'static mut Ui<T>, &'static Look)>;
type Written<'w, 's, T> = (Query<'w, 's, &'static mut Ui<T>>, Writer<'w, 's>);

/// What one thread leaves for the serial step, which then need not visit an instance that only moves.
#[derive(Default)]
pub struct ThreadOutput {
    writes: Vec<NumberWrite>,
    /// The instances that have other changes, or may have events, have ended, or have been replaced.
    eventful: Vec<Entity>,
}

impl ThreadOutput {
    /// Gives up at a change that is no `NumberWrite`. Writing the earlier ones twice does no harm.
    #[inline]
    fn take_writes<T>(&mut self, tree: &Tree, instance: &Instance<T>) -> Option<()> {
        for change in instance.changes() {
            self.writes.push(NumberWrite::new(tree.entity(change.widget())?, change.property(), change.numbers())?);
        }
        Some(())
    }
}

pub fn drive<T: Widget + Send + Sync + 'static>(
    mut queries: ParamSet<(Ticked<T>, Written<T>)>,
    clocks: (Res<Time<Virtual>>, Res<Time<Real>>),
    (reduced, mut was_reduced): (Res<ReducedMotion>, Local<bool>),
    (mut outputs, mut eventful): (Local<Parallel<ThreadOutput>>, Local<Vec<Entity>>),
    mut commands: Commands,
) {
    let (virtual_time, real_time) = (clocks.0.delta(), clocks.1.delta());
    let is_switched = std::mem::replace(&mut *was_reduced, reduced.0) != reduced.0;
    let output = || outputs.borrow_local_mut();
    queries.p0().par_iter_mut().for_each_init(output, |output, (entity, mut ui, look)| {
        // Ticking is no change, so that `Changed<Ui<T>>` means that the game has touched it.
        let is_touched = ui.is_changed() || is_switched || ui.activity == Activity::Woken;
        let ui = ui.bypass_change_detection();
        if !is_touched && ui.activity == Activity::Asleep {
            return;
        }
        if is_switched
            || (reduced.0 && (ui.activity == Activity::Inserted || (is_touched && host::needs_rebuild(&ui.instance))))
        {
            ui.set_reduced_motion(reduced.0);
        }
        ui.activity = Activity::Awake;
        // The clocks mostly agree, and then the look need not be fetched.
        let time = if real_time != virtual_time && look.clock() == UiClock::Real { real_time } else { virtual_time };
        let only_moves = host::tick(&mut ui.instance, time) == host::Ticked::OnlyMoved && !is_touched;
        if ui.tree.as_ref().filter(|_| only_moves).and_then(|tree| output.take_writes(tree, &ui.instance)).is_none() {
            output.eventful.push(entity);
        }
    });

    let (mut instances, mut writer) = queries.p1();
    for output in outputs.iter_mut() {
        output.writes.drain(..).for_each(|write| writer.write_numbers(write));
        eventful.append(&mut output.eventful);
    }
    // Events must not depend on which thread took which instance.
    eventful.sort_unstable_by_key(|entity| entity.index());
    for entity in eventful.drain(..) {
        if let Ok(mut ui) = instances.get_mut(entity) {
            write_and_deliver(entity, ui.bypass_change_detection(), &mut writer, &mut commands);
        }
    }
}

fn write_and_deliver<T: Widget + Send + Sync + 'static>(
    entity: Entity,
    ui: &mut Ui<T>,
    writer: &mut Writer,
    commands: &mut Commands,
) {
    let Some(tree) = ui.tree.as_ref().filter(|_| !host::needs_rebuild(&ui.instance)) else {
        return commands.queue(move |world: &mut World| spawn::build::<T>(world, entity));
    };
    writer.changes(tree, &ui.instance);
    deliver(entity, tree, &mut ui.instance, commands);
    if ui.has_left() {
        commands.entity(entity).try_despawn();
    } else if host::is_idle(&ui.instance) {
        ui.activity = Activity::Asleep;
    }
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
