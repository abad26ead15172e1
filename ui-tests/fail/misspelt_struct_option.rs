use wbp::Widget;

#[derive(Widget)]
#[widget(bluprint = "ui/main_menu.wbp.toml")]
struct MainMenu;

fn main() {}
