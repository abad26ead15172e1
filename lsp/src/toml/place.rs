//! The places that keys lead to, and the keys that each place has.

use std::borrow::Cow;

use wbp_compiler::blueprint::Param;
use wbp_compiler::read::syntax::Entry;
use wbp_compiler::read::vocabulary::{self, Key, Reach, Referent, Takes};
use wbp_compiler::{Node, Theme, Unit, read};
use wbp_model::{Kind, ParamType, Property, Scope, Setting, Shape, WidgetType, name};

/// What some keys lead to. A list of tables is the same place as each of them.
#[derive(Clone, Copy)]
pub enum Place<'f> {
    Table(&'static [Key]),
    Widget,
    Style,
    /// The properties whose names start with this word.
    Group(&'static str),
    /// A `set` of this blueprint's widgets.
    Set(&'f Unit, Reach),
    /// In a `set`, after the name of one of them.
    Changed(&'f Unit, &'f Node, Reach),
    /// The `params` for this blueprint.
    Passed(&'f Unit),
    /// A value that a token may stand for.
    Value(Wanted, Origin),
    /// The name in `{ param = "…" }`.
    Param(Shape),
    /// The name in `{ token = "…" }`.
    Token(Wanted),
    /// A table of values under names of the designer's choice.
    Named(Shape),
    /// Any other key of the vocabulary.
    Plain(Takes),
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Shape(Shape),
    Ease,
    Transition,
    Any,
}

/// What a value is for, which decides what else may stand in its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A property of a widget, which may also be given by its components.
    Property,
    Keyframe,
    /// Something else that takes a parameter.
    Operand,
    /// Something that takes none.
    Fixed,
}

/// A key that a place has.
pub struct Member<'f> {
    pub name: &'f str,
    pub about: About<'f>,
    pub place: Place<'f>,
    /// Whether it is worth offering. A property of another kind of widget is known, but is not.
    pub fits: bool,
}

#[derive(Clone, Copy)]
pub enum About<'f> {
    Key(&'static Key),
    Property(&'static Property),
    Setting(Setting),
    Widget(&'f Node),
    Param(&'f Param),
    Words(&'static str),
}

/// What decides the keys of a place, beside the place itself.
pub struct Context<'f> {
    pub unit: Option<&'f Unit>,
    pub theme: Option<&'f Theme>,
    /// The tables around the place, outermost first.
    pub tables: Vec<&'f [Entry<'f>]>,
}

impl Place<'_> {
    /// The place of an element, if the value is a list.
    pub fn element(self) -> Self {
        match self {
            Self::Value(Wanted::Shape(_), _) => Self::Value(Wanted::Shape(Shape::Number), Origin::Fixed),
            Self::Plain(Takes::Texts) => Self::Table(&vocabulary::TEXT),
            _ => self,
        }
    }

    /// The characters after which a string here starts a new word.
    pub fn separators(self) -> &'static [char] {
        match self {
            Self::Plain(Takes::Reference(Referent::Blueprint | Referent::Theme)) => &['/'],
            Self::Value(Wanted::Shape(Shape::Path), _) => &['/'],
            Self::Value(Wanted::Shape(Shape::Text), _) => &['<'],
            _ => &[],
        }
    }
}

impl<'f> Member<'f> {
    fn new(name: &'f str, about: About<'f>, place: Place<'f>) -> Self {
        Self { name, about, place, fits: true }
    }
}

impl<'f> Context<'f> {
    /// Where a key leads. One in quotes may have several parts.
    pub fn step(&self, place: Place<'f>, key: &str) -> Place<'f> {
        key.split('.').fold(place, |place, part| match (self.member(place, part), place) {
            (Some(member), _) => member.place,
            (None, Place::Named(shape)) => Place::Value(Wanted::Shape(shape), Origin::Operand),
            (None, Place::Plain(Takes::Styles)) => Place::Style,
            (None, Place::Plain(Takes::Tokens) | Place::Value(Wanted::Any, _)) => {
                Place::Value(Wanted::Any, Origin::Fixed)
            }
            _ => Place::Unknown,
        })
    }

    pub fn member(&self, place: Place<'f>, name: &str) -> Option<Member<'f>> {
        if let Place::Table(keys) = place {
            return keys.iter().find(|key| key.name == name).map(|key| self.key(key));
        }
        let is_named = |member: &Member<'_>| match member.about {
            About::Widget(_) | About::Param(_) => name::same(member.name, name),
            _ => member.name == name,
        };
        self.members(place).into_iter().find(is_named)
    }

    pub fn members(&self, place: Place<'f>) -> Vec<Member<'f>> {
        let keys = |keys: &'static [Key]| keys.iter().map(|key| self.key(key));
        let widgets = |unit: &'f Unit, reach| {
            let nodes = unit.widgets.iter();
            nodes.map(move |node| Member::new(node.name(), About::Widget(node), Place::Changed(unit, node, reach)))
        };
        match place {
            Place::Table(own) => keys(own).collect(),
            Place::Widget => {
                let (ty, parent) = (self.own_type(), self.widget("parent"));
                let nests = self.sibling("blueprint").is_some();
                let keys = keys(&vocabulary::WIDGET).map(|member| match member.name {
                    "set" | "params" => Member { fits: nests, ..member },
                    "kind" | "class" => Member { fits: !nests, ..member },
                    "blueprint" => Member { fits: nests || ty.is_none(), ..member },
                    "slot" => Member { fits: parent.is_some_and(|parent| parent.nested.is_some()), ..member },
                    _ => member,
                });
                keys.chain(values(ty.as_ref(), parent, true)).collect()
            }
            Place::Style => values(None, None, true),
            Place::Group(group) => {
                let members =
                    Property::BUILT_IN.iter().filter_map(|it| Some((it.group().filter(|it| it.0 == group)?.1, it)));
                members.map(|(name, it)| Member { name, ..property(it) }).collect()
            }
            Place::Set(unit, reach) => {
                let itself = (reach == Reach::Own).then(|| values(Some(&WidgetType::BLUEPRINT), None, false));
                widgets(unit, reach).chain(itself.into_iter().flatten()).collect()
            }
            Place::Changed(unit, node, reach) => {
                let inner =
                    node.nested.iter().filter(|_| reach != Reach::Own).flat_map(|nested| widgets(nested, reach));
                inner.chain(values(node.ty(), node.parent.map(|at| &unit.widgets[at]), reach != Reach::Own)).collect()
            }
            Place::Passed(unit) => {
                let place = |param: &Param| Place::Value(Wanted::Shape(param.ty.shape()), Origin::Operand);
                unit.params.iter().map(|param| Member::new(&param.name, About::Param(param), place(param))).collect()
            }
            Place::Value(wanted, origin) => self.members_of_value(wanted, origin),
            Place::Param(_) | Place::Token(_) | Place::Named(_) | Place::Plain(_) | Place::Unknown => Vec::new(),
        }
    }

    /// The widget that the nearest `key` names.
    pub fn widget(&self, key: &str) -> Option<&'f Node> {
        self.unit?.widget(&self.sibling(key)?)
    }

    /// The string that the nearest table with `key` gives it.
    pub fn sibling(&self, key: &str) -> Option<Cow<'f, str>> {
        // The file's own keys say nothing of the tables in it.
        let entries = self.tables.iter().skip(1).rev().copied().flatten();
        entries
            .filter(|entry| matches!(&entry.keys[..], [only] if only.name == key))
            .find_map(|it| it.value.as_ref()?.as_str())
    }

    /// From the text, since a widget that has no name yet is not in the unit.
    fn own_type(&self) -> Option<WidgetType> {
        let kind = || Kind::from_name(&self.sibling("kind")?);
        match self.sibling("blueprint") {
            Some(_) => Some(WidgetType::BLUEPRINT),
            None => Some(WidgetType { kind: kind()?, class: self.sibling("class").map(Cow::into_owned) }),
        }
    }

    fn members_of_value(&self, wanted: Wanted, origin: Origin) -> Vec<Member<'f>> {
        let token = Member::new("token", About::Words("The value of one of the theme's tokens."), Place::Token(wanted));
        let mut members = vec![Member { fits: self.theme.is_some(), ..token }];
        let keys: &'static [Key] = match wanted {
            Wanted::Transition => &vocabulary::TRANSITION,
            Wanted::Shape(Shape::Text | Shape::Argument) => &vocabulary::TEXT,
            _ => &[],
        };
        members.extend(keys.iter().map(|key| self.key(key)));
        let Wanted::Shape(shape) = wanted else { return members };
        if origin != Origin::Fixed && self.unit.is_some() {
            let about = About::Words("The value of one of the blueprint's parameters.");
            members.push(Member::new("param", about, Place::Param(shape)));
        }
        if origin == Origin::Keyframe {
            let about = About::Words("Stands for the value that the property has without plays and states.");
            members.push(Member::new("resting", about, Place::Plain(Takes::Flag)));
        }
        let (about, number) = (About::Words("One component, as a number."), Wanted::Shape(Shape::Number));
        let components = shape.components().iter().filter(|_| origin == Origin::Property);
        members.extend(components.map(|name| Member::new(name, about, Place::Value(number, Origin::Operand))));
        members
    }

    fn key(&self, key: &'static Key) -> Member<'f> {
        let of_shape = |shape: Option<Shape>, origin| Place::Value(shape.map_or(Wanted::Any, Wanted::Shape), origin);
        let nested = || self.widget("name")?.nested.as_deref();
        let place = match key.takes {
            Takes::Table(keys) | Takes::Tables(keys) => Place::Table(keys),
            Takes::Widgets => Place::Widget,
            Takes::Tracks => Place::Table(&vocabulary::TRACK),
            Takes::Set(reach) => {
                let unit = match reach {
                    Reach::Inherited => self.unit.and_then(|unit| unit.parent.as_deref()),
                    Reach::Nested => nested(),
                    Reach::Own => self.unit,
                };
                unit.map_or(Place::Unknown, |unit| Place::Set(unit, reach))
            }
            Takes::Params => nested().map_or(Place::Unknown, Place::Passed),
            Takes::Arguments => Place::Named(Shape::Argument),
            Takes::Value => {
                let property = self.sibling("property").and_then(|path| read::property(&path));
                of_shape(property.map(|(property, component)| property.shape_of(component)), Origin::Keyframe)
            }
            Takes::Default => {
                let ty =
                    self.sibling("type").and_then(|it| ParamType::ALL.iter().find(|ty| name::same(ty.name(), &it)));
                of_shape(ty.map(|ty| ty.shape()), Origin::Fixed)
            }
            Takes::Time | Takes::Length => of_shape(Some(Shape::Number), Origin::Fixed),
            Takes::Ease => Place::Value(Wanted::Ease, Origin::Fixed),
            Takes::Transition => Place::Value(Wanted::Transition, Origin::Fixed),
            takes => Place::Plain(takes),
        };
        Member::new(key.name, About::Key(key), place)
    }
}

fn property(property: &'static Property) -> Member<'static> {
    let place = Place::Value(Wanted::Shape(property.shape()), Origin::Property);
    Member::new(property.word(), About::Property(property), place)
}

/// The properties, and perhaps the settings, of a widget of this type under `parent`. What is not known allows all.
fn values(ty: Option<&WidgetType>, parent: Option<&Node>, has_settings: bool) -> Vec<Member<'static>> {
    let fits = |scope| match scope {
        Scope::SlotOf(kinds) => parent.and_then(Node::ty).is_none_or(|parent| parent.has(Scope::Kinds(kinds))),
        _ => ty.is_none_or(|ty| ty.has(scope)),
    };
    let mut members: Vec<_> =
        Property::BUILT_IN.iter().map(|it| Member { fits: fits(it.scope()), ..property(it) }).collect();
    let settings = Setting::ALL.iter().filter(|setting| has_settings && setting.property().is_none());
    members.extend(settings.map(|&setting| {
        let place = Place::Value(Wanted::Shape(setting.shape()), Origin::Fixed);
        Member { fits: fits(setting.scope()), ..Member::new(setting.name(), About::Setting(setting), place) }
    }));
    let about = About::Words("Several properties, which can be written as one table or with dots.");
    let groups = Property::BUILT_IN.iter().filter_map(Property::group);
    members.extend(groups.map(|(group, _)| Member { fits: false, ..Member::new(group, about, Place::Group(group)) }));
    let about = About::Words("Numbers and flags under names that you choose, as in `custom.Radius`.");
    members.push(Member::new("custom", about, Place::Named(Shape::NumberOrFlag)));
    members
}
