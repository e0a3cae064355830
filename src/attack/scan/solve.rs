//! A match to its scan: find the turnovers, rate each, and rank them.

use super::clock::{MatchClock, minutes_and_seconds};
use super::plan::{Numbers, ScanPlan, ScannedAttack, UnratedAttack};
use super::rate::{Rated, Rater, Unrated};
use super::turnovers::Turnover;
use super::{part, reporter, turnovers};
use crate::attack::model::{Cause, Ending, Params};
use crate::attack::tracking::{Framing, Recording, Survey};
use crate::base::words::{quote, suggest};
use crate::base::{Error, Limits, Notes, Result, Setting, Status, phrase};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// If play stops within so many seconds, the ball was on its way out and was never won.
const SOONEST_STOPPAGE: f64 = 3.0;

/// What is asked of a scan.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Wanted {
    pub max_passes: Option<usize>,
    /// How many attacks; by default all.
    pub top: Option<usize>,
}

pub(crate) fn scan(
    recording: &Recording,
    framing: &Framing,
    params: Params,
    wanted: Wanted,
    limits: &Limits,
) -> Result<ScanPlan> {
    let survey = Survey::of(recording, framing, params.longest_gap)?;
    let team = wanted_team(&survey, framing)?;
    check_direction(&survey, framing)?;
    let (mut turnovers, evidence) = turnovers::find(&survey);
    turnovers.retain(|turnover| team.is_none_or(|team| turnover.team == team));
    let (window, clock) = (recording.window(), MatchClock::of(&recording.period_times()));
    turnovers.retain(|turnover| window.wants_start(turnover.from, clock.seconds(turnover.period, turnover.from)));

    let rater = Rater { recording, framing, params, max_passes: wanted.max_passes, limits: limits.quietly() };
    let outcomes = rate_all(&rater, &turnovers, limits);
    let counted = turnovers.into_iter().zip(outcomes).filter(|(turnover, outcome)| counts(turnover, outcome));
    let (turnovers, outcomes): (Vec<_>, Vec<_>) = counted.unzip();
    if let Some(error) = common_error(&outcomes) {
        return Err(error.clone());
    }
    let mut plan = ranked(turnovers, outcomes, &clock, limits);
    plan.empty_part = part::describe(window, team).filter(|_| plan.is_empty());
    plan.detected = [reporter::rules(evidence), survey.detected].concat();
    let mut notes = plan.notes.clone();
    notes.warnings.extend(reporter::unused_labels(evidence));
    plan.set_notes(notes);
    if let Some(top) = wanted.top.filter(|&top| top < plan.attacks.len()) {
        plan.detected.insert(0, reporter::kept_top(top, plan.attacks.len()));
        plan.below_top = plan.attacks.len() - top;
        plan.attacks.truncate(top);
    }
    Ok(plan)
}

/// The team whose attacks alone are wanted, as the match spells it.
fn wanted_team<'a>(survey: &'a Survey, framing: &Framing) -> Result<Option<&'a str>> {
    let Some(given) = &framing.attack else { return Ok(None) };
    let side = survey.side(given).ok_or_else(|| {
        let error = Error::not_found(format!("there is no team {}", quote(given))).with_choices(&survey.teams);
        error.with_hint(suggest(given, survey.teams.iter().map(String::as_str))).for_setting(Setting::Attack)
    })?;
    Ok(Some(&survey.teams[side]))
}

fn check_direction(survey: &Survey, framing: &Framing) -> Result<()> {
    if framing.toward.is_none() || framing.attack.is_some() && survey.periods.len() == 1 {
        return Ok(());
    }
    let advice =
        phrase!["leave out ", Setting::Toward, ", or give ", Setting::Attack, " and ", Setting::Period, " too"];
    let error = Error::invalid("in a scan, one direction can hold only for one team in one period");
    Err(error.with_advice(advice).for_setting(Setting::Toward))
}

fn rate_all(rater: &Rater<'_>, turnovers: &[Turnover], limits: &Limits) -> Vec<Result<Rated, Unrated>> {
    let done = AtomicUsize::new(0);
    limits.map(turnovers, |turnover| {
        let outcome = rater.rate(turnover);
        limits.report((done.fetch_add(1, Relaxed) + 1) as f64 / turnovers.len() as f64);
        outcome
    })
}

/// A brief possession counts only if it brings a shot, which takes the planner to tell.
fn counts(turnover: &Turnover, outcome: &Result<Rated, Unrated>) -> bool {
    match outcome {
        Ok(rated) if turnover.is_brief => matches!(rated.ends.cause, Cause::Shot | Cause::Goal),
        Ok(rated) => !stops_at_once(turnover.from, rated.ends),
        Err(Unrated::Stopped) => true,
        Err(_) => !turnover.is_brief,
    }
}

fn stops_at_once(from: f64, ends: Ending) -> bool {
    ends.cause == Cause::Stoppage && ends.time - from < SOONEST_STOPPAGE
}

/// If no attack at all can be solved, the fault is the match's, and the first error says what to do about it.
fn common_error(outcomes: &[Result<Rated, Unrated>]) -> Option<&Error> {
    let errors = outcomes.iter().map(|outcome| match outcome {
        Err(Unrated::Failed(error)) => Some(error),
        _ => None,
    });
    errors.collect::<Option<Vec<&Error>>>()?.first().copied()
}

fn ranked(
    turnovers: Vec<Turnover>,
    outcomes: Vec<Result<Rated, Unrated>>,
    match_clock: &MatchClock,
    limits: &Limits,
) -> ScanPlan {
    let found = turnovers.len();
    let mut attacks = Vec::new();
    let mut unrated = Vec::new();
    let mut faulty = Vec::new();
    for (Turnover { period, from, to, team, .. }, outcome) in turnovers.into_iter().zip(outcomes) {
        let clock_seconds = match_clock.seconds(period, from);
        let clock = minutes_and_seconds(clock_seconds);
        match outcome {
            Ok(Rated { to, ends, numbers: Numbers { played, best, missed }, plan }) => {
                let running_seconds = match_clock.running_seconds(period, from);
                let attack = ScannedAttack {
                    period,
                    from,
                    to,
                    team,
                    clock,
                    clock_seconds,
                    running_seconds,
                    played,
                    best,
                    missed,
                    ends,
                    plan,
                };
                attacks.push(attack);
            }
            Err(cause) => {
                if !matches!(cause, Unrated::Stopped) {
                    faulty.push(unrated.len());
                }
                unrated.push(UnratedAttack { period, from, to, team, clock, reason: reporter::why(&cause) });
            }
        }
    }
    attacks.sort_by(|a, b| b.missed.total_cmp(&a.missed));

    let mut notes = Notes::default();
    let mut status = Status::Optimal;
    let not_reached = unrated.len() - faulty.len();
    if not_reached > 0 && attacks.is_empty() {
        status = Status::Unknown;
        notes.reason = Some(reporter::stopped(not_reached, found, limits));
    } else if not_reached > 0 {
        status = Status::BestFound;
        notes.warnings.push(reporter::stopped(not_reached, found, limits));
    }
    if found == 0 {
        notes.warnings.push(reporter::no_turnover());
    }
    notes.warnings.extend(reporter::not_rated(&faulty.iter().map(|&index| &unrated[index]).collect::<Vec<_>>()));

    let mut plan = ScanPlan {
        status,
        reason: None,
        warnings: Vec::new(),
        remedies: Vec::new(),
        notes: Notes::default(),
        attacks,
        below_top: 0,
        unrated,
        empty_part: None,
        detected: Vec::new(),
        inputs: Vec::new(),
    };
    plan.set_notes(notes);
    plan
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_early_stoppage_undoes_a_turnover() {
        assert!(stops_at_once(10.0, Ending { cause: Cause::Stoppage, time: 12.5 }));
        assert!(!stops_at_once(10.0, Ending { cause: Cause::Stoppage, time: 13.5 }));
        assert!(!stops_at_once(10.0, Ending { cause: Cause::Shot, time: 12.5 }));
    }
}
