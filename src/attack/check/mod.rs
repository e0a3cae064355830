//! Checks routes step by step against the table or the model. It shares the numbers with the search, and no more.
//!
//! This file tests what a plan says as a whole, `steps` whether each step of a route is open, and `options` the
//! options at one moment.

mod options;
mod steps;

use super::model::{Action, AttackPlan, Cause, Clip, Route, Step, Totals};
use crate::base::Verdict;
use std::collections::BTreeSet;
use steps::{Evidence, Role, is_close};

pub(crate) fn check(plan: &AttackPlan) -> Verdict {
    let mut verdict = Verdict::default();
    if !plan.is_sound() {
        verdict.faults.push("the clip's tracks don't fit together".into());
        return verdict;
    }
    if !plan.status.has_plan() {
        if !plan.best.route.is_empty() {
            verdict.faults.push("the status says that there is no route, but there is one".into());
        }
        verdict.leave("that no route reaches the goal");
        return verdict;
    }
    check_parts(plan, &mut verdict);
    match (plan.problem.clip(), &plan.holder) {
        (Some(clip), Some(holder)) => {
            verdict.test("each option has the model's chance", options::faults(clip, holder, &plan.options));
        }
        _ => check_routes(plan, &mut verdict),
    }
    verdict
}

/// Tests one claim that can fail in only one way.
fn expect(verdict: &mut Verdict, claim: &str, holds: bool, fault: &str) {
    verdict.test(claim, (!holds).then(|| fault.to_owned()));
}

/// That the plan's parts belong together.
fn check_parts(plan: &AttackPlan, verdict: &mut Verdict) {
    if plan.window != plan.problem.clip().map(Clip::window) {
        verdict.faults.push("the window is not the clip's".into());
    }
    let has_other_route = !plan.alternatives.is_empty() || plan.played.is_some() || plan.keep.is_some();
    let has_route = plan.best != Route::default() || has_other_route;
    let has_options = plan.holder.is_some() || !plan.options.is_empty();
    if has_route && has_options {
        verdict.faults.push("the plan has both a route and options".into());
    }
    if plan.stability.is_some_and(|stability| stability.survived > stability.trials) {
        verdict.faults.push("the route survives more trials than there are".into());
    }
    if plan.played.as_ref().is_some_and(|played| lacks_its_shot(plan, played)) {
        verdict.faults.push("the attack is said to end in a shot, but the played route has none".into());
    }
}

/// A played route that the tracking loses may stop before the real shot.
fn lacks_its_shot(plan: &AttackPlan, played: &Route) -> bool {
    let is_unseen = played.ends.is_some_and(|ends| matches!(ends.cause, Cause::BallUnseen | Cause::PlayerUnseen));
    let says_shot = plan.ends.iter().chain(&played.ends).any(|ends| matches!(ends.cause, Cause::Shot | Cause::Goal));
    says_shot && !is_unseen && played.route.last().is_none_or(|last| last.action != Action::Shot)
}

fn check_routes(plan: &AttackPlan, verdict: &mut Verdict) {
    let planned: Vec<&Route> = [&plan.best].into_iter().chain(&plan.alternatives).collect();
    let evidence = Evidence::new(&plan.problem.source, &planned);
    for (rank, route) in planned.iter().enumerate() {
        check_route(route, Role::Planned { rank }, plan.problem.max_passes, &evidence, verdict);
    }
    if let Some(keep) = &plan.keep {
        check_route(keep, Role::Keep, plan.problem.max_passes, &evidence, verdict);
    }
    if let Some(played) = &plan.played {
        check_route(played, Role::Played, None, &evidence, verdict);
    }

    // An alternative may come out ahead by a rounding error.
    let best = cost(&plan.best);
    let clearly_better = best - 1e-9 * best.abs() - 1e-12;
    let is_beaten = plan.alternatives.iter().any(|other| cost(other) < clearly_better);
    expect(verdict, "no alternative is better", !is_beaten, "an alternative is better than the route");

    let lines: BTreeSet<Vec<&str>> = planned.iter().map(|route| receivers(route)).collect();
    let all_differ = lines.len() == planned.len();
    expect(verdict, "the routes differ in who gets the ball", all_differ, "two routes have the same carriers");

    verdict.leave("that no other route is better, which takes the whole search");
    if plan.stability.is_some() {
        verdict.leave("the stability under noise");
    }
}

fn check_route(route: &Route, role: Role, max_passes: Option<usize>, evidence: &Evidence<'_>, verdict: &mut Verdict) {
    let title = match role {
        Role::Planned { rank: 0 } => "the route".to_owned(),
        Role::Planned { rank } => format!("alternative {rank}"),
        Role::Keep => "the route that keeps the ball".to_owned(),
        Role::Played => "the played route".to_owned(),
    };
    let steps = &route.route;
    let mut faults = Vec::new();
    // A ball may be kept, or have been lost, right where it starts.
    let is_planned = matches!(role, Role::Planned { .. });
    let starts = steps.first().map_or(!is_planned, |first| evidence.starts_with(first));
    if !starts || !steps.windows(2).all(|pair| leads_to(&pair[0], &pair[1])) {
        faults.push(format!("{title} does not carry the ball from the start without a break"));
    }
    let has_shot = steps.last().is_some_and(|last| last.action == Action::Shot);
    if is_planned && !has_shot {
        faults.push(format!("{title} does not end in a shot"));
    }
    if role == Role::Keep && has_shot {
        faults.push(format!("{title} ends in a shot"));
    }
    let may_be_lost = |index: usize| role == Role::Played && index + 1 == steps.len();
    if steps.iter().enumerate().any(|(index, step)| step.lost && !may_be_lost(index)) {
        faults.push(format!("{title} has a lost pass that is not the end of what was played"));
    }
    if route.has_too_many_passes(max_passes) {
        faults.push(format!("{title} has too many passes"));
    }
    let totals = Totals::of(steps);
    if !is_close(totals.difficulty, route.difficulty) || !is_close(totals.goal_probability, route.goal_probability) {
        faults.push(format!("{title} does not add up to its total"));
    }
    let finding = evidence.follow(role, steps);
    // Plans from before routes had values have none.
    if (route.value.is_some() || role == Role::Keep) && !is_close(finding.value, route.value) {
        faults.push(format!("{title} has another value than the model's"));
    }
    let closed_steps = (1..).zip(finding.is_open).filter(|&(_, is_open)| !is_open);
    let closed_steps =
        closed_steps.map(|(step, _)| format!("step {step} of {title} is not open, or has another number"));
    verdict.test(format!("{title} is open step by step, and adds up"), faults.into_iter().chain(closed_steps));
}

fn leads_to(step: &Step, next: &Step) -> bool {
    step.action != Action::Shot && step.to == next.from && step.arrives == next.time
}

/// What a route must pay; less is better.
fn cost(route: &Route) -> f64 {
    route.difficulty.unwrap_or_else(|| -libm::log(route.goal_probability.unwrap_or(0.0)))
}

fn receivers(route: &Route) -> Vec<&str> {
    route.route.iter().filter(|step| step.from != step.to).map(|step| step.to.as_str()).collect()
}
