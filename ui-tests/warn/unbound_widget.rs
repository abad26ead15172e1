#![deny(warnings)]

use wbp::{Widget, WidgetRef, kind};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    title: WidgetRef<kind::TextBlock>,
}

fn main() {}
