use wbp::{Anim, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/hidden_character.wbp.toml")]
struct Menu {
    #[bind_widget_anim]
    #[widget(transient)]
    intro: Anim,
}

fn main() {}
