use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/animation_named_like_widget.wbp.toml")]
struct Menu;

fn main() {}
