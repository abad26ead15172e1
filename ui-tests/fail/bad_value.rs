use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/bad_value.wbp.toml")]
struct Menu;

fn main() {}
