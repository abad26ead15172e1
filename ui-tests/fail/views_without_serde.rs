use wbp::Widget;

fn save(_: impl wbp::Views) {}

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu;

fn main() {
    save(MainMenu);
}
