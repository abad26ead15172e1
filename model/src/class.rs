//! A compiled blueprint, with inheritance applied and every name resolved.

use crate::{
    ClassIndex, Curve, Flags, Interaction, Kind, Markup, Operand, Override, Param, Passed, Property, Scope, Screen,
    State, Style, Time, Timeline, WidgetIndex,
};

/// A compiled blueprint.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    /// The blueprint's name.
    pub name: String,
    /// The tree, in the blueprint's order, which is also the order of siblings.
    pub widgets: Vec<Widget>,
    /// The animations, inherited ones first.
    pub animations: Vec<Animation>,
    /// One variable for each animation, in the same order.
    pub variables: Vec<Variable>,
    /// The parameters, inherited ones first.
    pub params: Vec<Param>,
    /// The states, inherited ones first.
    pub states: Vec<State>,
    /// The size of the screen that it was designed for.
    pub resolution: Option<[f32; 2]>,
    /// What the tags in its rich text stand for, if it has such text and a theme.
    pub markup: Option<Markup>,
    /// How an instance comes and goes.
    pub screen: Screen,
    /// Whether all that the player can do in it is one action, which then takes the name of the widget that nests it.
    pub has_one_action: bool,
}

/// A hash of a blueprint's files, by which a nested widget is matched to a struct within one build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub u64);

/// One node of the tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    /// Its name.
    pub name: String,
    /// What it is.
    pub ty: WidgetType,
    /// The widget that holds it.
    pub parent: Option<WidgetIndex>,
    /// The name of the slot that it fills in the blueprint that its parent nests. With none, that is the first.
    pub slot: Option<String>,
    /// The blueprint that it is an instance of.
    pub nested: Option<ClassIndex>,
    /// Its resting values and settings.
    pub style: Style,
    /// What it changes inside its nested blueprint. Later ones win.
    pub overrides: Vec<Override>,
    /// What it gives to the parameters of its nested blueprint.
    pub passed: Vec<Passed>,
    /// How it takes input.
    pub interaction: Option<Box<Interaction>>,
}

impl Widget {
    /// What it does when the player operates it.
    pub fn control(&self) -> Option<crate::Control> {
        self.interaction.as_ref()?.control
    }

    /// The blueprint of its rows or options.
    pub fn entry(&self) -> Option<ClassIndex> {
        self.interaction.as_ref()?.entry
    }
}

/// What a widget is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WidgetType {
    /// Its kind, or the nearest known one if it has a `class`.
    pub kind: Kind,
    /// The project's own class that it is of. Such a widget takes any children and properties.
    pub class: Option<String>,
}

impl WidgetType {
    /// The type of a nested blueprint, and of an instance as a whole.
    pub const BLUEPRINT: Self = Self { kind: Kind::UserWidget, class: None };

    /// The class, or else the kind.
    pub fn name(&self) -> &str {
        self.class.as_deref().unwrap_or(self.kind.name())
    }

    /// Whether such a widget has the property or setting whose scope this is.
    pub fn has(&self, scope: Scope) -> bool {
        self.class.is_some() || scope.admits(self.kind)
    }

    /// Whether a field that wants `kind` may bind it.
    pub const fn fits(&self, kind: Kind) -> bool {
        self.kind.fits(self.class.is_some(), kind)
    }
}

/// The variable that holds an animation.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// The animation's name.
    pub name: String,
    /// The animation's label.
    pub display_name: String,
    /// The heading to list it under.
    pub category: String,
    /// What may be done with it.
    pub flags: Flags,
}

/// A baked animation.
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    /// The name that getters and commands use.
    pub name: String,
    /// The name that binds it. With none, it binds to nothing.
    pub movie_scene: Option<String>,
    /// How long it lasts.
    pub length: Time,
    /// The tracks that play. Where two set one component at one time, the later wins.
    pub tracks: Vec<Track>,
    /// Its named events, in order of time.
    pub events: Vec<Event>,
    /// What it was baked from, if that names a token.
    pub timeline: Option<Box<Timeline>>,
}

/// The curves of one property of one widget.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// Its index among the animation's tracks in the blueprint, muted ones included.
    pub number: u32,
    /// The widget, or `None` for the whole instance.
    pub widget: Option<WidgetIndex>,
    /// What it animates.
    pub property: Property,
    /// The one component that it animates, if not all.
    pub component: Option<u8>,
    /// Whether it adds to the value in place of setting it.
    pub additive: bool,
    /// When it applies.
    pub section: Section,
    /// One curve for each component that it animates.
    pub curves: Vec<Curve>,
    /// For a value that steps, the values that its one curve gives indices into.
    pub steps: Vec<Operand>,
    /// What is added to `curves` for the keys that are not constant.
    pub terms: Vec<Term>,
}

/// The part that a parameter, or the resting value, has in a track.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// What it is.
    pub operand: Operand,
    /// For each component, how much of it shows.
    pub weights: Vec<Curve>,
}

/// The stretch of an animation in which a track applies, both ends included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Section {
    /// Before this the track has no effect.
    pub start: Option<Time>,
    /// After this the track holds its value.
    pub end: Option<Time>,
    /// Whether it has no effect after its end either.
    pub restore: bool,
}

/// A named moment of an animation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// Its name.
    pub name: String,
    /// When it fires.
    pub time: Time,
}
