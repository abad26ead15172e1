#![deny(warnings)]

use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/status.wbp.toml")]
struct Status {
    #[bind_param_optional]
    helth: f32,
}

fn main() {}
