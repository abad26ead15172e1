//! Keeps all but the primary button from operating controls. Bevy's widgets take any, and do not say which it was.

use bevy::prelude::*;
use bevy::ui::Pressed;

use super::control::Behavior;

/// Whether the pointer event in hand is of another button.
///
/// Bevy's widgets answer an event by commands, which run only after every observer has seen it.
#[derive(Resource, Default)]
pub struct IsOtherButton(bool);

pub fn add_to(app: &mut App) {
    fn note<E: std::fmt::Debug + Clone + Reflect>(app: &mut App, button: fn(&E) -> PointerButton) {
        app.add_observer(move |pointer: On<Pointer<E>>, mut is_other: ResMut<IsOtherButton>| {
            is_other.0 = button(&pointer.event().event) != PointerButton::Primary;
        });
    }
    app.init_resource::<IsOtherButton>().add_observer(release.run_if(not(is_primary)));
    note(app, |press: &Press| press.button);
    note(app, |click: &Click| click.button);
    note(app, |drag: &Drag| drag.button);
    note(app, |end: &DragEnd| end.button);
}

/// Runs once the frame's pointer events are over.
pub fn forget(mut is_other: ResMut<IsOtherButton>) {
    is_other.0 = false;
}

/// It holds for keys and gamepads too.
pub fn is_primary(is_other: Res<IsOtherButton>) -> bool {
    !is_other.0
}

type Own = Or<(With<Behavior>, With<super::combo_box::Choice>)>;

fn release(pressed: On<Add, Pressed>, controls: Query<(), Own>, mut commands: Commands) {
    if controls.contains(pressed.entity) {
        commands.entity(pressed.entity).try_remove::<Pressed>();
    }
}
