//! Refuses a blueprint whose instances would be enormous, as a few small files that nest each other can be.

use wbp_model::code::Code;
use wbp_model::extent::{Excess, Extent, Tally};

use crate::blueprint::{Assignment, Key};
use crate::{Report, Unit};

pub fn check_size(unit: &mut Unit, report: &mut Report) {
    unit.size = measure(unit);
    let mut parts =
        unit.parent.iter().chain(unit.widgets.iter().flat_map(|node| node.nested.iter().chain(&node.entry)));
    if let Some(Excess { count, what, limit }) = unit.size.excess()
        && parts.all(|part| part.size.excess().is_none())
    {
        let message = format!("an instance would have {count} {what}; the limit is {limit}");
        report
            .error(Code::TooLarge, &unit.blueprint.source.start(), message)
            .help("what is inherited counts too, and a nested blueprint counts each time it is used");
    }
}

fn measure(unit: &Unit) -> Extent {
    let mut tally = Tally::default();
    for node in &unit.widgets {
        let given = (&node.style, &node.overrides[..], &node.passed[..]);
        tally.widget(node.name(), given, node.nested.as_ref().or(node.entry.as_ref()).map(|inner| inner.size));
        tally.options(node.widget.interaction.options.iter().flat_map(|all| all.iter().map(|option| &option.value)));
    }
    for animation in &unit.animations {
        tally.animation(animation.events.len());
        for track in &animation.tracks {
            tally.track(&track.property, track.keys.len(), track.keys.iter().map(Key::text_bytes).sum());
        }
    }
    unit.params.iter().for_each(|param| tally.param(&param.default.value));
    for state in &unit.states {
        tally.state(state.set.iter().filter_map(|change| match &*change.assignment {
            Assignment::Property(property, _, operand) => Some((property, operand)),
            Assignment::Setting(..) => None,
        }));
    }
    unit.markup.iter().for_each(|markup| tally.markup(markup));
    tally.total()
}
