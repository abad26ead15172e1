//! The numbers that an instance shows, and which of its cells count as changed.

use std::slice;

use smallvec::SmallVec;

use crate::program::{Block, Clip};

/// `changed` has a bit for each slot. A cell counts as changed if any of its bits is set.
pub enum Pose {
    /// Of at most one block. Very many instances are mostly small ones, so these need no allocation and no loop.
    Small {
        block: Block,
        changed: u64,
    },
    Large {
        blocks: Box<[Block]>,
        changed: Box<[u64]>,
    },
}

/// The cells that changed between ticks, and so count as changed in the next too.
pub struct Carried(SmallVec<[u64; 1]>);

impl Pose {
    pub fn new(numbers: &[f32]) -> Self {
        match numbers.as_chunks().0 {
            [] => Self::Small { block: Block::default(), changed: 0 },
            &[block] => Self::Small { block, changed: 0 },
            blocks => Self::Large { blocks: blocks.into(), changed: vec![0; numbers.len().div_ceil(64)].into() },
        }
    }

    /// The number in each slot, and the bits of the changes.
    #[inline]
    fn parts(&self) -> (&[f32], &[u64]) {
        match self {
            Self::Small { block, changed } => (block, slice::from_ref(changed)),
            Self::Large { blocks, changed } => (blocks.as_flattened(), changed),
        }
    }

    #[inline]
    fn parts_mut(&mut self) -> (&mut [Block], &mut [u64]) {
        match self {
            Self::Small { block, changed } => (slice::from_mut(block), slice::from_mut(changed)),
            Self::Large { blocks, changed } => (blocks, changed),
        }
    }

    #[inline]
    pub fn numbers(&self) -> &[f32] {
        self.parts().0
    }

    pub fn numbers_mut(&mut self) -> &mut [f32] {
        self.parts_mut().0.as_flattened_mut()
    }

    #[inline]
    pub fn has_changes(&self) -> bool {
        match self {
            Self::Small { changed, .. } => *changed != 0,
            Self::Large { changed, .. } => changed.iter().any(|word| *word != 0),
        }
    }

    /// The first changed slot from `slot` on.
    #[inline]
    pub fn first_change_from(&self, slot: usize) -> Option<usize> {
        let (words, mut index) = (self.parts().1, slot / 64);
        let mut word = words.get(index)? & u64::MAX << (slot % 64);
        while word == 0 {
            index += 1;
            word = *words.get(index)?;
        }
        Some(index * 64 + word.trailing_zeros() as usize)
    }

    pub fn mark_changed(&mut self, slot: usize) {
        set_bit(self.parts_mut().1, slot);
    }

    #[inline]
    pub fn forget_changes(&mut self) {
        match self.parts_mut().1 {
            // `fill` would call `memset`, which costs as much as sampling four curves.
            [word] => *word = 0,
            words => words.fill(0),
        }
    }

    /// Forgets the changes, but for those that were `carried`.
    pub fn start_tick(&mut self, carried: &mut Carried) {
        let words = self.parts_mut().1.iter_mut().zip(&mut carried.0);
        words.for_each(|(changed, carried)| *changed = std::mem::take(carried));
    }

    /// Shows a clip that needs nothing else, so that just what this changes counts as changed.
    #[inline(always)]
    pub fn show(&mut self, clip: &Clip, position: i64, cursor: &mut u32) {
        match (&mut *self, clip.only_curve_block()) {
            (Self::Small { block, changed }, Some(curves)) => *changed = curves.write(position, cursor, block),
            _ => self.show_any(clip, position, cursor),
        }
    }

    #[inline(never)]
    fn show_any(&mut self, clip: &Clip, position: i64, cursor: &mut u32) {
        self.forget_changes();
        let (blocks, changed) = self.parts_mut();
        clip.write(position, cursor, blocks, changed);
    }
}

impl Carried {
    pub fn new(pose: &Pose) -> Self {
        Self(SmallVec::from_elem(0, pose.parts().1.len()))
    }

    pub fn insert(&mut self, slot: usize) {
        set_bit(&mut self.0, slot);
    }
}

fn set_bit(words: &mut [u64], index: usize) {
    words[index / 64] |= 1 << (index % 64);
}
