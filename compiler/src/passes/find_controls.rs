//! Works out which widgets are controls, which check boxes make a radio group, and how many actions there are.

use wbp_model::Control;

use crate::{Node, Span, Unit};

pub fn find_controls(unit: &mut Unit) {
    for node in &mut unit.widgets {
        let of_kind = node.ty().and_then(|ty| Control::of_kind(ty.kind));
        node.control = of_kind.or(node.has_radio().then_some(Control::RadioGroup));
        node.actions = node.inner().map_or(usize::from(node.control.is_some()), |inner| inner.actions);
        node.members.clear();
    }
    if unit.widgets.iter().any(|node| node.control == Some(Control::RadioGroup)) {
        let mut check_boxes = unit.tree();
        check_boxes.retain(|(index, _)| unit.widgets[*index].acts_as() == Some(Control::CheckBox));
        for (index, _) in check_boxes {
            let group = unit.ancestors(index).find(|at| unit.widgets[*at].control == Some(Control::RadioGroup));
            if let Some(group) = group {
                unit.widgets[group].members.push(index);
                unit.widgets[index].actions = 0;
            }
        }
    }
    unit.actions = unit.widgets.iter().fold(0, |count, node| count.saturating_add(node.actions));
    let sole = unit.widgets.iter().find(|node| node.actions > 0).filter(|_| unit.actions == 1);
    unit.sole_control = sole.and_then(Node::acts_as);
    unit.first_list = unit.widgets.iter().find_map(list_in);
}

fn list_in(node: &Node) -> Option<Span> {
    match &node.nested {
        Some(nested) => nested.first_list.clone(),
        None => node.inner().map(|_| node.widget.name.span.clone()),
    }
}
