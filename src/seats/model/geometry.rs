//! Points and lengths on a room's floor. Both are saved as pairs of numbers.

use serde::{Deserialize, Serialize};
use std::ops::{RangeInclusive, Sub};

/// Slack in comparing distances, so that seats exactly D apart are not closer than D by rounding.
pub(crate) const SLACK: f64 = 1e-9;

/// A position, or the step from one to another. `x` runs along the rows of a map, and `y` down its lines.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub(crate) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl From<[f64; 2]> for Point {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [f64; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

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
