//! Does to an instance's controls, lists and rich text what a host would.

use wbp::host::{self, Control, Rows, Tree, WidgetInfo};
use wbp::{AnyInstance, Class, Instance, List, Property, Value, Widget, WidgetRef};

/// A row's data, which any entry is shown with, whichever of these names it has.
#[derive(Widget, Default)]
#[widget(blueprint = "../tests/ui/controls/task.wbp.toml")]
struct Task {
    #[bind_param]
    title: String,
    #[bind_param]
    done: bool,
    #[bind_state]
    late: bool,
}

#[derive(Widget)]
#[widget(blueprint = "../tests/ui/controls/form.wbp.toml", actions = FormAction)]
struct Form {}

/// Operates the first few controls of each blueprint, fills its lists, and cuts its texts at their tags.
pub fn exercise(instance: &mut AnyInstance) {
    let screen = host::screen(instance.class());
    for (anim, play) in screen.enter.into_iter().chain(screen.exit) {
        instance.play(anim, play).expect("its own animation");
    }
    // The nested instances that a few small files can make are too many to visit.
    visit(&Tree::of(instance), &mut Vec::new(), instance, &mut 64);
}

fn visit(tree: &Tree, path: &mut Vec<WidgetRef>, root: &mut AnyInstance, visits_left: &mut usize) {
    for widget in tree.widgets() {
        let Some(left) = visits_left.checked_sub(1) else { return };
        *visits_left = left;
        _ = (widget.slot(), widget.neighbors(), widget.radio_buttons().map(WidgetInfo::name).last());
        for value in values(widget) {
            // It may be refused.
            _ = host::operate(root, path, widget.handle(), value).map(|operation| operation.action::<Form>());
        }
        if let Some(Value::Text(text)) = widget.given_value(&Property::Text) {
            let spans = host::spans(tree.class(), &text, |_, text| Some(format!("</><a>{}<", text.as_str())));
            assert!(spans.iter().all(|span| !span.text().is_empty()));
        }
        widget.entry().into_iter().for_each(|entry| show_rows(entry, root, path, widget.handle()));
        if let Some(nested) = widget.nested() {
            path.push(widget.handle());
            visit(nested, path, root, visits_left);
            path.pop();
        }
    }
}

fn values(widget: WidgetInfo<'_>) -> Vec<Option<Value>> {
    match widget.control() {
        None | Some(Control::Button) => vec![None],
        Some(_) => [0.into(), f32::MAX.into(), true.into(), "1e300".into(), "-7".into()].map(Some).into(),
    }
}

fn show_rows(entry: &Class, root: &AnyInstance, path: &[WidgetRef], list: WidgetRef) {
    let (mut rows, mut row) = (List::<Task>::default(), Instance::with_class((), entry).expect("any class binds"));
    rows.sync(0..2, |key| *key, |task, key| *task = Task { title: key.to_string(), done: key == 0, late: key == 1 });
    for (index, widget) in Tree::of(&row).widgets().take(3).enumerate() {
        rows.show(index, &mut row);
        host::mark_built(&mut row);
        for value in values(widget) {
            let Ok(operation) = host::operate(&mut row, &[], widget.handle(), value) else { continue };
            rows.read_back(index, &mut row);
            _ = operation.in_row(root, path, list, index).expect("its own list").action::<Form>();
        }
    }
}
