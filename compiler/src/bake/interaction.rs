//! Turns the names in a control's keys, and in a screen's, into indices.

use wbp_model::{ClassIndex, Interaction, Screen, Way, WidgetIndex};

use super::animation::widget;
use crate::{Node, Spanned, Unit, blueprint};

/// `None` if the widget has no part in input.
pub fn of(unit: &Unit, node: &Node, entry: Option<ClassIndex>) -> Option<Box<Interaction>> {
    let blueprint::Interaction { options, neighbors, .. } = &node.widget.interaction;
    let way = |way: &Way<Spanned<String>>| match way {
        Way::To(name) => widget(unit, name).map_or(Way::Automatic, Way::To),
        Way::Stop => Way::Stop,
        Way::Automatic => Way::Automatic,
    };
    let interaction = Interaction {
        control: node.control,
        options: options.iter().flat_map(|all| all.iter().map(|option| option.value.clone())).collect(),
        members: node.members.iter().map(|index| WidgetIndex(*index as u32)).collect(),
        neighbors: neighbors.as_ref().map(|ways| ways.each_ref().map(way)).unwrap_or_default(),
        entry,
    };
    (interaction != Interaction::default()).then(|| Box::new(interaction))
}

pub fn screen(unit: &Unit) -> Screen {
    let blueprint::Screen { enter, exit, focus, back, is_modal } = unit.screen();
    let [enter, exit] =
        [enter, exit].map(|name| name.and_then(|name| Some(unit.animation_names().first(&name)? as u32)));
    let [focus, back] = [focus, back].map(|name| widget(unit, &name?));
    Screen { enter, exit, focus, back, is_modal: is_modal.unwrap_or(false) }
}
