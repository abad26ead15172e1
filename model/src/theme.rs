//! A theme, and how a compiled class moves to another.

use crate::code::Code;
use crate::name::{self, Quoted};
use crate::wire::Wire;
use crate::*;

/// Named values and styles. No value names a further token.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme {
    /// The name of its file.
    pub name: String,
    /// By folded name, in order.
    pub(crate) tokens: Vec<(String, Literal)>,
    /// Likewise.
    pub(crate) styles: Vec<(String, Vec<Assignment>)>,
}

impl Theme {
    /// A theme with these tokens, and no styles.
    pub fn new<'a>(name: String, tokens: impl IntoIterator<Item = (&'a str, Literal)>) -> Self {
        Self { name, tokens: by_name(tokens), styles: Vec::new() }
    }

    /// The theme with these styles.
    pub fn with_styles<'a>(self, styles: impl IntoIterator<Item = (&'a str, Vec<Assignment>)>) -> Self {
        Self { styles: by_name(styles), ..self }
    }

    /// The value of a token.
    pub fn token(&self, name: &str) -> Option<&Literal> {
        name::find_folded(&self.tokens, name)
    }

    /// The values of a style.
    pub fn style(&self, name: &str) -> Option<&[Assignment]> {
        name::find_folded(&self.styles, name).map(Vec::as_slice)
    }

    /// The theme as bytes, which only this version of wbp reads.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.put(&mut bytes);
        bytes
    }

    /// Reads what [`Self::encode`] wrote.
    pub fn decode(mut bytes: &[u8]) -> Option<Self> {
        Self::take(&mut bytes).filter(|_| bytes.is_empty())
    }
}

fn by_name<'a, T>(entries: impl IntoIterator<Item = (&'a str, T)>) -> Vec<(String, T)> {
    let mut entries: Vec<_> = entries.into_iter().map(|(name, value)| (name::fold(name), value)).collect();
    entries.sort_by(|(a, _), (b, _)| a.cmp(b));
    entries
}

impl Class {
    /// Reads every token and style afresh from `theme`. If anything does not fit, the class is of no further use.
    pub fn apply_theme(&mut self, theme: &Theme) -> Vec<Misfit> {
        let mut reader = Rereader { theme: Some(theme), ..Rereader::default() };
        reader.class(self);
        reader.misfits
    }

    /// Whether it names a token or a style, other than in the classes that it nests.
    pub fn uses_theme(&mut self) -> bool {
        let mut reader = Rereader::default();
        reader.class(self);
        reader.uses_theme
    }
}

impl Timeline {
    pub(crate) fn names_tokens(&mut self) -> bool {
        let mut reader = Rereader::default();
        reader.timeline(self);
        reader.uses_theme
    }
}

/// Visits all that a theme can change. Without a theme it changes nothing.
#[derive(Default)]
struct Rereader<'t> {
    theme: Option<&'t Theme>,
    uses_theme: bool,
    misfits: Vec<Misfit>,
}

impl<'t> Rereader<'t> {
    fn class(&mut self, class: &mut Class) {
        for widget in &mut class.widgets {
            let named = widget.style.named.as_ref().map_or(0, |(_, count)| *count as usize);
            widget.style.assignments.iter_mut().skip(named).for_each(|assignment| self.assignment(assignment));
            self.named_style(widget);
            widget.overrides.iter_mut().for_each(|change| self.assignment(&mut change.assignment));
            widget.passed.iter_mut().for_each(|passed| self.operand(&mut passed.operand, passed.ty.shape()));
        }
        for param in &mut class.params {
            self.value(&mut param.default, param.ty.shape());
            self.transition(&mut param.transition);
        }
        for state in &mut class.states {
            for StateValue { property, component, operand, .. } in &mut state.set {
                self.operand(operand, property.shape_of(*component));
            }
            self.transition(&mut state.transition);
        }
        class.markup.iter_mut().for_each(|markup| self.markup(markup));
        class.animations.iter_mut().for_each(|animation| self.animation(animation));
        let loops = class.states.iter().filter_map(|state| class.animations.get(state.repeat? as usize));
        for animation in loops.filter(|animation| animation.length == Time::ZERO) {
            let message = format!("the theme leaves {} no length, so it cannot loop", Quoted(&animation.name));
            self.misfits.push(Misfit::new(Cause::Other(Code::BadValue, message), None));
        }
    }

    fn named_style(&mut self, Widget { name: widget, ty, style, .. }: &mut Widget) {
        self.uses_theme |= style.named.is_some();
        let (Some((name, count)), Some(theme)) = (&mut style.named, self.theme) else { return };
        let Some(values) = theme.style(name) else {
            return self.misfits.push(Misfit::new(Cause::UnknownStyle, Some(name)));
        };
        if let Some((key, _)) = values.iter().map(Assignment::key).find(|(_, scope)| !ty.has(*scope)) {
            self.misfits.push(Misfit::lacks(name, widget, key));
        }
        style.assignments.splice(..style.assignments.len().min(*count as usize), values.iter().cloned());
        *count = values.len() as u32;
    }

    fn markup(&mut self, markup: &mut Markup) {
        self.uses_theme = true;
        let Some(theme) = self.theme else { return };
        let lacking = markup.required.iter().filter(|name| theme.style(name).is_none());
        self.misfits.extend(lacking.map(|name| Misfit::new(Cause::UnknownStyle, Some(name))));
        *markup = Markup::new(theme, std::mem::take(&mut markup.required));
    }

    fn animation(&mut self, animation: &mut Animation) {
        self.uses_theme |= animation.timeline.is_some();
        let Some(mut timeline) = animation.timeline.take_if(|_| self.theme.is_some()) else { return };
        self.timeline(&mut timeline);
        for track in &timeline.tracks {
            let bounds = track.bounds.iter().flatten();
            if !bounds.is_sorted_by_key(|time| time.value) || !track.keys.is_sorted_by_key(|key| key.time.value) {
                let message = format!("the theme puts the times of {} out of order", Quoted(&animation.name));
                return self.misfits.push(Misfit::new(Cause::Other(Code::KeyOrder, message), None));
            }
        }
        *animation = timeline.bake(std::mem::take(&mut animation.name), animation.movie_scene.take());
    }

    fn timeline(&mut self, Timeline { length, tracks, events }: &mut Timeline) {
        length.iter_mut().for_each(|length| self.read(length, Interpreter::length));
        events.iter_mut().for_each(|(_, time)| self.read(time, Interpreter::time));
        for track in tracks {
            track.bounds.iter_mut().flatten().for_each(|time| self.read(time, Interpreter::time));
            for key in &mut track.keys {
                self.read(&mut key.time, Interpreter::time);
                self.read(&mut key.ease, Interpreter::ease);
                self.operand(&mut key.operand, track.property.shape_of(track.component));
            }
        }
    }

    fn transition(&mut self, transition: &mut Option<Transition>) {
        let Some(Transition { time, ease, token }) = transition else { return };
        if let Some((table, theme)) = token.as_ref().zip(self.theme) {
            let name = format!("{table}.ease");
            let written = theme.token(&name).map(|_| Box::new(Literal::Scalar(Scalar::Token(name))));
            *ease = Themed { value: Ease::Linear, written };
        }
        self.read(time, Interpreter::length);
        self.read(ease, Interpreter::ease);
    }

    fn assignment(&mut self, assignment: &mut Assignment) {
        match assignment {
            Assignment::Property(property, component, operand) => self.operand(operand, property.shape_of(*component)),
            Assignment::Setting(setting, given) => self.read(given, |theme, written| theme.setting(written, *setting)),
        }
    }

    fn operand(&mut self, operand: &mut Operand, shape: Shape) {
        match operand {
            Operand::Value(given) => self.value(given, shape),
            Operand::Format(text, arguments) => {
                self.value(text, shape);
                for (_, argument) in arguments {
                    if let Argument::Value(given) = argument {
                        self.value(given, Shape::Argument);
                    }
                }
            }
            Operand::Param(_) | Operand::Resting => {}
        }
    }

    fn value(&mut self, given: &mut Themed<Value>, shape: Shape) {
        let shape = shape.narrowed(&given.value);
        self.read(given, |theme, written| theme.value(written, shape));
    }

    fn read<T>(&mut self, given: &mut Themed<T>, read: impl FnOnce(Interpreter<'t>, &Literal) -> Result<T, Misfit>) {
        self.uses_theme |= given.written.is_some();
        match given.written.as_ref().filter(|_| self.theme.is_some()).map(|it| read(Interpreter(self.theme), it)) {
            Some(Ok(value)) => given.value = value,
            Some(Err(misfit)) => self.misfits.push(misfit),
            None => {}
        }
    }
}
