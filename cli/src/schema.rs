//! A JSON Schema of the blueprint format, made from the tables that the reader reads by.

use serde_json::{Map, Value, json};
use wbp_compiler::blueprint::ExtrapolationMode;
use wbp_compiler::read::vocabulary::{self, Key, Takes};
use wbp_model::{Kind, MAX_MAGNITUDE, Property, Setting, Shape, Time, Visibility};

pub fn schema() -> Value {
    let mut schema = table(&vocabulary::BLUEPRINT);
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["dependencies"] = json!({ "set": ["extends"] });
    schema["title"] = json!("wbp blueprint");
    let shapes = Property::BUILT_IN.iter().map(|property| (property.word().to_owned(), value(property.shape())));
    schema["definitions"] =
        shapes.chain([("number".to_owned(), within(-limit(), limit()))]).collect::<Map<_, _>>().into();
    schema
}

fn table(keys: &[Key]) -> Value {
    let entries = keys.iter().map(|key| (key.name.to_owned(), described(takes(key.takes), key.about)));
    let required: Vec<_> = keys.iter().filter(|key| key.is_required).map(|key| key.name).collect();
    json!({ "type": "object", "properties": entries.collect::<Map<_, _>>(), "required": required, "additionalProperties": false })
}

fn takes(takes: Takes) -> Value {
    let one_or_each = |number: Value| json!({ "anyOf": [number, list(number.clone(), 1, 4)] });
    match takes {
        Takes::Format => json!({ "const": vocabulary::FORMAT as u32 }),
        Takes::Name => json!({ "type": "string", "minLength": 1 }),
        Takes::String => json!({ "type": "string" }),
        Takes::Flag => json!({ "type": "boolean" }),
        Takes::Time => within(-Time::MAX_SECONDS, Time::MAX_SECONDS),
        Takes::Length => within(0.0, Time::MAX_SECONDS),
        Takes::Resolution => value(Shape::Cells),
        Takes::Kind => words(Kind::ALL.iter().map(|kind| kind.name())),
        Takes::Extrapolation => words(ExtrapolationMode::NAMED.map(|(name, _)| name)),
        Takes::Ease => {
            or_pattern(words(vocabulary::eases()), r"^cubic-bezier\s*\((\s*[-+.\deE]+\s*,){3}\s*[-+.\deE]+\s*\)$")
        }
        Takes::Property => or_pattern(words(Property::BUILT_IN.iter().flat_map(paths)), CUSTOM),
        Takes::Slopes => one_or_each(reference("number")),
        Takes::Weights => one_or_each(within(0.0, limit())),
        Takes::Value | Takes::Default => json!({}),
        Takes::ParamType => words(wbp_model::ParamType::ALL.iter().map(|ty| ty.name())),
        Takes::Condition => words(wbp_model::Condition::ALL.iter().map(|condition| condition.name())),
        Takes::Transition => table(&vocabulary::TRANSITION),
        Takes::Set | Takes::Params | Takes::Arguments | Takes::Tokens | Takes::Styles => json!({ "type": "object" }),
        Takes::Neighbor => json!({ "anyOf": [self::takes(Takes::Name), { "const": false }] }),
        Takes::Texts => json!({ "type": "array", "items": value(Shape::Text) }),
        Takes::Table(keys) => table(keys),
        Takes::Tables(keys) => json!({ "type": "array", "items": table(keys) }),
        Takes::Widgets => json!({ "type": "array", "items": widget() }),
        Takes::Tracks => json!({ "type": "array", "items": track() }),
    }
}

const CUSTOM: &str = r"^custom\..";

fn widget() -> Value {
    let mut widget = table(&vocabulary::WIDGET);
    let custom = json!({ "type": ["number", "boolean", "object"] });
    for property in Property::BUILT_IN {
        let components = property.shape().components().iter().map(|name| ((*name).to_owned(), reference("number")));
        let by_component = json!({ "type": "object", "properties": components.collect::<Map<_, _>>(), "additionalProperties": false, "minProperties": 1 });
        let whole = reference(property.word());
        let value = if property.shape().components().is_empty() {
            json!({ "allOf": [whole] })
        } else {
            json!({ "anyOf": [whole, by_component] })
        };
        widget["properties"][property.word()] = described(value, &format!("The resting value of `{property}`."));
        paths(property).skip(1).for_each(|path| widget["properties"][path] = reference("number"));
    }
    for setting in Setting::ALL {
        widget["properties"][setting.name()] = described(value(setting.shape()), setting.info().about);
    }
    widget["properties"]["custom"] =
        described(json!({ "type": "object", "additionalProperties": custom }), "Numbers and flags of the game's own.");
    widget["patternProperties"] = json!({ CUSTOM: custom });
    widget["dependencies"] = json!({ "set": ["blueprint"], "class": ["kind"] });
    widget["oneOf"] = json!([{ "required": ["kind"] }, { "required": ["blueprint"] }]);
    widget
}

/// What a key's value must be depends on its track's property.
fn track() -> Value {
    let rule = |property: Value, value: Value| {
        let keys = json!({ "items": { "properties": { "value": value } } });
        json!({ "if": { "properties": { "property": property }, "required": ["property"] }, "then": { "properties": { "keys": keys } } })
    };
    let wholes =
        Property::BUILT_IN.iter().map(|property| rule(json!({ "const": property.word() }), reference(property.word())));
    let components =
        rule(words(Property::BUILT_IN.iter().flat_map(|property| paths(property).skip(1))), reference("number"));
    let custom = rule(json!({ "type": "string", "pattern": CUSTOM }), value(Shape::NumberOrFlag));
    let mut track = table(&vocabulary::TRACK);
    track["allOf"] = wholes.chain([components, custom]).collect();
    track
}

/// The whole value of a property or setting.
fn value(shape: Shape) -> Value {
    let numbers = |least, most| list(reference("number"), least, most);
    match shape {
        Shape::Flag => takes(Takes::Flag),
        Shape::Number => reference("number"),
        Shape::Amount => within(0.0, limit()),
        Shape::Whole(least) => json!({ "type": "integer", "minimum": least, "maximum": i16::MAX }),
        Shape::NumberOrFlag => json!({ "type": ["number", "boolean"] }),
        Shape::Vector => numbers(2, 2),
        Shape::VectorOrNumber => json!({ "anyOf": [reference("number"), numbers(2, 2)] }),
        Shape::Cells => list(value(Shape::Whole(1)), 2, 2),
        Shape::Margins | Shape::Corners => json!({ "anyOf": [value(Shape::Amount), list(value(Shape::Amount), 4, 4)] }),
        Shape::Color => or_pattern(numbers(3, 4), "^#([0-9a-fA-F]{2}){3,4}$"),
        Shape::Sides => numbers(4, 4),
        Shape::SidesOrNumber => json!({ "anyOf": [reference("number"), numbers(4, 4)] }),
        Shape::Anchors => json!({ "anyOf": [numbers(2, 2), numbers(4, 4)] }),
        Shape::Amounts => json!({ "type": "array", "items": within(0.0, limit()) }),
        Shape::Visibility => words(Visibility::ALL.iter().map(|each| each.name())),
        Shape::Text => json!({ "anyOf": [{ "type": "string" }, table(&vocabulary::TEXT)] }),
        Shape::Word(choices) => words(choices),
        Shape::Integer => json!({ "type": "integer" }),
        Shape::Argument => json!({}),
        Shape::Path => takes(Takes::Name),
    }
}

/// The property's name, then those of its components.
fn paths(property: &Property) -> impl Iterator<Item = String> {
    let components = (0..property.shape().components().len() as u8).map(Some);
    [None].into_iter().chain(components).map(|component| property.path(component))
}

fn limit() -> f64 {
    MAX_MAGNITUDE.into()
}

fn within(least: f64, most: f64) -> Value {
    json!({ "type": "number", "minimum": least, "maximum": most })
}

fn list(items: Value, least: usize, most: usize) -> Value {
    json!({ "type": "array", "items": items, "minItems": least, "maxItems": most })
}

fn words(words: impl IntoIterator<Item: ToString>) -> Value {
    json!({ "enum": words.into_iter().map(|word| word.to_string()).collect::<Vec<_>>() })
}

fn or_pattern(schema: Value, pattern: &str) -> Value {
    json!({ "anyOf": [schema, { "type": "string", "pattern": pattern }] })
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn described(mut schema: Value, about: &str) -> Value {
    schema["description"] = json!(about);
    schema
}
