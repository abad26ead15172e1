use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/too_many_children.wbp.toml")]
struct Menu;

fn main() {}
