use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/wrong_property.wbp.toml")]
struct Menu;

fn main() {}
