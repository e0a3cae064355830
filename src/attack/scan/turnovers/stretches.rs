//! When the ball is in play. Few files say so, and the rest show it: the ball lies outside the lines, is put down for
//! a kick, or is not tracked while it is fetched.

use super::spell::{frames_in, runs};
use crate::attack::model::{Pitch, Point};
use crate::attack::tracking::Frame;
use std::ops::Range;

/// The ball is out if it is so many metres over a line for so long. Broadcast tracking puts a high ball well outside
/// the pitch for a moment, and a dribble along the line just outside it for longer.
const CLEARLY_OUT: (f64, usize) = (1.0, frames_in(1.0));
const JUST_OUT: (f64, usize) = (0.3, frames_in(3.0));
/// A ball that moves fewer metres than this in so long has been put down.
const LYING: (f64, usize) = (0.5, frames_in(2.0));
/// Unless a player within this many metres has a foot on it.
const AT_FEET: f64 = 1.5;
/// Tracking that has this many players in view covers the whole pitch, and loses the ball only when it is dead.
const WHOLE_PITCH: usize = 20;
const GAP_IN_FULL_VIEW: usize = frames_in(3.0);
/// A broadcast loses the ball in open play too, so a gap this long needs another sign of a stoppage.
const GAP_FOR_A_RESTART: usize = frames_in(5.0);
/// After a gap this long, nothing is known of who had the ball last.
const LONGEST_GAP: usize = frames_in(40.0);
/// A restart is taken within this many metres of the touchline or the centre spot, by a player within the second.
const AT_THE_SPOT: f64 = 1.0;
const TAKER_RANGE: f64 = 3.0;

/// The stretches of open play, in order.
pub(super) fn of(frames: &[Frame], pitch: Pitch) -> Vec<Range<usize>> {
    let all = 0..frames.len();
    let mut stoppages = runs(all.clone(), |at| frames[at].is_stopped);
    for (margin, shortest) in [CLEARLY_OUT, JUST_OUT] {
        let outside = runs(all.clone(), |at| is_out(&frames[at], pitch, margin));
        stoppages.extend(outside.into_iter().filter(|run| run.len() >= shortest));
    }
    stoppages
        .extend(all.clone().map(|at| at..at + LYING.1).filter(|run| frames.get(run.clone()).is_some_and(is_lying)));
    let gaps = runs(all.clone(), |at| frames[at].ball.is_none());
    stoppages.extend(gaps.into_iter().filter(|gap| hides_a_stoppage(frames, gap, pitch)));

    let mut is_dead = vec![false; frames.len()];
    for stoppage in stoppages {
        is_dead[stoppage].fill(true);
    }
    runs(all, |at| !is_dead[at])
}

fn is_out(frame: &Frame, pitch: Pitch, margin: f64) -> bool {
    frame.ball.is_some_and(|ball| !pitch.contains(ball, margin))
}

/// Whether the ball waits for a kick all through these frames. At a kick-off the taker stands over it.
fn is_lying(frames: &[Frame]) -> bool {
    let Some(spot) = frames.first().and_then(|frame| frame.ball) else { return false };
    let stays = |frame: &Frame| frame.ball.is_some_and(|ball| ball.distance(spot) < LYING.0);
    frames.iter().all(|frame| stays(frame) && (is_centre_spot(spot) || !frame.has_player_within(AT_FEET)))
}

pub(super) fn is_centre_spot(ball: Point) -> bool {
    ball.length() < AT_THE_SPOT
}

fn hides_a_stoppage(frames: &[Frame], gap: &Range<usize>, pitch: Pitch) -> bool {
    let in_full_view = frames[gap.clone()].iter().filter(|frame| frame.players() >= WHOLE_PITCH).count();
    let went_out = gap.start.checked_sub(1).is_some_and(|before| is_out(&frames[before], pitch, CLEARLY_OUT.0));
    let is_restarted = frames.get(gap.end).is_some_and(|after| is_restart(after, pitch));
    gap.len() >= LONGEST_GAP
        || in_full_view >= GAP_IN_FULL_VIEW
        || gap.len() >= GAP_FOR_A_RESTART && (went_out || is_restarted)
}

/// Whether a frame looks like a throw-in, a corner or a kick-off.
fn is_restart(frame: &Frame, pitch: Pitch) -> bool {
    let is_at_a_spot = |ball: Point| is_centre_spot(ball) || ball.y.abs() > pitch.width / 2.0 - AT_THE_SPOT;
    frame.ball.is_some_and(is_at_a_spot) && frame.has_player_within(TAKER_RANGE)
}
