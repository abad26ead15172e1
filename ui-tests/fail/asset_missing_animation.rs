use wbp::{Anim, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/Hud.uasset")]
struct Hud {
    #[bind_widget_anim]
    #[widget(transient)]
    jump: Anim,
}

fn main() {}
