#![deny(warnings)]

use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/unreachable_event.wbp.toml")]
struct Menu;

fn main() {}
