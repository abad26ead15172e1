use wbp::{Widget, WidgetRef, kind};

#[derive(Widget)]
#[widget(blueprint = "ui/faulty/unknown_kind.wbp.toml")]
struct Menu {
    #[bind_widget]
    title: WidgetRef<kind::TextBlock>,
}

fn main() {}
