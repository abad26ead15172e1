use wbp::Widget;

struct Points(f32);

#[derive(Widget)]
#[widget(blueprint = "ui/status.wbp.toml")]
struct Status {
    #[bind_param]
    health: Points,
}

fn main() {}
