use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
#[bind_widget]
struct MainMenu;

fn main() {}
