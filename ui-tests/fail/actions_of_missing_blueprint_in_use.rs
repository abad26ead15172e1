use wbp::{Instance, Widget};

#[derive(Widget, Default)]
#[widget(blueprint = "ui/absent.wbp.toml", actions = MenuAction)]
struct Menu {}

fn volume(action: MenuAction) -> f32 {
    match action {
        MenuAction::Volume(volume) => volume,
        MenuAction::Quit => 0.0,
    }
}

fn main() {
    let _ = (volume(MenuAction::Quit), Instance::new(Menu::default()).anims().open());
}
