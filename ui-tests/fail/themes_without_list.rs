use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/status.wbp.toml", themes = "ui/dark.theme.toml")]
struct Status;

fn main() {}
