use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/action_choice.wbp.toml", actions = MenuAction)]
struct Menu {}

fn main() {}
