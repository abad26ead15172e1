#![deny(warnings)]

use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/status.wbp.toml")]
struct Status {
    health: f32,
}

fn main() {}
