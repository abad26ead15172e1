use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/status.wbp.toml")]
struct Status {
    #[bind_state(name = "Wonded")]
    low: bool,
}

fn main() {}
