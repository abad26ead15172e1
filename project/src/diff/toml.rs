//! Flattens a TOML blueprint or a theme by its syntax, so that it needs no other file and no key is missed.

use std::collections::HashMap;

use toml_edit::{DocumentMut, Item as Entry, TableLike, Value as Toml};

use super::Part;
use super::renames::Renames;
use super::sheet::{Budget, CLASS, Clue, Item, Keys, PARENT, Sheet};
use super::value::{CompareBy, Value};
use crate::write_toml::string;

const PARTS: [(&str, Part); 4] =
    [("param", Part::Param), ("widget", Part::Widget), ("state", Part::State), ("animation", Part::Animation)];

/// The keys by which a state names a widget or an animation.
const STATE_MENTIONS: [&str; 4] = ["of", "enter", "loop", "exit"];

/// The keys of the tables that stand for a value by its name.
const REFERENCES: [&str; 2] = ["param", "token"];

/// Like the lists of parts, these mean the same whether they are empty or absent.
const STRUCTURAL: [(Part, &str); 2] = [(Part::Track, "keys"), (Part::Animation, "event")];

pub fn flatten(document: &DocumentMut, renames: &Renames) -> Option<Sheet> {
    let mut writer = Writer { renames, items: Vec::new(), keys: Keys::default(), budget: Budget::default() };
    let mut blueprint = Item::new(Part::Blueprint.key(""), Part::Blueprint, "");
    let (mut lists, mut named) = (Vec::new(), Vec::new());
    for (key, entry) in document.iter() {
        match (PARTS.iter().find(|(name, _)| *name == key), tables(entry), entry.as_table_like()) {
            (Some(&(_, part)), Some(tables), _) => lists.push((part, tables)),
            (.., Some(table)) if ["token", "style"].contains(&key) => named.push((key, table)),
            _ => writer.entry(&mut blueprint, key, entry),
        }
    }
    if !named.is_empty() {
        blueprint.place.part = Part::Theme;
    }
    writer.items.push(blueprint);
    for (key, table) in named {
        if key == "token" { writer.tokens("", table) } else { writer.styles(table) }
    }
    lists.sort_by_key(|(part, _)| *part);
    for (part, tables) in lists {
        writer.parts(part, &tables);
    }
    writer.budget.finish(writer.items)
}

struct Writer<'a> {
    renames: &'a Renames,
    items: Vec<Item>,
    keys: Keys,
    budget: Budget,
}

impl Writer<'_> {
    fn named(&mut self, part: Part, name: &str) -> Item {
        let mut item = Item::new(self.keys.unique(part.key(&self.renames.original(name))), part, name);
        item.add_name();
        item
    }

    fn tokens(&mut self, prefix: &str, table: &dyn TableLike) {
        for (key, entry) in table.iter() {
            if !self.budget.spend(4 * (prefix.len() + key.len())) {
                return;
            } else if let Some(inner) = members(entry) {
                self.tokens(&format!("{prefix}{key}."), inner);
            } else {
                let mut token = self.named(Part::Token, &format!("{prefix}{key}"));
                self.entry(&mut token, "value", entry);
                self.items.push(token);
            }
        }
    }

    fn styles(&mut self, table: &dyn TableLike) {
        for (name, entry) in table.iter() {
            let mut style = self.named(Part::Style, name);
            match entry.as_table_like() {
                Some(values) => values.iter().for_each(|(key, entry)| self.entry(&mut style, key, entry)),
                None => self.entry(&mut style, "(value)", entry),
            }
            self.items.push(style);
        }
    }

    fn parts(&mut self, part: Part, tables: &[&dyn TableLike]) {
        let mut children: HashMap<_, Vec<_>> = HashMap::new();
        for table in tables {
            children.entry(word(*table, "parent")).or_default().push(word(*table, "name").unwrap_or_default());
        }
        let mut last_child = HashMap::new();
        for &table in tables {
            let name = word(table, "name").unwrap_or_default();
            let mut item = self.named(part, name);
            let mut tracks = Vec::new();
            for (key, entry) in table.iter() {
                match (key, entry.as_str(), self::tables(entry)) {
                    ("name", Some(_), _) => {}
                    ("kind", Some(kind), _) => _ = item.add(CLASS, Value::plain(kind)),
                    ("parent", Some(parent), _) => _ = item.add(PARENT, self.renames.mention(parent)),
                    (_, Some(name), _) if part == Part::State && STATE_MENTIONS.contains(&key) => {
                        item.add(key, self.renames.mention(name));
                    }
                    ("track", _, Some(tables)) if part == Part::Animation => tracks = tables,
                    _ => self.entry(&mut item, key, entry),
                }
            }
            if let Some(after) = last_child.insert(word(table, "parent"), name).filter(|_| part == Part::Widget) {
                item.add("(after)", Value { shown: after.to_owned(), compare_by: CompareBy::Nothing });
            }
            if let Some(children) = children.remove(&Some(name)) {
                item.clues = vec![(Clue::Contents, children.join(" "))];
                item.add("(children)", self.renames.order(children.into_iter()));
            }
            let tracks: Vec<_> = tracks.into_iter().filter_map(|track| self.track(&item, track)).collect();
            if !tracks.is_empty() {
                let names: Vec<_> = tracks.iter().map(|track| &*track.place.name).collect();
                let order = CompareBy::Order(tracks.iter().map(|track| track.key.clone()).collect());
                item.clues = vec![(Clue::Contents, names.concat())];
                item.add("(tracks)", Value { shown: names.join(", "), compare_by: order });
            }
            self.items.push(item);
            self.items.extend(tracks);
        }
        let tops = self.renames.order(children.remove(&None).unwrap_or_default().into_iter());
        if part != Part::Param {
            self.items[0].add(&format!("({part:?}s)").to_lowercase(), tops);
        }
    }

    fn track(&mut self, animation: &Item, table: &dyn TableLike) -> Option<Item> {
        self.budget.spend(4 * animation.key.len()).then_some(())?;
        let (widget, property) = (word(table, "widget"), word(table, "property").unwrap_or_default());
        let name = |widget: Option<&str>| widget.map_or(property.to_owned(), |widget| format!("{widget}.{property}"));
        let key = format!("{} {}", animation.key, name(widget.map(|widget| self.renames.original(widget)).as_deref()));
        let mut track = Item::new(self.keys.unique(Part::Track.key(&key)), Part::Track, &name(widget));
        (track.owner, track.place.within) = (Some(animation.key.clone()), Some(animation.place.name.clone()));
        for (key, entry) in table.iter() {
            if !(["widget", "property"].contains(&key) && entry.is_str()) {
                self.entry(&mut track, key, entry);
            }
        }
        Some(track)
    }

    /// The parser limits how deeply tables nest.
    fn entry(&mut self, item: &mut Item, path: &str, entry: &Entry) {
        if !self.budget.spend(3 * path.len()) {
            return;
        }
        let is_structural = STRUCTURAL.contains(&(item.place.part, path));
        if let Some(table) = members(entry) {
            table.iter().for_each(|(key, entry)| self.entry(item, &format!("{path}.{key}"), entry));
        } else if let Some(tables) = tables(entry).filter(|tables| is_structural || !tables.is_empty()) {
            for (index, table) in tables.into_iter().enumerate() {
                let name = |renames: &Renames| match table.get("time") {
                    Some(time) if time.is_table_like() => format!("{path} at {}", text(time, renames)),
                    Some(time) => format!("{path} at {}s", text(time, renames)),
                    None => format!("{path}[{index}]"),
                };
                let unchanged = Renames::default();
                let (key, name) = (name(self.renames), name(&unchanged));
                if !self.budget.spend(3 * name.len()) {
                    return;
                }
                item.add_as(&key, &name, self.value(|renames| inline(table, "time", renames)));
            }
        } else {
            // The key of a state's value follows its widget's rename.
            let set = path.strip_prefix("set.").filter(|_| item.place.part == Part::State);
            let key =
                set.and_then(|set| set.split_once('.')).map(|(widget, rest)| (self.renames.original(widget), rest));
            let key = key.map_or(path.to_owned(), |(widget, rest)| format!("set.{widget}.{rest}"));
            item.add_as(&key, path, self.value(|renames| text(entry, renames)));
        }
    }

    /// A value that follows the rename of any parameter or token in it.
    fn value(&self, text: impl Fn(&Renames) -> String) -> Value {
        let shown = text(&Renames::default());
        // Inside a string, the quote would be escaped.
        match REFERENCES.iter().any(|key| shown.contains(&format!("{{ {key} = \""))) {
            true => Value { shown, compare_by: CompareBy::Mention(text(self.renames)) },
            false => Value::plain(shown),
        }
    }
}

/// The table that `entry` is, unless that is empty or stands for one value.
fn members(entry: &Entry) -> Option<&dyn TableLike> {
    entry.as_table_like().filter(|table| !table.is_empty() && reference(*table).is_none())
}

/// The key and the name in `{ param = "…" }` or `{ token = "…" }`.
fn reference(table: &dyn TableLike) -> Option<(&'static str, &str)> {
    REFERENCES.into_iter().filter(|_| table.len() == 1).find_map(|key| Some((key, word(table, key)?)))
}

/// The tables of a list, whether they have headers or are inline.
fn tables(entry: &Entry) -> Option<Vec<&dyn TableLike>> {
    match entry {
        Entry::ArrayOfTables(tables) => Some(tables.iter().map(|table| table as &dyn TableLike).collect()),
        _ => entry.as_array()?.iter().map(|value| Some(value.as_inline_table()? as &dyn TableLike)).collect(),
    }
}

fn word<'a>(table: &'a dyn TableLike, key: &str) -> Option<&'a str> {
    table.get(key)?.as_str()
}

/// One spelling for all the ways to write a value, with parameters and tokens as they were named before `renames`.
fn text(entry: &Entry, renames: &Renames) -> String {
    match entry {
        Entry::Value(value) => value_text(value, renames),
        Entry::Table(table) => inline(table, "", renames),
        _ => list(tables(entry).into_iter().flatten().map(|table| inline(table, "", renames))),
    }
}

fn value_text(value: &Toml, renames: &Renames) -> String {
    match value {
        Toml::String(text) => string(text.value()),
        Toml::Integer(number) => number.value().to_string(),
        Toml::Float(number) => (number.value() + 0.0).to_string(),
        Toml::Boolean(flag) => flag.value().to_string(),
        Toml::Datetime(time) => time.value().to_string(),
        Toml::Array(values) => list(values.iter().map(|value| value_text(value, renames))),
        Toml::InlineTable(table) => inline(table, "", renames),
    }
}

fn list(texts: impl Iterator<Item = String>) -> String {
    format!("[{}]", texts.collect::<Vec<_>>().join(", "))
}

fn inline(table: &dyn TableLike, omitted: &str, renames: &Renames) -> String {
    if let Some((key, name)) = reference(table) {
        return format!("{{ {key} = {} }}", string(&renames.original(name)));
    }
    let kept = table.iter().filter(|(key, _)| omitted.is_empty() || *key != omitted);
    let mut entries: Vec<_> = kept.map(|(key, entry)| format!("{key} = {}", text(entry, renames))).collect();
    entries.sort();
    format!("{{ {} }}", entries.join(", "))
}
