//! Quick tests of whether a system has anything to do. A query for changes reads every entity, even if it finds none.

use bevy::ecs::change_detection::Tick;
use bevy::ecs::query::{ArchetypeFilter, QueryFilter};
use bevy::prelude::*;

/// Counts as changed when wbp has written a node's layout, or whether it takes the pointer. Every build writes both.
#[derive(Resource, Default)]
pub struct NodesChanged;

/// Whether any of `ticks` lies after `last_run`. It has no branch, so it compiles to vector instructions.
#[inline]
pub fn any_newer(ticks: &[Tick], last_run: Tick, this_run: Tick) -> bool {
    let age = |tick: &Tick| this_run.get().wrapping_sub(tick.get());
    ticks.iter().fold(0, |found, tick| found | u32::from(age(tick) < age(&last_run))) != 0
}

/// A run condition: whether a `C` has been added or changed, on an entity that passes `F`.
pub fn any_changed<C: Component, F: ArchetypeFilter>(components: Query<Ref<C>, F>) -> bool {
    match components.contiguous_iter() {
        Ok(mut tables) => tables.any(|it| any_newer(it.changed_ticks_slice(), it.last_run_tick(), it.this_run_tick())),
        Err(_) => components.iter().any(|component| component.is_changed()),
    }
}

/// A run condition: whether an entity passes `F`, or did in the last frame, which may have left something to tidy.
pub fn is_or_was<F: QueryFilter>(entities: Query<(), F>, mut was: Local<bool>) -> bool {
    std::mem::replace(&mut *was, !entities.is_empty()) || *was
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tick_is_newer_exactly_when_bevy_says_so_even_across_a_wrap() {
        for start in [0, 1000, u32::MAX - 4] {
            let tick = |offset: u32| Tick::new(start.wrapping_add(offset));
            for offset in 0..=8 {
                let expected = tick(offset).is_newer_than(tick(3), tick(8));
                assert_eq!(any_newer(&[tick(0), tick(offset)], tick(3), tick(8)), expected, "{start} + {offset}");
            }
        }
    }
}
