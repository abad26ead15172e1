use wbp::{Anim, Instance, Widget};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/main_meun.wbp.toml", serde)]
struct MainMenu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: Anim,
}

fn main() {
    let menu = Instance::new(MainMenu::default());
    let _ = (menu.fade_in.is_bound(), menu.anims().slide_out(), MainMenu::EVENTS.shown, menu.saved());
}
