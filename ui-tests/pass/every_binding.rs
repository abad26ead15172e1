use wbp::{Anim, Instance, Widget, WidgetRef, kind};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/button.wbp.toml")]
struct MenuButton;

#[derive(Widget, Default)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: Anim,
    #[bind_widget_anim_optional(name = "SlideOut")]
    #[widget(transient)]
    leave: Option<Anim>,
    #[bind_widget]
    root: WidgetRef<kind::PanelWidget>,
    #[bind_widget_optional]
    title: Option<WidgetRef<kind::TextBlock>>,
    #[bind_widget]
    quit: WidgetRef<MenuButton>,
}

fn main() {
    let menu = Instance::new(MainMenu::default());
    assert!(menu.fade_in.is_bound() && menu.root.is_bound() && menu.quit.is_bound());
    assert!(menu.leave.is_some() && menu.title.is_some());
}
