//! Widgets, each with its slot.

use wbp_unreal::asset::dump::Data;

use super::blueprint::Guids;
use super::lookup::objects;
use super::writer::Writer;
use crate::diff::Part;
use crate::diff::sheet::{Clue, PARENT};
use crate::diff::value::{CompareBy, Value};

/// A widget, and how a panel holds it.
pub struct Widget {
    object: usize,
    /// The panel, and its slot.
    held: Option<(usize, usize)>,
    after: Option<usize>,
    children: Vec<usize>,
}

/// Finds the widgets, with each panel before its children.
pub fn claim(writer: &mut Writer) -> Vec<Widget> {
    let all = &writer.dump.objects;
    let Some(tree) = all[writer.dump.blueprint].get("WidgetTree").and_then(Data::own) else { return Vec::new() };
    let is_widget = |writer: &Writer, object: usize| all[object].outer == Some(tree) && writer.is_free(object);
    let mut tops: Vec<_> = (0..all.len()).filter(|&object| is_widget(writer, object)).collect();
    let root = all[tree].get("RootWidget").and_then(Data::own);
    tops.sort_by_cached_key(|&object| (Some(object) != root, all[object].get("Slot").is_some(), &all[object].name));

    let contents: Vec<_> = all.iter().map(|slot| slot.get("Content").and_then(Data::own)).collect();
    let mut widgets = Vec::new();
    for top in tops {
        if !is_widget(writer, top) {
            continue;
        }
        writer.claim_by_name(top);
        let mut pending = vec![Widget { object: top, held: None, after: None, children: Vec::new() }];
        while let Some(mut widget) = pending.pop() {
            let start = pending.len();
            for slot in objects(&all[widget.object], "Slots") {
                let Some(object) = contents[slot].filter(|&child| writer.is_free(child)) else { continue };
                writer.claim_by_name(object);
                writer.take(slot);
                let (held, after) = (Some((widget.object, slot)), widget.children.last().copied());
                pending.push(Widget { object, held, after, children: Vec::new() });
                widget.children.push(object);
            }
            pending[start..].reverse();
            widgets.push(widget);
        }
    }
    widgets
}

pub fn write(writer: &mut Writer, widgets: &[Widget], guids: &Guids) {
    let all = &writer.dump.objects;
    for Widget { object, held, after, children } in widgets {
        let widget = &all[*object];
        let mut item = writer.named_item(Part::Widget, &widget.name);
        if let Some((panel, _)) = held {
            writer.add(&mut item, PARENT, writer.renames.mention(&all[*panel].name));
        }
        if let Some(after) = after {
            writer.add(&mut item, "(after)", Value { shown: all[*after].name.clone(), compare_by: CompareBy::Nothing });
        }
        // A project's widget can use these names for something else.
        let omitted = [
            (
                "Slots",
                !children.is_empty() && widget.get("Slots").is_some_and(|it| it.elements().len() == children.len()),
            ),
            ("Slot", held.is_some_and(|(_, slot)| widget.get("Slot") == Some(&Data::Own(slot)))),
            ("WidgetTree", widget.get("WidgetTree") == Some(&Data::Null)),
            ("DisplayLabel", widget.get("DisplayLabel").and_then(Data::word) == Some(&widget.name)),
        ];
        let omitted: Vec<_> = omitted.into_iter().filter_map(|(name, is_omitted)| is_omitted.then_some(name)).collect();
        writer.object(&mut item, *object, &omitted);
        if let Some((_, slot)) = held {
            writer.inner(&mut item, "Slot", *slot, &["Parent", "Content"]);
        }
        let children = writer.order(children.iter().copied());
        item.clues = vec![
            (Clue::Guid, guids.get(&*widget.name).cloned().unwrap_or_default()),
            (Clue::Contents, children.shown.clone()),
            (Clue::Slot, held.map(|(_, slot)| all[slot].name.clone()).unwrap_or_default()),
        ];
        if !children.shown.is_empty() {
            item.add("(children)", children);
        }
        writer.items.push(item);
    }
}
