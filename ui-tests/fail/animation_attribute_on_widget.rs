use wbp::{Widget, WidgetRef, kind};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget_anim]
    title: WidgetRef<kind::TextBlock>,
}

fn main() {}
