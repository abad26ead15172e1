//! Draws animations as SVG: one row for each property of each widget, over a shared time axis.

mod canvas;
mod row;

use svg::Document;
use wbp_model::{Animation, Time, Track};
use wbp_project::write_toml;

use crate::output::words;
use crate::subject::Subject;
use canvas::{Anchor, Canvas, EVENT, FAINT, GRID, INK, LEFT, RIGHT, Scale, number};

pub fn draw(subject: &Subject, animations: &[Animation]) -> Document {
    let (mut canvas, class) = (Canvas::new(), &subject.class);
    if animations.is_empty() {
        canvas.y += 24.0;
        canvas.label((16.0, canvas.y), &format!("{} has no animations", class.name), 100, Anchor::Start, FAINT);
    }
    for animation in animations {
        draw_animation(&mut canvas, subject, animation);
    }
    canvas.finish(&class.name)
}

fn draw_animation(canvas: &mut Canvas, subject: &Subject, animation: &Animation) {
    let time = time_axis(animation);
    canvas.y += 30.0;
    canvas.heading(&animation.name, &format!("{} s", number(animation.length.seconds())));
    canvas.y += 10.0;
    let events = place_events(canvas, animation, time);

    let top = canvas.y;
    let mut rows: Vec<Vec<&Track>> = Vec::new();
    for track in &animation.tracks {
        let aim = |track: &Track| (track.widget, track.property.clone(), track.additive);
        match rows.iter_mut().find(|row| aim(row[0]) == aim(track)) {
            Some(row) => row.push(track),
            None => rows.push(vec![track]),
        }
    }
    for tracks in &rows {
        let Track { widget, property, .. } = tracks[0];
        row::draw(canvas, subject, subject.name(*widget).unwrap_or(words::INSTANCE), tracks, time);
        if let Some((state, value)) = subject.in_state(*widget, property) {
            let words = format!("beneath it, {state} gives {}", write_toml::value(&value, property.shape()));
            canvas.label((LEFT + 8.0, canvas.y + 11.0), &words, 80, Anchor::Start, FAINT);
            canvas.y += 18.0;
        }
    }
    if rows.is_empty() {
        canvas.y += 24.0;
        canvas.label((LEFT + 8.0, canvas.y - 8.0), "no track plays", 20, Anchor::Start, FAINT);
    }

    let bottom = canvas.y;
    canvas.line((LEFT, bottom), (RIGHT, bottom), FAINT);
    for tick in time.ticks() {
        let x = time.at(tick);
        canvas.guide((x, top), (x, bottom + 4.0), GRID);
        canvas.label((x, bottom + 17.0), &number(tick), 12, Anchor::Middle, INK);
    }
    canvas.label((LEFT - 24.0, bottom + 17.0), "seconds", 12, Anchor::End, FAINT);
    // Keys may lie outside the part that plays.
    canvas.shade((LEFT, top), (time.at(0.0), bottom));
    canvas.shade((time.at(animation.length.seconds()), top), (RIGHT, bottom));
    for (x, y) in events {
        canvas.dashed((x, y + 3.0), (x, bottom), EVENT);
    }
    canvas.y += 26.0;
}

/// The whole animation, and the keys that lie not too far outside it.
fn time_axis(animation: &Animation) -> Scale {
    let keys = animation.tracks.iter().flat_map(|track| &track.curves).flat_map(|curve| &curve.keys);
    let times = keys.map(|(time, _)| *time).chain([Time::ZERO, animation.length]).map(Time::seconds);
    let reach = if animation.length > Time::ZERO { animation.length.seconds() } else { 1.0 };
    let (low, high) = canvas::extent(times.map(|time| time.clamp(-reach, 2.0 * reach)));
    Scale { from: (low, if high > low { high } else { low + 1.0 }), to: (LEFT, RIGHT) }
}

/// Labels the events, on as many lines as keep them apart, and returns where each label ends.
fn place_events(canvas: &mut Canvas, animation: &Animation, time: Scale) -> Vec<(f64, f64)> {
    let mut line_ends: Vec<f64> = Vec::new();
    let mut places = Vec::new();
    for event in animation.events.iter().filter(|event| (Time::ZERO..=animation.length).contains(&event.time)) {
        let (x, width) = (time.at(event.time.seconds()), canvas::width(&event.name, 24));
        let left = (x - width / 2.0).min(canvas::WIDTH - 8.0 - width);
        let line = line_ends.iter().position(|end| *end + 8.0 < left).unwrap_or(line_ends.len());
        line_ends.resize(line_ends.len().max(line + 1), 0.0);
        line_ends[line] = left + width;
        let y = canvas.y + 10.0 + 14.0 * line as f64;
        canvas.label((left + width / 2.0, y), &event.name, 24, Anchor::Middle, EVENT);
        places.push((x, y));
    }
    canvas.y += 14.0 * line_ends.len() as f64 + 2.0;
    places
}
