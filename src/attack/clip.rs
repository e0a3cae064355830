//! Positions on the model's own clock and pitch: ten moments a second, in metres from the centre spot, attacking
//! toward positive x. Whatever frame rate, units and direction a file had are gone by here.

use super::params::Params;
use serde::{Deserialize, Serialize};

pub(crate) type Point = [f64; 2];

/// Seconds between moments.
pub(crate) const TICK: f64 = 0.1;
pub(crate) const HALF_GOAL: f64 = 3.66;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Track {
    pub name: String,
    /// The number on the shirt, where the file gives one.
    pub shirt: Option<String>,
    /// By moment; `None` while the player is not tracked.
    pub at: Vec<Option<Point>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clip {
    /// The file's clock at moment 0.
    pub begins: f64,
    pub pitch: [f64; 2],
    /// Whether the attack runs to the left in the file, and so in pictures.
    pub leftward: bool,
    pub attackers: Vec<Track>,
    pub defenders: Vec<Track>,
    pub ball: Track,
    /// The moment at which routes start, and the last at which they may shoot.
    pub span: [usize; 2],
    /// The attacker who has the ball at the start.
    pub holder: usize,
    pub params: Params,
}

pub(crate) fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

pub(crate) fn norm([x, y]: Point) -> f64 {
    (x * x + y * y).sqrt()
}

pub(crate) fn between(a: Point, b: Point, share: f64) -> Point {
    [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])]
}

impl Track {
    pub(crate) fn get(&self, moment: usize) -> Option<Point> {
        self.at.get(moment).copied().flatten()
    }

    /// The position at a time between moments, if it is known on both sides.
    pub(crate) fn along(&self, moment: f64) -> Option<Point> {
        let whole = moment as u32;
        let before = self.get(whole as usize)?;
        Some(between(before, self.get(whole.saturating_add(1) as usize).unwrap_or(before), moment - f64::from(whole)))
    }

    /// Metres a second, over up to `reach` moments to each side.
    pub(super) fn velocity(&self, moment: usize, reach: [usize; 2]) -> Point {
        let known = |other: usize| Some((other, self.get(other)?));
        let first = (moment.saturating_sub(reach[0])..=moment).find_map(known);
        match first.zip((moment..=moment + reach[1]).rev().find_map(known)) {
            Some(((first, from), (last, to))) if first < last => {
                minus(to, from).map(|step| step / ((last - first) as f64 * TICK))
            }
            _ => [0.0; 2],
        }
    }
}

impl Clip {
    /// The longest window, in seconds.
    pub(crate) const LONGEST: f64 = 120.0;
    pub(crate) const MOST_PLAYERS: usize = 200;
    /// Metres past the lines that neither tracking errors nor a pitch of another size explain. Real passes are
    /// completed to players who are tracked somewhat outside.
    pub(crate) const CLEARLY_OFF: f64 = 3.0;

    pub(crate) fn goal(&self) -> Point {
        [self.pitch[0] / 2.0, 0.0]
    }

    pub(crate) fn time(&self, moment: usize) -> f64 {
        ((self.begins + moment as f64 * TICK) * 1e6).round() / 1e6
    }

    pub(crate) fn moment(&self, time: f64) -> usize {
        ((time - self.begins) / TICK).round() as usize
    }

    pub(crate) fn attacker(&self, name: &str) -> Option<usize> {
        self.attackers.iter().position(|track| track.name == name)
    }

    /// Whether a point is on the pitch, or within `margin` of it.
    pub(super) fn contains(&self, [x, y]: Point, margin: f64) -> bool {
        x.abs() <= self.pitch[0] / 2.0 + margin && y.abs() <= self.pitch[1] / 2.0 + margin
    }
}
