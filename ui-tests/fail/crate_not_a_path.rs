use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml", crate = 1)]
struct MainMenu;

fn main() {}
