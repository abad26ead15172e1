use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/twin_actions.wbp.toml", actions = MenuAction)]
struct Menu {}

fn main() {}
