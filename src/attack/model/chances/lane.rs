//! The race between a pass and one defender.
//!
//! The defender runs on for their reaction time, and then heads for the point of the lane where they gain most on the
//! ball. Their *lead* is the seconds by which they get there first, and a logistic curve makes a chance of it.

use super::defence::Defender;
use super::model::logistic;
use crate::attack::model::geometry::Point;
use crate::attack::model::params::Params;
use std::f64::consts::PI;

/// A defender who is faster than the ball gains most at the far end, which so large a slant always picks.
const ENDLESS_SLANT: f64 = 1e9;
/// Three block widths from the lane, squared. A block from there has a chance of one in ten thousand.
const OUT_OF_REACH: f64 = 9.0;

/// The straight path of a pass, with all that is the same for each defender worked out once.
pub(super) struct Lane<'a> {
    params: &'a Params,
    ball: Point,
    /// Of length 1.
    direction: Point,
    length: f64,
    /// The ball's seconds a metre.
    ball_pace: f64,
    /// A defender's seconds a metre.
    defender_pace: f64,
    /// A defender gains most on the ball by going this far along the lane for each metre toward it.
    slant: f64,
    /// Turns a lead into log-odds.
    sharpness: f64,
    /// Turns squared metres into squared block widths.
    narrowness: f64,
}

/// A place as it lies to a lane, in metres.
#[derive(Clone, Copy)]
struct Offset {
    along: f64,
    /// To either side.
    aside: f64,
}

impl<'a> Lane<'a> {
    /// The lane of a pass that covers `length` metres to `target` in `time` seconds.
    #[inline]
    pub(super) fn new(params: &'a Params, ball: Point, target: Point, length: f64, time: f64) -> Self {
        let ball_pace = time / length;
        let defender_pace = 1.0 / params.defender_speed;
        let slant = if defender_pace > ball_pace {
            ball_pace / (defender_pace * defender_pace - ball_pace * ball_pace).sqrt()
        } else {
            ENDLESS_SLANT
        };
        Self {
            params,
            ball,
            direction: (target - ball) / length,
            length,
            ball_pace,
            defender_pace,
            slant,
            // A logistic distribution of scale 1 has a standard deviation of π / √3.
            sharpness: PI / 3f64.sqrt() / params.arrival_spread,
            narrowness: params.block_width.powi(-2),
        }
    }

    /// The chance that a defender gets to a ball on the ground, by running or by standing in its way.
    #[inline]
    pub(super) fn reaches_ground_ball(&self, defender: &Defender) -> f64 {
        let blocks = self.blocks(self.offset(defender.at));
        let lead = self.lead(self.offset(defender.heading), 0.0, self.length);
        logistic(self.sharpness * lead).max(blocks)
    }

    /// The chance that a defender gets to a lofted ball, which is in reach only as it rises and as it falls.
    #[inline]
    pub(super) fn reaches_lofted_ball(&self, defender: &Defender) -> f64 {
        let from = self.offset(defender.heading);
        let rising = self.lead(from, 0.0, self.params.lofted_rise.min(self.length));
        let falling = self.lead(from, (self.length - self.params.lofted_fall).max(0.0), self.length);
        logistic(self.sharpness * rising.max(falling))
    }

    #[inline]
    fn offset(&self, at: Point) -> Offset {
        let step = at - self.ball;
        Offset {
            along: step.x * self.direction.x + step.y * self.direction.y,
            aside: (step.x * self.direction.y - step.y * self.direction.x).abs(),
        }
    }

    /// A defender's greatest lead on the stretch of the lane from `first` to `last` metres.
    #[inline]
    fn lead(&self, from: Offset, first: f64, last: f64) -> f64 {
        // The nanometre lets an endless slant tell even for a defender who is right on the lane.
        let meeting = (from.along + (from.aside + 1e-9) * self.slant).min(last).max(first);
        let run = Point::new(meeting - from.along, from.aside).length();
        meeting * self.ball_pace - self.params.reaction_time - run * self.defender_pace
    }

    /// The chance of stopping the ball without moving. It fades out over the metre nearest the passer.
    #[inline]
    fn blocks(&self, at: Offset) -> f64 {
        let past_the_end = (at.along - self.length).max(0.0);
        let widths_squared = (past_the_end.powi(2) + at.aside * at.aside) * self.narrowness;
        if widths_squared < OUT_OF_REACH && at.along > 0.0 {
            self.params.win_chance * at.along.min(1.0) * libm::exp(-widths_squared)
        } else {
            0.0
        }
    }
}
