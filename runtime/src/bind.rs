//! The binder: finds in a class what a struct needs.

use wbp_model::code::Code;
use wbp_model::name::{self, Quoted, Rule};
use wbp_model::{Kind, ParamType};

use crate::faults::Fault;
use crate::handle::Raw;
use crate::player::Erased;
use crate::{Anim, Class};

/// What a struct needs of a class.
#[derive(Debug)]
pub struct Needs {
    /// The struct's name.
    pub name: &'static str,
    /// Its marked fields.
    pub bindings: &'static [Binding],
    /// The movie scenes of its generated variables.
    pub generated: &'static [&'static str],
}

/// One marked field.
#[derive(Debug)]
pub struct Binding {
    /// The name that it looks for, and how closely that must match.
    pub name: (&'static str, Rule),
    /// Whether the name may be absent.
    pub optional: bool,
    /// What its type can hold.
    pub wants: Wants,
}

/// Makes the instance of a nested blueprint, adding its faults to the list.
pub type Spawn = fn(&Class, &mut Vec<Fault>) -> Box<dyn Erased>;

/// What a field's type can hold.
#[derive(Clone, Copy, Debug)]
pub enum Wants {
    /// An animation.
    Anim,
    /// A widget of this kind.
    Kind(Kind),
    /// A nested blueprint.
    Blueprint {
        /// That of its struct's own blueprint, if that could be read.
        fingerprint: Option<u64>,
        /// How to make its instance.
        spawn: Spawn,
    },
    /// A parameter of one of these types.
    Param(&'static [ParamType]),
    /// A state.
    State,
    /// The rows of a list.
    List {
        /// That of the row's struct's own blueprint, if that could be read.
        fingerprint: Option<u64>,
        /// Adds what that struct misses in a class.
        check: fn(&Class, &mut Vec<Fault>),
    },
}

impl Wants {
    fn noun(self) -> &'static str {
        match self {
            Self::Anim => "animation",
            Self::Kind(_) | Self::Blueprint { .. } => "widget",
            Self::Param(_) => "parameter",
            Self::State => "state",
            Self::List { .. } => "list",
        }
    }

    /// Whether a widget fits, given the fingerprints of the blueprints that it can stand in for. For compile time.
    pub const fn fits(self, kind: Kind, subclassed: bool, lineage: &[u64]) -> bool {
        match (self, lineage) {
            (Self::Kind(wanted), _) => kind.fits(subclassed, wanted),
            (Self::Anim | Self::Param(_) | Self::State, _) | (_, []) => false,
            (Self::Blueprint { fingerprint: None, .. } | Self::List { fingerprint: None, .. }, _) => true,
            (
                Self::Blueprint { fingerprint: Some(wanted), .. } | Self::List { fingerprint: Some(wanted), .. },
                [first, rest @ ..],
            ) => wanted == *first || self.fits(kind, subclassed, rest),
        }
    }
}

/// For each of a struct's bindings, what it binds.
#[derive(Debug)]
pub struct Found(Vec<Option<Raw>>);

impl Found {
    pub(crate) fn get(&self, index: usize) -> Option<Raw> {
        self.0.get(index).copied().flatten()
    }

    /// For each binding, the index of what it binds.
    pub(crate) fn indices(&self) -> impl Iterator<Item = Option<usize>> {
        self.0.iter().map(|found| found.map(|raw| raw.index as usize))
    }

    /// How to make the nested instance at `widget`, if a field gives it a struct.
    pub(crate) fn spawner(&self, needs: &Needs, widget: Raw) -> Option<Spawn> {
        needs.bindings.iter().zip(&self.0).find_map(|(binding, found)| match binding.wants {
            Wants::Blueprint { spawn, .. } if *found == Some(widget) => Some(spawn),
            _ => None,
        })
    }
}

/// The value of a variable: the animation whose movie scene has this name.
pub fn variable(class: &Class, (name, rule): (&str, Rule)) -> Anim {
    class.0.scene_names.find(name, rule).first().map(|index| Anim(class.raw(*index))).unwrap_or_default()
}

/// Matches every binding, adding to `faults` and going on where one fails.
pub(crate) fn bind(needs: &Needs, class: &Class, faults: &mut Vec<Fault>) -> Found {
    let mut binder = Binder { needs, class, faults };
    let found: Vec<_> = needs.bindings.iter().map(|binding| binder.find(binding)).collect();
    for (index, (binding, raw)) in needs.bindings.iter().zip(&found).enumerate() {
        let mut earlier = needs.bindings.iter().zip(&found).take(index);
        if let Some((other, _)) =
            earlier.find(|(other, to)| raw.is_some() && *to == raw && other.wants.noun() == binding.wants.noun())
        {
            let message = format!("{} and {} bind the same thing", Quoted(other.name.0), Quoted(binding.name.0));
            binder.fault(Code::NameClash, message, "give each its own name in the blueprint".to_owned());
        }
    }
    for scene in needs.generated {
        binder.find(&Binding { name: (scene, Rule::Exact), optional: false, wants: Wants::Anim });
    }
    Found(found)
}

struct Binder<'a> {
    needs: &'a Needs,
    class: &'a Class,
    faults: &'a mut Vec<Fault>,
}

impl<'a> Binder<'a> {
    fn find(&mut self, binding: &Binding) -> Option<Raw> {
        let (name, rule) = binding.name;
        let shared = &self.class.0;
        let names = match binding.wants {
            Wants::Anim => &shared.scene_names,
            Wants::Kind(_) | Wants::Blueprint { .. } | Wants::List { .. } => &shared.widget_names,
            Wants::Param(_) => &shared.param_names,
            Wants::State => &shared.state_names,
        };
        match *names.find(name, rule) {
            [] if binding.optional => {}
            [] => self.missing(binding),
            [index] => return self.fits(binding, index).then(|| self.class.raw(index)),
            ref several => {
                let all = name::list(several.iter().filter_map(|index| self.name_at(binding, *index)));
                self.fault(Code::NameClash, format!("{} matches {all}", Quoted(name)), "rename all but one".to_owned());
            }
        }
        None
    }

    fn name_at(&self, binding: &Binding, index: usize) -> Option<&'a str> {
        let model = &self.class.0.model;
        match binding.wants {
            Wants::Anim => model.animations.get(index)?.movie_scene.as_deref(),
            Wants::Kind(_) | Wants::Blueprint { .. } | Wants::List { .. } => Some(&model.widgets.get(index)?.name),
            Wants::Param(_) => Some(&model.params.get(index)?.name),
            Wants::State => Some(&model.states.get(index)?.name),
        }
    }

    fn missing(&mut self, binding: &Binding) {
        let (name, rule) = binding.name;
        let model = &self.class.0.model;
        let noun = binding.wants.noun();
        let count = model.animations.len().max(model.widgets.len()).max(model.params.len()).max(model.states.len());
        let by_name = name::Index::new(model.animations.iter().map(|animation| animation.name.as_str()));
        let offered = (0..count).filter_map(|index| self.name_at(binding, index));
        let help = match name::nearest(name, offered) {
            _ if noun == "animation" && !by_name.find(name, rule).is_empty() => {
                "an animation has that name, but it binds by the name of its movie scene, which differs".to_owned()
            }
            Some(nearest) => format!("the nearest {noun} is {}", Quoted(nearest)),
            None => format!("add the {noun}, or extend the struct's own blueprint"),
        };
        self.fault(Code::MissingBinding, format!("there is no {noun} named {}", Quoted(name)), help);
    }

    fn fits(&mut self, binding: &Binding, index: usize) -> bool {
        let shared = &self.class.0;
        let wanted = match binding.wants {
            Wants::Kind(kind) if !shared.model.widgets[index].ty.fits(kind) => format!("the kind `{}`", kind.name()),
            Wants::Blueprint { .. } if shared.nested[index].is_none() => "a nested blueprint".to_owned(),
            Wants::List { check, .. } => match self.class.entry(index) {
                Some(entry) if shared.model.widgets[index].control().is_none() => {
                    check(entry, self.faults);
                    return true;
                }
                _ => "a list that has an `entry`".to_owned(),
            },
            Wants::Param(types) if !types.contains(&shared.model.params[index].ty) => {
                let param = &shared.model.params[index];
                let message = format!("the parameter {} has the type `{}`", Quoted(&param.name), param.ty.name());
                let wanted = name::list(types.iter().map(|ty| ty.name()));
                self.fault(Code::WrongType, message, format!("{} can hold {wanted}", Quoted(binding.name.0)));
                return false;
            }
            _ => return true,
        };
        let widget = &shared.model.widgets[index];
        let message = format!("the kind of {} is {}", Quoted(&widget.name), Quoted(widget.ty.name()));
        self.fault(Code::WrongType, message, format!("{} wants {wanted}", Quoted(binding.name.0)));
        false
    }

    fn fault(&mut self, code: Code, message: String, help: String) {
        let message = format!("{} does not fit `{}`: {message}", Quoted(self.class.name()), self.needs.name);
        self.faults.push(Fault::of_binding(code, message, help));
    }
}
