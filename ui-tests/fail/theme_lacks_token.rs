use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/status.wbp.toml", themes("ui/faulty/lacks_token.theme.toml"))]
struct Status;

fn main() {}
