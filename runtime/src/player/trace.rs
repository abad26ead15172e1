//! Which track wrote which property, for debugging.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use wbp_model::name::{Plain, Quoted};
use wbp_model::{Property, Time};

use super::{Layer, Player};
use crate::program::Channel;
use crate::{Anim, Class, WidgetRef};

/// The box keeps it to one word in each instance.
pub type Hook = Arc<Box<dyn Fn(&Trace<'_>) + Send + Sync>>;

/// One track's part in the pose. It displays as a line for a log; [`Instance::trace`](crate::Instance::trace) has an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace<'a> {
    /// The class of the instance, which may be a nested one.
    pub class: &'a Class,
    /// The animation.
    pub anim: Anim,
    /// The track's index in the animation, from 0, as `wbp inspect` lists it.
    pub track: usize,
    /// The widget.
    pub widget: WidgetRef,
    /// The property.
    pub property: &'a Property,
}

/// Reports the tracks that show, now that `layers` have moved: those that no later play covers, and the additive ones.
pub fn report(hook: &Hook, player: &Player, layers: &[Layer]) {
    let (class, program) = (&player.class, player.class.program());
    let (mut setters, mut writes) = (BTreeMap::new(), Vec::new());
    for layer in layers.iter().filter(|layer| !layer.restore || player.mixer().find(layer.clip as usize).is_some()) {
        let clip = &program.clips[layer.clip as usize];
        let write = |channel: &Channel| {
            let (part, _) = channel.part_at(Time(player.position(layer.clip as usize)?))?;
            Some((layer.clip, part.track, channel.target.cell))
        };
        let kept = clip.channels.iter().filter(|channel| !layer.has_lost(channel.target));
        setters.extend(kept.filter_map(|channel| Some((channel.target.slot, write(channel)?))));
        writes.extend(clip.additive.iter().filter_map(write));
    }
    writes.extend(setters.into_values());
    writes.sort_unstable();
    writes.dedup();
    for (clip, track, cell) in writes {
        let (anim, cell) = (Anim(class.raw(clip as usize)), &program.cells[cell as usize]);
        let widget = WidgetRef::new(class.raw(cell.widget as usize));
        hook(&Trace { class, anim, track: track as usize, widget, property: &cell.property });
    }
}

impl fmt::Display for Trace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let animation = self.class.model().animations.get(self.anim.0.index as usize).map_or("", |each| &each.name);
        let widget = self.class.widget_name(self.widget).unwrap_or(self.class.name());
        let property = self.property.to_string();
        write!(f, "track {} of {} wrote {} of {}", self.track, Quoted(animation), Plain(&property), Quoted(widget))
    }
}
