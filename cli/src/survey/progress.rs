//! A progress bar that appears only on a terminal, and only once a run has proved long.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

pub struct Progress {
    bar: ProgressBar,
    shown: Once,
}

impl Progress {
    pub fn new(files: usize) -> Self {
        let bar = ProgressBar::with_draw_target(Some(files as u64), ProgressDrawTarget::hidden());
        if let Ok(style) = ProgressStyle::with_template("checking {wide_bar} {pos}/{len} assets") {
            bar.set_style(style);
        }
        Self { bar, shown: Once::new() }
    }

    pub fn advance(&self, files: usize) {
        self.bar.inc(files as u64);
        if self.bar.elapsed() > Duration::from_millis(400) {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
