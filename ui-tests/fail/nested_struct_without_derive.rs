use wbp::{Widget, WidgetRef};

struct MenuButton;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget]
    quit: WidgetRef<MenuButton>,
}

fn main() {}
