use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/status.wbp.toml")]
struct Status {
    #[bind_param]
    helth: f32,
}

fn main() {}
