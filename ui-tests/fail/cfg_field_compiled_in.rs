use wbp::{Widget, WidgetRef, kind};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[cfg(true)]
    #[bind_widget]
    logo: WidgetRef<kind::Image>,
}

fn main() {}
