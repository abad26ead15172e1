//! Works out which widgets are controls, which check boxes make a radio group, and how many actions there are.

use wbp_model::{Control, Setting, SettingValue};

use crate::{Node, Unit};

pub fn find_controls(unit: &mut Unit) {
    for node in &mut unit.widgets {
        let is_radio = node.setting(Setting::Radio) == Some(&SettingValue::Flag(true));
        let of_kind = node.ty().and_then(|ty| Control::of_kind(ty.kind));
        node.control = of_kind.or(is_radio.then_some(Control::RadioGroup));
        node.actions = node.inner().map_or(usize::from(node.control.is_some()), |inner| inner.actions);
        node.members.clear();
    }
    if unit.widgets.iter().any(|node| node.control == Some(Control::RadioGroup)) {
        for (index, _) in
            unit.tree().into_iter().filter(|(index, _)| is_check_box(&unit.widgets[*index])).collect::<Vec<_>>()
        {
            let group = unit.ancestors(index).find(|at| unit.widgets[*at].control == Some(Control::RadioGroup));
            if let Some(group) = group {
                unit.widgets[group].members.push(index);
                unit.widgets[index].actions = 0;
            }
        }
    }
    unit.actions = unit.widgets.iter().fold(0, |count, node| count.saturating_add(node.actions));
}

/// Whether it is a check box, or nests a blueprint whose one action is that of a check box.
fn is_check_box(node: &Node) -> bool {
    match &node.nested {
        Some(nested) => nested.actions == 1 && nested.widgets.iter().any(|it| it.actions == 1 && is_check_box(it)),
        None => node.control == Some(Control::CheckBox),
    }
}
