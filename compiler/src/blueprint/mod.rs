//! A blueprint as its file gives it: names unresolved, and a span on all that a diagnostic may point at.

mod animation;
mod interaction;
mod reference;

use std::sync::Arc;

pub use wbp_model::{Assignment, Ease, ExtrapolationMode, Tangent};
use wbp_model::{Condition, Literal, Operand, ParamType, Shape, Themed, Transition, Value, WidgetType};

use crate::rules::{FileRules, Target};
use crate::{Source, Spanned, Theme};
pub use animation::{Animation, Event, Key, Track};
pub use interaction::{Interaction, Neighbors, Screen};
pub use reference::{Reference, Usage};

/// What a reader could make of one file.
#[derive(Debug)]
pub struct Blueprint {
    /// The file.
    pub source: Arc<Source>,
    /// The blueprint's name.
    pub name: String,
    /// How its format is checked.
    pub rules: &'static FileRules,
    /// What it inherits from.
    pub parent: Option<Spanned<Reference>>,
    /// Whether its format requires a parent, and the file names none.
    pub lacks_parent: bool,
    /// Where the blueprint went, if the file is only what a move left behind.
    pub moved_to: Option<Reference>,
    /// Changes to the widgets that it inherits.
    pub overrides: Vec<Override>,
    /// Its own widgets.
    pub widgets: Vec<Arc<Widget>>,
    /// Its own animations.
    pub animations: Vec<Arc<Animation>>,
    /// Its own parameters.
    pub params: Vec<Arc<Param>>,
    /// Its own states.
    pub states: Vec<Arc<State>>,
    /// The theme that it names.
    pub theme: Option<Spanned<Arc<Theme>>>,
    /// The size of the screen that it was designed for.
    pub resolution: Option<[f32; 2]>,
    /// How an instance comes and goes.
    pub screen: Screen,
    /// What an asset loses in translation, in words, other than a widget's values and what has a diagnostic.
    pub left_out: Vec<String>,
    /// Every mention of a parameter, other than in what a widget passes on.
    pub param_uses: Vec<ParamUse>,
    /// Every mention of a token.
    pub token_uses: Vec<Spanned<String>>,
    /// What the reader had to leave out.
    pub gaps: Gaps,
    /// Whether its text has an error that no theme could mend.
    pub is_malformed: bool,
}

impl Blueprint {
    /// A blueprint with nothing in it yet.
    pub fn new(source: Arc<Source>, rules: &'static FileRules) -> Self {
        let file = source.path().file_stem().unwrap_or_default().to_string_lossy();
        let name = match file.rsplit_once('.') {
            Some((stem, suffix)) if suffix.eq_ignore_ascii_case("wbp") => stem.to_owned(),
            _ => file.into_owned(),
        };
        let (parent, lacks_parent, moved_to, overrides, widgets, animations, gaps) = Default::default();
        let (params, states, theme, param_uses, token_uses) = Default::default();
        Self {
            source,
            name,
            rules,
            parent,
            lacks_parent,
            moved_to,
            overrides,
            widgets,
            animations,
            params,
            states,
            theme,
            resolution: None,
            left_out: Vec::new(),
            screen: Screen::default(),
            param_uses,
            token_uses,
            gaps,
            is_malformed: false,
        }
    }

    /// Stands in for a file that could not be read.
    pub fn unreadable(source: Arc<Source>) -> Self {
        Self { gaps: Gaps::ALL, ..Self::new(source, &FileRules::STRICT) }
    }
}

/// Which lists are incomplete after an error. A name that is absent from one is not reported: it may be in the gap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gaps {
    /// Some widgets are unknown.
    pub widgets: bool,
    /// Some animations or events are unknown.
    pub animations: bool,
    /// Some parameters are unknown.
    pub params: bool,
    /// Some states are unknown.
    pub states: bool,
}

impl Gaps {
    /// Nothing is known for sure.
    pub const ALL: Self = Self { widgets: true, animations: true, params: true, states: true };

    /// What is unknown in either.
    pub fn union(self, other: Self) -> Self {
        Self {
            widgets: self.widgets || other.widgets,
            animations: self.animations || other.animations,
            params: self.params || other.params,
            states: self.states || other.states,
        }
    }

    /// Whether some of the things of this sort are unknown.
    pub fn has(self, target: Target) -> bool {
        match target {
            Target::Widget | Target::List => self.widgets,
            Target::Animation => self.animations,
            Target::Param => self.params,
            Target::State => self.states,
        }
    }
}

/// A widget.
#[derive(Debug)]
pub struct Widget {
    /// Its name.
    pub name: Spanned<String>,
    /// What it is, unless that was reported as unreadable.
    pub ty: Option<Spanned<WidgetType>>,
    /// The blueprint or class that it is an instance of.
    pub instance_of: Option<Spanned<Reference>>,
    /// The class that an asset gives it, even if that is one of the engine's.
    pub class: Option<Reference>,
    /// Whether an asset gives it a variable. `None` leaves that to its class.
    pub is_variable: Option<bool>,
    /// The name of the widget that holds it.
    pub parent: Option<Spanned<String>>,
    /// The inherited widget that it is the content of, if that exists.
    pub fills: Option<String>,
    /// The slot that it fills in the blueprint that its parent nests.
    pub slot: Option<Spanned<String>>,
    /// The theme's style that it starts from.
    pub style: Option<Spanned<String>>,
    /// Its resting values and settings.
    pub assignments: Vec<Spanned<Assignment>>,
    /// What it changes inside its nested blueprint.
    pub overrides: Vec<Override>,
    /// What it gives to the parameters of its nested blueprint.
    pub passed: Vec<Passed>,
    /// The keys that only controls and lists have.
    pub interaction: Interaction,
    /// The paths of stored values that wbp has no key for, and of those that it changes, each with how in brackets.
    pub left_out: Vec<String>,
}

/// What a widget gives to a parameter of the blueprint that it nests.
#[derive(Debug)]
pub struct Passed {
    /// The parameter's name there.
    pub name: Spanned<String>,
    /// The value.
    pub value: Spanned<PassedValue>,
}

/// A value whose type is another file's to say.
#[derive(Debug)]
pub enum PassedValue {
    /// One that is still to be read.
    Literal(Literal),
    /// One of this blueprint's parameters.
    Param(Spanned<String>),
    /// A text that has a key or arguments.
    Text(Operand),
}

/// A parameter.
#[derive(Debug)]
pub struct Param {
    /// Its name.
    pub name: Spanned<String>,
    /// What it holds.
    pub ty: Spanned<ParamType>,
    /// Its value until it is given another.
    pub default: Themed<Value>,
    /// How it moves to a new value.
    pub transition: Option<Transition>,
}

/// A `{ param = "…" }`.
#[derive(Debug)]
pub struct ParamUse {
    /// The parameter's name.
    pub name: Spanned<String>,
    /// What its place takes.
    pub shape: Shape,
}

/// A state.
#[derive(Debug)]
pub struct State {
    /// Its name.
    pub name: Spanned<String>,
    /// What makes it active, other than code.
    pub when: Option<Condition>,
    /// The name of the widget of which that must hold.
    pub of: Option<Spanned<String>>,
    /// Its values. One with an empty path is for the whole instance.
    pub set: Vec<Override>,
    /// How they come and go.
    pub transition: Option<Transition>,
    /// The names of the animations that it plays: on entering, over and over, and on leaving.
    pub plays: [Option<Spanned<String>>; 3],
}

/// A value that a `set` gives to a widget.
#[derive(Debug)]
pub struct Override {
    /// The widget's name, after those of the nested widgets that lead to it, joined by dots.
    pub path: String,
    /// The value.
    pub assignment: Spanned<Assignment>,
}
