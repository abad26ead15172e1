use wbp::{Anim, Widget};

#[derive(Widget)]
struct MainMenu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: Anim,
}

fn main() {}
