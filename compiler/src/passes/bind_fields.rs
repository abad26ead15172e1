//! Matches each marked field to the animation, widget, parameter or state that it binds.

use std::collections::{HashMap, HashSet};

use wbp_model::Kind;
use wbp_model::code::Code;
use wbp_model::name::{self, Index, Quoted};

use crate::native::{Binding, Field, FieldType, NativeClass, Target};
use crate::rules::BindingRules;
use crate::{Hint, Report, Severity, Span, Unit};

#[derive(Default)]
pub struct Bindings {
    /// For each field, the index of what it binds.
    pub bound: Vec<Option<usize>>,
    /// The animations whose movie scene kept a field from binding.
    pub explained: HashSet<usize>,
    /// The names that a field could not choose between.
    pub ambiguous: HashSet<String>,
}

pub fn bind_fields(unit: &Unit, native: &NativeClass, report: &mut Report) -> Bindings {
    let mut bindings = Bindings { bound: vec![None; native.fields.len()], ..Bindings::default() };
    let scenes = unit.animations.iter().map(|each| Some((each.movie_scene.as_deref()?, &each.movie_scene.span)));
    let widgets = unit.bindable(native.rules).map(|node| Some((node.name(), &node.widget.name.span)));
    let params = unit.params.iter().map(|param| Some((param.name.as_str(), &param.name.span)));
    let states = unit.states.iter().map(|state| Some((state.name.as_str(), &state.name.span)));
    let lists = unit.widgets.iter().map(|node| {
        let is_list = node.ty().is_none_or(|ty| ty.kind.is_a(Kind::ListView));
        is_list.then_some((node.name(), &node.widget.name.span))
    });
    let names = [scenes.collect(), widgets.collect(), params.collect(), states.collect(), lists.collect()];
    for (target, names) in Target::ALL.into_iter().zip(names) {
        let candidates = Candidates { unit, rules: native.rules, target, names, taken: HashMap::new() };
        candidates.bind(native, &mut bindings, report);
    }
    bindings
}

/// The things of one sort that fields can bind.
struct Candidates<'a> {
    unit: &'a Unit,
    rules: &'a BindingRules,
    target: Target,
    names: Vec<Option<(&'a str, &'a Span)>>,
    taken: HashMap<usize, &'a Field>,
}

impl<'a> Candidates<'a> {
    fn bind(mut self, native: &'a NativeClass, bindings: &mut Bindings, report: &mut Report) {
        let names = Index::new(self.names.iter().map(|name| name.map(|(name, _)| name)));
        let mut absent = Vec::new();
        for (field, bound) in native.fields.iter().zip(&mut bindings.bound) {
            let Some(binding) = field.binding.as_ref().filter(|binding| binding.target == self.target) else {
                continue;
            };
            let (wanted, rule) = field.wants();
            match *names.find(wanted, rule) {
                _ if field.has_bad_attribute => {}
                _ if self.rules.skips_plain_fields && *field.ty == FieldType::Other => {}
                // The attribute may be the mistake, and is reported as that.
                [] if field.meant_attribute().is_some_and(|(target, optional)| optional || target != self.target) => {}
                [] => absent.push((field, binding)),
                [first, ..] if self.rules.first_match_wins => {
                    self.taken.insert(first, field);
                    *bound = Some(first);
                }
                ref all @ [first, ref others @ ..] => {
                    if self.check_ambiguity(field, first, others, report) {
                        bindings.ambiguous.extend(all.iter().filter_map(|at| Some(self.entry(*at)?.0.to_owned())));
                    }
                    self.take(field, first, report);
                    *bound = Some(first);
                }
            }
        }
        if absent.is_empty() || self.unit.gaps.has(self.target) {
            return;
        }
        // Absences come last, so that only names that no field took are suggested.
        let names = self.unit.animation_names();
        for (field, binding) in absent {
            let (wanted, rule) = field.wants();
            match names.find(wanted, rule).first() {
                Some(&index) if self.target == Target::Animation => {
                    self.blame_movie_scene(field, binding, index, report);
                    bindings.explained.insert(index);
                }
                _ => self.report_absent(field, binding, report),
            }
        }
    }

    fn entry(&self, index: usize) -> Option<(&'a str, &'a Span)> {
        self.names.get(index).copied().flatten()
    }

    /// Reports a field that matches `others` as well as `first`, and tells whether it did.
    fn check_ambiguity(&self, field: &Field, first: usize, others: &[usize], report: &mut Report) -> bool {
        let (Some((name, span)), false) = (self.entry(first), others.is_empty()) else { return false };
        let noun = self.target.noun();
        let message = format!("{} matches more than one {noun}", Quoted(&field.name));
        let owners = std::iter::once(&first).chain(others).map(|at| match self.target {
            Target::Animation => self.unit.animations[*at].name.as_str(),
            _ => self.entry(*at).map_or("", |(name, _)| name),
        });
        let mut entries = others.iter().filter_map(|other| self.entry(*other));
        if let Some((other, other_span)) = entries.find(|(other, _)| !name::same(name, other)) {
            report
                .error(Code::NameClash, &field.name.span, message)
                .about(&field.name)
                .stands_for(owners)
                .also(span, format!("it matches {}", Quoted(name)))
                .also(other_span, format!("and {}", Quoted(other)))
                .help(format!("choose one with `name = {name:?}`"));
            return true;
        }
        // Equal names are the blueprint's own clash. An asset's only warns, but the binder would refuse the field.
        if self.unit.all_diagnostics().any(|each| each.is_error() && each.code == Code::NameClash) {
            return false;
        }
        report
            .error(Code::NameClash, &field.name.span, message)
            .about(&field.name)
            .stands_for(owners.clone())
            .also(span, format!("{} of them bind as {}", others.len() + 1, Quoted(name)))
            .help(format!("give each of {} a name of its own to bind by", name::list(owners)));
        true
    }

    fn take(&mut self, field: &'a Field, index: usize, report: &mut Report) {
        let first = *self.taken.entry(index).or_insert(field);
        let are_alternatives = first.conditional.is_some() && field.conditional.is_some();
        let Some((name, span)) = self.entry(index).filter(|_| !std::ptr::eq(first, field) && !are_alternatives) else {
            return;
        };
        let noun = self.target.noun();
        let message = format!("{} and {} bind the same {noun}", Quoted(&first.name), Quoted(&field.name));
        report
            .error(Code::NameClash, &field.name.span, message)
            .about(&field.name)
            .also(&first.name.span, "the first field")
            .also(span, format!("both bind {}", Quoted(name)))
            .help("remove one of the fields");
    }

    fn blame_movie_scene(&self, field: &Field, binding: &Binding, index: usize, report: &mut Report) {
        let animation = &self.unit.animations[index];
        let (cause, help) = match animation.movie_scene.as_deref() {
            Some(scene) => {
                (format!("its movie scene is named {}", Quoted(scene)), self.rules.help.wrong_movie_scene(scene))
            }
            None => ("it has no movie scene".to_owned(), "give the animation a movie scene of its own name".to_owned()),
        };
        let severity = if binding.optional { Severity::Warning } else { self.rules.wrong_movie_scene };
        let code = if severity == Severity::Error { Code::MissingBinding } else { Code::MovieSceneName };
        let (wanted, _) = field.wants();
        let message = format!("{} does not bind {}: {cause}", Quoted(&field.name), Quoted(&animation.name));
        report
            .add(severity, code, &wanted.span, message)
            .about(wanted)
            .also(&animation.movie_scene.span, format!("the animation {}", Quoted(&animation.name)))
            .help(help);
    }

    fn report_absent(&self, field: &Field, binding: &Binding, report: &mut Report) {
        let (wanted, rule) = field.wants();
        let noun = self.target.noun();
        let free = || (0..self.names.len()).filter(|at| !self.taken.contains_key(at)).filter_map(|at| self.entry(at));
        let nearest = report.nearest(wanted, free().map(|(name, _)| name));
        let nearest = nearest.and_then(|nearest| free().find(|(name, _)| *name == nearest));
        let offer = report.offer(format_args!("{noun}s"), self.names.iter().flatten().map(|(name, _)| *name));

        let (severity, code, outcome) = match (binding.optional, nearest) {
            (false, _) => (Severity::Error, Code::MissingBinding, ""),
            (true, Some(_)) => (Severity::Warning, Code::OptionalAbsent, ", so the field stays empty"),
            (true, None) => (Severity::Note, Code::OptionalAbsent, ", so the field stays empty"),
        };
        let message = format!("the blueprint has no {noun} named {}{outcome}", Quoted(wanted));
        let diagnostic = report.add(severity, code, &wanted.span, message).about(wanted);
        if let Some((name, span)) = nearest {
            let label = format!("the nearest {noun} is {}", Quoted(name));
            diagnostic.also(span, if span.source.text().is_some() { label } else { format!("{label}; {offer}") });
            diagnostic.help(Hint::correcting(self.rules.help.misspelt(name, rule), wanted, name));
        } else {
            let start = self.unit.blueprint.source.start();
            let first = free().next().or_else(|| self.names.iter().flatten().next().copied());
            diagnostic.also(first.map_or(&start, |(_, span)| span), offer);
            if !binding.optional {
                diagnostic.help(self.rules.help.absent(self.target));
            }
        }
    }
}
