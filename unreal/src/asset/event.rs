//! Event keys, and the names of the functions that they call.

use std::collections::BTreeMap;

use super::error::{Result, UNEVEN};
use super::field::Field;
use super::package::Package;
use super::tag::{Tag, Tags};

/// The function of each graph node met so far, as many keys can share one node.
#[derive(Default)]
pub struct Endpoints(BTreeMap<usize, Option<String>>);

pub fn read(channel: Tag, endpoints: &mut Endpoints) -> Result<Vec<(f64, String)>> {
    let [times, old_times, events] = channel.fields()?.pick(["KeyTimes", "Times", "KeyValues"])?;
    let (times, events) = (times.or(old_times).numbers()?, events.structs()?);
    if times.len() != events.len() {
        return Err(channel.value.corrupt(UNEVEN));
    }
    let mut keys = Vec::new();
    for (time, event) in times.into_iter().zip(events) {
        let name = function(channel.package, event, endpoints)?.unwrap_or_default();
        channel.package.hold(name.len())?;
        keys.push((time, name));
    }
    Ok(keys)
}

/// Prefers the name in the graph, which the designer chose, to the one that the compiler made up.
fn function(package: &Package, mut event: Tags, endpoints: &mut Endpoints) -> Result<Option<String>> {
    let [node, pointers, compiled, function, name] =
        event.pick(["WeakEndpoint", "Ptrs", "CompiledFunctionName", "FunctionName", "EventName"])?;
    // The name is only a label, so a link in an unforeseen form falls back to the next source.
    if let Ok(Some(node)) = node.export() {
        let known = endpoints.0.entry(node);
        if let Some(name) = known.or_insert_with(|| node_function(package, node).ok().flatten()) {
            return Ok(Some(name.clone()));
        }
    }
    if let [Some(pointer)] = pointers.pick(["Function"])?
        && let Some(export) = pointer.reference()?.export()
    {
        return Ok(Some(package.exports[export].name.decode()));
    }
    Ok(compiled.string()?.or(function.string()?).or(name.string()?))
}

/// A custom event names itself; an entry or a call refers to its function.
fn node_function(package: &Package, node: usize) -> Result<Option<String>> {
    let [custom, reference] = Tags::of_export(package, node)?.pick(["CustomFunctionName", "FunctionReference"])?;
    let [member] = reference.pick(["MemberName"])?;
    custom.or(member).map_or(Ok(None), |tag| Ok(tag.as_name()?.non_null()))
}
