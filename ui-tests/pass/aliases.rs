use wbp::{Anim, Instance, Widget, WidgetRef, kind};

type Fade = Anim;
type Label = WidgetRef<kind::TextBlock>;

#[derive(Widget, Default)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: Fade,
    #[bind_widget]
    title: Label,
}

fn main() {
    let menu = Instance::new(MainMenu::default());
    assert!(menu.fade_in.is_bound() && menu.title.is_bound());
}
