//! The model's clock, which has ten moments a second.

use serde::{Deserialize, Serialize};

/// Seconds between moments.
pub(crate) const TICK: f64 = 0.1;

index_vec::define_index_type! {
    /// A tick of the model's clock, counted from the start of a clip. It is as wide as a `usize`, so that no number in
    /// a saved plan can overflow it.
    pub(crate) struct Moment = usize;
}

impl Moment {
    pub(crate) const ZERO: Self = Self::from_raw_unchecked(0);

    /// The ticks from `earlier` to this moment, or 0 if it is not earlier.
    #[inline]
    pub(crate) fn since(self, earlier: Self) -> usize {
        self.index().saturating_sub(earlier.index())
    }

    /// The moment so many ticks before, or else the first of all.
    #[inline]
    pub(crate) fn back(self, ticks: usize) -> Self {
        Self::new(self.index().saturating_sub(ticks))
    }

    /// The seconds from the start of the clip.
    #[inline]
    pub(crate) fn seconds(self) -> f64 {
        self.index() as f64 * TICK
    }
}

/// The moments from `first` to `last`, with both. It is saved as a pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[Moment; 2]", into = "[Moment; 2]")]
pub(crate) struct Span {
    pub first: Moment,
    pub last: Moment,
}

impl Span {
    #[inline]
    pub(crate) fn new(first: Moment, last: Moment) -> Self {
        Self { first, last }
    }

    #[inline]
    pub(crate) fn moments(self) -> impl DoubleEndedIterator<Item = Moment> {
        (self.first.index()..=self.last.index()).map(Moment::new)
    }

    /// How many moments it has.
    #[inline]
    pub(crate) fn count(self) -> usize {
        (self.last + 1).since(self.first)
    }

    #[inline]
    pub(crate) fn contains(self, moment: Moment) -> bool {
        self.first <= moment && moment <= self.last
    }
}

impl From<[Moment; 2]> for Span {
    fn from([first, last]: [Moment; 2]) -> Self {
        Self { first, last }
    }
}

impl From<Span> for [Moment; 2] {
    fn from(span: Span) -> Self {
        [span.first, span.last]
    }
}
