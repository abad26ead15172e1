use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml", reload)]
struct MainMenu;

fn main() {}
