use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/param_in_wrong_place.wbp.toml")]
struct Status;

fn main() {}
