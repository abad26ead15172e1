//! Lets a screen reader's own commands operate controls.

use accesskit::{Action, ActionData};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy_input_focus::{FocusCause, InputFocus};
use bevy_ui_widgets::{SetSliderValue, SliderValueChange};

use super::control::{Behavior, is_usable, is_within};
use super::focus::Scope;
use super::operate::{operate, press};

/// On a control whose commands wbp carries out.
#[derive(Component)]
pub struct TakesRequests;

/// Tells screen readers what they can do with a control that takes the focus.
pub fn offer_actions(entity: &mut EntityWorldMut<'_>, behavior: Behavior) {
    let actions: &[_] = match behavior {
        Behavior::Slider => &[Action::Focus, Action::Increment, Action::Decrement, Action::SetValue],
        Behavior::TextBox => &[Action::Focus, Action::SetValue],
        _ => &[Action::Focus, Action::Click],
    };
    if let Some(mut node) = entity.insert(TakesRequests).get_mut::<AccessibilityNode>() {
        actions.iter().for_each(|action| node.add_action(*action));
    }
}

pub fn read_requests(mut requests: MessageReader<ActionRequest>, mut commands: Commands) {
    for ActionRequest(request) in requests.read() {
        let request = request.clone();
        commands.queue(move |world: &mut World| _ = carry_out(world, request));
    }
}

fn carry_out(world: &mut World, request: accesskit::ActionRequest) -> Option<()> {
    let entity = Entity::try_from_bits(request.target_node.0)?;
    world.get::<TakesRequests>(entity)?;
    let scope = *world.resource::<Scope>();
    let is_covered = scope.is_modal && scope.root(world).is_some_and(|root| !is_within(world, entity, root));
    if is_covered || !is_usable(world, entity) {
        return None;
    }
    let mut slide = |change| world.trigger(SetSliderValue { entity, change });
    match (request.action, request.data) {
        (Action::Increment, _) => slide(SliderValueChange::RelativeStep(1.0)),
        (Action::Decrement, _) => slide(SliderValueChange::RelativeStep(-1.0)),
        (Action::SetValue, Some(ActionData::NumericValue(value))) => slide(SliderValueChange::Absolute(value as f32)),
        (Action::SetValue, Some(ActionData::Value(text))) => {
            let editor = world.get::<EditableText>(entity)?;
            let letters = text.chars().filter(|letter| editor.allow_newlines || !matches!(letter, '\n' | '\r'));
            let text: String = letters.take(editor.max_characters.unwrap_or(usize::MAX)).collect();
            operate(world, entity, Some(text.as_str().into()));
        }
        (Action::Click, _) => press(world, entity),
        (Action::Focus, _) if scope.allows(world, entity) => {
            world.resource_mut::<InputFocus>().set(entity, FocusCause::Navigated);
        }
        _ => {}
    }
    world.flush();
    Some(())
}
