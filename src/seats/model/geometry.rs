//! Points and lengths on a room's floor. A point's `x` runs along the rows of a map, and its `y` down the lines.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub(crate) use crate::base::Point;

/// Slack in comparing distances, so that seats exactly D apart are not closer than D by rounding.
pub(crate) const SLACK: f64 = 1e-9;

/// How far it is from one seat to the next in its row, and from one row to the next.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub(crate) struct Pitch {
    pub width: f64,
    pub depth: f64,
}

impl Pitch {
    /// What a room's width and depth may each be: wide enough for any unit, from kilometres to micrometres.
    pub(crate) const SIDES: RangeInclusive<f64> = 1e-3..=1e6;

    /// How far it is to the next seat in the next row.
    pub(crate) fn diagonal(self) -> f64 {
        Point { x: self.width, y: self.depth }.length()
    }
}

impl Default for Pitch {
    fn default() -> Self {
        Self { width: 1.0, depth: 1.0 }
    }
}

impl From<[f64; 2]> for Pitch {
    fn from([width, depth]: [f64; 2]) -> Self {
        Self { width, depth }
    }
}

impl From<Pitch> for [f64; 2] {
    fn from(pitch: Pitch) -> Self {
        [pitch.width, pitch.depth]
    }
}
