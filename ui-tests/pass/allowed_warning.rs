#![deny(warnings)]

use wbp::{Anim, Instance, Widget};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/main_menu.wbp.toml", allow(optional_absent, wbp::unbound_field))]
struct MainMenu {
    #[bind_widget_anim_optional]
    #[widget(transient)]
    fade_inn: Option<Anim>,
    spare: Anim,
}

fn main() {
    let menu = Instance::new(MainMenu::default());
    assert_eq!((menu.fade_inn, menu.spare.is_bound()), (None, false));
}
