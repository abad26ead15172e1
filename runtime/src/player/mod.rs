//! The part of an instance that plays, whatever its struct.

mod changes;
mod due_events;
mod fast_path;
mod fields;
mod inputs;
mod instance;
mod layer;
mod mixer;
mod params;
mod playhead;
mod pose;
mod queue;
mod set_values;
mod swap;
mod tied;
mod trace;
mod values;

use std::cell::RefCell;

use wbp_model::Condition;

pub use changes::Change;
pub use fields::{Direction, Exchange, Fields, Visit};
pub use inputs::{Inputs, Origin};
pub use instance::{AnyInstance, Erased, Instance};
pub use layer::{Layer, Owner};
pub use mixer::Mixer;
pub use trace::{Hook, Trace};

use crate::Class;
use fast_path::FastPath;
use fields::FieldStatus;
use pose::{Carried, Pose};
use set_values::SetValues;

/// The nested instances, each after the index of its widget, in order.
pub type Children = Box<[(u32, Box<dyn Erased>)]>;

/// Holds inline only what a frame on the fast path reads, so that many instances fit in the processor's cache.
pub struct Player {
    pub class: Class,
    fast_path: FastPath,
    pose: Pose,
    /// Whether any of `SetValues` count as changed.
    has_set_changes: bool,
    has_children: bool,
    field_status: FieldStatus,
    /// Whether a host has built its nodes. A swap makes a new player.
    is_built: bool,
    /// How many of the oldest events a service's last frame made due. It fits in what would be padding.
    due: u32,
    cold: Box<Cold>,
}

/// What a frame on the fast path does not read.
struct Cold {
    mixer: Mixer,
    carried: Carried,
    children: Children,
    set_values: Option<Box<SetValues>>,
    hook: Option<Hook>,
}

/// When a change is made, which decides for how long it counts as one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// While the instance is built. It is part of how that starts, and so no change, and nothing eases.
    Start,
    InTick,
    /// The next tick reports it too.
    BetweenTicks,
}

impl Moment {
    /// The moment as another instance sees it.
    fn outside(self) -> Self {
        if self == Self::Start { self } else { Self::BetweenTicks }
    }
}

impl Player {
    pub fn new(class: &Class, children: Children) -> Self {
        let program = class.program();
        let pose = Pose::new(&program.resting_pose);
        let carried = Carried::new(&pose);
        let mut player = Self {
            class: class.clone(),
            fast_path: FastPath::STILL,
            pose,
            has_set_changes: false,
            has_children: !children.is_empty(),
            field_status: FieldStatus::Unbound,
            is_built: false,
            due: 0,
            cold: Box::new(Cold { mixer: Mixer::new(class), carried, children, set_values: None, hook: None }),
        };
        if !program.bindings.is_empty() {
            player.write_bindings();
            player.refresh(Moment::Start);
        }
        player
    }

    /// Moves on by `nanoseconds`. Returns `true` only if the instance is certainly still busy and has no new event.
    #[inline(always)]
    pub fn tick(&mut self, nanoseconds: u64) -> bool {
        if self.has_children {
            self.tick_children(nanoseconds);
        }
        if !self.fast_path.advance(nanoseconds) {
            self.step(nanoseconds);
            return false;
        }
        self.follow_fast_path() && !self.has_children
    }

    /// Shows where the fast path has come to, and returns whether anything plays.
    #[inline(always)]
    fn follow_fast_path(&mut self) -> bool {
        let clip = self.fast_path.clip(self.class.program());
        match clip {
            Some(clip) => self.pose.show(clip, self.fast_path.position(), &mut self.fast_path.cursor),
            None => self.pose.forget_changes(),
        }
        clip.is_some()
    }

    #[inline(never)]
    fn tick_children(&mut self, nanoseconds: u64) {
        self.cold.children.iter_mut().for_each(|(_, child)| _ = child.any_mut().advance_by(nanoseconds));
    }

    /// Passes a frame in which no time is given, if that needs no more than forgetting the changes.
    pub fn hold(&mut self) -> bool {
        let is_enough = self.fast_path.is_moving() && !self.has_children;
        if is_enough {
            self.pose.forget_changes();
        }
        is_enough
    }

    #[inline(never)]
    fn step(&mut self, nanoseconds: u64) {
        if let Some(next) = self.fast_path.next_pass(nanoseconds, self.class.program()) {
            self.fast_path = next;
            self.follow_fast_path();
            return;
        }
        let cold = &mut *self.cold;
        self.fast_path.sync_mixer(&mut cold.mixer);
        self.pose.start_tick(&mut cold.carried);
        if let Some(set_values) = &mut cold.set_values {
            set_values.start_tick();
            self.has_set_changes = set_values.changed(0).is_some();
        }
        self.advance(nanoseconds, Moment::InTick);
        self.plan_fast_path();
    }

    /// Turns the fast path on if it can. That would never forget the changes of set values, nor call a hook.
    fn plan_fast_path(&mut self) {
        let is_traced = self.cold.hook.is_some() && self.is_playing();
        if !self.has_set_changes && !is_traced {
            self.fast_path = FastPath::plan(&self.cold.mixer, &self.class);
        }
    }

    /// Changes the plays between ticks. The pose and the events follow at once.
    pub fn control<R>(&mut self, change: impl FnOnce(&mut Mixer, &Class, &[f32]) -> R) -> R {
        self.fast_path.sync_mixer(&mut self.cold.mixer);
        let outcome = change(&mut self.cold.mixer, &self.class, self.pose.numbers());
        self.advance(0, Moment::BetweenTicks);
        outcome
    }

    /// Makes the pose follow the resting values and the inputs.
    pub fn refresh(&mut self, moment: Moment) {
        self.fast_path.sync_mixer(&mut self.cold.mixer);
        self.advance(0, moment);
        if moment == Moment::Start {
            self.plan_fast_path();
        }
    }

    /// Makes active just the states that are wanted, and [refreshes](Self::refresh).
    pub fn update_states(&mut self, moment: Moment) {
        self.switch_states(moment, moment != Moment::Start);
    }

    fn switch_states(&mut self, moment: Moment, ease: bool) {
        self.fast_path.sync_mixer(&mut self.cold.mixer);
        self.cold.mixer.update_states(&self.class, self.pose.numbers(), ease);
        self.refresh(moment);
    }

    pub fn set_condition(&mut self, widget: usize, condition: Condition, holds: bool, ease: bool) {
        let conditions = self.inputs_mut().map(|inputs| &mut inputs.states.conditions);
        let key = (condition, widget);
        if conditions.is_some_and(|all| if holds { all.insert(key) } else { all.remove(&key) }) {
            self.switch_states(Moment::BetweenTicks, ease);
        }
        if let Some(index) = self.child_index(widget as u32) {
            let child = &mut self.cold.children[index].1.any_mut().player;
            child.set_condition(child.class.model().widgets.len(), condition, holds, ease);
        }
    }

    /// Moves on by `nanoseconds` between ticks, so that the next still counts the changes.
    pub fn catch_up(&mut self, nanoseconds: u64) {
        self.fast_path.sync_mixer(&mut self.cold.mixer);
        self.advance(nanoseconds, Moment::BetweenTicks);
        self.each_child(|child| child.catch_up(nanoseconds));
    }

    fn advance(&mut self, nanoseconds: u64, moment: Moment) {
        // A play that finishes here has written too, and will be gone from the mixer.
        let traced = self.cold.hook.is_some().then(|| self.mixer().layers.to_vec());
        match self.inputs() {
            Some(_) => self.advance_with_inputs(nanoseconds, moment),
            None => self.cold.mixer.advance(&self.class, nanoseconds),
        }
        self.show(moment);
        if let Some((hook, layers)) = self.cold.hook.as_ref().zip(traced) {
            trace::report(hook, self, &layers);
        }
    }

    /// Stops wherever a play finishes. A transition or a loop may start there, from the pose of that very time.
    fn advance_with_inputs(&mut self, mut nanoseconds: u64, moment: Moment) {
        loop {
            let step = self.mixer().time_to_first_finish().map_or(nanoseconds, |finish| finish.min(nanoseconds));
            nanoseconds -= step;
            let eased = if self.mixer().reduced_motion { u64::MAX } else { step };
            self.advance_params(eased, moment);
            let mixer = &mut self.cold.mixer;
            mixer.inputs.iter_mut().for_each(|inputs| inputs.states.advance(eased));
            mixer.follow_variables(&self.class);
            mixer.advance(&self.class, step);
            while let Some(state) = self.mixer().due_loop() {
                self.show(moment);
                self.cold.mixer.start_loop(&self.class, state, self.pose.numbers(), moment != Moment::Start);
                self.cold.mixer.advance(&self.class, 0);
            }
            if nanoseconds == 0 {
                return;
            }
        }
    }

    fn mark_changed(&mut self, cell: usize, moment: Moment) {
        let first_slot = self.class.program().cells[cell].first_slot as usize;
        if moment != Moment::Start {
            self.pose.mark_changed(first_slot);
        }
        if moment == Moment::BetweenTicks {
            self.cold.carried.insert(first_slot);
        }
    }

    /// Mixes the pose and notes what changed.
    fn show(&mut self, moment: Moment) {
        thread_local!(static MIXED: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) });
        MIXED.with_borrow_mut(|mixed| {
            let slots = self.class.program().resting_pose.len();
            mixed.resize(slots, 0.0);
            self.cold.mixer.mix(self.class.program(), mixed);
            let cells = if moment == Moment::Start { 0 } else { self.class.program().cells.len() };
            for index in 0..cells {
                let range = self.class.program().cells[index].range();
                if self.pose.numbers()[range.clone()] != mixed[range] {
                    self.mark_changed(index, moment);
                }
            }
            self.pose.numbers_mut()[..slots].copy_from_slice(mixed);
        });
    }

    pub fn mixer(&self) -> &Mixer {
        &self.cold.mixer
    }

    pub fn inputs(&self) -> Option<&Inputs> {
        self.cold.mixer.inputs.as_deref()
    }

    pub fn inputs_mut(&mut self) -> Option<&mut Inputs> {
        self.cold.mixer.inputs.as_deref_mut()
    }

    /// Where an animation's play stands, or else where its last one ended.
    pub fn position(&self, clip: usize) -> Option<i64> {
        match self.mixer().find(clip) {
            Some(_) if self.fast_path.is_moving() => Some(self.fast_path.position()),
            Some(layer) => Some(self.mixer().layers[layer].playhead.position),
            None => self.mixer().ended_at(clip),
        }
    }

    fn is_playing(&self) -> bool {
        self.mixer().layers.iter().any(|layer| self.mixer().moves(layer))
    }

    /// Whether a tick would do nothing, here or in a nested instance.
    pub fn is_idle(&self) -> bool {
        let is_still =
            self.fast_path.is_on() && !self.fast_path.is_moving() && self.field_status != FieldStatus::Borrowed;
        is_still && !self.has_changes() && self.children().iter().all(|(_, child)| child.any().player.is_idle())
    }

    #[inline]
    pub fn has_changes(&self) -> bool {
        self.pose.has_changes() || self.has_set_changes
    }

    #[inline]
    pub fn children(&self) -> &[(u32, Box<dyn Erased>)] {
        if self.has_children { &self.cold.children } else { &[] }
    }

    pub fn children_mut(&mut self) -> &mut [(u32, Box<dyn Erased>)] {
        if self.has_children { &mut self.cold.children } else { &mut [] }
    }

    pub fn needs_rebuild(&self) -> bool {
        !self.is_built || self.children().iter().any(|(_, child)| child.any().player.needs_rebuild())
    }

    pub fn mark_built(&mut self) {
        self.is_built = true;
        self.each_child(Self::mark_built);
    }

    pub fn take_children(&mut self) -> Children {
        self.has_children = false;
        std::mem::take(&mut self.cold.children)
    }

    /// The index among the children of the instance that a widget nests.
    pub fn child_index(&self, widget: u32) -> Option<usize> {
        self.children().binary_search_by_key(&widget, |(widget, _)| *widget).ok()
    }

    fn each_child(&mut self, mut visit: impl FnMut(&mut Self)) {
        self.children_mut().iter_mut().for_each(|(_, child)| visit(&mut child.any_mut().player));
    }

    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.control(|mixer, _, _| mixer.reduced_motion = reduced);
        self.each_child(|child| child.set_reduced_motion(reduced));
    }

    pub fn set_hook(&mut self, hook: Option<&Hook>) {
        self.fast_path.sync_mixer(&mut self.cold.mixer);
        self.cold.hook = hook.cloned();
        self.each_child(|child| child.set_hook(hook));
    }
}
