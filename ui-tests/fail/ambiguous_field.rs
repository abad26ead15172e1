use wbp::{Anim, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/ambiguous_field.wbp.toml")]
struct Menu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: Anim,
}

fn main() {}
