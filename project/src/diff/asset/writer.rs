//! Writes objects and values of any kind as fields.

use wbp_unreal::asset::dump::{Data, Dump, Fields};
use wbp_unreal::asset::{Curve, TimeBase};

use super::lookup::nodes;
use super::{ignored, text};
use crate::diff::Part;
use crate::diff::renames::Renames;
use crate::diff::sheet::{Budget, CLASS, Item, Keys};
use crate::diff::value::{CompareBy, Value};

/// Objects are written into each other, and named by their owners, no deeper than this.
const DEEPEST_OBJECT: usize = 8;

/// The fields that hold the name of a widget, an animation, a variable or a function.
const MENTIONS: [&str; 7] = [
    "MemberName",
    "MemberScope",
    "FunctionName",
    "ComponentPropertyName",
    "AnimationPropertyName",
    "SelectedFunctionName",
    "WidgetToFocus",
];

/// The fields that tell the structs of a list apart.
const ELEMENT_NAMES: [&str; 7] =
    ["BindingId", "VarName", "PropertyName", "ParameterName", "ViewModelName", "DataKey", "Name"];

pub struct Writer<'a> {
    pub dump: &'a Dump,
    pub renames: &'a Renames,
    pub items: Vec<Item>,
    pub budget: Budget,
    /// Of the animation that is being written.
    pub ticks_per_second: f64,
    /// Each object that is a part, or has been written into one.
    is_taken: Vec<bool>,
    is_node: Vec<bool>,
    /// What a reference to an object is written as, if not as its path.
    references: Vec<Option<Value>>,
    keys: Keys,
    depth: usize,
}

impl<'a> Writer<'a> {
    pub fn new(dump: &'a Dump, renames: &'a Renames) -> Self {
        let is_taken = dump.objects.iter().map(|object| object.is_generated).collect();
        let is_node = nodes(dump);
        let (items, budget, keys, depth) = Default::default();
        let (references, ticks_per_second) = (vec![None; dump.objects.len()], TimeBase::DEFAULT_TICKS);
        let mut writer =
            Self { dump, renames, items, budget, ticks_per_second, is_taken, is_node, references, keys, depth };
        for object in [Some(dump.blueprint), dump.class, dump.defaults].into_iter().flatten() {
            writer.claim(object, Value::plain("self"));
        }
        writer
    }

    pub fn is_free(&self, object: usize) -> bool {
        !self.is_taken[object] && !self.budget.is_spent()
    }

    /// Keeps an object from being written into another, and says whether it was free.
    pub fn take(&mut self, object: usize) -> bool {
        !std::mem::replace(&mut self.is_taken[object], true)
    }

    /// The same for an object that others refer to as `reference`.
    pub fn claim(&mut self, object: usize, reference: Value) {
        (self.is_taken[object], self.references[object]) = (true, Some(reference));
    }

    /// The same for one that they refer to by its name.
    pub fn claim_by_name(&mut self, object: usize) {
        self.claim(object, self.renames.mention(&self.dump.objects[object].name));
    }

    pub fn key(&mut self, part: Part, identity: &str) -> String {
        self.budget.spend(4 * identity.len());
        self.keys.unique(part.key(identity))
    }

    pub fn item(&mut self, part: Part, identity: &str, name: &str) -> Item {
        Item::new(self.key(part, identity), part, name)
    }

    /// A part that is known by its name, and can be renamed.
    pub fn named_item(&mut self, part: Part, name: &str) -> Item {
        let mut item = self.item(part, &self.renames.original(name), name);
        item.add_name();
        item
    }

    /// An object's name after those of its owners, which are as they were before any rename.
    pub fn path(&mut self, object: usize) -> String {
        let objects = &self.dump.objects;
        let owners = std::iter::successors(Some(object), |&each| objects[each].outer).take(DEEPEST_OBJECT);
        let is_own = |each: &usize| ![Some(self.dump.blueprint), self.dump.class].contains(&Some(*each));
        let mut names: Vec<_> = owners.filter(is_own).map(|each| self.renames.original(&objects[each].name)).collect();
        names.reverse();
        let path = names.join(".");
        if self.budget.spend(path.len()) { path } else { String::new() }
    }

    /// Writes an object's class and fields, but for those that its part has dealt with.
    pub fn object(&mut self, item: &mut Item, object: usize, omitted: &[&str]) {
        self.take(object);
        self.data(item, CLASS, &self.dump.objects[object].class);
        self.properties(item, "", object, omitted);
    }

    /// Writes an object's fields under `path`, but for those that are no part of what an author made.
    pub fn properties(&mut self, item: &mut Item, path: &str, object: usize, omitted: &[&str]) {
        let ignored = if self.is_node[object] { ignored::NODE.to_vec() } else { ignored::in_object(self.dump, object) };
        let fields = self.dump.objects[object].fields.iter().filter(|(name, _)| !ignored.contains(&&**name));
        self.fields(item, path, fields, omitted);
    }

    /// Writes fields under `path`.
    pub fn fields(
        &mut self,
        item: &mut Item,
        path: &str,
        fields: impl IntoIterator<Item = &'a (String, Data)>,
        omitted: &[&str],
    ) {
        for (name, data) in fields {
            // What is not understood has not been dealt with.
            let is_omitted = omitted.contains(&&**name) && !matches!(data, Data::Undecoded(_));
            if !is_omitted {
                self.field(item, path, name, data);
            }
        }
    }

    pub fn field(&mut self, item: &mut Item, path: &str, name: &str, data: &'a Data) {
        let whole = if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") };
        match data {
            Data::Name(word) | Data::String(word) if MENTIONS.contains(&name) && !word.is_empty() => {
                self.add(item, &whole, self.renames.mention(word));
            }
            Data::Guid(guid) if name == "MemberGuid" => {
                let known =
                    (*guid != [0; 16]).then(|| Value { shown: text::guid(guid), compare_by: CompareBy::WhereKnown });
                known.into_iter().for_each(|guid| self.add(item, &whole, guid));
            }
            _ => self.data(item, &whole, data),
        }
    }

    pub fn data(&mut self, item: &mut Item, path: &str, data: &'a Data) {
        if !self.budget.spend(path.len()) {
            return;
        }
        match data {
            &Data::Own(object) if self.is_free(object) && self.depth < DEEPEST_OBJECT => {
                self.inner(item, path, object, &[]);
            }
            // An element is there even if it has nothing but defaults.
            Data::Struct(fields) if fields.is_empty() && path.ends_with(']') => {
                self.add(item, path, Value::plain("{}"))
            }
            Data::Struct(fields) => self.structure(item, path, data, fields),
            Data::List(elements) => self.list(item, path, elements),
            Data::Map(entries) if entries.is_empty() => self.add(item, path, Value::plain("[]")),
            Data::Map(entries) => {
                for (index, (key, value)) in entries.iter().enumerate() {
                    let name = self.simple(key).filter(|key| !matches!(key.compare_by, CompareBy::Undecoded(_)));
                    if name.is_none() {
                        self.data(item, &format!("{path}[{index}].Key"), key);
                    }
                    self.data(item, &format!("{path}[{}]", name.map_or(index.to_string(), |it| it.in_full())), value);
                }
            }
            Data::Range(range) => self.add(item, path, Value::plain(text::range(range, self.ticks_per_second))),
            Data::Channel(curve) => self.curve(item, path, curve, Some(self.ticks_per_second)),
            Data::Curve(curve) => self.curve(item, path, curve, None),
            _ => self.simple(data).into_iter().for_each(|value| self.add(item, path, value)),
        }
    }

    /// Writes an object into a part, under `path`.
    pub fn inner(&mut self, item: &mut Item, path: &str, object: usize, omitted: &[&str]) {
        let (stored, start) = (&self.dump.objects[object], item.fields.len());
        self.claim(object, Value::plain(path));
        self.depth += 1;
        self.data(item, path, &stored.class);
        item.fields[start..].iter_mut().for_each(|class| class.is_obvious = true);
        self.properties(item, path, object, omitted);
        self.depth -= 1;
    }

    /// A value that takes one field.
    pub fn simple(&mut self, data: &Data) -> Option<Value> {
        let value = match data.own() {
            Some(object) => self.references[object].clone().unwrap_or_else(|| Value::plain(self.path(object))),
            None => text::scalar(data)?,
        };
        self.budget.spend(value.shown.len()).then_some(value)
    }

    pub fn add(&mut self, item: &mut Item, name: &str, value: Value) {
        if self.budget.spend(3 * name.len() + 2 * value.shown.len()) {
            item.add(name, value);
        }
    }

    /// The order of the objects in a list, each of which is a part.
    pub fn order(&mut self, objects: impl Iterator<Item = usize>) -> Value {
        let names = objects.map(|object| &*self.dump.objects[object].name);
        self.renames.order(names.take_while(|name| self.budget.spend(2 * name.len())))
    }

    fn structure(&mut self, item: &mut Item, path: &str, data: &'a Data, fields: &'a Fields) {
        let mut keyed: &[&str] = &[];
        for names in &[["Times", "Values"], ["KeyTimes", "KeyValues"]] {
            let [times, values] = names.map(|name| data.get(name).map_or(&[][..], Data::elements));
            let ticks = times.iter().map(|time| if let Data::Integer(tick) = time { Some(*tick as f64) } else { None });
            let is_channel = keyed.is_empty() && !times.is_empty() && times.len() == values.len();
            if let Some(ticks) = ticks.collect::<Option<Vec<_>>>().filter(|_| is_channel) {
                keyed = names;
                for (tick, value) in ticks.into_iter().zip(values) {
                    self.data(item, &format!("{path} at {}", text::seconds(tick, self.ticks_per_second)), value);
                }
            }
        }
        for (name, data) in fields.iter().filter(|(name, _)| !keyed.contains(&&**name)) {
            if !ignored::in_struct(path, name) {
                self.field(item, path, name, data);
            }
        }
    }

    /// A list of plain values takes one field, so that an insertion is one change.
    fn list(&mut self, item: &mut Item, path: &str, elements: &'a [Data]) {
        let plain = elements.iter().map(|element| {
            let is_inner = element.own().is_some_and(|object| self.is_free(object));
            self.simple(element).filter(|value| !is_inner && !matches!(value.compare_by, CompareBy::Undecoded(_)))
        });
        match plain.map(|value| Some(value?.in_full())).collect::<Option<Vec<_>>>() {
            Some(values) => self.add(item, path, Value::plain(format!("[{}]", values.join(", ")))),
            None => self.elements(item, path, elements),
        }
    }

    /// Structs are known by their names if they have any, so that an insertion does not change those after it.
    fn elements(&mut self, item: &mut Item, path: &str, elements: &'a [Data]) {
        let name = |element: &Data| match ELEMENT_NAMES.iter().find_map(|field| element.get(field))? {
            Data::Guid(guid) => Some(text::guid(guid).chars().take(8).collect()),
            name => name.word().map(str::to_owned),
        };
        let names: Option<Vec<String>> = elements.iter().map(name).collect();
        if let Some(names) = &names {
            self.add(item, &format!("order of {path}"), self.renames.order(names.iter().map(String::as_str)));
        }
        let mut keys = Keys::default();
        for (index, element) in elements.iter().enumerate() {
            let name = names.as_ref().map_or(index.to_string(), |names| keys.unique(names[index].clone()));
            self.data(item, &format!("{path}[{name}]"), element);
        }
    }

    fn curve(&mut self, item: &mut Item, path: &str, curve: &Curve, ticks_per_second: Option<f64>) {
        let default = curve.default.map(|default| Value::plain(text::real(default)));
        let settings = [
            ("default", default),
            ("before", text::extrapolation(curve.pre)),
            ("after", text::extrapolation(curve.post)),
        ];
        for (name, value) in settings.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            self.add(item, &format!("{path} {name}"), value);
        }
        for key in &curve.keys {
            let time = ticks_per_second.map_or(text::real(key.time) + "s", |rate| text::seconds(key.time, rate));
            self.add(item, &format!("{path} at {time}"), text::key(key));
        }
    }
}
