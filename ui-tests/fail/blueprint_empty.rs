use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "")]
struct MainMenu;

fn main() {}
