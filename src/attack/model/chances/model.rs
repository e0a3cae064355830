//! A clip with its defence worked out for each moment, and the rules that passes, dribbles and shots share.

use super::defence::Defence;
use crate::attack::model::clip::{Attacker, Clip, Holding, RealPass};
use crate::attack::model::geometry::Point;
use crate::attack::model::moments::{Moment, TICK};
use crate::attack::model::params::{Defenders, Params};

/// How many metres outside the lines a player may be and still play the ball.
const RUN_OFF: f64 = 1.0;
/// How fast close contact fades with distance: it is 98% at no distance, and 2% at twice the tackling range.
const CONTACT_SHARPNESS: f64 = 4.0;
/// The logistic function of less than this is about one in ten thousand.
const NEGLIGIBLE_ODDS: f64 = -9.0;
/// The real ball is with a player who is within this many metres of it.
const WITH_THE_BALL: f64 = 3.0;

pub(crate) struct Model<'a> {
    pub clip: &'a Clip,
    pub(super) params: &'a Params,
    /// From a pass until a defender can answer it. `None` if they never do.
    pub(super) reaction_ticks: Option<usize>,
    /// For each moment of the clip's span.
    defences: Vec<Defence>,
}

/// The logistic function. Far below zero it is taken as zero, which spares most defenders the exponential.
#[inline]
pub(super) fn logistic(value: f64) -> f64 {
    if value < NEGLIGIBLE_ODDS { 0.0 } else { 1.0 / (1.0 + libm::exp(-value)) }
}

impl<'a> Model<'a> {
    pub(crate) fn new(clip: &'a Clip) -> Self {
        let defences = clip.span.moments().map(|moment| Defence::at(clip, moment)).collect();
        // No reaction outlasts a clip, whatever a saved plan says.
        let ticks = (clip.params.reaction_time.min(Clip::LONGEST) / TICK).round() as usize;
        let reaction_ticks = (clip.defending == Defenders::Reacting).then_some(ticks);
        Self { clip, params: &clip.params, reaction_ticks, defences }
    }

    #[inline]
    pub(crate) fn reacts(&self) -> bool {
        self.reaction_ticks.is_some()
    }

    #[inline]
    pub(super) fn defence(&self, moment: Moment) -> &Defence {
        &self.defences[moment.index() - self.clip.span.first.index()]
    }

    /// The share of the moments at which no keeper is in view.
    pub(crate) fn share_with_keeper_assumed(&self) -> f64 {
        let assumed = self.defences.iter().filter(|defence| defence.keeper_in_view().is_none()).count();
        assumed as f64 / self.defences.len() as f64
    }

    /// Where an attacker is, if they can have the ball there. The first holder has it wherever they are.
    #[inline]
    pub(crate) fn place(&self, holding: Holding) -> Option<Point> {
        if !self.clip.span.contains(holding.moment) {
            return None;
        }
        let at = self.clip.attackers.get(holding.player)?.get(holding.moment)?;
        (self.clip.pitch.contains(at, RUN_OFF) || holding == self.clip.start()).then_some(at)
    }

    #[inline]
    pub(crate) fn real_pass(&self, from: Holding, to: Attacker) -> Option<&RealPass> {
        self.clip
            .real_passes
            .iter()
            .find(|real| real.played == from.moment && real.from == from.player && real.to == to)
    }

    pub(super) fn has_real_ball(&self, holding: Holding) -> bool {
        let places = self.place(holding).zip(self.clip.ball.get(holding.moment));
        places.is_some_and(|(player, ball)| player.distance(ball) <= WITH_THE_BALL)
    }

    /// Whether a player has the real ball at a height that only the head can reach.
    pub(crate) fn has_high_ball(&self, holding: Holding) -> bool {
        self.reacts() && self.clip.high_ball.binary_search(&holding.moment).is_ok() && self.has_real_ball(holding)
    }

    /// Whether a receiver is past the second-last defender, the ball and the halfway line.
    #[inline]
    pub(super) fn is_offside(&self, ball: Point, receiver: Point, moment: Moment) -> bool {
        receiver.x > self.defence(moment).offside_line.max(ball.x).max(0.0) + self.params.offside_margin
    }

    /// How much a defender at `distance` troubles a carrier, from 0 to 1. In real carries it fades more slowly than
    /// contact does.
    #[inline]
    pub(super) fn pressure(&self, distance: f64) -> f64 {
        if !self.reacts() {
            return self.contact(distance);
        }
        1.0 / (1.0 + (distance / self.params.more.press_range).powi(2))
    }

    /// Whether a defender at `distance` is in close contact, from 0 to 1.
    #[inline]
    pub(super) fn contact(&self, distance: f64) -> f64 {
        logistic(CONTACT_SHARPNESS * (1.0 - distance / self.params.tackle_range))
    }
}
