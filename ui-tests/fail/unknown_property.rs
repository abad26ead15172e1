use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/unknown_property.wbp.toml")]
struct Menu;

fn main() {}
