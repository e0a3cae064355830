//! What a player can do with the ball at one moment, and what comes of it.

use super::model::Model;
use super::pass::{self, Height};
use super::press::Press;
use super::shot::Shot;
use super::{dribble, keep};
use crate::attack::model::clip::{Attacker, Holding};
use crate::attack::model::geometry::Point;
use crate::attack::model::moments::Moment;
use crate::attack::model::steps::Action;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Choice {
    /// For one moment.
    Dribble,
    Shot,
    Pass {
        to: Attacker,
        height: Height,
    },
}

/// All that the model needs to know of a route so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Carry {
    pub holding: Holding,
    /// When the ball was played to this player, or the route started.
    pub since: Moment,
    /// Whether it came as a cross, which can only be headed at goal.
    pub is_crossed: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Outcome {
    pub success: f64,
    /// `None` after a shot.
    pub next: Option<Carry>,
    /// Where the ball then is.
    pub ball: Point,
}

impl Carry {
    pub(crate) fn first(model: &Model<'_>) -> Self {
        let holding = model.clip.start();
        Self { holding, since: holding.moment, is_crossed: false }
    }

    /// The same player's, at another moment.
    pub(crate) fn at(self, moment: Moment) -> Self {
        Self { holding: Holding { moment, ..self.holding }, ..self }
    }

    pub(crate) fn is_header(self, model: &Model<'_>) -> bool {
        self.is_crossed || model.has_high_ball(self.holding)
    }

    pub(super) fn press(self, model: &Model<'_>) -> Option<Press> {
        Press::since(model, self.holding, self.since)
    }
}

impl Outcome {
    /// The chance of a goal if this comes off and the route ends with it.
    pub(crate) fn worth(&self, model: &Model<'_>) -> f64 {
        if self.next.is_some() { keep::value(model, self.ball) } else { 1.0 }
    }
}

impl Choice {
    pub(crate) fn action(self) -> Action {
        match self {
            Self::Dribble => Action::Dribble,
            Self::Shot => Action::Shot,
            Self::Pass { height, .. } => height.action(),
        }
    }

    /// What comes of it, if it is open.
    pub(crate) fn outcome(self, model: &Model<'_>, carry: Carry) -> Option<Outcome> {
        let holding = carry.holding;
        let press = carry.press(model)?;
        match self {
            Self::Shot => {
                let success = Shot::of(model, &press, carry.is_header(model)).chance(model, &press);
                Some(Outcome { success, next: None, ball: model.clip.pitch.goal() })
            }
            _ if carry.is_crossed => None,
            Self::Dribble => {
                let next = carry.at(holding.moment + 1);
                let next_press = next.press(model)?;
                let cost = dribble::cost(dribble::risk(model, &press), dribble::risk(model, &next_press));
                Some(Outcome { success: libm::exp(-cost), next: Some(next), ball: next_press.carrier })
            }
            Self::Pass { to, .. } if to == holding.player => None,
            Self::Pass { height: Height::Cross, .. } if !model.reacts() => None,
            Self::Pass { to, height } => {
                let pass = pass::rate(model, holding, to, height).filter(|pass| pass.is_open)?;
                let received = Holding { player: to, moment: pass.ready };
                let next = Carry { holding: received, since: holding.moment, is_crossed: height == Height::Cross };
                let ball = model.place(received).unwrap_or(pass.target);
                Some(Outcome { success: pass.success * press.unhurried(model), next: Some(next), ball })
            }
        }
    }
}
