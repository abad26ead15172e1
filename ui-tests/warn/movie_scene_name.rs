#![deny(warnings)]

use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/movie_scene_name.wbp.toml")]
struct Menu;

fn main() {}
