use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/unknown_param.wbp.toml")]
struct Status;

fn main() {}
