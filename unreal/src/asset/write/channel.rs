//! Writes the channels of a section.

use super::file::File;
use super::tags::Body;
use super::{int, native_class, real};
use crate::asset::version::Custom;
use crate::asset::{Channel, ChannelData, Curve};

pub fn write_all(body: &mut Body, section: i32, channels: &[Channel]) {
    for run in channels.chunk_by(|a, b| parameter_kind(a) == parameter_kind(b)) {
        let Some(kind) = parameter_kind(&run[0]) else {
            run.iter().for_each(|channel| write(body, section, channel));
            continue;
        };
        let mut parameters = Vec::new();
        for components in run.chunk_by(|a, b| a.parameter == b.parameter) {
            let mut fields = Body::new(body.file);
            fields.name("ParameterName", components[0].parameter.as_deref().unwrap_or("None"));
            components.iter().for_each(|channel| write(&mut fields, section, channel));
            parameters.push(fields.end());
        }
        let element = format!("{kind}ParameterNameAndCurves");
        body.structs(&format!("{kind}ParameterNamesAndCurves"), &element, &parameters);
    }
}

/// Each kind of material parameter has an array of its own.
fn parameter_kind(channel: &Channel) -> Option<&'static str> {
    channel.parameter.as_ref().map(|_| match (&channel.data, channel.name.as_str()) {
        (ChannelData::Steps { .. }, _) => "Bool",
        (_, "ParameterCurve") => "Scalar",
        (_, "XCurve" | "YCurve" | "ZCurve") => "Vector",
        _ => "Color",
    })
}

fn write(body: &mut Body, section: i32, channel: &Channel) {
    let file = body.file;
    let (type_name, value) = match &channel.data {
        ChannelData::Curve(data) => curve(file, data),
        ChannelData::Steps { default, keys } => steps(file, &channel.name, *default, keys),
        ChannelData::Events(keys) => ("MovieSceneEventChannel", events(file, section, keys)),
        ChannelData::Unsupported { type_name } => (type_name.as_str(), Body::new(file).end()),
    };
    body.tag(&channel.name, channel.index, &["StructProperty", type_name], &value);
}

fn curve(file: &File, curve: &Curve) -> (&'static str, Vec<u8>) {
    const PADDING: u8 = 0xCD;
    let double = file.options.double_channels;
    let mut bytes = vec![curve.pre as u8, curve.post as u8];
    bytes.extend([int(4), int(curve.keys.len())].concat());
    bytes.extend(curve.keys.iter().flat_map(|key| tick(key.time)));
    bytes.extend([int(if double { 32 } else { 28 }), int(curve.keys.len())].concat());
    for key in &curve.keys {
        bytes.extend(real(key.value, double));
        let tangents = [key.arrive, key.leave, key.arrive_weight, key.leave_weight];
        bytes.extend(tangents.map(|number| real(number, false)).concat());
        bytes.extend([key.weight_mode as u8, PADDING, PADDING, PADDING]);
        bytes.extend([key.interp as u8, key.tangent_mode, PADDING, PADDING]);
    }
    bytes.extend(real(curve.default.unwrap_or(0.0), double));
    bytes.extend([curve.default.is_some().into(), 60_000, 1].map(int).concat());
    if file.version.of(Custom::FortniteMain) >= 53 {
        bytes.extend(int(0)); // whether the editor draws it
    }
    (if double { "MovieSceneDoubleChannel" } else { "MovieSceneFloatChannel" }, bytes)
}

/// The field's name decides the type, as it does in the engine's sections.
fn steps(file: &File, name: &str, default: Option<f64>, keys: &[(f64, f64)]) -> (&'static str, Vec<u8>) {
    let (type_name, types, size): (_, &[&str], _) = match name {
        "BoolCurve" | "ParameterCurve" => ("MovieSceneBoolChannel", &["BoolProperty"], 1),
        "ByteCurve" | "EnumCurve" => ("MovieSceneByteChannel", &["ByteProperty", "None"], 1),
        _ => ("MovieSceneIntegerChannel", &["IntProperty"], 4),
    };
    let encode = |value: f64| (value as i32).to_le_bytes()[..size].to_vec();
    let (times, values): (Vec<_>, Vec<_>) = keys.iter().map(|&(time, value)| (tick(time), encode(value))).unzip();
    let mut fields = Body::new(file);
    fields.structs("Times", "FrameNumber", &times);
    fields.array("Values", 0, &types[..1], &values);
    if let Some(default) = default {
        fields.tag("DefaultValue", 0, types, &encode(default));
        fields.flag("bHasDefaultValue", true);
    }
    (type_name, fields.end())
}

fn events(file: &File, section: i32, keys: &[(f64, String)]) -> Vec<u8> {
    let (mut times, mut values) = (Vec::new(), Vec::new());
    for (time, function) in keys {
        let mut event = Body::new(file);
        if !function.is_empty() {
            let node = file.export(&native_class("BlueprintGraph", "K2Node_CustomEvent"), section, "Node");
            let mut body = Body::new(file);
            body.name("CustomFunctionName", function);
            event.name("CompiledFunctionName", "SequenceEvent__ENTRYPOINT");
            event.object("WeakEndpoint", body.save(node));
        }
        times.push(tick(*time));
        values.push(event.end());
    }
    let mut fields = Body::new(file);
    fields.structs("KeyTimes", "FrameNumber", &times);
    fields.structs("KeyValues", "MovieSceneEvent", &values);
    fields.end()
}

fn tick(time: f64) -> Vec<u8> {
    (time as i32).to_le_bytes().into()
}
