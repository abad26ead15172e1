use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/unknown_style.wbp.toml")]
struct Status;

fn main() {}
