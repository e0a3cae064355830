//! Positions that only stand for "not seen".
//!
//! A reader knows some by their numbers alone, such as -9999. But many programs write 0,0 for whatever they have
//! lost, and at a kick-off the ball really is there. So a *stay* on such a spot is judged by what comes before and
//! after it: nobody gets there or away in a jump, and a ball does not leave by itself.

use super::possession::HOLDING_RANGE;
use super::resample::{is_drawn, position};
use super::trace::{Sighting, Trace};
use super::units::Units;
use super::warnings::FASTEST_RUN;
use crate::attack::model::{Origin, Point};
use crate::base::words::{count, list};
use crate::base::{Note, NoteKind};
use std::borrow::Cow;

/// In the recording's own numbers. So is the centre spot, which is where kloppy puts a vendor's 0,0.
const PARKING_SPOTS: [Point; 2] = [Point::new(0.0, 0.0), Point::new(-1.0, -1.0)];
/// The metres by which a change of units may move the centre spot.
const ROUNDING: f64 = 1e-6;
/// Metres a second.
const FASTEST_SHOT: f64 = 45.0;
/// A step of fewer metres may be the jitter of tracking, however fast it is.
const SHORTEST_JUMP: f64 = 3.0;

struct Judge<'a> {
    players: Vec<&'a Trace>,
    units: Units,
    /// How many players never leave a spot.
    parked_players: usize,
}

/// The traces without their stays that are marks.
pub(super) fn without_parking<'a>(traces: &[&'a Trace], units: Units) -> Vec<Cow<'a, Trace>> {
    // In a drawn play every position is meant.
    if is_drawn(traces) {
        return traces.iter().copied().map(Cow::Borrowed).collect();
    }
    let players: Vec<&Trace> = traces.iter().copied().filter(|trace| !trace.is_ball()).collect();
    let never_leaves = |player: &&&Trace| {
        !player.sightings.is_empty() && player.sightings.iter().all(|sighting| is_spot(sighting.at, units))
    };
    let judge = Judge { parked_players: players.iter().filter(never_leaves).count(), players, units };
    traces.iter().map(|trace| judge.clean(trace)).collect()
}

pub(super) fn is_spot(at: Point, units: Units) -> bool {
    PARKING_SPOTS.contains(&at) || units.to_metres(at).length() < ROUNDING
}

impl Judge<'_> {
    fn clean<'t>(&self, trace: &'t Trace) -> Cow<'t, Trace> {
        if !trace.sightings.iter().any(|sighting| is_spot(sighting.at, self.units)) {
            return Cow::Borrowed(trace);
        }
        let mut cleaned = trace.clone();
        cleaned.sightings.clear();
        let mut end = 0;
        for stay in trace.sightings.chunk_by(|a, b| a.at == b.at) {
            let before = trace.sightings[..end].last().copied();
            end += stay.len();
            let after = trace.sightings.get(end).copied();
            if is_spot(stay[0].at, self.units) && self.is_mark(trace, before, stay, after) {
                stay.iter().for_each(|&sighting| cleaned.add_mark(sighting));
            } else {
                cleaned.sightings.extend(stay);
            }
        }
        Cow::Owned(cleaned)
    }

    fn is_mark(&self, trace: &Trace, before: Option<Sighting>, stay: &[Sighting], after: Option<Sighting>) -> bool {
        let (first, last) = (stay[0], stay[stay.len() - 1]);
        let top_speed = if trace.is_ball() { FASTEST_SHOT } else { FASTEST_RUN };
        let jumps_in = before.is_some_and(|before| self.is_jump(before, first, top_speed));
        let jumps_out = after.is_some_and(|after| self.is_jump(last, after, top_speed));
        if trace.is_ball() {
            // A ball may well be put back on the centre spot in a jump, if it is then played from there.
            return jumps_out || jumps_in && after.is_none() || stay.len() > 1 && !self.has_player_near(last);
        }
        let is_at_corner = self.units.to_metres(first.at).x.abs() >= self.units.pitch().length / 2.0;
        let never_moves = before.is_none() && after.is_none();
        jumps_in || jumps_out || never_moves && (is_at_corner || self.parked_players > 1)
    }

    fn metres_between(&self, a: Point, b: Point) -> f64 {
        self.units.to_metres(a).distance(self.units.to_metres(b))
    }

    fn is_jump(&self, from: Sighting, to: Sighting, top_speed: f64) -> bool {
        self.metres_between(from.at, to.at) > SHORTEST_JUMP.max(top_speed * (to.time - from.time))
    }

    fn has_player_near(&self, ball: Sighting) -> bool {
        let mut positions = self.players.iter().filter_map(|one| position(&one.sightings, ball.time, f64::INFINITY));
        positions.any(|at| self.metres_between(at, ball.at) <= HOLDING_RANGE)
    }
}

/// One warning for the ball's marks, and one for all the players'.
pub(super) fn warnings(traces: &[&Trace], origin: &Origin) -> Vec<Note> {
    let (ball, players): (Vec<&Trace>, Vec<&Trace>) = traces.iter().partition(|trace| trace.is_ball());
    [warning(&ball, origin), warning(&players, origin)].into_iter().flatten().collect()
}

fn warning(traces: &[&Trace], origin: &Origin) -> Option<Note> {
    let marked: Vec<(&Trace, Sighting)> = traces.iter().filter_map(|&one| Some((one, one.first_mark?))).collect();
    let &(first_trace, first_mark) = marked.first()?;
    let positions = count(marked.iter().map(|(trace, _)| trace.marks).sum(), "position");
    let whose = if first_trace.is_ball() { "the ball" } else { "players" };
    let entries = marked.iter().map(|(trace, mark)| format!("{} (from {})", trace.who.name, mark.entry(origin)));
    let text = format!("left out {positions} of {whose}, as marks for \"not seen\": {}", list(entries));
    let people = marked.iter().filter(|(trace, _)| !trace.is_ball()).map(|(trace, _)| &trace.who.name);
    Some(Note::new(NoteKind::TrackingGap, text).with_people(people).located(first_mark.location(origin)))
}
