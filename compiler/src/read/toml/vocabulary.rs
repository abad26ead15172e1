//! The keys of each table. The reader, the JSON Schema and the language server all go by these.

use wbp_model::{Ease, Setting, Shape};

/// The version of the format that this reader knows.
pub const FORMAT: f64 = 1.0;

/// One key of a table.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    /// Its name.
    pub name: &'static str,
    /// What its value looks like.
    pub takes: Takes,
    /// Whether the table must have it.
    pub is_required: bool,
    /// What it means, for an editor to show.
    pub about: &'static str,
}

/// What a key's value looks like.
#[derive(Clone, Copy, Debug)]
pub enum Takes {
    /// [`FORMAT`].
    Format,
    /// A string that is not empty.
    Name,
    /// The name or the path of something that is declared elsewhere.
    Reference(Referent),
    /// Any string.
    String,
    /// `true` or `false`.
    Flag,
    /// Seconds.
    Time,
    /// Seconds, from 0.
    Length,
    /// Two whole numbers from 1.
    Resolution,
    /// A kind of widget.
    Kind,
    /// A property, or one of its components.
    Property,
    /// A value of the track's property.
    Value,
    /// One of [`eases`], or a Bézier.
    Ease,
    /// A number, or one for each component.
    Slopes,
    /// Likewise, from 0.
    Weights,
    /// What happens beyond a track's keys.
    Extrapolation,
    /// Values for these widgets.
    Set(Reach),
    /// A widget's name, or `false`.
    Neighbor,
    /// A list of texts, which may have keys.
    Texts,
    /// A table with these keys.
    Table(&'static [Key]),
    /// A list of tables with these keys.
    Tables(&'static [Key]),
    /// A list of [`WIDGET`] tables, which also take every property and setting.
    Widgets,
    /// A list of [`TRACK`] tables.
    Tracks,
    /// The type of a parameter.
    ParamType,
    /// A value of the parameter's type.
    Default,
    /// Values for the parameters of another blueprint.
    Params,
    /// Values for a text's arguments.
    Arguments,
    /// A condition that a host reports.
    Condition,
    /// A [`TRANSITION`] table.
    Transition,
    /// Values by name, and tables of further ones.
    Tokens,
    /// Tables of properties and settings, by name.
    Styles,
}

/// What a [`Takes::Reference`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Referent {
    /// One of the blueprint's widgets.
    Widget,
    /// One of its animations.
    Animation,
    /// A style of its theme.
    Style,
    /// A named slot of the blueprint that the widget's parent nests.
    Slot,
    /// A blueprint's file.
    Blueprint,
    /// A theme's file.
    Theme,
}

/// Whose widgets a [`Takes::Set`] changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Those of the blueprint that is extended, and those nested in them.
    Inherited,
    /// Those of the blueprint that the widget nests, likewise.
    Nested,
    /// The blueprint's own, and the instance as a whole. It changes only their properties.
    Own,
}

const fn required(name: &'static str, takes: Takes, about: &'static str) -> Key {
    Key { name, takes, is_required: true, about }
}

const fn optional(name: &'static str, takes: Takes, about: &'static str) -> Key {
    Key { name, takes, is_required: false, about }
}

/// The top of the file.
pub const BLUEPRINT: [Key; 12] = [
    required("format", Takes::Format, "The version of the format."),
    optional("extends", Takes::Reference(Referent::Blueprint), "The blueprint to inherit, from this file's folder."),
    optional(
        "theme",
        Takes::Reference(Referent::Theme),
        "The theme that tokens and styles come from, from this file's folder.",
    ),
    optional("resolution", Takes::Resolution, "The [width, height] of the screen that it was designed for."),
    optional(
        "enter",
        Takes::Reference(Referent::Animation),
        "The animation that it appears with, as a screen or as a row.",
    ),
    optional(
        "exit",
        Takes::Reference(Referent::Animation),
        "The animation that it leaves with. Defaults to enter, played backwards.",
    ),
    optional("screen", Takes::Table(&SCREEN), "How it behaves as a screen."),
    optional("set", Takes::Set(Reach::Inherited), "Values for inherited widgets, as \"Widget.key\" = value."),
    optional("param", Takes::Tables(&PARAM), "The values that code gives to each instance."),
    optional("widget", Takes::Widgets, "The widgets, siblings in order."),
    optional("state", Takes::Tables(&STATE), "The states. Of several that are active, the later wins."),
    optional("animation", Takes::Tables(&ANIMATION), "The animations."),
];

/// `[[widget]]`.
pub const WIDGET: [Key; 12] = [
    required("name", Takes::Name, "The name that fields, tracks and children refer to."),
    optional("kind", Takes::Kind, "What the widget is."),
    optional("class", Takes::Name, "The project's own class, which takes any children and properties."),
    optional(
        "blueprint",
        Takes::Reference(Referent::Blueprint),
        "The blueprint to nest in place of a kind, from this file's folder.",
    ),
    optional("parent", Takes::Reference(Referent::Widget), "The widget that holds it."),
    optional(
        "slot",
        Takes::Reference(Referent::Slot),
        "The NamedSlot that it fills, if its parent nests a blueprint. Defaults to the first.",
    ),
    optional("style", Takes::Reference(Referent::Style), "The theme's style that it starts from."),
    optional("set", Takes::Set(Reach::Nested), "Values for the nested blueprint's widgets, as \"Widget.key\" = value."),
    optional("params", Takes::Params, "Values for the nested blueprint's parameters."),
    optional("options", Takes::Texts, "What a combo box offers."),
    optional(
        "entry",
        Takes::Reference(Referent::Blueprint),
        "The blueprint of a list's rows or a combo box's options, from this file's folder.",
    ),
    optional("navigation", Takes::Table(&NAVIGATION), "Where the focus goes from it, if not to the nearest control."),
];

/// `screen`.
pub const SCREEN: [Key; 3] = [
    optional(
        "focus",
        Takes::Reference(Referent::Widget),
        "The widget that has the focus first. Defaults to the first control.",
    ),
    optional(
        "back",
        Takes::Reference(Referent::Widget),
        "The button that the back key presses. Left out, that key closes the screen.",
    ),
    optional("modal", Takes::Flag, "Whether the screens beneath it stay visible."),
];

/// A widget's `navigation`.
pub const NAVIGATION: [Key; 4] = [
    optional("left", Takes::Neighbor, "The widget to the left, or false for none."),
    optional("up", Takes::Neighbor, "The widget above, or false for none."),
    optional("right", Takes::Neighbor, "The widget to the right, or false for none."),
    optional("down", Takes::Neighbor, "The widget below, or false for none."),
];

/// `[[param]]`.
pub const PARAM: [Key; 4] = [
    required("name", Takes::Name, "The name that fields and values refer to."),
    required("type", Takes::ParamType, "What it holds."),
    optional("default", Takes::Default, "Its value where nothing gives it another."),
    optional("transition", Takes::Transition, "How it moves to a new value. Left out, it jumps."),
];

/// `[[state]]`.
pub const STATE: [Key; 8] = [
    required("name", Takes::Name, "The name that a field binds it by."),
    optional("when", Takes::Condition, "What makes it active, other than code."),
    optional("of", Takes::Reference(Referent::Widget), "The widget of which that must hold. Left out, any will do."),
    optional("set", Takes::Set(Reach::Own), "Values while it is active, as \"Widget.property\" = value."),
    optional("transition", Takes::Transition, "How those values come and go. Left out, they jump."),
    optional("enter", Takes::Reference(Referent::Animation), "The animation that plays when it becomes active."),
    optional("loop", Takes::Reference(Referent::Animation), "The animation that then repeats."),
    optional("exit", Takes::Reference(Referent::Animation), "The animation that plays when it stops being active."),
];

/// A parameter's or a state's `transition`.
pub const TRANSITION: [Key; 2] =
    [required("time", Takes::Length, "Seconds."), optional("ease", Takes::Ease, "Its shape. Defaults to linear.")];

/// The top of a theme's file.
pub const THEME: [Key; 3] = [
    required("format", Takes::Format, "The version of the format."),
    optional("token", Takes::Tokens, "Values that blueprints use by name."),
    optional("style", Takes::Styles, "Sets of properties and settings that widgets use by name."),
];

/// `[[animation]]`.
pub const ANIMATION: [Key; 6] = [
    required("name", Takes::Name, "The name of the animation and of its getter."),
    optional("movie_scene", Takes::String, "The name that a field binds it by. Defaults to its name."),
    optional("label", Takes::String, "Its display name. Defaults to its name."),
    optional("length", Takes::Length, "Seconds. Defaults to the last key or event."),
    optional("track", Takes::Tracks, "What it animates."),
    optional("event", Takes::Tables(&EVENT), "Its named moments."),
];

/// `[[animation.event]]`.
pub const EVENT: [Key; 2] =
    [required("name", Takes::Name, "The name that code knows it by."), required("time", Takes::Time, "When it fires.")];

/// `[[animation.track]]`.
pub const TRACK: [Key; 10] = [
    optional("widget", Takes::Reference(Referent::Widget), "The widget. Left out, the whole instance."),
    required("property", Takes::Property, "The property, one component of it, or custom.<Name>."),
    required("keys", Takes::Tables(&KEYFRAME), "The keys, in order of time."),
    optional("additive", Takes::Flag, "Whether it adds to the value in place of setting it."),
    optional("muted", Takes::Flag, "Whether it is switched off."),
    optional("start", Takes::Time, "Before this time it has no effect."),
    optional("end", Takes::Time, "After this time it holds its value."),
    optional("restore", Takes::Flag, "Whether it has no effect after its end either."),
    optional("before", Takes::Extrapolation, "What happens before the first key."),
    optional("after", Takes::Extrapolation, "What happens after the last key."),
];

/// One of a track's `keys`.
pub const KEYFRAME: [Key; 7] = [
    required("time", Takes::Time, "Seconds."),
    required("value", Takes::Value, "The value at that time."),
    optional("ease", Takes::Ease, "The way to the next key. Defaults to linear."),
    optional("arrive", Takes::Slopes, "The slope into this key of a cubic segment, in value per second."),
    optional("leave", Takes::Slopes, "The slope out of this key of a cubic segment, in value per second."),
    optional("arrive_weight", Takes::Weights, "The length of the handle into this key."),
    optional("leave_weight", Takes::Weights, "The length of the handle out of this key."),
];

/// Text to be translated, or filled in. With `args` and `default`, it needs no `key`.
pub const TEXT: [Key; 3] = [
    required("key", Takes::Name, "What the host looks it up by."),
    optional("default", Takes::String, "What is shown where there is no translation."),
    optional("args", Takes::Arguments, "What stands for each {name} in the text."),
];

/// In words, what a host does where a setting is left out.
pub fn default_of(setting: Setting) -> &'static str {
    use Setting::*;
    match setting {
        HorizontalAlignment | VerticalAlignment => "`\"fill\"`, or `\"center\"` in a `Button`",
        Anchors | Alignment => "`[0, 0]`",
        ZOrder | Row | Column | ActiveIndex | Min | Stagger => "`0`",
        RowSpan | ColumnSpan | Max => "`1`",
        Atlas => "`[1, 1]`",
        Stretch => "`\"fit\"`",
        Justification => "`\"left\"`",
        Font | FontSize | Orientation => "the host's",
        WidthOverride | HeightOverride => "the content's",
        _ if setting.shape() == Shape::Flag => "`false`",
        _ => "none",
    }
}

/// The names of the eases.
pub fn eases() -> impl Iterator<Item = &'static str> {
    Ease::named().map(|(name, _)| name)
}

/// The names of `keys`, in order.
pub(super) const fn names<const N: usize>(keys: &[Key; N]) -> [&'static str; N] {
    let (mut names, mut index) = ([""; N], 0);
    while index < N {
        names[index] = keys[index].name;
        index += 1;
    }
    names
}
