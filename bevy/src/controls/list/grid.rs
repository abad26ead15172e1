//! Where a list's rows are. Distances along it are `f64`, since an `f32` loses pixels in a long one.

use std::ops::Range;

use bevy::prelude::*;

/// Rows of no height would otherwise all be in view.
const MOST_IN_VIEW: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grid {
    pub count: usize,
    /// At least one, once it has been measured.
    pub columns: usize,
    /// The size of a row, or zero until one has been laid out.
    pub cell: Vec2,
    pub gap: Vec2,
    /// The room that the list has for rows.
    pub view: Vec2,
}

impl Grid {
    pub fn is_measured(&self) -> bool {
        self.cell.y > 0.0
    }

    /// The distance from one line of rows to the next.
    pub fn pitch(&self) -> f64 {
        f64::from(self.cell.y + self.gap.y).max(1.0)
    }

    pub fn top(&self, index: usize) -> f64 {
        (index / self.columns) as f64 * self.pitch()
    }

    pub fn height(&self) -> f64 {
        self.count.checked_sub(1).map_or(0.0, |last| self.top(last) + f64::from(self.cell.y))
    }

    /// How far it can scroll.
    pub fn room(&self) -> f64 {
        (self.height() - f64::from(self.view.y)).max(0.0)
    }

    /// The rows that show when it has scrolled by `offset`. Until there is a size to go by, that is one.
    pub fn in_view(&self, offset: f64) -> Range<usize> {
        if !self.is_measured() {
            return 0..self.count.min(1);
        }
        let first = ((offset + f64::from(self.gap.y)) / self.pitch()) as usize;
        let end = (((offset + f64::from(self.view.y)) / self.pitch()).ceil() as usize).max(first + 1);
        let start = (first * self.columns).min(self.count);
        start..(end * self.columns).min(self.count).min(start + MOST_IN_VIEW)
    }

    /// The offset nearest to `offset` at which all of a row shows.
    pub fn revealing(&self, index: usize, offset: f64) -> f64 {
        offset.max(self.top(index) + f64::from(self.cell.y) - f64::from(self.view.y)).min(self.top(index))
    }

    /// The row one `step` from `index`. Past an end there is none, unless it `wraps`.
    pub fn beside(&self, index: usize, step: IVec2, wraps: bool) -> Option<usize> {
        let (last, columns) = (self.count.checked_sub(1)?, self.columns.max(1));
        let (line, column) = (index.min(last) / columns, index.min(last) % columns);
        let moved = |at: usize, by: i32, most: usize| match at.checked_add_signed(by as isize) {
            Some(at) if at <= most => Some(at),
            beyond => wraps.then_some(if beyond.is_some() { 0 } else { most }),
        };
        let column = moved(column, step.x, (last - line * columns).min(columns - 1))?;
        Some((moved(line, step.y, last / columns)? * columns + column).min(last))
    }
}
