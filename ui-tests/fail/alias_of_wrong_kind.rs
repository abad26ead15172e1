use wbp::{Widget, WidgetRef, kind};

type Picture = WidgetRef<kind::Image>;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget]
    title: Picture,
}

fn main() {}
