//! The words for a plan's parts, so that the report, the sheets and the pictures all use the same.

use crate::attack::{Action, AttackPlan, Route, Step};
use crate::base::words::thousands;
use crate::write::text::{no_plan, percent};

/// A longer line of carriers is cut to its first few.
const MOST_CARRIERS: usize = 12;
const CARRIERS_KEPT: usize = 10;
/// A smaller chance would print as 0.0%.
const LEAST_SHOWN: f64 = 0.0005;

pub(super) fn headline(plan: &AttackPlan) -> String {
    if let Some(why_not) = no_plan(plan.status, plan.reason.as_ref()) {
        return why_not;
    }
    if let Some(holder) = &plan.holder {
        let [time, _] = plan.window.unwrap_or_default();
        return format!("The options of {holder} at {}.", when(plan, time));
    }
    let total = total(&plan.best);
    if plan.best.difficulty.is_some() {
        return format!("The easiest route has difficulty {total} (proved).");
    }
    let for_what = if has_positions(plan) { " for the model" } else { "" };
    format!("The best route scores {total} of the time (proved{for_what}).")
}

pub(super) fn has_positions(plan: &AttackPlan) -> bool {
    plan.problem.clip().is_some()
}

pub(super) fn when(plan: &AttackPlan, time: f64) -> String {
    if has_positions(plan) { format!("{time:.1} s") } else { format!("step {time}") }
}

pub(super) fn chance(chance: f64) -> String {
    if chance > 0.0 && chance < LEAST_SHOWN { "under 0.1%".into() } else { percent(chance) }
}

/// To six places, which hides the rounding errors of a sum, and with no trailing zeros.
fn difficulty(difficulty: f64) -> String {
    format!("{difficulty:.6}").parse().unwrap_or(difficulty).to_string()
}

/// Whichever of the two numbers there is.
pub(super) fn value(as_difficulty: Option<f64>, as_chance: Option<f64>) -> String {
    as_difficulty.map(difficulty).or(as_chance.map(chance)).unwrap_or("no shot".into())
}

pub(super) fn step_value(step: &Step) -> String {
    value(step.difficulty, step.success)
}

pub(super) fn total(route: &Route) -> String {
    value(route.difficulty, route.goal_probability)
}

pub(super) fn action_in_table(action: Action) -> &'static str {
    match action {
        Action::LongPass => "long pass",
        Action::Dribble => "dribble",
        Action::Pass => "pass",
        Action::Shot => "shot",
    }
}

pub(super) fn action_on_pitch(action: Action) -> &'static str {
    if action == Action::LongPass { "lofted pass" } else { action_in_table(action) }
}

/// As in `pass from Kim to Lee`.
pub(super) fn describe(plan: &AttackPlan, step: &Step) -> String {
    let what = if has_positions(plan) { action_on_pitch(step.action) } else { action_in_table(step.action) };
    match step.action {
        Action::Dribble | Action::Shot => format!("{what} by {}", step.from),
        Action::Pass | Action::LongPass => format!("{what} from {} to {}", step.from, step.to),
    }
}

/// As in `Kim > Lee`.
pub(super) fn carriers(route: &Route) -> String {
    let carriers = route.carriers();
    if carriers.len() <= MOST_CARRIERS {
        return carriers.join(" > ");
    }
    let (kept, rest) = carriers.split_at(CARRIERS_KEPT);
    format!("{} > … {} more", kept.join(" > "), thousands(rest.len()))
}

pub(super) struct TitledRoute<'a> {
    pub title: String,
    pub route: &'a Route,
}

/// The best route, the played one and the alternatives, as far as there are any.
pub(super) fn titled_routes(plan: &AttackPlan) -> Vec<TitledRoute<'_>> {
    let mut routes = vec![TitledRoute { title: "best".into(), route: &plan.best }];
    if let Some(route) = &plan.played {
        routes.push(TitledRoute { title: "played".into(), route });
    }
    for (rank, route) in (2..).zip(&plan.alternatives) {
        routes.push(TitledRoute { title: format!("no. {rank}"), route });
    }
    routes.retain(|titled| !titled.route.route.is_empty());
    routes
}
