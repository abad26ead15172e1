use wbp::{Widget, WidgetRef, kind};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget]
    title: WidgetRef<kind::Image>,
}

fn main() {}
