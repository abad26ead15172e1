//! JSON Schemas of blueprints and themes, made from the tables that the reader reads by.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use wbp_compiler::blueprint::ExtrapolationMode;
use wbp_compiler::read::vocabulary::{self, Key, Takes};
use wbp_model::{Kind, MAX_MAGNITUDE, Property, Setting, Shape, Time, Visibility};

pub fn blueprint() -> Value {
    let mut schema = document("wbp blueprint", &vocabulary::BLUEPRINT, true);
    schema["dependencies"] = json!({ "set": ["extends"] });
    schema["properties"]["state"]["items"]["dependencies"] = json!({ "of": ["when"] });
    schema["definitions"]["resting"] = only("resting", json!({ "const": true }), "The property's resting value.");
    schema
}

pub fn theme() -> Value {
    let mut schema = document("wbp theme", &vocabulary::THEME, false);
    let scalar = json!({ "type": ["boolean", "number", "string"] });
    let list = json!({ "type": "array", "items": or_token(scalar.clone()) });
    let entry = json!({ "anyOf": [scalar, list, reference("tokens")] });
    schema["definitions"]["tokens"] = json!({ "type": "object", "additionalProperties": entry });
    schema
}

/// A whole file. Its definition `named` is what may stand for a property's value.
fn document(title: &str, keys: &[Key], has_params: bool) -> Value {
    let mut schema = table(keys);
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!(title);
    let mut definitions: Map<_, _> =
        Property::BUILT_IN.iter().map(|property| (property.word().to_owned(), operand(property.shape()))).collect();
    let param = only("param", takes(Takes::Name), "The value of one of the blueprint's parameters.");
    let others = [
        ("number", within(-limit(), limit())),
        ("component", operand(Shape::Number)),
        ("token", only("token", takes(Takes::Name), "The value of one of the theme's tokens.")),
        ("named", if has_params { or_token(param) } else { reference("token") }),
    ];
    definitions.extend(others.map(|(name, schema)| (name.to_owned(), schema)));
    schema["definitions"] = definitions.into();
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
        Takes::Name | Takes::Reference(_) => json!({ "type": "string", "minLength": 1 }),
        Takes::String => json!({ "type": "string" }),
        Takes::Flag => json!({ "type": "boolean" }),
        Takes::Time => or_token(within(-Time::MAX_SECONDS, Time::MAX_SECONDS)),
        Takes::Length => or_token(within(0.0, Time::MAX_SECONDS)),
        Takes::Resolution => list(value(Shape::Whole(1)), 2, 2),
        Takes::Kind => words(Kind::ALL.iter().map(|kind| kind.name())),
        Takes::Extrapolation => words(ExtrapolationMode::NAMED.map(|(name, _)| name)),
        Takes::Ease => or_token(or_pattern(words(vocabulary::eases()), BEZIER)),
        Takes::Property => or_pattern(words(Property::BUILT_IN.iter().flat_map(paths)), CUSTOM),
        Takes::Slopes => one_or_each(reference("number")),
        Takes::Weights => one_or_each(within(0.0, limit())),
        Takes::Value | Takes::Default => json!({}),
        Takes::ParamType => words(wbp_model::ParamType::ALL.iter().map(|ty| ty.name())),
        Takes::Condition => words(wbp_model::Condition::ALL.iter().map(|condition| condition.name())),
        Takes::Transition => or_token(table(&vocabulary::TRANSITION)),
        Takes::Set(_) | Takes::Params | Takes::Arguments => json!({ "type": "object" }),
        Takes::Tokens => json!({ "allOf": [reference("tokens")] }),
        Takes::Styles => json!({ "type": "object", "additionalProperties": with_values(table(&[])) }),
        Takes::Neighbor => json!({ "anyOf": [self::takes(Takes::Name), { "const": false }] }),
        Takes::Texts => json!({ "type": "array", "items": value(Shape::Text) }),
        Takes::Table(keys) => table(keys),
        Takes::Tables(keys) => json!({ "type": "array", "items": table(keys) }),
        Takes::Widgets => json!({ "type": "array", "items": widget() }),
        Takes::Tracks => json!({ "type": "array", "items": track() }),
    }
}

const CUSTOM: &str = r"^custom\..";

const BEZIER: &str = r"^cubic-bezier\s*\((\s*[-+.\deE]+\s*,){3}\s*[-+.\deE]+\s*\)$";

fn widget() -> Value {
    let mut widget = with_values(table(&vocabulary::WIDGET));
    widget["dependencies"] = json!({ "set": ["blueprint"], "params": ["blueprint"], "class": ["kind"] });
    widget["oneOf"] = json!([{ "required": ["kind"] }, { "required": ["blueprint"] }]);
    widget
}

/// `table`, with a key for every property and setting.
fn with_values(mut table: Value) -> Value {
    let mut entries = Vec::new();
    for property in Property::BUILT_IN {
        let about = format!("The resting value of `{property}`.");
        entries.push((property.word().to_owned(), described(json!({ "allOf": [reference(property.word())] }), &about)));
        entries.extend(paths(property).skip(1).map(|path| (path, reference("component"))));
    }
    for setting in Setting::ALL {
        let about = setting.info().about;
        match entries.iter_mut().find(|(key, _)| key == setting.name()) {
            Some((_, property)) => property["description"] = json!(about),
            None => entries.push((setting.name().to_owned(), described(or_token(value(setting.shape())), about))),
        }
    }
    dotted(&entries).into_iter().for_each(|(key, schema)| table["properties"][key] = schema);
    let custom = json!({ "type": ["number", "boolean", "object"] });
    let customs = or_token(json!({ "type": "object", "additionalProperties": custom }));
    table["properties"]["custom"] = described(customs, "Numbers and flags of the game's own.");
    table["patternProperties"] = json!({ CUSTOM: custom });
    table
}

/// The `entries`, where each key with a dot may also be written as a table in a table.
fn dotted(entries: &[(String, Value)]) -> Map<String, Value> {
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for (key, schema) in entries {
        for (dot, _) in key.match_indices('.') {
            tables.entry(&key[..dot]).or_default().push((key[dot + 1..].to_owned(), schema.clone()));
        }
    }
    let mut keys: Map<_, _> = entries.iter().cloned().collect();
    for (key, inner) in tables {
        let table = json!({ "type": "object", "properties": dotted(&inner), "additionalProperties": false, "minProperties": 1 });
        let mut whole = keys.get(key).cloned().unwrap_or_else(|| reference("token"));
        let about = whole.as_object_mut().and_then(|whole| whole.remove("description"));
        let mut either = json!({ "anyOf": [whole, table] });
        about.into_iter().for_each(|about| either["description"] = about);
        keys.insert(key.to_owned(), either);
    }
    keys
}

/// What a key's value must be depends on its track's property.
fn track() -> Value {
    let rule = |property: Value, value: Value| {
        let keys = json!({ "items": { "properties": { "value": { "anyOf": [value, reference("resting")] } } } });
        json!({ "if": { "properties": { "property": property }, "required": ["property"] }, "then": { "properties": { "keys": keys } } })
    };
    let wholes =
        Property::BUILT_IN.iter().map(|property| rule(json!({ "const": property.word() }), reference(property.word())));
    let components =
        rule(words(Property::BUILT_IN.iter().flat_map(|property| paths(property).skip(1))), reference("component"));
    let custom = rule(json!({ "type": "string", "pattern": CUSTOM }), operand(Shape::NumberOrFlag));
    let mut track = table(&vocabulary::TRACK);
    track["allOf"] = wholes.chain([components, custom]).collect();
    track
}

/// A property's value, or what stands for it.
fn operand(shape: Shape) -> Value {
    json!({ "anyOf": [value(shape), reference("named")] })
}

/// The whole value of a property or setting.
fn value(shape: Shape) -> Value {
    let numbers = |least, most| list(or_token(reference("number")), least, most);
    match shape {
        Shape::Flag => takes(Takes::Flag),
        Shape::Number => reference("number"),
        Shape::Amount => within(0.0, limit()),
        Shape::Whole(least) => json!({ "type": "integer", "minimum": least, "maximum": i16::MAX }),
        Shape::NumberOrFlag => json!({ "type": ["number", "boolean"] }),
        Shape::Vector => numbers(2, 2),
        Shape::VectorOrNumber => json!({ "anyOf": [reference("number"), numbers(2, 2)] }),
        Shape::Cells => list(or_token(value(Shape::Whole(1))), 2, 2),
        Shape::Margins | Shape::Corners => {
            json!({ "anyOf": [value(Shape::Amount), list(or_token(value(Shape::Amount)), 4, 4)] })
        }
        Shape::Color => or_pattern(numbers(3, 4), "^#([0-9a-fA-F]{2}){3,4}$"),
        Shape::Sides => numbers(4, 4),
        Shape::SidesOrNumber => json!({ "anyOf": [reference("number"), numbers(4, 4)] }),
        Shape::Anchors => json!({ "anyOf": [numbers(2, 2), numbers(4, 4)] }),
        Shape::Amounts => json!({ "type": "array", "items": or_token(within(0.0, limit())) }),
        Shape::Visibility => words(Visibility::ALL.iter().map(|each| each.name())),
        Shape::Text => json!({ "anyOf": [{ "type": "string" }, text()] }),
        Shape::Word(choices) => words(choices),
        Shape::Integer => json!({ "type": "integer" }),
        Shape::Argument => json!({}),
        Shape::Path => takes(Takes::Name),
    }
}

fn text() -> Value {
    let mut text = table(&vocabulary::TEXT);
    for key in vocabulary::TEXT.iter().filter(|key| !matches!(key.takes, Takes::Arguments)) {
        text["properties"][key.name] = described(or_token(takes(key.takes)), key.about);
    }
    text["required"] = json!([]);
    text["anyOf"] = json!([{ "required": ["key"] }, { "required": ["default", "args"] }]);
    text
}

/// A table that has just this key.
fn only(key: &str, value: Value, about: &str) -> Value {
    json!({ "type": "object", "properties": { key: described(value, about) }, "required": [key], "additionalProperties": false })
}

fn or_token(schema: Value) -> Value {
    json!({ "anyOf": [schema, reference("token")] })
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
