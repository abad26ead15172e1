use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml", blueprint = "ui/button.wbp.toml")]
struct MainMenu;

fn main() {}
