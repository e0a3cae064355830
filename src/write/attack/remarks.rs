//! The sentences below the tables: where the best route is weak, where it parts from the played one, and how far to
//! trust it.

use super::wording::{describe, has_positions, step_value, when};
use crate::attack::{Action, AttackPlan, Route, Stability, Step};
use crate::base::words::count;

const CAVEAT: &str =
    "Recorded defenders don't react to a route that was not played, so such routes look better than they would be.";
/// The same pass within this many seconds is the same decision.
const SAME_TIME: f64 = 0.55;

pub(super) fn remarks(plan: &AttackPlan) -> Vec<String> {
    [weakest_step(plan), first_difference(plan), stability(plan), window(plan)].into_iter().flatten().collect()
}

fn weakest_step(plan: &AttackPlan) -> Option<String> {
    let steps = &plan.best.route;
    // The shot is nearly always the least likely step, which tells a coach nothing.
    let skips_shot = has_positions(plan) && steps.len() > 1;
    let candidates = if skips_shot { &steps[..steps.len() - 1] } else { steps };
    let weakness = |step: &Step| step.difficulty.unwrap_or(-step.success.unwrap_or(0.0));
    let weakest = candidates.iter().max_by(|a, b| weakness(a).total_cmp(&weakness(b)))?;
    Some(format!(
        "The weakest step{} is the {} at {} ({}).",
        if skips_shot { " before the shot" } else { "" },
        describe(plan, weakest),
        when(plan, weakest.time),
        step_value(weakest)
    ))
}

/// The first pass or shot on which the best and the played route part.
fn first_difference(plan: &AttackPlan) -> Option<String> {
    let told = |step: &Step| format!("a {} at {}", describe(plan, step), when(plan, step.time));
    let mut played_decisions = decisions(plan.played.as_ref()?);
    for best in decisions(&plan.best) {
        let difference = match played_decisions.next() {
            None => format!("goes on with {}, where the played one ends", told(best)),
            Some(played) if differ(best, played) => format!("has {}; what was played is {}", told(best), told(played)),
            Some(_) => continue,
        };
        return Some(format!("First decision that differs: the best route {difference}."));
    }
    Some("The played route makes the same decisions as the best one.".into())
}

fn decisions(route: &Route) -> impl Iterator<Item = &Step> {
    route.route.iter().filter(|step| step.action != Action::Dribble)
}

fn differ(best: &Step, played: &Step) -> bool {
    played.to != best.to || (played.time - best.time).abs() > SAME_TIME
}

fn stability(plan: &AttackPlan) -> Option<String> {
    let Stability { survived, trials } = plan.stability?;
    let noise = plan.problem.clip()?.params.noise;
    Some(format!(
        "With {noise} m of noise on every player, the same carriers are best in {survived} of {trials} trials."
    ))
}

fn window(plan: &AttackPlan) -> Option<String> {
    if plan.holder.is_some() {
        return None;
    }
    let [start, end] = plan.window?.map(|time| when(plan, time));
    let cap = plan.problem.max_passes.map_or(String::new(), |most| format!(", with at most {}", count(most, "pass")));
    Some(format!("Routes start at {start}, when an attacker first has the ball, and end by {end}{cap}. {CAVEAT}"))
}
