//! How the defenders answer a player who has the ball.
//!
//! From a reaction time after the pass is played, any outfield defender may leave their recorded run and go straight
//! for the carrier. Whoever gets nearest is the *presser*, and stops a stride or two short. So all that a carry meets
//! depends on who has the ball, when, and since when, and not on the route before that.

use super::model::Model;
use crate::attack::model::clip::Holding;
use crate::attack::model::geometry::Point;
use crate::attack::model::moments::{Moment, TICK};

/// The defender who closes the carrier down.
#[derive(Debug, Clone, Copy)]
pub(super) struct Presser {
    /// Their place among the clip's defenders.
    pub defender: usize,
    pub at: Point,
    /// Where the recording has them now, if it does.
    pub recorded: Option<Point>,
}

/// A carrier at one moment, and the defenders' answer.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Press {
    pub(super) holding: Holding,
    pub(super) carrier: Point,
    /// `None` while nobody can get nearer than the recording has someone.
    pub(super) presser: Option<Presser>,
    /// The first moment at which a defender may leave their run.
    earliest: Moment,
    /// The metres to the nearest outfield defender, with the presser and as recorded.
    nearest: f64,
    nearest_recorded: f64,
}

impl Press {
    /// Before anyone has reacted. `None` if the player cannot have the ball then.
    pub(crate) fn none_yet(model: &Model<'_>, holding: Holding) -> Option<Self> {
        let carrier = model.place(holding)?;
        let outfield = model.defence(holding.moment).outfield().iter();
        let nearest = outfield.map(|defender| defender.at.distance(carrier)).fold(f64::INFINITY, f64::min);
        Some(Self { holding, carrier, presser: None, earliest: holding.moment, nearest, nearest_recorded: nearest })
    }

    /// On a player for whom the ball was played at `since`.
    pub(crate) fn since(model: &Model<'_>, holding: Holding, since: Moment) -> Option<Self> {
        let mut press = Self::none_yet(model, holding)?;
        press.date_back(model, since);
        Some(press)
    }

    /// Gives the defenders the time from an earlier pass. Says whether the presser has changed or come nearer.
    #[inline]
    pub(crate) fn date_back(&mut self, model: &Model<'_>, since: Moment) -> bool {
        let Some(reaction_ticks) = model.reaction_ticks else { return false };
        let earliest = since + reaction_ticks;
        let mut has_changed = false;
        while self.earliest > earliest {
            self.earliest -= 1;
            if self.nearest > model.params.more.closing_distance {
                has_changed |= self.set_off(model);
            }
        }
        has_changed
    }

    /// Whether more time could bring a presser no nearer.
    #[inline]
    pub(crate) fn is_complete(&self, model: &Model<'_>) -> bool {
        !model.reacts() || self.nearest <= model.params.more.closing_distance
    }

    /// Lets each defender try from where they were at the earliest moment.
    fn set_off(&mut self, model: &Model<'_>) -> bool {
        let away = |at: Point| (at - self.carrier).x.powi(2) + (at - self.carrier).y.powi(2);
        let outfield = model.defence(self.earliest).outfield().iter();
        let Some(best_placed) = outfield.min_by(|a, b| away(a.at).total_cmp(&away(b.at))) else { return false };
        let distance = best_placed.at.distance(self.carrier);
        let left = (distance - self.running(model)).max(model.params.more.closing_distance);
        let Some(defender) = best_placed.track.filter(|_| left < self.nearest) else { return false };
        self.nearest = left;
        self.presser = Some(Presser {
            defender,
            // One who stood where the carrier now is has given ground.
            at: self.carrier.toward(best_placed.at, left / distance.max(f64::MIN_POSITIVE)),
            recorded: model.clip.defenders[defender].get(self.holding.moment),
        });
        true
    }

    /// The metres that a defender has had time to run.
    #[inline]
    pub(super) fn running(&self, model: &Model<'_>) -> f64 {
        self.holding.moment.since(self.earliest) as f64 * TICK * model.params.more.closing_speed
    }

    /// What is left of a pass's chance. The race for the lane already counts the defenders as they were recorded, so
    /// this is only for the pressure that the presser adds.
    #[inline]
    pub(crate) fn unhurried(&self, model: &Model<'_>) -> f64 {
        if self.presser.is_none() {
            return 1.0;
        }
        let added = model.pressure(self.nearest) - model.pressure(self.nearest_recorded);
        1.0 - model.params.more.pass_pressure * added
    }
}
