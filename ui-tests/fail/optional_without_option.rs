use wbp::{Anim, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget_anim_optional]
    #[widget(transient)]
    fade_in: Anim,
}

fn main() {}
