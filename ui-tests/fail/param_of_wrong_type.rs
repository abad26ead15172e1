use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/status.wbp.toml")]
struct Status {
    #[bind_param]
    health: u32,
}

fn main() {}
