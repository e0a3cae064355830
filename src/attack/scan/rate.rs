//! One window of a match to its plan and its numbers.

use super::plan::Numbers;
use super::turnovers::Turnover;
use crate::attack::model::{AttackPlan, Cause, Ending, Params};
use crate::attack::route::{Wanted, plan_clip_once};
use crate::attack::tracking::possession::Finish;
use crate::attack::tracking::{Framing, Prepared, Recording, prepare};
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
    pub ends: Ending,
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
        let (mut plan, mut gap) = self.solve(turnover, to, false).map_err(Unrated::Failed)?;
        // Other routes must have no more time than the played one, or what the tracking missed would seem to be a
        // chance that the team missed.
        let mut unseen = None;
        while let Some(lost) = earlier(where_unfollowed(&plan), gap).filter(|lost| lost.time < to) {
            to = lost.time;
            unseen = Some(lost.cause);
            (plan, gap) = self.solve(turnover, to, true).map_err(|_| Unrated::Unfollowed)?;
        }
        let numbers = Numbers::of(&plan).ok_or(Unrated::Unfollowed)?;
        let mut ends = plan.ends.ok_or(Unrated::Unfollowed)?;
        if ends.cause == Cause::WindowEnd {
            ends.cause = unseen.unwrap_or(ends.cause);
        }
        Ok(Rated { to, ends, numbers, plan })
    }

    /// The window's plan, and its first gap. `is_cut` says that the tracking loses the play at `to`.
    fn solve(&self, turnover: &Turnover, to: f64, is_cut: bool) -> Result<(AttackPlan, Option<Ending>)> {
        let window = self.recording.cut(turnover.period, turnover.from, to);
        let framing = Framing { attack: Some(turnover.team.clone()), ..self.framing.clone() };
        let prepared = prepare(&window, &framing, None, self.params.clone())?;
        let gap = earlier(unseen_pass(&prepared, is_cut), blackout(&prepared));
        let wanted = Wanted { max_passes: self.max_passes, top: 1, seed: 0 };
        Ok((plan_clip_once(prepared, wanted, &self.limits)?, gap))
    }
}

fn earlier(one: Option<Ending>, other: Option<Ending>) -> Option<Ending> {
    one.into_iter().chain(other).min_by(|a, b| a.time.total_cmp(&b.time))
}

/// When the last pass is played, if it is lost from view on its way. What came of it is not known.
fn unseen_pass(prepared: &Prepared, is_cut: bool) -> Option<Ending> {
    let story = prepared.story.as_ref()?;
    let is_lost = matches!(story.finish, Some(Finish::OpenPass { .. })) && (is_cut || is_unseen(story.cause));
    let passer = story.spells.last().filter(|_| is_lost)?;
    Some(Ending { cause: Cause::BallUnseen, time: prepared.clip.time(passer.last) })
}

/// When the players go out of view, after which routes would pass between guessed positions.
fn blackout(prepared: &Prepared) -> Option<Ending> {
    Some(Ending { cause: Cause::PlayerUnseen, time: prepared.clip.time(prepared.blackout?) })
}

/// When and why the played route cannot be followed, if other routes go on after it.
fn where_unfollowed(plan: &AttackPlan) -> Option<Ending> {
    let ends = plan.played.as_ref()?.ends?;
    let [_, routes_end] = plan.window?;
    (is_unseen(ends.cause) && ends.time < routes_end).then_some(ends)
}

pub(super) fn is_unseen(cause: Cause) -> bool {
    matches!(cause, Cause::BallUnseen | Cause::PlayerUnseen)
}
