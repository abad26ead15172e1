//! The marks that a plot is made of. It has its own background and no style sheet, so it reads on any page.

use svg::node::element::{Circle, Group, Line, Polyline, Rectangle, Text, Title};
use svg::{Document, Node};
use wbp_model::name::Plain;

pub const WIDTH: f64 = 880.0;
/// The edges of the time axis.
pub const LEFT: f64 = 270.0;
pub const RIGHT: f64 = WIDTH - 24.0;

pub const INK: &str = "#1f2328";
pub const FAINT: &str = "#656d76";
pub const GRID: &str = "#e3e7eb";
pub const EVENT: &str = "#8250df";

type Point = (f64, f64);

pub enum Anchor {
    Start,
    Middle,
    End,
}

pub struct Canvas {
    /// How far down the drawing has come.
    pub y: f64,
    behind: Group,
    front: Group,
}

impl Canvas {
    pub fn new() -> Self {
        Self { y: 0.0, behind: Group::new(), front: Group::new() }
    }

    pub fn finish(self, title: &str) -> Document {
        let height = self.y + 12.0;
        Document::new()
            .set("viewBox", (0, 0, WIDTH, height))
            .set("width", WIDTH)
            .set("height", height)
            .set("font-family", "system-ui, sans-serif")
            .set("font-size", 12)
            .add(Title::new(Plain(title).to_string()))
            .add(rectangle((0.0, 0.0), (WIDTH, height)).set("rx", 6).set("fill", "#ffffff"))
            .add(self.behind)
            .add(self.front)
    }

    pub fn heading(&mut self, name: &str, detail: &str) {
        self.front.append(text((16.0, self.y), name, 70, INK).set("font-size", 16).set("font-weight", "bold"));
        self.label((RIGHT, self.y), detail, 20, Anchor::End, FAINT);
    }

    pub fn strong(&mut self, at: Point, words: &str, most: usize) {
        self.front.append(text(at, words, most, INK).set("font-weight", "bold"));
    }

    /// Text, cut to `most` characters.
    pub fn label(&mut self, at: Point, words: &str, most: usize, anchor: Anchor, colour: &str) {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        self.front.append(text(at, words, most, colour).set("text-anchor", anchor));
    }

    pub fn line(&mut self, from: Point, to: Point, colour: &str) {
        self.front.append(line(from, to, colour));
    }

    pub fn guide(&mut self, from: Point, to: Point, colour: &str) {
        self.behind.append(line(from, to, colour));
    }

    pub fn dashed(&mut self, from: Point, to: Point, colour: &str) {
        self.front.append(line(from, to, colour).set("stroke-dasharray", "4 3"));
    }

    pub fn shade(&mut self, from: Point, to: Point) {
        if to.0 - from.0 >= 1.0 {
            self.behind.append(rectangle(from, to).set("fill", FAINT).set("fill-opacity", 0.12));
        }
    }

    pub fn curve(&mut self, points: impl Iterator<Item = Point>, colour: &str, dashes: usize) {
        let mut points: Vec<_> = points.map(|(x, y)| (round(x), round(y))).collect();
        points.dedup();
        // Of a level run, the ends are enough.
        let ends =
            points.chunk_by(|a, b| a.1 == b.1).flat_map(|run| [run.first(), run.last().filter(|_| run.len() > 1)]);
        let points: Vec<_> = ends.flatten().map(|(x, y)| format!("{x},{y}")).collect();
        let curve = Polyline::new().set("points", points.join(" ")).set("fill", "none").set("stroke", colour);
        let pattern = ["none", "7 5", "2 3", "9 3 2 3"].get(dashes).copied().unwrap_or("none");
        self.front.append(curve.set("stroke-width", 1.75).set("stroke-dasharray", pattern));
    }

    pub fn key(&mut self, (x, y): Point, colour: &str) {
        let dot = Circle::new().set("cx", round(x)).set("cy", round(y)).set("r", 3);
        self.front.append(dot.set("fill", "#ffffff").set("stroke", colour).set("stroke-width", 1.5));
    }

    /// A stretch of the current row in which a value holds.
    pub fn bar(&mut self, from: f64, to: f64, words: &str) {
        let bar = rectangle((from, self.y + 10.0), (to.max(from + 1.0), self.y + 32.0));
        self.front
            .append(bar.set("fill", "#ddeefa").set("stroke", "#9cc7e6").add(Title::new(Plain(words).to_string())));
        if let room @ 2.. = ((to - from - 10.0) / 7.0) as usize {
            self.label((from + 6.0, self.y + 25.0), words, room, Anchor::Start, INK);
        }
    }
}

fn text((x, y): Point, words: &str, most: usize, colour: &str) -> Text {
    let mut words = Plain(words).to_string();
    if words.chars().count() > most {
        words = words.chars().take(most - 1).chain(['…']).collect();
    }
    Text::new(words).set("x", round(x)).set("y", round(y)).set("fill", colour)
}

fn line((x1, y1): Point, (x2, y2): Point, colour: &str) -> Line {
    Line::new()
        .set("x1", round(x1))
        .set("y1", round(y1))
        .set("x2", round(x2))
        .set("y2", round(y2))
        .set("stroke", colour)
}

fn rectangle((x1, y1): Point, (x2, y2): Point) -> Rectangle {
    Rectangle::new().set("x", round(x1)).set("y", round(y1)).set("width", round(x2 - x1)).set("height", round(y2 - y1))
}

fn round(pixels: f64) -> f64 {
    (pixels * 10.0).round() / 10.0
}

/// About how wide a label is.
pub fn width(words: &str, most: usize) -> f64 {
    7.0 * words.chars().count().min(most) as f64
}

/// A number to four significant digits.
pub fn number(value: f64) -> String {
    let rounded: f64 = format!("{value:.3e}").parse().unwrap_or(value);
    (if rounded.abs() < 1e-6 { 0.0 } else { rounded }).to_string()
}

/// The least and the greatest.
pub fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| (low.min(value), high.max(value)))
}

/// Maps a range of values to a range of pixels.
#[derive(Clone, Copy)]
pub struct Scale {
    pub from: (f64, f64),
    pub to: (f64, f64),
}

impl Scale {
    pub fn at(self, value: f64) -> f64 {
        self.to.0 + (value - self.from.0) / (self.from.1 - self.from.0) * (self.to.1 - self.to.0)
    }

    /// Up to eleven round values.
    pub fn ticks(self) -> impl Iterator<Item = f64> {
        let least = (self.from.1 - self.from.0) / 10.0;
        let power = 10f64.powf(least.log10().floor());
        let step = [1.0, 2.0, 2.5, 5.0].map(|factor| factor * power).into_iter().find(|step| *step >= least * 0.999);
        let step = step.unwrap_or(10.0 * power);
        let (first, last) = ((self.from.0 / step).ceil() as i64, (self.from.1 / step + 1e-3).floor() as i64);
        (first..=last).map(move |nth| nth as f64 * step)
    }
}
