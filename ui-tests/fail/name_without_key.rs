use wbp::{Widget, WidgetRef};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget("Title")]
    heading: WidgetRef,
}

fn main() {}
