#![deny(warnings)]

use wbp::{Anim, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    sparkle: Anim,
}

fn main() {}
