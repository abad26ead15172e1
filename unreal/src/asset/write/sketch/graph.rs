//! Wires nodes into graphs.

use super::guid;
use super::node::{LOOSE, Sketch, branch, custom_event, input, node, output};
use crate::asset::script::{Graph, Node, Pin, Subject};

/// An event graph in which the event `Run` runs `nodes`.
pub fn running(nodes: impl IntoIterator<Item = Node>) -> Graph {
    chain([custom_event("Run")].into_iter().chain(nodes))
}

/// An event graph in which execution passes through `nodes` in order. Nothing runs them unless the first is an event.
///
/// More nodes follow them, at the far ends of their wired pins.
pub fn chain(nodes: impl IntoIterator<Item = Node>) -> Graph {
    let mut nodes: Vec<_> = nodes.into_iter().collect();
    let (mut sources, mut sink, count) = (Vec::new(), branch(), nodes.len());
    for (index, each) in nodes.iter_mut().enumerate() {
        for pin in each.pins.iter_mut().filter(|pin| pin.wires == [LOOSE]) {
            if pin.is_output && !pin.is_exec {
                pin.wires = vec![count];
                sink.pins.push(Pin { wires: vec![index], ..input(&pin.name) });
                continue;
            }
            let mut far = if pin.is_exec { branch() } else { node("Literal", Subject::None).pin(output("Value")) };
            far.pins.last_mut().into_iter().for_each(|pin| pin.wires.push(index));
            pin.wires = vec![count + 1 + sources.len()];
            sources.push(far);
        }
    }
    nodes.push(sink);
    let exec = |node: &Node, is_output| node.pins.iter().position(|pin| pin.is_exec && pin.is_output == is_output);
    let impure: Vec<_> = (0..nodes.len()).filter(|&index| nodes[index].pins.iter().any(|pin| pin.is_exec)).collect();
    for (&from, &to) in impure.iter().zip(&impure[1..]) {
        if let (Some(then), Some(execute)) = (exec(&nodes[from], true), exec(&nodes[to], false)) {
            nodes[from].pins[then].wires.push(to);
            nodes[to].pins[execute].wires.push(from);
        }
    }
    nodes.extend(sources);
    // These are far above the numbers that tests give to members.
    (1 << 64..).zip(&mut nodes).for_each(|(number, node)| node.guid = guid(number));
    Graph { name: "EventGraph".into(), nodes, ..Graph::default() }
}
