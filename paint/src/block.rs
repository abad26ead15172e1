//! Positions, laid out so that four are measured at once.

use glam::{Vec3, Vec4};

/// How many vertices a block holds: one for each bit of a mask.
pub const BLOCK: usize = u64::BITS as usize;

/// The x, y and z of each four vertices. Spare places hold NaN, which is inside no sphere.
pub struct Block(pub [[Vec4; 3]; BLOCK / 4]);

impl Block {
    pub fn new(positions: impl Iterator<Item = Vec3>) -> Self {
        let mut fours = [[Vec4::NAN; 3]; BLOCK / 4];
        for (place, position) in positions.enumerate() {
            for axis in 0..3 {
                fours[place / 4][axis][place % 4] = position[axis];
            }
        }
        Self(fours)
    }
}

/// The places whose bits are set in `mask`.
#[inline]
pub fn places(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}
