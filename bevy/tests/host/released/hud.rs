//! The HUD: a health bar, toasts, and a damage flash over an idle pulse.

use bevy::prelude::*;
use wbp::{Anim, Play, Property, Widget, WidgetRef, kind};
use wbp_bevy::{Ui, UiSpawned};

use super::button::{MenuButton, wire};
use super::pause;

#[derive(Widget, Default)]
#[widget(blueprint = "assets/ui/hud.wbp.toml")]
pub struct Hud {
    #[bind_widget_anim]
    #[widget(transient)]
    damage: Anim,

    #[bind_widget(name = "Health")]
    bar: WidgetRef<kind::ProgressBar>,
    #[bind_widget]
    points: WidgetRef<kind::TextBlock>,
    #[bind_widget]
    toasts: WidgetRef<kind::PanelWidget>,
    #[bind_widget]
    hit: WidgetRef<MenuButton>,
    #[bind_widget]
    heal: WidgetRef<MenuButton>,
    #[bind_widget]
    pause: WidgetRef<MenuButton>,

    health: f32,
    /// What the bar shows, on its way to `health`.
    shown: f32,
}

#[derive(Widget, Default)]
#[widget(blueprint = "assets/ui/toast.wbp.toml")]
struct Toast {
    #[bind_widget]
    message: WidgetRef<kind::TextBlock>,
}

pub fn open(open: Query<&Ui<Hud>>, mut commands: Commands) -> Result {
    if open.is_empty() {
        let hud = Ui::new(Hud { health: 1.0, ..default() })
            .playing(|hud| hud.anims().enter(), Play::once())?
            .playing(|hud| hud.anims().pulse(), Play::endless().ping_pong())?;
        commands.spawn_empty().observe(wire_buttons).insert(hud);
    }
    Ok(())
}

fn wire_buttons(_: On<UiSpawned>, hud: Single<&Ui<Hud>>, mut commands: Commands) -> Result {
    wire(&mut commands, &hud, |hud| hud.hit)?.observe(take_hit);
    wire(&mut commands, &hud, |hud| hud.heal)?.observe(heal);
    wire(&mut commands, &hud, |hud| hud.pause)?.observe(pause::open);
    Ok(())
}

fn take_hit(_: On<Pointer<Click>>, mut hud: Single<&mut Ui<Hud>>, commands: Commands) -> Result {
    hud.health = (hud.health - 0.18).max(0.0);
    hud.play_with(|hud| hud.damage, Play::once().restore())?;
    toast(&hud, "A cinder struck you", commands)
}

fn heal(_: On<Pointer<Click>>, mut hud: Single<&mut Ui<Hud>>, commands: Commands) -> Result {
    hud.health = (hud.health + 0.3).min(1.0);
    toast(&hud, "You rest by the fire", commands)
}

fn toast(hud: &Ui<Hud>, message: &str, mut commands: Commands) -> Result {
    let mut toast = Ui::new(Toast::default());
    toast.set_with(|toast| toast.message, Property::Text, message)?;
    toast.play_then_despawn(|toast| toast.anims().show(), Play::once())?;
    commands.spawn((toast, ChildOf(hud.entity(hud.toasts).ok_or("the HUD is not spawned")?)));
    Ok(())
}

pub fn follow_health(mut hud: Single<&mut Ui<Hud>>, time: Res<Time>) -> Result {
    let shown = hud.shown + (hud.health - hud.shown).clamp(-time.delta_secs(), time.delta_secs());
    if shown != hud.shown {
        hud.shown = shown;
        hud.set_with(|hud| hud.bar, Property::Percent, shown)?;
        hud.set_with(|hud| hud.points, Property::Text, format!("{:.0}", shown * 100.0))?;
    }
    Ok(())
}
