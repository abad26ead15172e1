use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/token_of_wrong_type.wbp.toml")]
struct Status;

fn main() {}
