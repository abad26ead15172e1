#![deny(warnings)]

use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/Orphan.uasset")]
struct Hud;

fn main() {}
