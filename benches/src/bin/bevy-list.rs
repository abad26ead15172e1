//! A frame of a scrolling list of 100,000 items, against one of 1,000. Both are laid out, and neither is drawn.
//!
//! An argument gives the number of frames in a sample.

use std::time::Instant;

use bevy::prelude::*;
use wbp::{List, Widget};
use wbp_benches::{Outcome, at_most, headless_app, median};
use wbp_bevy::{Ui, WbpControlsPlugin, WbpPlugin};

/// The distance from one row to the next, and how far a frame scrolls.
const PITCH: usize = 44;
const SPEED: usize = 20;

#[derive(Widget, Default)]
#[widget(blueprint = "ui/row.wbp.toml")]
struct Row {
    #[bind_param]
    title: String,
}

#[derive(Widget, Default)]
#[widget(blueprint = "ui/list.wbp.toml")]
struct Page {
    #[bind_list]
    rows: List<Row>,
}

struct Scrolling {
    app: App,
    list: Entity,
    count: usize,
    samples: Vec<f64>,
}

fn main() -> Outcome {
    let frames = std::env::args().nth(1).map_or(Ok(500), |frames| frames.parse())?;
    let mut lists = [Scrolling::new(1000)?, Scrolling::new(100_000)?];
    for _ in 0..9 {
        lists.iter_mut().try_for_each(|list| list.sample(frames))?;
    }
    let [short, long] = lists.map(|Scrolling { app, count, samples, .. }| {
        let cost = median(samples);
        println!("{count} items: {cost:.0} µs a frame, {} entities", app.world().entities().count_spawned());
        cost
    });
    at_most("times the cost of the short list", long / short, 1.2);
    Ok(())
}

impl Scrolling {
    fn new(count: usize) -> Outcome<Self> {
        let mut app = headless_app((WbpPlugin, WbpControlsPlugin));
        let mut page = Ui::new(Page::default());
        page.rows.sync(0..count, |item| *item, |row, item| row.title = title(item));
        let owner = app.world_mut().spawn(page).id();
        let list = app.world().get::<Children>(owner).ok_or("the list has no node")?[0];
        (0..5).for_each(|_| app.update());
        Ok(Self { app, list, count, samples: Vec::new() })
    }

    /// Scrolls from the middle of the list, and checks that the rows have followed.
    fn sample(&mut self, frames: usize) -> Outcome {
        let position = |frame: usize| self.count / 2 * PITCH + frame * SPEED % (400 * PITCH);
        let mut start = Instant::now();
        for frame in 0..=frames {
            self.app.world_mut().entity_mut(self.list).insert(ScrollPosition(vec2(0.0, position(frame) as f32)));
            self.app.update();
            // The first frame jumps, and so replaces every row.
            if frame == 0 {
                start = Instant::now();
            }
        }
        self.samples.push(start.elapsed().as_secs_f64() * 1e6 / frames as f64);
        let (expected, world) = (title(position(frames) / PITCH + 1), self.app.world_mut());
        match world.query::<&Text>().iter(world).any(|text| text.0 == expected) {
            true => Ok(()),
            false => Err(format!("`{expected}` is not on the screen").into()),
        }
    }
}

fn title(item: usize) -> String {
    format!("Item {item:06}")
}
