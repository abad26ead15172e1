use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/passed_value_of_wrong_type.wbp.toml")]
struct Status;

fn main() {}
