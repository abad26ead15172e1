use wbp::{Instance, Value, Widget, host};

type Fraction = f32;

#[derive(Widget)]
#[widget(blueprint = "ui/status.wbp.toml", themes("ui/dark.theme.toml"))]
struct Status<T> {
    #[bind_param]
    health: Fraction,
    #[bind_param_optional]
    mana: u8,
    #[bind_state(name = "Wounded")]
    low: bool,
    #[bind_state_optional]
    stunned: bool,
    owner: T,
}

fn main() {
    let mut status = Instance::new(Status { health: 0.5, mana: 1, low: true, stunned: true, owner: () });
    wbp::include_theme!("ui/dark.theme.toml").apply(&mut status).unwrap();
    assert_eq!(host::param(&status, "Health"), Some(&Value::Number(0.5)));
    assert!(host::is_active(&status, "Wounded"));
}
