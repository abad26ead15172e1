#![deny(warnings)]

use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/ignored_layout.wbp.toml")]
struct Menu;

fn main() {}
