#![deny(warnings)]

use wbp::{Anim, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/Sound.uasset")]
struct Hud {
    #[bind_widget_anim]
    #[widget(transient)]
    fire: Anim,
}

fn main() {}
