//! Points and the pitch.

use serde::{Deserialize, Serialize};
use std::ops::{Div, Neg, Sub};

/// Metres from the middle of the goal to a post.
pub(crate) const HALF_GOAL: f64 = 3.66;

/// A place, the step between two places, or a velocity. It is saved as a pair.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    #[inline]
    pub(crate) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    #[inline]
    pub(crate) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    #[inline]
    pub(crate) fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The point that is `share` of the way to `other`.
    #[inline]
    pub(crate) fn toward(self, other: Self, share: f64) -> Self {
        Self::new(self.x + share * (other.x - self.x), self.y + share * (other.y - self.y))
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Div<f64> for Point {
    type Output = Self;

    #[inline]
    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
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

/// The pitch in metres, with the centre spot at the origin. It is saved as a pair.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub(crate) struct Pitch {
    pub length: f64,
    pub width: f64,
}

impl Pitch {
    /// Metres past the lines that neither tracking errors nor a pitch of another size explain. Real passes are
    /// completed to players who are tracked somewhat outside.
    pub(crate) const CLEARLY_OFF: f64 = 3.0;

    /// The middle of the goal at high x.
    #[inline]
    pub(crate) fn goal(self) -> Point {
        Point::new(self.length / 2.0, 0.0)
    }

    /// Whether a point is on the pitch, or within `margin` of it.
    #[inline]
    pub(crate) fn contains(self, point: Point, margin: f64) -> bool {
        point.x.abs() <= self.length / 2.0 + margin && point.y.abs() <= self.width / 2.0 + margin
    }
}

impl Default for Pitch {
    fn default() -> Self {
        Self { length: 105.0, width: 68.0 }
    }
}

impl From<[f64; 2]> for Pitch {
    fn from([length, width]: [f64; 2]) -> Self {
        Self { length, width }
    }
}

impl From<Pitch> for [f64; 2] {
    fn from(pitch: Pitch) -> Self {
        [pitch.length, pitch.width]
    }
}
