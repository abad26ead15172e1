//! How colours are stored.

use std::fmt::Debug;

use fast_srgb8::f32x4_to_srgb8;

/// How a mesh stores its colours: [`Linear`] or [`Srgb8`]. Brushes are linear either way.
///
/// ```
/// # use wbp_paint::{Format, Linear, Srgb8};
/// assert_eq!(Linear::encode([2.0, 0.2, 0.0, 0.2]), [2.0, 0.2, 0.0, 0.2]);
/// assert_eq!(Srgb8::encode([2.0, 0.2, 0.0, 0.2]), [255, 124, 0, 51]);
/// ```
pub trait Format: sealed::Sealed + Copy + Debug + 'static {
    /// Red, green, blue and alpha, as a vertex buffer holds them.
    type Color: Copy + Debug + PartialEq + Send + Sync;

    /// What is stored for a linear colour.
    fn encode(linear: [f32; 4]) -> Self::Color;
}

/// Linear floats, which are not clamped.
#[derive(Clone, Copy, Debug)]
pub enum Linear {}

/// Bytes: sRGB for red, green and blue, and linear for alpha.
#[derive(Clone, Copy, Debug)]
pub enum Srgb8 {}

impl Format for Linear {
    type Color = [f32; 4];

    #[inline]
    fn encode(linear: [f32; 4]) -> [f32; 4] {
        linear
    }
}

impl Format for Srgb8 {
    type Color = [u8; 4];

    #[inline]
    fn encode(linear: [f32; 4]) -> [u8; 4] {
        let [red, green, blue, _] = f32x4_to_srgb8(linear);
        [red, green, blue, (linear[3] * 255.0 + 0.5) as u8]
    }
}

mod sealed {
    pub trait Sealed {}

    impl Sealed for super::Linear {}
    impl Sealed for super::Srgb8 {}
}
