use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/keys_out_of_order.wbp.toml")]
struct Menu;

fn main() {}
