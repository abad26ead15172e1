use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    slide_out: bool,
}

fn main() {}
