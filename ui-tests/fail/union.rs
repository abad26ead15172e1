use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
union MainMenu {
    open: bool,
}

fn main() {}
