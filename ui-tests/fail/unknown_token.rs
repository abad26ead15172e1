use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/unknown_token.wbp.toml")]
struct Status;

fn main() {}
