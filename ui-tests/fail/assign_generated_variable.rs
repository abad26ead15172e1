use wbp::{Anim, Instance, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu;

fn main() {
    let menu = Instance::new(MainMenu);
    menu.anims().slide_out = Anim::default();
}
