//! Who touches the ball, as the positions show it. Broadcast tracking is a metre or two out, so a touch is a matter
//! of degree.

use super::spell::runs;
use super::stretches::is_centre_spot;
use crate::attack::model::{Point, TICK};
use crate::attack::tracking::{Frame, Side};
use std::ops::Range;

/// A player within the first of these many metres of the ball touches it in full, and beyond the second not at all.
const NEAR: f64 = 1.5;
const FAR: f64 = 3.0;
/// A ball that passes a player faster than this, in metres a second, and is not turned by as much, only flies by.
const PASSING_SPEED: f64 = 8.0;
/// The ball's velocity is taken over this many frames.
const SMOOTHING: usize = 2;
/// A ball that comes into view on its way, and goes this many metres along the pitch, was played by those who attack
/// that way. That counts for as much as so many frames at a player's feet.
const UNSEEN_KICK_LENGTH: f64 = 3.0;
const UNSEEN_KICK_WEIGHT: f64 = 4.0;

/// A frame's sign that one team has the ball.
#[derive(Debug, Clone, Copy)]
pub(super) struct Touch {
    pub frame: usize,
    pub side: Side,
    /// 1 for a ball at the feet of a player with no opponent near.
    pub weight: f64,
    /// Whether the player is in view.
    pub is_seen: bool,
}

/// The touches of a stretch, in order.
pub(super) fn of(frames: &[Frame], stretch: Range<usize>) -> Vec<Touch> {
    let mut touches: Vec<Touch> = stretch.clone().filter_map(|at| seen_touch(frames, at)).collect();
    let is_loose = |at: usize| frames[at].ball.is_some() && weights(frames, at) == [0.0; 2];
    touches.extend(runs(stretch, is_loose).into_iter().filter_map(|flight| unseen_kick(frames, flight)));
    touches.sort_by_key(|touch| touch.frame);
    touches
}

/// In a duel, the two players' touches cancel.
fn seen_touch(frames: &[Frame], frame: usize) -> Option<Touch> {
    let [first, second] = weights(frames, frame);
    let side = Side::BOTH[usize::from(second > first)];
    (first != second).then_some(Touch { frame, side, weight: (first - second).abs(), is_seen: true })
}

/// How surely each team's nearest player touches the ball, from 0 to 1.
fn weights(frames: &[Frame], at: usize) -> [f64; 2] {
    let before = ball_velocity(frames, at, at.saturating_sub(SMOOTHING)..at);
    let after = ball_velocity(frames, at, (at + 1..=at + SMOOTHING).rev());
    let is_turned = after.distance(before) > PASSING_SPEED;
    frames[at].nearest.map(|player| {
        let goes_along = |own: Point| before.distance(own).min(after.distance(own)) < PASSING_SPEED;
        let player = player.filter(|player| is_turned || goes_along(player.velocity));
        player.map_or(0.0, |player| ((FAR - player.distance) / (FAR - NEAR)).clamp(0.0, 1.0))
    })
}

/// Between a frame and the first of the `others` in which the ball is seen.
fn ball_velocity(frames: &[Frame], at: usize, mut others: impl Iterator<Item = usize>) -> Point {
    let velocity = |other: usize| {
        let seconds = (other as f64 - at as f64) * TICK;
        Some((frames.get(other)?.ball? - frames[at].ball?) / seconds)
    };
    others.find_map(velocity).unwrap_or_default()
}

/// The kick that sent a loose ball into view, as a goal kick does while a broadcast shows a replay.
fn unseen_kick(frames: &[Frame], flight: Range<usize>) -> Option<Touch> {
    let frame = flight.start;
    let comes_into_view = frames[frame.checked_sub(1)?].ball.is_none();
    let first_seen = frames[frame].ball?;
    let length = frames[flight.end - 1].ball?.x - first_seen.x;
    // A kick-off is played backward.
    if !comes_into_view || is_centre_spot(first_seen) || length.abs() <= UNSEEN_KICK_LENGTH {
        return None;
    }
    let rightward = Frame::attacks_rightward(frames, frame);
    let side = if length > 0.0 { rightward } else { rightward.other() };
    Some(Touch { frame, side, weight: UNSEEN_KICK_WEIGHT, is_seen: false })
}
