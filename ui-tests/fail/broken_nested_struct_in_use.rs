use wbp::{Widget, WidgetRef};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/buton.wbp.toml")]
struct MenuButton;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget]
    quit: WidgetRef<MenuButton>,
}

fn main() {}
