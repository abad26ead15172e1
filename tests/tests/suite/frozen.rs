//! Files of released formats, which must open as they did. `tests/frozen/README.md` has the rules.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wbp::host::{self, Condition, ParamType};
use wbp::{Anim, AnyInstance, Class, Event, Instance, List, Play, Property, Theme, Value, Widget};
use wbp_compiler::read::vocabulary::{BLUEPRINT, NAVIGATION, PARAM, SCREEN, STATE, TEXT, THEME, TRANSITION, WIDGET};
use wbp_model::{Easing, Kind, Setting, SettingValue, Shape, Style};

fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "frozen", "format-1", name].iter().collect()
}

fn read(name: &str) -> String {
    fs::read_to_string(path(name)).expect(name)
}

fn bytes(name: &str) -> Vec<u8> {
    read(name).split_whitespace().map(|hex| u8::from_str_radix(hex, 16).expect("a byte")).collect()
}

fn blueprints() -> Vec<String> {
    let names =
        fs::read_dir(path("")).expect("the folder").flatten().map(|file| file.file_name().display().to_string());
    names.filter(|name| name.ends_with(".wbp.toml")).collect()
}

#[test]
fn every_blueprint_compiles_and_plays_as_it_did() {
    let mut written = Vec::new();
    for name in blueprints() {
        let (now, record) = (account(&Class::load(path(&name)).unwrap()), name.replace(".wbp.toml", ".txt"));
        if !path(&record).exists() {
            fs::write(path(&record), &now).unwrap();
            written.push(record.clone());
        }
        let then = read(&record);
        assert_eq!(now.lines().count(), then.lines().count(), "{name} is now\n{now}");
        for (now, then) in now.lines().zip(then.lines()) {
            assert!(agree(now, then), "{name}:\nwas {then}\nnow {now}");
        }
    }
    assert!(written.is_empty(), "read and commit {written:?}");
}

#[test]
fn every_word_of_the_format_is_in_a_frozen_file() {
    // The records spell out the properties that a blueprint writes as one table.
    let with_record = |name: &String| read(name) + &read(&name.replace(".wbp.toml", ".txt"));
    let text =
        (blueprints().iter().map(with_record).collect::<String>() + &read("other.theme.toml")).replace('\n', " ");
    let mut words: Vec<_> = Property::BUILT_IN.iter().map(|property| format!(" {property}")).collect();
    words.extend(Setting::ALL.iter().map(|setting| format!("{} = ", setting.name())));
    for setting in Setting::ALL {
        let choices = if let Shape::Word(choices) = setting.shape() { choices } else { &[] };
        words.extend(choices.iter().map(|choice| format!("{} = \"{choice}\"", setting.name())));
    }
    words.extend(Kind::ALL.iter().map(|kind| format!("kind = \"{}\"", kind.name())));
    words.extend(Easing::all().map(|easing| format!("ease = \"{easing}\"")));
    words.extend(ParamType::ALL.iter().map(|ty| format!("type = \"{}\"", ty.name())));
    words.extend(Condition::ALL.iter().map(|condition| format!("when = \"{}\"", condition.name())));
    let tables: [&[_]; 9] = [&BLUEPRINT, &SCREEN, &THEME, &WIDGET, &NAVIGATION, &PARAM, &STATE, &TRANSITION, &TEXT];
    let is_header = |key: &str| text.contains(&format!("[[{key}]]"));
    words.extend(tables.concat().iter().filter(|key| !is_header(key.name)).map(|key| format!("{} = ", key.name)));
    words.retain(|word| !text.contains(word));
    assert!(words.is_empty(), "freeze a new file that has {words:?}");
}

#[derive(Widget, Debug, Default, PartialEq)]
#[widget(blueprint = "frozen/format-1/button.wbp.toml", serde)]
#[serde(rename_all = "camelCase")]
struct Options {
    #[bind_widget_anim]
    #[widget(transient)]
    hover: Anim,
    #[widget(rep_skip)]
    master_volume: f32,
    name: String,
    slots: Vec<Option<u8>>,
    mode: Mode,
    #[widget(transient)]
    selected: u16,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
enum Mode {
    #[default]
    Easy,
    Hard {
        lives: u8,
    },
}

#[test]
fn saved_and_replicated_states_apply_and_are_written_as_they_were() {
    let (saved, replicated) = (bytes("saved.postcard.txt"), bytes("replicated.postcard.txt"));
    let (mut json, mut binary) = (Instance::<Options>::default(), Instance::<Options>::default());
    let whole = |master_volume, selected| {
        let (name, slots, mode) = ("Zoë".into(), vec![Some(3), None], Mode::Hard { lives: 2 });
        Options { hover: Instance::<Options>::default().hover, master_volume, name, slots, mode, selected }
    };

    json.apply_saved(&mut serde_json::Deserializer::from_str(&read("saved.json"))).unwrap();
    binary.apply_replicated(&mut postcard::Deserializer::from_bytes(&replicated)).unwrap();
    assert_eq!((&*json, &*binary), (&whole(0.5, 0), &whole(0.0, 300)));
    json.apply_replicated(&mut serde_json::Deserializer::from_str(&read("replicated.json"))).unwrap();
    binary.apply_saved(&mut postcard::Deserializer::from_bytes(&saved)).unwrap();
    assert_eq!((&*json, &*binary), (&whole(0.5, 300), &whole(0.5, 300)));

    assert_eq!(serde_json::to_string(&json.saved()).unwrap(), read("saved.json").trim());
    assert_eq!(serde_json::to_string(&json.replicated()).unwrap(), read("replicated.json").trim());
    assert_eq!(postcard::to_allocvec(&json.saved()).unwrap(), saved);
    assert_eq!(postcard::to_allocvec(&json.replicated()).unwrap(), replicated);
}

#[derive(Widget, Default)]
#[widget(blueprint = "frozen/format-1/window.wbp.toml")]
struct Row {}

#[derive(Widget, Default)]
#[widget(blueprint = "frozen/format-1/views.wbp.toml", themes("frozen/format-1/other.theme.toml"), serde)]
struct Inputs {
    #[bind_param]
    level: f32,
    #[bind_param]
    count: i64,
    #[bind_param_optional]
    shown: bool,
    #[bind_param]
    player: String,
    #[bind_param]
    #[widget(rep_skip)]
    tint: [f32; 4],
    #[bind_param]
    #[widget(transient)]
    shift: [f32; 2],
    #[bind_param]
    icon: Option<String>,
    #[bind_state]
    alert: bool,
    #[bind_list]
    rows: List<Row>,
}

#[test]
fn views_of_parameters_and_states_apply_and_are_written_as_they_were() {
    let [saved, replicated] = ["saved", "replicated"].map(|view| read(&format!("inputs.{view}.json")));
    let postcards = ["saved", "replicated"].map(|view| bytes(&format!("inputs.{view}.postcard.txt")));
    let (mut json, mut binary) = (Instance::<Inputs>::default(), Instance::<Inputs>::default());
    json.rows.sync(0..2, |key| *key, |_, _| {});
    json.apply_saved(&mut serde_json::Deserializer::from_str(&saved)).unwrap();
    json.apply_replicated(&mut serde_json::Deserializer::from_str(&replicated)).unwrap();
    binary.apply_saved(&mut postcard::Deserializer::from_bytes(&postcards[0])).unwrap();
    binary.apply_replicated(&mut postcard::Deserializer::from_bytes(&postcards[1])).unwrap();
    assert_eq!(json.rows.len(), 2);

    for mut instance in [json, binary] {
        instance.tick(Duration::ZERO);
        let given = host::params(instance.class()).filter_map(|(name, _)| host::param(&instance, name).cloned());
        let (tint, shift) = ([1.0, 0.5, 0.0, 1.0].into(), [3.0, -4.0].into());
        let expected =
            [0.25.into(), Value::Integer(-9_000_000_000), true.into(), "Zoë".into(), tint, shift, "icon.png".into()];
        assert_eq!(Vec::from_iter(given), expected);
        assert!(host::is_active(&instance, "Alert"));
        assert_eq!(serde_json::to_string(&instance.saved()).unwrap(), saved.trim());
        assert_eq!(serde_json::to_string(&instance.replicated()).unwrap(), replicated.trim());
        assert_eq!(postcard::to_allocvec(&instance.saved()).unwrap(), postcards[0]);
        assert_eq!(postcard::to_allocvec(&instance.replicated()).unwrap(), postcards[1]);
    }
}

#[test]
fn another_theme_applies_as_it_did() {
    let mut instance = Instance::<Inputs>::default();
    Theme::load(path("other.theme.toml")).unwrap().apply(&mut instance).unwrap();
    let get = |widget, property| instance.get(instance.class().widget(widget).unwrap(), property).unwrap();
    assert_eq!(get("Panel", Property::Padding), [2.0, 0.0, 2.0, 0.0].into());
    assert_eq!(get("Label", Property::Color), [0.0, 0.0, 1.0, 1.0].into());
    assert_eq!(get("Label", Property::TextShadowOffset), [1.0, 1.0].into());
}

#[derive(Widget, Default)]
#[widget(blueprint = "frozen/format-1/controls.wbp.toml", actions = FormAction)]
struct Form {}

#[test]
fn actions_keep_their_names_and_what_they_carry() {
    let mut form = Instance::new(Form {});
    for (widget, value, expected) in [
        ("Volume", Some(6.0.into()), FormAction::Volume(6.0)),
        ("Easy", Some(true.into()), FormAction::Level(FormLevel::Easy)),
        ("Quality", Some(1.into()), FormAction::Quality(FormQuality::High)),
        ("Name", Some("Zoë".into()), FormAction::Name("Zoë".to_owned())),
        ("Back", None, FormAction::Back),
    ] {
        let widget = form.class().widget(widget).unwrap();
        assert_eq!(host::operate(&mut form, &[], widget, value).unwrap().action::<Form>(), Some(expected));
    }
}

/// Whether two lines have the same words, and numbers that differ no more than rounding may make them.
fn agree(a: &str, b: &str) -> bool {
    let alike = |(a, b): (&str, &str)| {
        a == b || a.parse().ok().zip(b.parse().ok()).is_some_and(|(a, b): (f32, f32)| (a - b).abs() < 1e-3)
    };
    a.split(' ').count() == b.split(' ').count() && a.split(' ').zip(b.split(' ')).all(alike)
}

/// All that a class means, in words that no internal name is part of.
fn account(class: &Class) -> String {
    let mut text = String::new();
    tree(&Instance::with_class((), class).expect("it binds"), "", &mut text);
    let resolution = wbp::__private::model(class).resolution;
    resolution.inspect(|[width, height]| _ = writeln!(text, "resolution {width} {height}"));
    let screen = wbp::host::screen(class);
    for (key, play) in [("enters", screen.enter), ("leaves", screen.exit)] {
        let played = class.variables().filter(|variable| play.iter().any(|(anim, _)| *anim == variable.anim()));
        played.for_each(|variable| _ = writeln!(text, "{key} with {}", variable.name()));
    }
    for (key, widget) in [("focus", screen.focus), ("back", screen.back)] {
        widget.and_then(|widget| class.widget_name(widget)).inspect(|name| _ = writeln!(text, "{key} {name}"));
    }
    text += if screen.is_modal { "modal\n" } else { "" };
    for variable in class.variables() {
        let mut instance = Instance::with_class((), class).expect("it binds");
        _ = write!(text, "animation {} labelled {}", variable.name(), variable.display_name());
        let Ok(length) = instance.play(variable.anim(), Play::once()).and(instance.length(variable.anim())) else {
            text += " cannot play\n";
            continue;
        };
        _ = writeln!(text, " lasts {}", length.as_secs_f32());
        fifths(&mut instance, length, &mut text);
    }
    for (name, ty) in host::params(class) {
        let mut instance = Instance::with_class((), class).expect("it binds");
        let default = spelt(host::param(&instance, name).expect("its own"));
        _ = writeln!(text, "parameter {name} is {} and starts as {default}", ty.name());
        host::set_param(&mut instance, name, other_value(ty)).expect("it fits");
        fifths(&mut instance, Duration::from_secs(1), &mut text);
    }
    for name in host::states(class) {
        let mut instance = Instance::with_class((), class).expect("it binds");
        for (on, word) in [(true, "on"), (false, "off")] {
            _ = writeln!(text, "state {name} turns {word}");
            host::set_state(&mut instance, name, on).expect("its own");
            fifths(&mut instance, Duration::from_secs(1), &mut text);
        }
    }
    for (widget, condition) in host::conditions(class) {
        let mut instance = Instance::with_class((), class).expect("it binds");
        host::set_condition(&mut instance, widget, condition, true).expect("its own");
        for state in host::states(class).filter(|state| host::is_active(&instance, state)) {
            let widget = class.widget_name(widget).unwrap_or("itself");
            _ = writeln!(text, "{widget} {} makes {state} active", condition.name());
        }
    }
    text
}

/// What changes and fires in each fifth of a time.
fn fifths(instance: &mut Instance<()>, time: Duration, text: &mut String) {
    for fifth in 1..=5 {
        instance.tick(time / 5);
        let name = |widget| instance.class().widget_name(widget).unwrap_or("itself");
        let changes = instance
            .changes()
            .map(|each| format!("{} {} {}", name(each.widget()), each.property(), spelt(&each.value())));
        let mut lines: Vec<_> = changes.collect();
        lines.sort();
        for event in instance.drain_events() {
            lines.extend(if let Event::Named(_, name) = event {
                Some(format!("event {}", name.as_str()))
            } else {
                None
            });
        }
        lines.iter().for_each(|line| _ = writeln!(text, "  {fifth}/5 {line}"));
    }
}

fn other_value(ty: ParamType) -> Value {
    match ty {
        ParamType::Flag => true.into(),
        ParamType::Text | ParamType::Image => "other".into(),
        ParamType::Color => [0.25; 4].into(),
        ParamType::Vector => [10.0, 20.0].into(),
        _ => 13.into(),
    }
}

fn tree(instance: &AnyInstance, indent: &str, text: &mut String) {
    let widgets = &wbp::__private::model(instance.class()).widgets;
    for (handle, widget) in instance.class().widgets().zip(widgets) {
        let parent = widget.parent.map_or("nothing", |parent| &widgets[parent.0 as usize].name);
        _ = writeln!(
            text,
            "{indent}widget {} is {} ({}) in {parent}",
            widget.name,
            widget.ty.name(),
            widget.ty.kind.name()
        );
        let set = instance
            .properties(handle)
            .expect("its own")
            .into_iter()
            .filter(|(property, value)| *value != property.initial() && !is_listed_as_setting(property));
        let mut lines: Vec<_> = set.map(|(property, value)| format!("{property} {}", spelt(&value))).collect();
        lines.extend(settings(&widget.style));
        lines.extend(widget.interaction.iter().flat_map(|interaction| input(interaction, widgets)));
        if let (Kind::RichTextBlock, Ok(Value::Text(rich))) = (widget.ty.kind, instance.get(handle, Property::Text)) {
            lines.extend(host::spans(instance.class(), &rich, |_, _| None).iter().enumerate().map(span));
        }
        lines.extend(widget.slot.iter().map(|slot| format!("fills {slot}")));
        let inside =
            Style { named: None, assignments: widget.overrides.iter().map(|it| it.assignment.clone()).collect() };
        lines.extend(settings(&inside).map(|line| format!("inside, {line}")));
        lines.sort();
        lines.iter().for_each(|line| _ = writeln!(text, "{indent}  {line}"));
        if let Ok(nested) = instance.child_ref(handle) {
            tree(nested, &format!("{indent}  "), text);
        }
    }
}

/// What a widget's keys say of input, other than its properties and settings.
fn input(interaction: &wbp_model::Interaction, widgets: &[wbp_model::Widget]) -> Vec<String> {
    let name = |index: &wbp_model::WidgetIndex| &widgets[index.0 as usize].name;
    let ways = ["left", "up", "right", "down"].into_iter().zip(&interaction.neighbors);
    let ways = ways.filter_map(|(direction, way)| match way {
        wbp_model::Way::Automatic => None,
        wbp_model::Way::Stop => Some(format!("{direction} stops")),
        wbp_model::Way::To(index) => Some(format!("{direction} to {}", name(index))),
    });
    let options = interaction.options.iter().map(|option| spelt(&option.clone().into()));
    let options = options.chain(interaction.members.iter().map(|index| name(index).clone()));
    let options = options.enumerate().map(|(index, option)| format!("option {index} {option}"));
    ways.chain(options).chain(interaction.entry.map(|_| "has an entry".to_owned())).collect()
}

fn span((index, span): (usize, &host::Span)) -> String {
    let color = span.color().map(|color| spelt(&color.into()));
    let font = span.settings().text(Setting::Font).map(str::to_owned);
    let size = span.settings().number(Setting::FontSize).map(|size| size.to_string());
    let [color, font, size] = [color, font, size].map(|each| each.unwrap_or_else(|| "unchanged".to_owned()));
    format!("span {index} \"{}\" color {color} font {font} size {size}", span.text())
}

fn is_listed_as_setting(property: &wbp::Property) -> bool {
    wbp::host::Setting::ALL.iter().any(|setting| setting.property().as_ref() == Some(property))
}

fn settings(style: &Style) -> impl Iterator<Item = String> {
    style.settings().map(|(setting, value)| match value {
        SettingValue::Flag(flag) => format!("{} {flag}", setting.name()),
        SettingValue::Number(number) => format!("{} {number}", setting.name()),
        SettingValue::Numbers(numbers) => format!("{} {numbers:?}", setting.name()),
        SettingValue::Text(text) => format!("{} {text}", setting.name()),
    })
}

fn spelt(value: &Value) -> String {
    match value {
        Value::Flag(flag) => flag.to_string(),
        Value::Integer(whole) => whole.to_string(),
        Value::Visibility(visibility) => visibility.name().to_owned(),
        Value::Text(text) => format!("{} by key {}", text.as_str(), text.key().unwrap_or("none")),
        _ => value.numbers().iter().map(|number| format!("{number:.4}")).collect::<Vec<_>>().join(" "),
    }
}
