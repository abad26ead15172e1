use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/unknown_parent_widget.wbp.toml")]
struct Menu;

fn main() {}
