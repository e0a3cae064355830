//! One window of a match to its plan and its numbers.

use super::plan::Numbers;
use super::turnovers::Turnover;
use crate::attack::model::{AttackPlan, Cause, Ending, Params};
use crate::attack::route::{Wanted, plan_clip_once};
use crate::attack::tracking::{Framing, Recording, prepare};
use crate::base::{Error, Limits, Result};

/// What all the attacks of a match share.
pub(super) struct Rater<'a> {
    pub recording: &'a Recording,
    pub framing: &'a Framing,
    pub params: Params,
    pub max_passes: Option<usize>,
    pub limits: Limits,
}

pub(super) struct Rated {
    /// When the window ends.
    pub to: f64,
    pub numbers: Numbers,
    pub plan: AttackPlan,
}

/// Why an attack has no numbers.
pub(super) enum Unrated {
    Stopped,
    Failed(Error),
    Unfollowed,
}

impl Rater<'_> {
    pub(super) fn rate(&self, turnover: &Turnover) -> Result<Rated, Unrated> {
        if self.limits.is_over() {
            return Err(Unrated::Stopped);
        }
        let mut to = turnover.to;
        let mut plan = self.solve(turnover, to).map_err(Unrated::Failed)?;
        // Other routes must have no more time than the played one, or what the tracking missed would seem to be a
        // chance that the team missed.
        while let Some(lost) = where_unfollowed(&plan).filter(|&lost| lost < to) {
            to = lost;
            plan = self.solve(turnover, to).map_err(|_| Unrated::Unfollowed)?;
        }
        let numbers = Numbers::of(&plan).ok_or(Unrated::Unfollowed)?;
        Ok(Rated { to, numbers, plan })
    }

    fn solve(&self, turnover: &Turnover, to: f64) -> Result<AttackPlan> {
        let window = self.recording.cut(turnover.period, turnover.from, to);
        let framing = Framing { attack: Some(turnover.team.clone()), ..self.framing.clone() };
        let prepared = prepare(&window, &framing, None, self.params.clone())?;
        plan_clip_once(prepared, Wanted { max_passes: self.max_passes, top: 1, seed: 0 }, &self.limits)
    }
}

/// The time from which the played route cannot be followed, if other routes go on after it.
fn where_unfollowed(plan: &AttackPlan) -> Option<f64> {
    let ends = plan.played.as_ref()?.ends?;
    let [_, routes_end] = plan.window?;
    let is_unseen = matches!(ends.cause, Cause::BallUnseen | Cause::PlayerUnseen);
    (is_unseen && ends.time < routes_end).then_some(ends.time)
}

/// How an attack ends whose window runs `to` this time.
pub(super) fn ending(plan: &AttackPlan, to: f64) -> Ending {
    plan.ends.unwrap_or(Ending { cause: Cause::WindowEnd, time: to })
}
