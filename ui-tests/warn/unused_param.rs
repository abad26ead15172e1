#![deny(warnings)]

use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/unused_param.wbp.toml")]
struct Status;

fn main() {}
