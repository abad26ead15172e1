use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/token_cycle.wbp.toml")]
struct Status;

fn main() {}
