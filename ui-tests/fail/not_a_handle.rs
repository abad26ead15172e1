use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/main_menu.wbp.toml")]
struct MainMenu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: String,
}

fn main() {}
