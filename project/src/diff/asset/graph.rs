//! Graphs, nodes, pins and wires.

use std::collections::{BTreeMap, HashMap, HashSet};

use wbp_unreal::asset::Guid;
use wbp_unreal::asset::dump::{Data, Object, Pin};

use super::blueprint::GRAPH_LISTS;
use super::lookup::{class_name, is_graph, objects, word};
use super::text;
use super::writer::Writer;
use crate::diff::Part;
use crate::diff::sheet::{Clue, Item, Keys};
use crate::diff::value::{CompareBy, Value};

/// Each graph, with the identity and the name of each of its nodes.
pub type Graphs = Vec<(usize, Vec<(usize, String, String)>)>;

/// A pin, by its node and its id.
type End = (usize, Guid);

pub fn claim(writer: &mut Writer) -> Graphs {
    let all = &writer.dump.objects;
    let mut graphs: Vec<_> = (0..all.len()).filter(|&each| writer.is_free(each) && is_graph(&all[each])).collect();
    graphs.sort_by_key(|&graph| &all[graph].name);
    graphs.iter().for_each(|&graph| writer.claim_by_name(graph));
    let claim_nodes = |graph: usize| {
        let (mut nodes, mut guids) = (Vec::new(), Keys::default());
        for node in objects(&all[graph], "Nodes") {
            if writer.take(node) {
                let guid = all[node].get("NodeGuid").and_then(text::scalar).map(|guid| guid.shown);
                let guid = guids.unique(guid.unwrap_or_else(|| all[node].name.clone()));
                let name = format!("{} #{}", title(writer, &all[node]), guid.chars().take(4).collect::<String>());
                writer.claim(node, Value { shown: name.clone(), compare_by: CompareBy::Identity(guid.clone()) });
                nodes.push((node, guid, name));
            }
        }
        (graph, nodes)
    };
    graphs.into_iter().map(claim_nodes).collect()
}

pub fn write(writer: &mut Writer, graphs: &Graphs) {
    let all = &writer.dump.objects;
    let lists = GRAPH_LISTS.map(|list| objects(&all[writer.dump.blueprint], list).map(move |graph| (graph, list)));
    let (lists, wiring): (HashMap<_, _>, _) = (lists.into_iter().flatten().collect(), Wiring::new(all));
    for (object, nodes) in graphs {
        let mut graph = writer.named_item(Part::Graph, &all[*object].name);
        graph.clues.extend(all[*object].get("GraphGuid").and_then(text::scalar).map(|guid| (Clue::Guid, guid.shown)));
        if let Some(list) = lists.get(object) {
            graph.add("(list)", Value::plain(*list));
        }
        writer.object(&mut graph, *object, &["Nodes", "GraphGuid"]);
        graph.mark_obvious(&["(list)"]);
        let (key, within) = (graph.key.clone(), graph.place.name.clone());
        writer.items.push(graph);
        for (node, guid, name) in nodes {
            if writer.budget.is_spent() {
                return;
            }
            let mut item = writer.item(Part::Node, &format!("{key} {guid}"), name);
            (item.owner, item.place.within) = (Some(key.clone()), Some(within.clone()));
            writer.object(&mut item, *node, &["NodeGuid"]);
            item.mark_obvious(&["NodeComment", "EnabledState", "UserDefinedPins"]);
            item.fields.iter_mut().for_each(|field| field.is_obvious |= field.value.shown == "[]");
            all[*node].pins.iter().for_each(|pin| write_pin(writer, &mut item, &wiring, *node, pin));
            writer.items.push(item);
        }
    }
}

/// What a node is and what it names, as in `CallFunction SetText`.
fn title<'a>(writer: &Writer<'a>, node: &'a Object) -> String {
    let own = |field| node.get(field).and_then(Data::word);
    let members = ["VariableReference", "FunctionReference", "EventReference", "DelegateReference"];
    let member = members
        .into_iter()
        .filter_map(|field| node.get(field))
        .map(|it| word(it, "MemberName"))
        .find(|it| !it.is_empty());
    let object = |data: Option<&'a Data>| match data? {
        Data::Path(path) => path.name.rsplit('.').next(),
        other => Some(&*writer.dump.objects[other.own()?].name),
    };
    let subject = match (own("ComponentPropertyName"), own("DelegatePropertyName")) {
        (Some(widget), Some(delegate)) => Some(format!("{widget}.{delegate}")),
        _ => (member.or(own("CustomFunctionName")).or(own("ProxyFactoryFunctionName")))
            .or(object(node.get("MacroGraphReference").and_then(|reference| reference.get("MacroGraph"))))
            .or(["TargetType", "StructType", "Enum", "BoundGraph"].into_iter().find_map(|it| object(node.get(it))))
            .map(str::to_owned),
    };
    let class = class_name(node).trim_start_matches("K2Node_").trim_start_matches("EdGraphNode_");
    subject.map_or(class.to_owned(), |subject| format!("{class} {subject}"))
}

/// Finds what is at the far end of a wire.
struct Wiring<'a> {
    /// Each pin, and whether it is named after its node's variable, and so is renamed with it.
    pins: BTreeMap<End, (&'a Pin, bool)>,
    wires: HashSet<(End, End)>,
}

impl<'a> Wiring<'a> {
    fn new(all: &'a [Object]) -> Self {
        let (mut pins, mut wires) = (BTreeMap::new(), HashSet::new());
        for (index, node) in all.iter().enumerate() {
            let variable = node.get("VariableReference").map(|variable| word(variable, "MemberName"));
            for pin in &node.pins {
                pins.insert((index, pin.id), (pin, variable == Some(&pin.name)));
                wires.extend(pin.wires.iter().map(|&far| ((index, pin.id), far)));
            }
        }
        Self { pins, wires }
    }

    /// What a pin is known by, and its name.
    fn names(&self, end: End) -> (&'a str, &'a str) {
        match self.pins.get(&end) {
            Some((pin, true)) => ("(variable)", &pin.name),
            Some((pin, false)) => (&pin.name, &pin.name),
            None => ("(lost)", "(lost)"),
        }
    }
}

fn write_pin(writer: &mut Writer, item: &mut Item, wiring: &Wiring, node: usize, pin: &Pin) {
    let (own, direction) = ((node, pin.id), if pin.is_output { "output" } else { "input" });
    let identity = if wiring.names(own).1 == pin.name { wiring.names(own).0 } else { &pin.name };
    let mut add = |writer: &mut Writer, what: &str, value: Value, is_obvious: bool| {
        let [key, name] = [identity, &pin.name].map(|name| format!("{direction} {name}{what}"));
        if writer.budget.spend(3 * key.len() + 2 * value.shown.len()) {
            item.add_as(&key, &name, value).is_obvious = is_obvious;
        }
    };
    add(writer, " type", Value::plain(format!("{}{}", pin.ty, if pin.is_orphan { " (orphaned)" } else { "" })), true);
    for default in &pin.defaults {
        if let Some(value) = writer.simple(respelt(pin, default).as_ref().unwrap_or(default)) {
            add(writer, "", value, pin.is_untouched || !pin.wires.is_empty() || pin.name == "self");
        }
    }

    // Both ends store a wire. It is told at the end that can have only one, unless that end has lost it.
    let tells = pin.is_output == (pin.ty == "exec");
    let mut ends = Vec::new();
    for &far in pin.wires.iter().filter(|&&far| tells || !wiring.wires.contains(&(far, own))) {
        let (Some(node), (identity, name)) = (writer.simple(&Data::Own(far.0)), wiring.names(far)) else { continue };
        let guid = if let CompareBy::Identity(guid) = &node.compare_by { guid } else { &node.shown };
        let is_usual_pin =
            identity == "(variable)" || ["execute", "ReturnValue", "self", "InputPin", "OutputPin"].contains(&name);
        let shown = if is_usual_pin { node.shown.clone() } else { format!("{}.{name}", node.shown) };
        if writer.budget.spend(2 * name.len()) {
            ends.push((format!("{guid}.{identity}"), shown));
        }
    }
    if !ends.is_empty() {
        ends.sort();
        let (identities, shown): (Vec<_>, Vec<_>) = ends.into_iter().unzip();
        add(
            writer,
            " wire",
            Value { shown: shown.join(", "), compare_by: CompareBy::Identity(identities.join(", ")) },
            false,
        );
    }
}

/// The editor pads a number with zeros, and capitalises a flag, as it pleases.
fn respelt(pin: &Pin, default: &Data) -> Option<Data> {
    let text = default.word()?;
    match &*pin.ty {
        "float" | "double" => text.parse().ok().map(Data::Real),
        "int" | "int64" => text.parse().ok().map(Data::Integer),
        "bool" => text.to_lowercase().parse().ok().map(Data::Bool),
        _ => None,
    }
}
