use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
enum MainMenu {
    Open,
}

fn main() {}
