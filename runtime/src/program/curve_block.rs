//! The polynomial channels of one block, cut at the same times so that one vector instruction serves them all.

use std::array;

use wbp_model::{Curve, Extrapolation, Segment, Time};

use super::channel::{Channel, Target};
use super::{Block, LANES};

pub struct CurveBlock {
    /// The index of its block in the pose.
    pub block: usize,
    pub targets: [Option<Target>; LANES],
    /// All ones in the lanes that it leaves alone.
    keep: [u32; LANES],
    /// A bit for each of the others.
    own_lanes: u32,
    pieces: Box<[Piece]>,
    /// For each stretch of `1 << shift` nanoseconds, the piece that it starts in.
    buckets: Box<[u32]>,
    shift: u32,
}

/// A stretch in which no lane has a key.
#[repr(C, align(16))]
struct Piece {
    /// By power and then by lane, in progress through the piece.
    coefficients: [[f32; LANES]; 4],
    start: i64,
    /// The nanoseconds to the next piece.
    span: u64,
    /// Progress per nanosecond.
    rate: f32,
}

impl CurveBlock {
    /// Whether a channel is made of polynomials from 0 to `length`.
    pub fn accepts(channel: &Channel, length: Time) -> bool {
        let [part] = &channel.parts[..] else { return false };
        let Curve { keys, before, after } = &part.curve;
        let is_straight = |mode| matches!(mode, &Extrapolation::Slope(_));
        part.covers(length)
            && part.terms.is_empty()
            && keys.iter().all(|(_, segment)| matches!(segment, Segment::Polynomial(_)))
            && keys.first().is_some_and(|(time, _)| *time <= Time::ZERO || is_straight(before))
            && keys.last().is_some_and(|(time, _)| *time >= length || is_straight(after))
    }

    /// Joins accepted channels that lie in one block.
    pub fn new(channels: &[Channel], length: Time) -> Self {
        let lanes: [_; LANES] =
            array::from_fn(|lane| channels.iter().find(|each| each.target.slot as usize % LANES == lane));
        let targets = lanes.map(|channel| Some(channel?.target));
        let curves = lanes.map(|channel| Some(&channel?.parts[0].curve));
        let times = curves.iter().flatten().flat_map(|curve| &curve.keys).map(|(time, _)| time.0);
        let mut knots: Vec<_> = times.filter(|time| (0..=length.0).contains(time)).chain([0]).collect();
        knots.sort_unstable();
        knots.dedup();

        let pieces = knots.iter().enumerate().map(|(at, &start)| {
            let next = knots.get(at + 1).copied();
            let span = next.unwrap_or(length.0) - start;
            let by_lane = curves.map(|curve| curve.map_or([0.0; 4], |curve| expand(curve, start, span)));
            let coefficients = array::from_fn(|power| by_lane.map(|lane| lane[power]));
            Piece { coefficients, start, span: span as u64 + u64::from(next.is_none()), rate: 1.0 / span.max(1) as f32 }
        });
        let shift = (length.0 / (4 * knots.len() as i64)).max(1).ilog2();
        let piece_at = |bucket: i64| knots.partition_point(|knot| *knot <= bucket << shift) as u32 - 1;
        let buckets = (0..=length.0.max(0) >> shift).map(piece_at).collect();
        Self {
            block: channels.first().map_or(0, |channel| channel.target.slot as usize / LANES),
            targets,
            keep: targets.map(|target| if target.is_some() { 0 } else { u32::MAX }),
            own_lanes: (0..LANES).filter(|lane| targets[*lane].is_some()).map(|lane| 1 << lane).sum(),
            pieces: pieces.collect(),
            buckets,
            shift,
        }
    }

    /// The lanes at `position`, from 0 to the length. `cursor` is a guess at the piece, and is put right.
    #[inline(always)]
    pub fn sample(&self, position: i64, cursor: &mut u32) -> Block {
        let guess = self.pieces.get(*cursor as usize).filter(|piece| piece.holds(position));
        let piece = guess.unwrap_or_else(|| self.find(position, cursor));
        let u = (position - piece.start) as f32 * piece.rate;
        let [c0, c1, c2, c3] = &piece.coefficients;
        // Estrin's scheme: the two halves do not wait for each other.
        array::from_fn(|lane| (c0[lane] + c1[lane] * u) + (c2[lane] + c3[lane] * u) * (u * u))
    }

    /// Writes the lanes at `position` into `block`, and returns a bit for each that this changed.
    #[inline(always)]
    pub fn write(&self, position: i64, cursor: &mut u32, block: &mut Block) -> u64 {
        // Read in this order, the lanes stay in one register and are compared at once.
        let (sampled, old) = (self.sample(position, cursor), *block);
        // The lanes that it leaves alone sample as zero.
        *block = array::from_fn(|lane| f32::from_bits(sampled[lane].to_bits() | old[lane].to_bits() & self.keep[lane]));
        ((0..LANES).fold(0, |bits, lane| bits | u32::from(sampled[lane] != old[lane]) << lane) & self.own_lanes).into()
    }

    #[inline(never)]
    fn find(&self, position: i64, cursor: &mut u32) -> &Piece {
        let first = self.buckets[(position >> self.shift) as usize] as usize;
        // A bucket seldom holds more than one knot, and stepping over one needs no branch.
        let mut found = first + usize::from(!self.pieces[first].holds(position));
        if !self.pieces[found].holds(position) {
            found = self.pieces.partition_point(|piece| piece.start <= position) - 1;
        }
        *cursor = found as u32;
        &self.pieces[found]
    }
}

impl Piece {
    #[inline(always)]
    fn holds(&self, position: i64) -> bool {
        (position.wrapping_sub(self.start) as u64) < self.span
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
