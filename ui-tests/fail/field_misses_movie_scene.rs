use wbp::{Anim, Widget};

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/field_misses_movie_scene.wbp.toml")]
struct Menu {
    #[bind_widget_anim]
    #[widget(transient)]
    fade_in: Anim,
}

fn main() {}
