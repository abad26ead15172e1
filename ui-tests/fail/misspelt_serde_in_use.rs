use wbp::{Instance, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml", sedre)]
struct MainMenu;

fn main() {
    let _ = Instance::new(MainMenu).saved();
}
