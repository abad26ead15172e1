use wbp::{Anim, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/Cooked.uasset")]
struct Hud {
    #[bind_widget_anim]
    #[widget(transient)]
    fire: Anim,
}

fn main() {}
