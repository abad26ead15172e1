use wbp::{List, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {}

#[derive(Widget)]
#[widget(blueprint = "ui/form.wbp.toml")]
struct Form {
    #[bind_list]
    saves: List<MainMenu>,
}

fn main() {}
