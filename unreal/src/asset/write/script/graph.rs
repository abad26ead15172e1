//! Writes graphs, and the blueprint's lists of them.

use super::{Writer, node};
use crate::asset::script::GraphKind;
use crate::asset::write::native_class;
use crate::asset::write::tags::Body;

pub fn write_all(writer: &Writer, blueprint: &mut Body) {
    let (file, graphs, class) = (writer.file, &writer.blueprint.graphs, &writer.blueprint.class);
    let (mut exports, mut nodes) = (Vec::new(), Vec::<Vec<i32>>::new());
    for graph in graphs {
        let outer = match graph.kind {
            GraphKind::Inner { graph, node } => node.map_or(exports[graph], |node| nodes[graph][node]),
            _ => writer.export,
        };
        let export = file.export(&native_class("Engine", "EdGraph"), outer, &graph.name);
        let own = graph.nodes.iter().enumerate().map(|(index, node)| {
            file.export(&native_class("BlueprintGraph", &node.class), export, &format!("{}_{index}", node.class))
        });
        nodes.push(own.collect());
        exports.push(export);
    }
    let listed = |is_wanted: &dyn Fn(GraphKind) -> bool| -> Vec<_> {
        graphs.iter().zip(&exports).filter(|(graph, _)| is_wanted(graph.kind)).map(|(_, export)| *export).collect()
    };
    for (index, graph) in graphs.iter().enumerate() {
        for (at, each) in graph.nodes.iter().enumerate() {
            node::write(
                writer,
                each,
                nodes[index][at],
                &nodes[index],
                writer.options.damaged_node == Some((index, at)),
            );
        }
        let mut body = Body::new(file);
        body.objects("Nodes", &nodes[index]);
        body.objects("SubGraphs", &listed(&|kind| matches!(kind, GraphKind::Inner { graph, .. } if graph == index)));
        body.guid("GraphGuid", class.functions.iter().find(|each| each.name == graph.name).and_then(|each| each.guid));
        body.save(exports[index]);
    }
    // The last function, if there is an interface, is that interface's.
    let mut functions = listed(&|kind| kind == GraphKind::Function);
    let interfaces = class.interfaces.iter().enumerate().map(|(index, interface)| {
        let mut fields = Body::new(file);
        fields.object("Interface", file.import_as("Class", interface));
        fields.objects("Graphs", functions.pop_if(|_| index == 0).as_slice());
        fields.end()
    });
    blueprint.structs("ImplementedInterfaces", "BPInterfaceDescription", &interfaces.collect::<Vec<_>>());
    blueprint.objects("UbergraphPages", &listed(&|kind| kind == GraphKind::Events));
    blueprint.objects("FunctionGraphs", &functions);
    blueprint.objects("MacroGraphs", &listed(&|kind| kind == GraphKind::Macro));
}
