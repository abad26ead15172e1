use wbp::{Instance, Widget, WidgetRef, kind};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget]
    title: WidgetRef<kind::TextBlock>,
}

fn main() {
    let mut menu = Instance::new(MainMenu::default());
    menu.title.set_percent(&mut menu, 0.5).unwrap();
}
