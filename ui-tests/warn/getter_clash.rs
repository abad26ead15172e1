#![deny(warnings)]

use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/getter_clash.wbp.toml")]
struct Menu;

fn main() {}
