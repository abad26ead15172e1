//! Finds the channels of a section by their types, so that any class of section can be read.

use super::error::{Result, UNEVEN};
use super::event::{self, Endpoints};
use super::field::Field;
use super::name::Name;
use super::tag::{Tag, Tags};
use super::{Channel, ChannelData, curve};

pub fn read_all(mut section: Tags, endpoints: &mut Endpoints) -> Result<Vec<Channel>> {
    let mut channels = Vec::new();
    while let Some(tag) = section.next()? {
        if !(tag.types[0].is("ArrayProperty") && tag.name.ends_with("AndCurves")) {
            channels.extend(read(tag, None, endpoints)?);
            continue;
        }
        // Each element is a material parameter: its name, and a channel for each component.
        for mut fields in Some(tag).structs()? {
            let [name, info] = { fields }.pick(["ParameterName", "ParameterInfo"])?;
            let [info_name] = info.pick(["Name"])?;
            let parameter = name.or(info_name).map(Tag::as_name).transpose()?.unwrap_or_default();
            while let Some(field) = fields.next()? {
                channels.extend(read(field, Some(parameter), endpoints)?);
            }
        }
    }
    Ok(channels)
}

/// Reads a field, if it is a channel.
fn read(tag: Tag, parameter: Option<Name>, endpoints: &mut Endpoints) -> Result<Option<Channel>> {
    let data = if tag.types[0].is("StructProperty") {
        read_struct(tag, endpoints)?
    } else if tag.types[0].is("ArrayProperty") {
        unsupported(tag.elements()?.struct_name)
    } else {
        None
    };
    tag.package.hold(parameter.map_or(0, |name| 2 * name.base.units()))?;
    Ok(data.map(|data| Channel {
        name: tag.name.decode(),
        index: tag.index,
        parameter: parameter.map(Name::decode),
        data,
    }))
}

fn read_struct(tag: Tag, endpoints: &mut Endpoints) -> Result<Option<ChannelData>> {
    let name = tag.types[1];
    Ok(Some(if name.is("MovieSceneFloatChannel") {
        ChannelData::Curve(curve::read(tag, false)?)
    } else if name.is("MovieSceneDoubleChannel") {
        ChannelData::Curve(curve::read(tag, true)?)
    } else if name.is("RichCurve") {
        ChannelData::Curve(curve::read_seconds(tag)?)
    } else if name.is_any(&STEPPED) {
        read_steps(tag)?
    } else if name.is("IntegralCurve") {
        read_steps_in_seconds(tag)?
    } else if name.is_any(&["MovieSceneEventChannel", "MovieSceneEventSectionData"]) {
        ChannelData::Events(event::read(tag, endpoints)?)
    } else {
        return Ok(unsupported(name));
    }))
}

const STEPPED: [&str; 3] = ["MovieSceneBoolChannel", "MovieSceneByteChannel", "MovieSceneIntegerChannel"];

/// Reports a struct that holds keys, so that they are not dropped in silence.
fn unsupported(name: Name) -> Option<ChannelData> {
    let has_keys = name.ends_with("Channel")
        || name.ends_with("Curve")
        || name.is_any(&["MovieSceneEvent", "MovieSceneActorReferenceData"]);
    has_keys.then(|| ChannelData::Unsupported { type_name: name.decode() })
}

fn read_steps(channel: Tag) -> Result<ChannelData> {
    let [times, values, default, has_default] =
        channel.fields()?.pick(["Times", "Values", "DefaultValue", "bHasDefaultValue"])?;
    let (times, values) = (times.numbers()?, values.numbers()?);
    if times.len() != values.len() {
        return Err(channel.value.corrupt(UNEVEN));
    }
    Ok(ChannelData::Steps {
        default: has_default.is_true().then_some(default.number_or(0.0)?),
        keys: times.into_iter().zip(values).collect(),
    })
}

fn read_steps_in_seconds(curve: Tag) -> Result<ChannelData> {
    let [stored, default] = curve.fields()?.pick(["Keys", "DefaultValue"])?;
    let mut keys = Vec::new();
    for mut key in stored.structs()? {
        let [time, value] = key.pick(["Time", "Value"])?;
        keys.push((time.number_or(0.0)?, value.number_or(0.0)?));
    }
    // The largest value stands for none.
    let none = f64::from(i32::MAX);
    Ok(ChannelData::Steps { default: Some(default.number_or(none)?).filter(|&d| d != none), keys })
}
