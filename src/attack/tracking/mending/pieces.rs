//! The unbroken pieces of a trace, in each of which the name surely stays on one body.

use crate::attack::model::Point;
use crate::attack::tracking::trace::{Sighting, Trace};
use crate::attack::tracking::units::Units;
use crate::base::words::fold;

/// Sightings that are over this many usual spacings apart have a frame missing between them.
pub(super) const NEXT_FRAME: f64 = 1.5;
/// Metres a second that a sprinter can keep up.
const SPRINT: f64 = 10.0;
/// From one frame to the next, jitter may add this many metres to a run.
const JITTER: f64 = 1.0;
/// A change of camera may move everyone by this many.
const CAMERA_SHIFT: f64 = 4.0;
/// The seconds over which a piece's last velocity is taken.
const LAST_STRIDES: f64 = 0.5;
/// The words by which vendors mark a player whom they could not identify.
const UNIDENTIFIED: [&str; 4] = ["anon", "anonymous", "unknown", "unidentified"];

/// A time, and a place in metres.
#[derive(Debug, Clone, Copy)]
pub(super) struct Fix {
    pub time: f64,
    pub at: Point,
}

pub(super) struct Piece<'a> {
    /// Its trace's place among the team's.
    pub trace: usize,
    pub is_identified: bool,
    pub sightings: &'a [Sighting],
    pub first: Fix,
    pub last: Fix,
    /// Where it was a few strides before the last.
    earlier: Fix,
}

impl Piece<'_> {
    /// Where it would be so many seconds after its end, running on as before.
    pub(super) fn run_on(&self, seconds: f64) -> Point {
        let strides = (self.last.time - self.earlier.time).max(LAST_STRIDES / 2.0);
        self.last.at.toward(self.earlier.at, -seconds / strides)
    }
}

/// Whether one player can be seen at two places that are so many metres and seconds apart.
pub(in crate::attack::tracking) fn is_within_reach(metres: f64, seconds: f64) -> bool {
    metres <= CAMERA_SHIFT + SPRINT * seconds
}

pub(super) fn is_identified(trace: &Trace) -> bool {
    !trace.who.name.split(|letter: char| !letter.is_alphabetic()).any(|word| UNIDENTIFIED.contains(&&*fold(word)))
}

/// A team's pieces, in the order in which they begin.
pub(super) fn cut<'a>(team: &[&'a Trace], units: Units, spacing: f64) -> Vec<Piece<'a>> {
    let fix = |sighting: &Sighting| Fix { time: sighting.time, at: units.to_metres(sighting.at) };
    let is_unbroken = |before: &Sighting, after: &Sighting| {
        let seconds = after.time - before.time;
        seconds <= NEXT_FRAME * spacing && fix(before).at.distance(fix(after).at) <= JITTER + SPRINT * seconds
    };
    let mut pieces = Vec::new();
    for (number, trace) in team.iter().enumerate() {
        let is_identified = is_identified(trace);
        for sightings in trace.sightings.chunk_by(is_unbroken) {
            let last = fix(&sightings[sightings.len() - 1]);
            let earlier = sightings.partition_point(|sighting| sighting.time < last.time - LAST_STRIDES);
            let earlier = fix(&sightings[earlier]);
            pieces.push(Piece { trace: number, is_identified, sightings, first: fix(&sightings[0]), last, earlier });
        }
    }
    pieces.sort_by(|a, b| a.first.time.total_cmp(&b.first.time));
    pieces
}
