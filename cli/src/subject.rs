//! The instance that `sample` and `plot` look at, with the parameters, states and theme that were asked for.

use wbp::host::{self, Tree};
use wbp::{Instance, Text};
use wbp_model::{Argument, Bundle, Class, Operand, Property, StateValue, Value, WidgetIndex, name};

pub struct Subject {
    /// Its class, whose parameters have the values that were asked for as their defaults.
    pub class: Class,
    /// The indices of the active states, in order.
    states: Vec<usize>,
    /// With those states active.
    instance: Instance<()>,
    /// With none.
    resting: Instance<()>,
}

impl Subject {
    pub fn new(mut bundle: Bundle, params: Vec<(usize, Value)>, mut states: Vec<usize>) -> Self {
        params.into_iter().for_each(|(index, value)| bundle.root.params[index].default = value.into());
        // Only the animation that is asked about plays, and nothing is half way.
        for state in &mut bundle.root.states {
            (state.transition, state.enter, state.repeat, state.exit) = (None, None, None, None);
        }
        let (class, compiled) = (bundle.root.clone(), wbp::__private::class_of(bundle));
        let [mut instance, resting] =
            [(); 2].map(|()| Instance::with_class((), &compiled).expect("a struct without fields fits any class"));
        states.sort_unstable();
        for index in &states {
            host::set_state(&mut instance, &class.states[*index].name, true).expect("the state is the class's own");
        }
        instance.tick(std::time::Duration::ZERO);
        Self { class, states, instance, resting }
    }

    /// Each property that the animation touches, then each other that an active state sets, with its widget's name.
    pub fn sample(&self, animation: usize, time: wbp_model::Time) -> Vec<(Option<&str>, &Property, Value)> {
        let mut pose = wbp::__private::sample(&self.instance, animation, time);
        let mut listed: std::collections::HashSet<_> =
            pose.iter().map(|(widget, property, _)| (*widget, *property)).collect();
        for StateValue { widget, property, .. } in self.states.iter().flat_map(|index| &self.class.states[*index].set) {
            if listed.insert((self.name(*widget), property)) {
                pose.extend(get(&self.instance, *widget, property).map(|value| (self.name(*widget), property, value)));
            }
        }
        pose.into_iter().map(|(widget, property, value)| (widget, property, filled_in(value))).collect()
    }

    /// The last active state that sets a property, and what that then shows.
    pub fn in_state(&self, widget: Option<WidgetIndex>, property: &Property) -> Option<(&str, Value)> {
        let sets_it = |value: &StateValue| value.widget == widget && value.property == *property;
        let state =
            self.states.iter().map(|index| &self.class.states[*index]).rfind(|it| it.set.iter().any(sets_it))?;
        Some((&state.name, filled_in(get(&self.instance, widget, property)?)))
    }

    /// The value that an `operand` among the keys of `track` stands for.
    pub fn value(&self, track: &wbp_model::Track, operand: &Operand) -> Option<Value> {
        let value = match operand {
            Operand::Value(given) => given.value.clone(),
            Operand::Param(name) => track.property.shape_of(track.component).convert(self.param(name)?)?,
            Operand::Resting => match (get(&self.resting, track.widget, &track.property)?, track.component) {
                (whole, Some(component)) => Value::Number(*whole.numbers().get(usize::from(component))?),
                (whole, None) => whole,
            },
            Operand::Format(text, arguments) => {
                let Value::Text(text) = text.value.clone() else { return None };
                let value = |argument: &Argument| match argument {
                    Argument::Value(given) => Some(given.value.clone()),
                    Argument::Param(name) => self.param(name).cloned(),
                };
                text.with_args(arguments.iter().filter_map(|(name, it)| Some((name.clone(), value(it)?)))).into()
            }
        };
        Some(filled_in(value))
    }

    pub fn name(&self, widget: Option<WidgetIndex>) -> Option<&str> {
        Some(&self.class.widgets.get(widget?.0 as usize)?.name)
    }

    fn param(&self, name: &str) -> Option<&Value> {
        self.class.params.iter().find(|param| name::same(&param.name, name)).map(|param| &param.default.value)
    }
}

fn get(instance: &Instance<()>, widget: Option<WidgetIndex>, property: &Property) -> Option<Value> {
    let tree = Tree::of(instance);
    let handle = widget.map_or(Some(tree.itself()), |widget| Some(tree.widgets().nth(widget.0 as usize)?.handle()))?;
    instance.get(handle, property.clone()).ok()
}

/// A text as it shows, with its arguments in their places.
fn filled_in(value: Value) -> Value {
    match &value {
        Value::Text(text) if text.args().len() > 0 => {
            let shown = text.translate(|_, _| None);
            text.key().map_or_else(|| shown.as_str().into(), |key| Text::keyed(key, shown.as_str()).into())
        }
        _ => value,
    }
}
