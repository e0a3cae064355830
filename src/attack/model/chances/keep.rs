//! What it is worth to have the ball and not shoot: how often a goal follows from there in the same possession.

use super::model::Model;
use crate::attack::model::geometry::Point;

/// The chance of a goal from a possession that goes on at `at`.
///
/// Close to the goal, most of the goals that follow are from shots and last passes that the search rates for itself,
/// against the defenders who are really there. So a ball that is kept there is worth what it is farther out.
pub(crate) fn value(model: &Model<'_>, at: Point) -> f64 {
    let terms = &model.params.more;
    let to_goal = model.clip.pitch.goal() - at;
    let facing = to_goal.x.max(0.0) / to_goal.length().max(f64::MIN_POSITIVE);
    let distance = to_goal.length().max(terms.keep_nearest);
    let log_odds = terms.keep_intercept
        + terms.keep_distance * distance
        + terms.keep_log_distance * libm::log(distance)
        + terms.keep_facing * facing;
    1.0 / (1.0 + libm::exp(-log_odds))
}
