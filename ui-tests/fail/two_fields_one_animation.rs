use wbp::{Anim, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: Anim,
    #[bind_widget_anim(name = "FadeIn")]
    #[widget(transient)]
    enter: Anim,
}

fn main() {}
