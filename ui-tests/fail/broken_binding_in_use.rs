use wbp::{Anim, Instance, Widget};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/main_menu.wbp.toml", serde)]
struct MainMenu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_inn: Anim,
}

fn main() {
    let menu = Instance::new(MainMenu::default());
    let _ = (menu.fade_inn.is_bound(), menu.anims().slide_out(), MainMenu::EVENTS.shown, menu.saved());
}
