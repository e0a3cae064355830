//! What a player can do with the ball at one moment, and what comes of it.

use super::model::Model;
use super::pass::{self, Height};
use super::{dribble, shot};
use crate::attack::model::clip::{Attacker, Holding};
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

#[derive(Debug, Clone, Copy)]
pub(crate) struct Outcome {
    pub success: f64,
    /// Who then has the ball; nobody after a shot.
    pub holder: Option<Attacker>,
    /// From what moment.
    pub ready: Moment,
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
    pub(crate) fn outcome(self, model: &Model<'_>, holding: Holding) -> Option<Outcome> {
        match self {
            Self::Shot => {
                let success = shot::chance(model, holding)?;
                Some(Outcome { success, holder: None, ready: holding.moment })
            }
            Self::Dribble => {
                let success = dribble::chance(model, holding)?;
                Some(Outcome { success, holder: Some(holding.player), ready: holding.moment + 1 })
            }
            Self::Pass { to, .. } if to == holding.player => None,
            Self::Pass { to, height } => {
                let pass = pass::rate(model, holding, to, height)?;
                Some(Outcome { success: pass.success, holder: Some(to), ready: pass.ready })
            }
        }
    }
}
