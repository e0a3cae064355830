//! One team's time with the ball, counted in a period's frames.

use crate::attack::model::TICK;
use crate::attack::tracking::Side;
use std::ops::Range;

/// A possession that starts with a turnover.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spell {
    pub side: Side,
    /// The team's first touch.
    pub first: usize,
    /// When it is seen to have the ball. A first touch may be no more than a ball that comes near.
    pub won: usize,
    /// When the other team has the ball for good, or play stops.
    pub end: usize,
}

/// So many seconds in frames.
pub(super) const fn frames_in(seconds: f64) -> usize {
    (seconds / TICK + 0.5) as usize
}

/// Each longest run of the frames in a range that pass a test.
pub(super) fn runs(range: Range<usize>, test: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for frame in range.filter(|&frame| test(frame)) {
        match runs.last_mut() {
            Some(run) if run.end == frame => run.end += 1,
            _ => runs.push(frame..frame + 1),
        }
    }
    runs
}
