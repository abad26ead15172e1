use wbp::{Anim, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/renamed_track_target.wbp.toml")]
struct Menu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: Anim,
}

fn main() {}
