use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/unknown_animation.wbp.toml")]
struct Status;

fn main() {}
