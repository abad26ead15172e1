//! One blueprint for every button, with its hover and press feedback.

use bevy::prelude::*;
use wbp::{Anim, Instance, Play, Widget, WidgetRef};
use wbp_bevy::Ui;

#[derive(Widget, Default)]
#[widget(blueprint = "assets/ui/button.wbp.toml")]
pub struct MenuButton {
    #[bind_widget_anim]
    #[widget(transient)]
    hover: Anim,

    #[bind_widget_anim]
    #[widget(transient)]
    press: Anim,
}

/// Picks a button afresh each time, since a reload makes old handles stale.
type Pick<T> = fn(&T) -> WidgetRef<MenuButton>;

/// Makes one of a screen's buttons answer the pointer, and returns its entity for a click's observer.
pub fn wire<'a, T>(commands: &'a mut Commands, screen: &Ui<T>, pick: Pick<T>) -> Result<EntityCommands<'a>>
where
    T: Widget + Send + Sync + 'static,
{
    let mut button = commands.entity(screen.entity(pick(screen)).ok_or("the screen is not spawned")?);
    button
        .observe(feedback::<T, Over>(pick, |button| button.hover, Play::forward()))
        .observe(feedback::<T, Out>(pick, |button| button.hover, Play::reverse()))
        .observe(feedback::<T, Press>(pick, |button| button.press, Play::once()));
    Ok(button)
}

fn feedback<T, E>(
    pick: Pick<T>,
    anim: fn(&Instance<MenuButton>) -> Anim,
    play: Play,
) -> impl Fn(On<Pointer<E>>, Single<&mut Ui<T>>) -> Result
where
    T: Widget + Send + Sync + 'static,
    E: Clone + Reflect + std::fmt::Debug,
{
    move |_, mut screen| {
        let button = pick(&screen);
        Ok(screen.child(button)?.play_with(anim, play.clone())?)
    }
}
