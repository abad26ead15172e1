//! One property of one widget: as curves, as steps, or in a few words if it never changes.

use wbp_model::{Curve, Term, Time, Track};
use wbp_project::write_toml;

use super::canvas::{self, Anchor, Canvas, FAINT, GRID, INK, LEFT, RIGHT, Scale, number};
use crate::subject::Subject;

/// Red, green and blue suit both colours and axes; these shades stay apart for colour-blind readers.
const COMPONENTS: [&str; 4] = ["#d55e00", "#009e73", "#0072b2", "#57606a"];

/// One component of one track.
struct Trace<'a> {
    component: usize,
    points: Vec<(f64, f64)>,
    keys: Vec<(f64, f64)>,
    track: &'a Track,
}

pub fn draw(canvas: &mut Canvas, subject: &Subject, widget: &str, tracks: &[&Track], time: Scale) {
    let (first, top) = (tracks[0], canvas.y);
    let property = format!("{}{}", first.property, if first.additive { " (adds)" } else { "" });
    let traces: Vec<_> =
        tracks.iter().flat_map(|track| traces(subject, track, time)).filter(|trace| !trace.points.is_empty()).collect();
    let is_flat = |trace: &Trace<'_>| {
        let mut same = traces.iter().filter(|other| other.component == trace.component).flat_map(|other| &other.points);
        same.all(|point| Some(point.1) == trace.points.first().map(|first| first.1))
    };
    canvas.line((16.0, top), (RIGHT, top), GRID);
    if traces.is_empty() || (first.steps.is_empty() && traces.iter().all(is_flat)) {
        let values =
            traces.iter().filter_map(|trace| Some(format!("{} {}", name(trace), number(trace.points.first()?.1))));
        let values: Vec<_> = values.map(|value| value.trim().to_owned()).collect();
        let words = if values.is_empty() { "never applies".into() } else { format!("stays at {}", values.join(", ")) };
        canvas.label((16.0, top + 15.0), &format!("{widget} {property}"), 36, Anchor::Start, FAINT);
        canvas.label((LEFT + 8.0, top + 15.0), &words, 80, Anchor::Start, FAINT);
        canvas.y += 22.0;
        return;
    }
    canvas.strong((16.0, top + 17.0), widget, 26);
    canvas.label((16.0, top + 33.0), &property, 28, Anchor::Start, INK);
    if first.steps.is_empty() {
        curves(canvas, &traces, time);
    } else {
        traces.iter().for_each(|trace| steps(canvas, subject, trace, time));
        canvas.y += 42.0;
    }
}

fn curves(canvas: &mut Canvas, traces: &[Trace<'_>], time: Scale) {
    let top = canvas.y;
    let (low, high) = canvas::extent(traces.iter().flat_map(|trace| &trace.points).map(|point| point.1));
    let value = Scale { from: (low, high), to: (top + 78.0, top + 12.0) };
    for bound in [low, high] {
        canvas.guide((LEFT, value.at(bound)), (RIGHT, value.at(bound)), GRID);
        canvas.label((LEFT - 8.0, value.at(bound) + 4.0), &number(bound), 10, Anchor::End, FAINT);
    }
    let mut components: Vec<_> = traces.iter().map(|trace| (trace.component, name(trace))).collect();
    components.sort_unstable();
    components.dedup();
    let mut x = 16.0;
    for (component, name) in components.iter().filter(|(_, name)| !name.is_empty()) {
        canvas.label((x, top + 51.0), name, 8, Anchor::Start, COMPONENTS[*component]);
        x += canvas::width(name, 8) + 8.0;
    }
    for trace in traces {
        let colour = if name(trace).is_empty() { COMPONENTS[2] } else { COMPONENTS[trace.component] };
        let place = |(t, v): &(f64, f64)| (time.at(*t), value.at(*v));
        // Later components are dashed, so that one does not hide another that runs the same way.
        canvas.curve(trace.points.iter().map(place), colour, trace.component);
        trace.keys.iter().for_each(|key| canvas.key(place(key), colour));
    }
    canvas.y += 90.0;
}

fn steps(canvas: &mut Canvas, subject: &Subject, trace: &Trace<'_>, time: Scale) {
    let runs: Vec<_> = trace.points.chunk_by(|a, b| a.1 == b.1).collect();
    for (nth, run) in runs.iter().enumerate() {
        let end = runs.get(nth + 1).map_or(run[run.len() - 1], |next| next[0]).0;
        let value = trace.track.steps.get(run[0].1 as usize).and_then(|step| subject.value(trace.track, step));
        let words = value.map(|value| write_toml::value(&value, trace.track.property.shape())).unwrap_or_default();
        canvas.bar(time.at(run[0].0), time.at(end), &words);
    }
    trace.keys.iter().for_each(|key| canvas.key((time.at(key.0), canvas.y + 32.0), COMPONENTS[2]));
}

fn name(trace: &Trace<'_>) -> &'static str {
    trace.track.property.shape().components().get(trace.component).copied().unwrap_or_default()
}

fn traces<'a>(subject: &'a Subject, track: &'a Track, time: Scale) -> impl Iterator<Item = Trace<'a>> {
    let nanoseconds = |seconds: f64| (seconds * 1e9).round() as i64;
    let start = track.section.start.map_or(i64::MIN, |start| start.0).max(nanoseconds(time.from.0));
    let end = track.section.end.map_or(i64::MAX, |end| end.0).min(nanoseconds(time.from.1));
    let first = usize::from(track.component.unwrap_or(0));
    (first..COMPONENTS.len()).zip(&track.curves).map(move |(component, curve): (_, &Curve)| {
        let within = |at: &i64| (start..=end).contains(at);
        let term = |Term { operand, weights }: &'a Term| {
            Some((*subject.value(track, operand)?.numbers().get(component - first)?, weights.get(component - first)?))
        };
        let terms: Vec<_> = track.terms.iter().filter_map(term).collect();
        let value = |at| terms.iter().fold(curve.sample(at), |sum, (value, weight)| sum + value * weight.sample(at));
        let point = |at: i64| (Time(at).seconds(), f64::from(value(Time(at))));
        let keys = || curve.keys.iter().map(|(time, _)| time.0);
        // A sample just before each key draws a jump as a jump.
        let even = (0..=240).map(|step| start + (end - start) / 240 * step).chain([end]);
        let mut times: Vec<_> = even.chain(keys().flat_map(|at| [at - 1, at])).filter(within).collect();
        times.sort_unstable();
        times.dedup();
        Trace {
            component,
            points: times.into_iter().map(point).collect(),
            keys: keys().filter(within).map(point).collect(),
            track,
        }
    })
}
