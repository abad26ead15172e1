use wbp::{Widget, WidgetRef};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/gauge.wbp.toml")]
struct Gauge;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget]
    title: WidgetRef<Gauge>,
}

fn main() {}
