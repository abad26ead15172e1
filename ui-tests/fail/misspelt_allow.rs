use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml", allow(optional_absnt))]
struct MainMenu;

fn main() {}
