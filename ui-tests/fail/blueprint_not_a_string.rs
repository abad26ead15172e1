use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = main_menu)]
struct MainMenu;

fn main() {}
