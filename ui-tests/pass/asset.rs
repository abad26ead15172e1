use wbp::{Anim, Instance, Widget};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/Hud.uasset")]
struct Hud {
    #[bind_widget_anim]
    #[widget(transient)]
    fire: Anim,
}

fn main() {
    let hud = Instance::new(Hud::default());
    assert!(hud.fire.is_bound() && hud.anims().reload().is_bound());
}
