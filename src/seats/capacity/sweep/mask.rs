//! One bit for each seat of a window of `64 * W` seats, which slides along the sweep's order.

use std::{array, iter};

/// Masks are ordered only so that ties between states break the same way every time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Mask<const W: usize>(pub [u64; W]);

impl<const W: usize> Mask<W> {
    pub(super) const EMPTY: Self = Self([0; W]);
    /// The seats in a window.
    pub(super) const WIDTH: usize = 64 * W;

    /// The mask that has `word` for its first 64 seats, and no others.
    #[inline]
    pub(super) fn starting_with(word: u64) -> Self {
        let mut mask = Self::EMPTY;
        mask.0[0] = word;
        mask
    }

    #[inline]
    pub(super) fn with(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at] | other.0[at]))
    }

    #[inline]
    pub(super) fn without(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at] & !other.0[at]))
    }

    #[inline]
    pub(super) fn flip(mut self, bit: usize) -> Self {
        self.0[bit / 64] ^= 1 << (bit % 64);
        self
    }

    /// The window that starts `start` seats into this one and runs on into `next`.
    #[inline]
    pub(super) fn slide(self, next: Self, start: usize) -> Self {
        let words = [self.0, next.0];
        // `start` lies within the window. The remainder tells the compiler so, which spares a bounds check.
        let word = |at: usize| u128::from(words.as_flattened()[start / 64 % W + at]);
        Self(array::from_fn(|at| ((word(at + 1) << 64 | word(at)) >> (start % 64)) as u64))
    }

    /// The same seats, counted from the one at `start`.
    #[inline]
    pub(super) fn counted_from(self, start: usize) -> Self {
        self.slide(Self::EMPTY, start)
    }

    /// The bits that are set, in ascending order.
    #[inline]
    pub(super) fn bits(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let at = self.0.iter().position(|&word| word != 0)?;
            let bit = 64 * at + self.0[at].trailing_zeros() as usize;
            self.0[at] &= self.0[at] - 1;
            Some(bit)
        })
    }
}
