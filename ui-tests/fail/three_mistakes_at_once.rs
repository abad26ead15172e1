use wbp::{Widget, WidgetRef, kind};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget]
    logo: WidgetRef<kind::Image>,
    #[bind_widget]
    score: WidgetRef<kind::TextBlock>,
    #[bind_widget]
    title: WidgetRef<kind::Image>,
}

fn main() {}
