//! What the sweep remembers of one way to decide the seats so far.

use super::mask::Mask;
use crate::seats::capacity::bands::Worth;

/// The seats decided between two prunings.
pub(super) const STRIDE: usize = 10;
/// The states that are dealt with between two looks at the clock.
pub(super) const STATES_PER_LOOK: usize = 4096;

#[derive(Clone, Copy)]
pub(super) struct State<const W: usize> {
    /// The seats ruled out, from the stride's first seat on.
    pub blocked: Mask<W>,
    /// The empty seats of the window before that.
    pub empty: Mask<W>,
    /// Those of them that were free, and still lack the two later seats that justify leaving them empty.
    pub owed: Mask<W>,
    /// More for more seats and then, for as many, more for earlier ones.
    pub worth: u64,
    /// The most that it can come to, if the sweep has a [guide](super::guide).
    pub promise: Worth,
    pub step: Step,
}

/// How a state came about, so that its seats can be traced back.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    /// The place of the state that the stride began in.
    pub from: u32,
    /// One bit for each seat of the stride that it took.
    pub taken: u32,
}

impl<const W: usize> State<W> {
    /// Before any seat is decided.
    pub(super) fn start() -> Self {
        Self {
            blocked: Mask::EMPTY,
            empty: Mask::EMPTY,
            owed: Mask::EMPTY,
            worth: 0,
            promise: 0,
            step: Step::default(),
        }
    }
}
