use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml", transient)]
struct MainMenu;

fn main() {}
