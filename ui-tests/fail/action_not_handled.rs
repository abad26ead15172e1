use wbp::Widget;

#[derive(Widget)]
#[widget(blueprint = "ui/form.wbp.toml", actions = FormAction)]
struct Form {}

fn act(action: FormAction) {
    match action {
        FormAction::Play => {}
    }
}

fn main() {
    act(FormAction::Play);
}
