use wbp::Widget;

#[derive(Widget)]
#[widget("ui/main_menu.wbp.toml")]
struct MainMenu;

fn main() {}
