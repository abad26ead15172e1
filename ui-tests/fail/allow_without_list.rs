use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml", allow)]
struct MainMenu;

fn main() {}
