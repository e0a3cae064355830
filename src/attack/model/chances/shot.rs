//! A shot has a fitted chance by distance and angle, which each defender lowers by covering the goal or by contact.

use super::model::Model;
use crate::attack::model::clip::Holding;
use crate::attack::model::geometry::{HALF_GOAL, Point};

/// Beyond this many tackling ranges, contact is exactly zero.
const RANGES_OF_CONTACT: f64 = 4.0;

/// The goal as the shooter sees it. Bearings and angles are in radians.
struct Sight {
    distance: f64,
    low_post: f64,
    high_post: f64,
    /// Between the posts, and never zero.
    angle: f64,
}

/// The chance of a goal. The fitted chance already allows for a keeper, so only the other defenders are in the way.
pub(crate) fn chance(model: &Model<'_>, holding: Holding) -> Option<f64> {
    let params = model.params;
    let at = model.place(holding)?;
    let to_goal = model.clip.pitch.goal() - at;
    if to_goal.x <= 0.0 {
        return Some(0.0);
    }
    let sight = Sight::of(to_goal);
    let log_odds = params.shot_intercept
        + params.shot_counterattack
        + params.shot_distance * sight.distance
        + params.shot_angle * sight.angle;
    let mut success = 1.0 / (1.0 + (-log_odds).exp());

    // Someone this far from the line to the middle of the goal covers none of it, and is not in contact.
    let out_of_the_way = (HALF_GOAL + 1.0 + params.shot_cover).max(RANGES_OF_CONTACT * params.tackle_range);
    for defender in model.defence(holding.moment).outfield() {
        let to_defender = defender.at - at;
        // This is the defender's distance from that line, times the line's length.
        let cross_product = (to_defender.x * to_goal.y - to_defender.y * to_goal.x).abs();
        if cross_product > sight.distance * out_of_the_way {
            continue;
        }
        let distance = to_defender.length();
        let covered = sight.share_covered(to_defender, params.shot_cover);
        // A defender counts less and less over the first metre past the goal.
        let before_goal = (sight.distance + 1.0 - distance).clamp(0.0, 1.0);
        let unblocked = 1.0 - params.shot_block * covered * before_goal;
        let unhurried = 1.0 - params.shot_pressure * model.contact(distance);
        success *= unblocked * unhurried;
    }
    Some(success)
}

impl Sight {
    #[inline]
    fn of(to_goal: Point) -> Self {
        let low_post = (to_goal.y - HALF_GOAL).atan2(to_goal.x);
        let high_post = (to_goal.y + HALF_GOAL).atan2(to_goal.x);
        Self { distance: to_goal.length(), low_post, high_post, angle: (high_post - low_post).max(1e-12) }
    }

    /// The share of the goal that is hidden by a defender who covers `reach` metres to each side.
    #[inline]
    fn share_covered(&self, to_defender: Point, reach: f64) -> f64 {
        let bearing = to_defender.y.atan2(to_defender.x);
        let half_angle = reach.atan2(to_defender.length());
        let low = (bearing - half_angle).max(self.low_post);
        let high = (bearing + half_angle).min(self.high_post);
        (high - low).max(0.0) / self.angle
    }
}
