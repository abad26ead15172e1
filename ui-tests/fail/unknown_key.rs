use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/unknown_key.wbp.toml")]
struct Menu;

fn main() {}
