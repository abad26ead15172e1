use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/too_deep.wbp.toml")]
struct Menu;

fn main() {}
