use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui")]
struct MainMenu;

fn main() {}
