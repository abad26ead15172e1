//! What the runtime and its hosts assume of a bundle. The compiler ensures it, and bytes from elsewhere are checked.

use std::collections::HashSet;

use crate::extent::{Extent, Tally, operand_bytes, setting_bytes};
use crate::name::Index;
use crate::*;

impl Bundle {
    /// Checks every index, time, number and size.
    pub fn validate(&self) -> Result<(), Damaged> {
        self.check_size()?;
        for (index, class) in self.nested.iter().chain([&self.root]).enumerate() {
            let earlier = &self.nested[..index];
            require(are_distinct(class.params.iter().map(|param| &param.name)), "two parameters share a name")?;
            require(are_distinct(class.states.iter().map(|state| &state.name)), "two states share a name")?;
            tree(&class.widgets)?;
            let within = Within { class, params: Index::new(class.params.iter().map(|param| param.name.as_str())) };
            class.params.iter().try_for_each(param)?;
            within.screen(&class.screen)?;
            class.widgets.iter().flat_map(|it| &it.interaction).try_for_each(|each| within.interaction(each))?;
            let mut members = class.widgets.iter().flat_map(|it| &it.interaction).flat_map(|it| &it.members);
            let mut seen = HashSet::new();
            require(members.all(|member| seen.insert(member)), "a check box is in radio groups twice")?;
            let is_side = |side: &f32| (1.0..=i16::MAX.into()).contains(side);
            require(class.resolution.iter().flatten().all(is_side), "the resolution is out of range")?;
            let mut spans = class.markup.iter().flat_map(|markup| &markup.styles);
            spans.try_for_each(|(_, style)| within.span_style(style))?;
            class.widgets.iter().try_for_each(|each| within.widget(each, earlier))?;
            class.states.iter().try_for_each(|each| within.state(each))?;
            require(class.variables.len() == class.animations.len(), "animations and variables differ in number")?;
            class.animations.iter().try_for_each(|each| within.animation(each))?;
        }
        Ok(())
    }

    /// Checks that an instance of each class is within the limits.
    pub fn check_size(&self) -> Result<(), Damaged> {
        let mut extents = Vec::new();
        for class in self.nested.iter().chain([&self.root]) {
            extents.push(measure(class, &extents)?);
        }
        Ok(())
    }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), Damaged> {
    if holds { Ok(()) } else { Err(Damaged(otherwise)) }
}

/// The size of an instance, and how many classes deep it nests.
fn measure(class: &Class, earlier: &[(Extent, usize)]) -> Result<(Extent, usize), Damaged> {
    let (mut tally, mut depth) = (Tally::default(), 1);
    for widget @ Widget { name, nested, style, overrides, passed, .. } in &class.widgets {
        widget.interaction.iter().for_each(|it| tally.options(&it.options));
        require(nested.is_none() || widget.entry().is_none(), "a nested blueprint has an entry")?;
        let inner = nested
            .or(widget.entry())
            .map(|index| earlier.get(index.0 as usize).ok_or(Damaged("a nested class is missing")));
        let (extent, below) = inner.transpose()?.copied().unzip();
        tally.widget(name, (style, overrides, passed), extent);
        depth = depth.max(1 + below.unwrap_or(0));
    }
    for animation in &class.animations {
        tally.animation(animation.events.len());
        for Track { property, curves, steps, .. } in &animation.tracks {
            let keys = curves.iter().map(|curve| curve.keys.len()).max().unwrap_or(0);
            tally.track(property, keys, steps.iter().map(operand_bytes).sum());
        }
    }
    class.params.iter().for_each(|param| tally.param(&param.default.value));
    class.states.iter().for_each(|state| tally.state(state.set.iter().map(|set| (&set.property, &set.operand))));
    class.markup.iter().for_each(|markup| tally.markup(markup));
    let extent = tally.total();
    let is_within = extent.excess().is_none() && depth <= limits::FILE_DEPTH && earlier.len() <= limits::CLASSES;
    require(is_within, "it is past the limits").map(|()| (extent, depth))
}

fn are_distinct<'a>(mut names: impl Iterator<Item = &'a String>) -> bool {
    let mut seen = HashSet::new();
    names.all(|each| seen.insert(name::fold(each)))
}

fn tree(widgets: &[Widget]) -> Result<(), Damaged> {
    require(are_distinct(widgets.iter().map(|widget| &widget.name)), "two widgets share a name")?;
    for widget in widgets {
        require(widget.parent.is_none_or(|parent| (parent.0 as usize) < widgets.len()), "a parent is missing")?;
        let mut upwards = std::iter::successors(Some(widget), |widget| widgets.get(widget.parent?.0 as usize));
        require(upwards.nth(limits::TREE_DEPTH).is_none(), "the tree is too deep, or holds itself")?;
    }
    Ok(())
}

fn param(Param { ty, default, transition: eased, .. }: &Param) -> Result<(), Damaged> {
    require(fits(ty.shape(), &default.value), "a default does not fit its parameter")?;
    require(eased.is_none() || ty.eases(), "a parameter that steps has a transition")?;
    eased.iter().try_for_each(transition)
}

fn transition(Transition { time, ease, .. }: &Transition) -> Result<(), Damaged> {
    require(is_timeline([Time::ZERO, time.value]) && ease.value.is_sound(), "a transition is out of range")
}

/// The class whose parts are being checked.
struct Within<'a> {
    class: &'a Class,
    params: Index,
}

impl Within<'_> {
    fn widget(&self, widget: &Widget, classes: &[Class]) -> Result<(), Damaged> {
        let nested = |widget: &Widget| classes.get(widget.nested?.0 as usize);
        let Style { named, assignments } = &widget.style;
        require(named.iter().all(|(_, count)| *count as usize <= assignments.len()), "a style lacks values")?;
        assignments.iter().try_for_each(|each| self.assignment(each))?;
        for Passed { param, ty, operand } in &widget.passed {
            let declared = nested(widget).and_then(|class| class.params.get(*param as usize)).map(|param| param.ty);
            require(
                declared == Some(*ty) && self.fits_outside_keys(ty.shape(), operand),
                "a passed value fits no parameter",
            )?;
        }
        widget.overrides.iter().try_for_each(|Override { path, assignment }| {
            let target = path.iter().try_fold(widget, |outer, index| nested(outer)?.widgets.get(index.0 as usize));
            require(target.is_some() && !path.is_empty(), "an override aims at no widget")?;
            self.assignment(assignment)
        })
    }

    /// Each tag of a text copies its style.
    fn span_style(&self, style: &[Assignment]) -> Result<(), Damaged> {
        let is_small = |each: &Assignment| match each {
            Assignment::Setting(_, given) => setting_bytes(&given.value) <= limits::NAME_BYTES,
            Assignment::Property(property, ..) => *property == Property::Color,
        };
        require(style.len() <= limits::STYLE_VALUES && style.iter().all(is_small), "a style is past the limits")?;
        style.iter().try_for_each(|each| self.assignment(each))
    }

    fn assignment(&self, assignment: &Assignment) -> Result<(), Damaged> {
        let is_sound = match assignment {
            Assignment::Property(property, component, operand) => return self.value(property, *component, operand),
            Assignment::Setting(_, given) => match &given.value {
                SettingValue::Number(number) => are_bounded(&[*number]),
                SettingValue::Numbers(numbers) => are_bounded(numbers),
                SettingValue::Flag(_) | SettingValue::Text(_) => true,
            },
        };
        require(is_sound, "a setting is out of range")
    }

    fn value(&self, property: &Property, component: Option<u8>, operand: &Operand) -> Result<(), Damaged> {
        let has_component = component.is_none_or(|it| usize::from(it) < property.shape().components().len());
        let fits = has_component && self.fits_outside_keys(property.shape_of(component), operand);
        require(fits, "a value does not fit its property")
    }

    fn fits_outside_keys(&self, shape: Shape, operand: &Operand) -> bool {
        *operand != Operand::Resting && self.fits(shape, operand)
    }

    fn fits(&self, shape: Shape, operand: &Operand) -> bool {
        let is_sound = |(_, argument): &(String, Argument)| match argument {
            Argument::Value(given) => fits(Shape::Argument, &given.value),
            Argument::Param(_) => true,
        };
        let has_arguments = match operand {
            Operand::Format(_, all) => {
                shape == Shape::Text && all.len() <= limits::ARGUMENTS && all.iter().all(is_sound)
            }
            _ => true,
        };
        let is_declared =
            |(name, shape)| self.params.first(name).is_some_and(|at| self.class.params[at].ty.fits(shape));
        has_arguments
            && operand.value().is_none_or(|value| fits(shape, value))
            && operand.params(shape).all(is_declared)
    }

    fn has(&self, widget: Option<WidgetIndex>) -> bool {
        widget.is_none_or(|widget| (widget.0 as usize) < self.class.widgets.len())
    }

    fn screen(&self, screen: &Screen) -> Result<(), Damaged> {
        let plays =
            [screen.enter, screen.exit].into_iter().flatten().all(|at| (at as usize) < self.class.animations.len());
        require(plays && self.has(screen.focus) && self.has(screen.back), "a screen names what is not there")
    }

    fn interaction(&self, Interaction { options, members, neighbors, .. }: &Interaction) -> Result<(), Damaged> {
        require(options.len() <= limits::OPTIONS, "a combo box is past the limits")?;
        let neighbors = neighbors.iter().filter_map(|way| if let Way::To(widget) = way { Some(widget) } else { None });
        require(members.iter().chain(neighbors).all(|widget| self.has(Some(*widget))), "a control names no widget")
    }

    fn state(&self, state: &State) -> Result<(), Damaged> {
        let mut animations = [state.enter, state.repeat, state.exit].into_iter().flatten();
        require(animations.all(|index| (index as usize) < self.class.animations.len()), "a state plays no animation")?;
        let can_loop = |index| self.class.animations[index as usize].length > Time::ZERO;
        require(state.repeat.is_none_or(can_loop), "a loop has no length")?;
        require(self.has(state.of) && state.set.iter().all(|set| self.has(set.widget)), "a state aims at no widget")?;
        state.set.iter().try_for_each(|set| self.value(&set.property, set.component, &set.operand))?;
        state.transition.iter().try_for_each(transition)
    }

    fn animation(&self, animation: &Animation) -> Result<(), Damaged> {
        self.baked(animation)?;
        let Some(timeline) = &animation.timeline else { return Ok(()) };
        // A theme may make any key a cubic, and part two keys, so every tangent and ease counts.
        for KeyedTrack { width, keys, .. } in &timeline.tracks {
            let tangents = keys.iter().flat_map(|key| [key.arrive, key.leave]).flat_map(|it| [it.slope, it.weight]);
            let has_eases = keys.iter().all(|key| key.ease.value.is_sound());
            let is_sound = *width <= 4 && has_eases && tangents.flatten().all(|numbers| are_bounded(&numbers));
            require(is_sound && is_timeline(keys.iter().map(|key| key.time.value)), "keys are out of order or range")?;
        }
        let rebaked = timeline.clone().bake(animation.name.clone(), animation.movie_scene.clone());
        require(rebaked == *animation, "an animation is not what its keys give")
    }

    fn baked(&self, animation: &Animation) -> Result<(), Damaged> {
        require(is_timeline([Time::ZERO, animation.length]), "a length is out of range")?;
        require(is_timeline(animation.events.iter().map(|event| event.time)), "events are out of order or range")?;
        animation.tracks.iter().try_for_each(|each| self.track(each))
    }

    fn track(&self, track: &Track) -> Result<(), Damaged> {
        let Track { widget, property, component, section, curves, steps, terms, .. } = track;
        require(self.has(*widget), "a track aims at no widget")?;
        require([section.start, section.end].into_iter().all(is_timeline), "a section is out of range")?;
        let (width, shape) = (property.initial().numbers().len(), property.shape_of(*component));
        let has_shape = match (component, &curves[..]) {
            (None, [curve]) if !steps.is_empty() => {
                let is_step = |step: &Operand| step.value().is_none_or(|value| value.numbers().is_empty());
                let are_steps = steps.iter().all(|step| is_step(step) && self.fits(shape, step));
                !track.additive && terms.is_empty() && curve.keys.len() == steps.len() && are_steps
            }
            (Some(component), [_]) => steps.is_empty() && usize::from(*component) < width,
            (None, [_, ..]) => steps.is_empty() && curves.len() == width,
            _ => false,
        };
        let is_term = |Term { operand, weights }: &Term| {
            let lengths = |curves: &[Curve]| curves.iter().map(|curve| curve.keys.len()).collect::<Vec<_>>();
            operand.value().is_none() && self.fits(shape, operand) && lengths(weights) == lengths(curves)
        };
        let has_terms = terms.len() <= limits::TERMS && terms.iter().all(is_term);
        require(has_shape && has_terms, "a track does not fit its property")?;
        curves.iter().chain(terms.iter().flat_map(|term| &term.weights)).try_for_each(curve)
    }
}

fn fits(shape: Shape, value: &Value) -> bool {
    shape.fits(value) && are_bounded(value.numbers())
}

fn are_bounded(numbers: &[f32]) -> bool {
    numbers.iter().all(|number| number.abs() <= MAX_MAGNITUDE)
}

fn curve(Curve { keys, before, after }: &Curve) -> Result<(), Damaged> {
    require(!keys.is_empty() && is_timeline(keys.iter().map(|key| key.0)), "keys are out of order or range")?;
    // Handles and slopes are products of a blueprint's numbers, so they may be far larger than those.
    let is_sound = |number: &f32| number.abs() <= 1e30;
    let segments = keys.iter().all(|(_, segment)| match segment {
        _ if !are_bounded(&[segment.start()]) => false,
        Segment::Polynomial(numbers) => numbers.iter().all(is_sound),
        Segment::Eased(ends, _) => ends.iter().all(is_sound),
        Segment::Bezier(handles, points) => {
            handles.iter().all(|x| is_sound(&(*x as f32))) && points.iter().all(is_sound)
        }
    });
    // The steepest is the whole range of numbers in a nanosecond.
    let ends = [before, after].iter().all(|end| match end {
        Extrapolation::Slope(slope) => slope.abs() <= 1e10 * MAX_MAGNITUDE,
        _ => true,
    });
    require(segments && ends, "a curve is out of range")
}

/// Whether times are in order, and all such as a blueprint may name.
fn is_timeline(times: impl IntoIterator<Item = Time, IntoIter: Clone>) -> bool {
    let mut times = times.into_iter();
    times.clone().is_sorted() && times.all(|time| time.seconds().abs() <= Time::MAX_SECONDS)
}
