use wbp::{Anim, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget_anim]
    #[widget(transient = true)]
    fade_in: Anim,
}

fn main() {}
