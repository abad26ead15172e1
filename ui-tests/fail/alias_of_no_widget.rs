use wbp::Widget;

type Label = String;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget]
    title: Label,
}

fn main() {}
