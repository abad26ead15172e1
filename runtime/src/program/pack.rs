//! Four polynomial channels, cut at the same times so that one vector instruction serves them all.

use std::array;

use wbp_model::{Curve, Extrapolation, Segment, Time};

use super::channel::{Channel, Target};

pub const LANES: usize = 4;

pub struct Pack {
    pub targets: [Target; LANES],
    pieces: Box<[Piece]>,
    /// For each stretch of `1 << shift` nanoseconds, the piece that it starts in. This spares each play a cursor.
    buckets: Box<[u32]>,
    shift: u32,
}

/// A stretch in which no lane has a key.
struct Piece {
    /// By power and then by lane, in progress through the piece.
    coefficients: [[f32; LANES]; 4],
    start: i64,
    /// The next piece's start.
    end: i64,
    /// Progress per nanosecond.
    rate: f32,
}

impl Pack {
    /// Whether a channel is made of polynomials from 0 to `length`.
    pub fn accepts(channel: &Channel, length: Time) -> bool {
        let [part] = &channel.parts[..] else { return false };
        let Curve { keys, before, after } = &part.curve;
        let is_straight = |mode| matches!(mode, &Extrapolation::Slope(_));
        part.covers(length)
            && keys.iter().all(|(_, segment)| matches!(segment, Segment::Polynomial(_)))
            && keys.first().is_some_and(|(time, _)| *time <= Time::ZERO || is_straight(before))
            && keys.last().is_some_and(|(time, _)| *time >= length || is_straight(after))
    }

    /// Packs one to four accepted channels. Spare lanes repeat the last.
    pub fn new(channels: &[Channel], length: Time) -> Self {
        let lanes: [&Channel; LANES] = array::from_fn(|lane| &channels[lane.min(channels.len() - 1)]);
        let curves = lanes.map(|channel| &channel.parts[0].curve);
        let times = curves.iter().flat_map(|curve| &curve.keys).map(|(time, _)| time.0);
        let mut knots: Vec<_> = times.filter(|time| (0..=length.0).contains(time)).chain([0]).collect();
        knots.sort_unstable();
        knots.dedup();

        let pieces = knots.iter().enumerate().map(|(at, &start)| {
            let next = knots.get(at + 1).copied();
            let span = next.unwrap_or(length.0) - start;
            let by_lane = curves.map(|curve| expand(curve, start, span));
            let coefficients = array::from_fn(|power| by_lane.map(|lane| lane[power]));
            Piece { coefficients, start, end: next.unwrap_or(i64::MAX), rate: 1.0 / span.max(1) as f32 }
        });
        let shift = (length.0 / (4 * knots.len() as i64)).max(1).ilog2();
        let piece_at = |bucket: i64| knots.partition_point(|knot| *knot <= bucket << shift) as u32 - 1;
        let buckets = (0..=length.0.max(0) >> shift).map(piece_at).collect();
        Self { targets: lanes.map(|channel| channel.target), pieces: pieces.collect(), buckets, shift }
    }

    /// The lanes at `position`, from 0 to the length.
    #[inline]
    pub fn sample(&self, position: i64) -> [f32; LANES] {
        let first = self.buckets[(position >> self.shift) as usize] as usize;
        // A bucket seldom holds more than one knot, and stepping over one needs no branch.
        let mut piece = &self.pieces[first + usize::from(self.pieces[first].end <= position)];
        if piece.end <= position {
            piece = &self.pieces[self.pieces.partition_point(|piece| piece.end <= position)];
        }
        let u = (position - piece.start) as f32 * piece.rate;
        let [c0, c1, c2, c3] = piece.coefficients;
        array::from_fn(|lane| ((c3[lane] * u + c2[lane]) * u + c1[lane]) * u + c0[lane])
    }
}

/// The coefficients of `curve` over the `span` nanoseconds from `start`, in which it has no key.
fn expand(curve: &Curve, start: i64, span: i64) -> [f32; 4] {
    let next = curve.keys.partition_point(|(time, _)| time.0 <= start);
    let value = curve.sample(Time(start));
    match (curve.keys.get(next.wrapping_sub(1)), curve.keys.get(next)) {
        (Some(&(from, Segment::Polynomial(coefficients))), Some((to, _))) => {
            let [_, c1, c2, c3] = coefficients.map(f64::from);
            let whole = (to.0 - from.0) as f64;
            let (at, scale) = ((start - from.0) as f64 / whole, span as f64 / whole);
            let slope = c1 + (2.0 * c2 + 3.0 * c3 * at) * at;
            [value, (slope * scale) as f32, ((c2 + 3.0 * c3 * at) * scale.powi(2)) as f32, (c3 * scale.powi(3)) as f32]
        }
        _ => match if next == 0 { curve.before } else { curve.after } {
            Extrapolation::Slope(slope) => [value, (f64::from(slope) * Time(span).seconds()) as f32, 0.0, 0.0],
            _ => [value, 0.0, 0.0, 0.0],
        },
    }
}
