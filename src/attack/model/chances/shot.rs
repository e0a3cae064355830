//! A shot has a fitted chance by distance and angle, which is against a keeper who is set. A keeper who is out of
//! place raises it toward that of an empty goal. Each other defender lowers it, by covering the goal or by contact.

use super::defence::KEEPER_DEPTH;
use super::model::Model;
use super::press::Press;
use super::sight::Sight;
use crate::attack::model::geometry::{HALF_GOAL, Point};

/// Beyond this many tackling ranges, contact is exactly zero.
const RANGES_OF_CONTACT: f64 = 4.0;

/// A shot from one place and moment, with all worked out that does not depend on the defenders' answer.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shot {
    at: Point,
    sight: Sight,
    against_set_keeper: f64,
    /// The chance that no outfield defender spoils it, as they are recorded.
    unspoilt: f64,
    /// `None` where the keeper is as good as set.
    keeper: Option<StrayKeeper>,
}

/// A keeper who hides less of the goal than a set one would. Places are from the shooter.
#[derive(Debug, Clone, Copy)]
struct StrayKeeper {
    at: Point,
    set: Point,
    /// The shares of the goal that they hide from those two places.
    cover: f64,
    cover_when_set: f64,
    against_empty_goal: f64,
    /// The metres that they can run while a long shot is in the air.
    running_in_flight: f64,
    /// A keeper who faced this very player with the ball has already done what they could.
    can_recover: bool,
}

impl Shot {
    pub(crate) fn of(model: &Model<'_>, press: &Press, is_header: bool) -> Self {
        let at = press.carrier;
        let sight = Sight::of(model.clip.pitch.goal() - at);
        let mut shot = Self { at, sight, against_set_keeper: 0.0, unspoilt: 1.0, keeper: None };
        if sight.to_goal.x <= 0.0 {
            return shot;
        }
        shot.against_set_keeper = against_set_keeper(model, &sight, is_header);
        for defender in model.defence(press.holding.moment).outfield() {
            shot.unspoilt *= shot.unspoilt_by(model, defender.at);
        }
        if model.reacts() {
            shot.keeper = StrayKeeper::of(model, press, &sight, is_header);
        }
        shot
    }

    /// The chance of a goal.
    pub(crate) fn chance(&self, model: &Model<'_>, press: &Press) -> f64 {
        self.past_keeper(model, press) * self.unspoilt * self.past_presser(model, press)
    }

    /// Whether the keeper's part changes with the time that the defenders have had.
    #[inline]
    pub(crate) fn keeper_is_moving(&self, model: &Model<'_>, press: &Press) -> bool {
        self.keeper.is_some_and(|keeper| keeper.can_recover && keeper.at.distance(keeper.set) > press.running(model))
    }

    /// Where the keeper has got to, if that is not where they are recorded.
    pub(super) fn keeper_moved_to(&self, model: &Model<'_>, press: &Press) -> Option<Point> {
        let keeper = self.keeper?;
        let place = keeper.after(keeper.running(model, press));
        (place != keeper.at).then(|| Point::new(self.at.x + place.x, self.at.y + place.y))
    }

    fn past_keeper(&self, model: &Model<'_>, press: &Press) -> f64 {
        let Some(keeper) = &self.keeper else { return self.against_set_keeper };
        let covered =
            keeper_cover(model, &self.sight, keeper.after(keeper.running(model, press) + keeper.running_in_flight))
                .max(keeper.cover);
        // Squared, so that a metre's error in tracking the keeper counts for little.
        let exposed = (1.0 - covered / keeper.cover_when_set).max(0.0).powi(2);
        self.against_set_keeper + exposed * (keeper.against_empty_goal - self.against_set_keeper).max(0.0)
    }

    /// The presser counts in whichever of their two places is worse for the shot: nobody steps out of its way.
    fn past_presser(&self, model: &Model<'_>, press: &Press) -> f64 {
        let Some(presser) = &press.presser else { return 1.0 };
        let as_recorded = presser.recorded.map_or(1.0, |at| self.unspoilt_by(model, at));
        let pressing = self.unspoilt_by(model, presser.at);
        if pressing < as_recorded { pressing / as_recorded } else { 1.0 }
    }

    /// The chance that an outfield defender neither blocks the shot nor hurries it.
    #[inline]
    fn unspoilt_by(&self, model: &Model<'_>, defender: Point) -> f64 {
        let params = model.params;
        let Sight { to_goal, distance: range, .. } = self.sight;
        let to_defender = defender - self.at;
        // Someone this far from the line to the middle of the goal covers none of it, and is not in contact.
        let out_of_the_way = (HALF_GOAL + 1.0 + params.shot_cover).max(RANGES_OF_CONTACT * params.tackle_range);
        // This is the defender's distance from that line, times the line's length.
        let cross_product = (to_defender.x * to_goal.y - to_defender.y * to_goal.x).abs();
        if cross_product > range * out_of_the_way {
            return 1.0;
        }
        let distance = to_defender.length();
        let covered = self.sight.share_covered(to_defender, params.shot_cover);
        // A defender counts less and less over the first metre past the goal.
        let before_goal = (range + 1.0 - distance).clamp(0.0, 1.0);
        let unblocked = 1.0 - params.shot_block * covered * before_goal;
        let unhurried = 1.0 - params.shot_pressure * model.contact(distance);
        unblocked * unhurried
    }
}

fn against_set_keeper(model: &Model<'_>, sight: &Sight, is_header: bool) -> f64 {
    let params = model.params;
    let more = &params.more;
    let log_odds = if is_header {
        more.header_intercept + more.header_distance * sight.distance + more.header_angle * sight.angle
    } else {
        params.shot_intercept
            + params.shot_counterattack
            + params.shot_distance * sight.distance
            + params.shot_angle * sight.angle
    };
    let fitted = 1.0 / (1.0 + libm::exp(-log_odds));
    if !model.reacts() {
        return fitted;
    }
    // Players shoot from far out mostly when the keeper is off the line, so the fit flatters the other long shots.
    fitted * fading(model, sight, more.long_shot_range)
}

/// What is left of a long shot's chance, which falls by a factor of e in each `range` metres.
fn fading(model: &Model<'_>, sight: &Sight, range: f64) -> f64 {
    libm::exp(-(sight.distance - model.params.more.long_shot_distance).max(0.0) / range)
}

/// The share of the goal that a keeper covers. One who is farther from the ball has longer to dive or step across.
fn keeper_cover(model: &Model<'_>, sight: &Sight, to_keeper: Point) -> f64 {
    let more = &model.params.more;
    sight.share_covered(to_keeper, more.keeper_reach + more.keeper_dive * to_keeper.length())
}

impl StrayKeeper {
    fn of(model: &Model<'_>, press: &Press, sight: &Sight, is_header: bool) -> Option<Self> {
        let keeper = model.defence(press.holding.moment).keeper_in_view()?;
        let at = keeper.at - press.carrier;
        let set = sight.along_middle((sight.distance - KEEPER_DEPTH).max(sight.distance / 2.0));
        let cover = keeper_cover(model, sight, at);
        let cover_when_set = keeper_cover(model, sight, set);
        let more = &model.params.more;
        let spread = if is_header { more.header_spread } else { more.shot_spread };
        (cover < cover_when_set).then(|| Self {
            at,
            set,
            cover,
            cover_when_set,
            against_empty_goal: (1.0 - libm::exp(-sight.angle / spread)) * fading(model, sight, more.empty_goal_range),
            running_in_flight: (sight.distance / more.shot_speed - model.params.reaction_time).max(0.0)
                * more.closing_speed,
            can_recover: !model.has_real_ball(press.holding),
        })
    }

    /// The metres that they have had to get set in before the shot.
    fn running(&self, model: &Model<'_>, press: &Press) -> f64 {
        if self.can_recover { press.running(model) } else { 0.0 }
    }

    /// Where so many metres of running take them.
    fn after(&self, running: f64) -> Point {
        self.at.toward(self.set, (running / self.at.distance(self.set)).min(1.0))
    }
}
