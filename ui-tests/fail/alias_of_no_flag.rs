use wbp::Widget;

type Wounds = u8;

#[derive(Widget)]
#[widget(blueprint = "ui/status.wbp.toml")]
struct Status {
    #[bind_state]
    wounded: Wounds,
}

fn main() {}
