use wbp::{Widget, WidgetRef};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget]
    #[widget(name = "Title")]
    heading: WidgetRef,
}

fn main() {}
