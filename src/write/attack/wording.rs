//! The words for a plan's parts, so that the report, the sheets and the pictures all use the same.

use crate::attack::{Action, AttackPlan, Cause, Route, Step};
use crate::base::words::{count, thousands};
use crate::write::text::{no_plan, percent};

/// A longer line of carriers is cut to its first few.
const MOST_CARRIERS: usize = 12;
const CARRIERS_KEPT: usize = 10;
/// A smaller chance gets a second decimal, without which most kept balls would look alike.
const SMALL: f64 = 0.009_95;
/// A smaller chance would print as 0.00%.
const LEAST_SHOWN: f64 = 0.000_05;
/// What two products of the same chances may differ by.
const ROUNDING: f64 = 1e-9;

pub(in crate::write) const NO_CHANCE: &str = "no real chance here; keep the ball";

pub(in crate::write) fn headline(plan: &AttackPlan) -> String {
    if let Some(why_not) = no_plan(plan.status, plan.reason.as_ref()) {
        return why_not;
    }
    if let Some(holder) = &plan.holder {
        let [time, _] = plan.window.unwrap_or_default();
        return format!("The options of {} at {}.", label(plan, holder), when(plan, time));
    }
    let best = total(&plan.best);
    if plan.best.difficulty.is_some() {
        return format!("The easiest route has difficulty {best} (proved).");
    }
    if !has_positions(plan) {
        return format!("By the table's numbers, the best route's chance of a goal is {best} (proved).");
    }
    let played = plan.played.as_ref().and_then(worth).map(|played| format!("{} as played", chance(played)));
    let kept = |keep: &str| format!("The model sees {NO_CHANCE}. It puts the chance of a goal at {keep} that way");
    let estimate = match (plan.keep_if_better().map(total), played) {
        (None, None) => format!("The model puts the chance of a goal at {best} by the best route"),
        (None, Some(played)) => {
            format!("The model puts the chance of a goal at {best} by the best route, and {played}")
        }
        (Some(keep), None) => format!("{}, and {best} by the best shot", kept(&keep)),
        (Some(keep), Some(played)) => format!("{}, {best} by the best shot, and {played}", kept(&keep)),
    };
    match cap_that_played_beats(plan) {
        Some(cap) => format!("{estimate}, with more than the {} that a route may have.", count(cap, "pass")),
        None => format!("{estimate}."),
    }
}

/// The route that the report leads with and the picture draws.
pub(in crate::write) fn recommended(plan: &AttackPlan) -> &Route {
    plan.keep_if_better().unwrap_or(&plan.best)
}

/// What the recommended route is called in a sentence.
pub(super) fn recommended_name(plan: &AttackPlan) -> &'static str {
    if plan.keep_if_better().is_some() { "the route that keeps the ball" } else { "the best route" }
}

/// The chance of a goal. The played route of an old plan has none unless it ends in a shot.
fn worth(route: &Route) -> Option<f64> {
    route.value.or(route.goal_probability)
}

/// Whether what was played is worth no less than the recommended route.
pub(in crate::write) fn played_is_as_good(plan: &AttackPlan) -> bool {
    let played = plan.played.as_ref().and_then(worth);
    played.map(|played| played + ROUNDING) >= worth(recommended(plan))
}

/// The cap on passes, if what was played has more and is worth more than any route within it.
pub(in crate::write) fn cap_that_played_beats(plan: &AttackPlan) -> Option<usize> {
    let played = plan.played.as_ref()?;
    let cap = plan.problem.max_passes;
    cap.filter(|_| played.has_too_many_passes(cap) && worth(played) > worth(recommended(plan)))
}

/// What people read for the player whom a route names by `id`. `start` and `goal` stay as they are.
pub(in crate::write) fn label(plan: &AttackPlan, id: &str) -> String {
    let player = plan.problem.clip().and_then(|clip| Some(&clip.attackers[clip.attacker(id)?]));
    player.map_or_else(|| id.to_owned(), |player| player.label())
}

pub(super) fn has_positions(plan: &AttackPlan) -> bool {
    plan.problem.clip().is_some()
}

pub(super) fn when(plan: &AttackPlan, time: f64) -> String {
    if has_positions(plan) { format!("{time:.1} s") } else { format!("step {time}") }
}

pub(in crate::write) fn chance(chance: f64) -> String {
    match chance.abs() {
        0.0 => "0%".into(),
        ..LEAST_SHOWN => "under 0.01%".into(),
        LEAST_SHOWN..SMALL => format!("{:.2}%", 100.0 * chance),
        _ => percent(chance),
    }
}

/// To six places, which hides the rounding errors of a sum, and with no trailing zeros.
fn difficulty(difficulty: f64) -> String {
    format!("{difficulty:.6}").parse().unwrap_or(difficulty).to_string()
}

/// Whichever of the two numbers there is.
fn value(as_difficulty: Option<f64>, as_chance: Option<f64>) -> String {
    as_difficulty.map(difficulty).or(as_chance.map(chance)).unwrap_or("no shot".into())
}

pub(super) fn step_value(step: &Step) -> String {
    value(step.difficulty, step.success)
}

pub(super) fn total(route: &Route) -> String {
    value(route.difficulty, worth(route))
}

fn action_in_table(action: Action) -> &'static str {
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

/// As in `lofted pass` or `header`.
pub(super) fn action(plan: &AttackPlan, step: &Step) -> &'static str {
    match step.action {
        Action::Shot if step.header => "header",
        action if has_positions(plan) => action_on_pitch(action),
        action => action_in_table(action),
    }
}

/// As in `pass from Kim to Lee`.
pub(super) fn describe(plan: &AttackPlan, step: &Step) -> String {
    let what = action(plan, step);
    let from = label(plan, &step.from);
    match step.action {
        Action::Dribble | Action::Shot => format!("{what} by {from}"),
        _ if step.lost => format!("{what} from {from} for {}, lost", label(plan, &step.to)),
        Action::Pass | Action::LongPass => format!("{what} from {from} to {}", label(plan, &step.to)),
    }
}

/// Why an attack ends, as a clause.
pub(super) fn why_it_ends(cause: Cause) -> &'static str {
    match cause {
        Cause::Shot => "the real shot is struck",
        Cause::Goal => "the real shot is struck, and it goes in",
        Cause::BallLost => "the ball is lost",
        Cause::Stoppage => "play stops",
        Cause::WindowEnd => "the window ends",
        Cause::BallUnseen => "the ball is not tracked",
        Cause::PlayerUnseen => "the player on the ball is not tracked",
    }
}

/// Who has the ball at the start, where there are positions.
pub(super) fn first_holder(plan: &AttackPlan) -> Option<String> {
    let clip = plan.problem.clip()?;
    Some(clip.attackers.get(clip.holder)?.label())
}

/// As in `Kim > Lee`. Whoever a lost pass was meant for never had the ball.
pub(super) fn carriers(plan: &AttackPlan, route: &Route) -> String {
    let mut carriers = route.carriers();
    if route.route.last().is_some_and(|step| step.lost) && carriers.len() > 1 {
        carriers.pop();
    }
    if carriers.is_empty() {
        return first_holder(plan).unwrap_or_default();
    }
    let shown = if carriers.len() <= MOST_CARRIERS { carriers.len() } else { CARRIERS_KEPT };
    let line = carriers[..shown].iter().map(|id| label(plan, id)).collect::<Vec<_>>().join(" > ");
    if shown == carriers.len() { line } else { format!("{line} > … {} more", thousands(carriers.len() - shown)) }
}

pub(in crate::write) struct TitledRoute<'a> {
    pub title: String,
    pub route: &'a Route,
}

/// The best route, the played one, the one that keeps the ball and the alternatives, as far as there are any.
pub(in crate::write) fn titled_routes(plan: &AttackPlan) -> Vec<TitledRoute<'_>> {
    let best = Some(&plan.best).filter(|best| !best.route.is_empty());
    let mut routes = Vec::new();
    for (title, route) in [("best", best), ("played", plan.played.as_ref()), ("keep", plan.keep.as_ref())] {
        routes.extend(route.map(|route| TitledRoute { title: title.into(), route }));
    }
    for (rank, route) in (2..).zip(&plan.alternatives) {
        routes.push(TitledRoute { title: format!("no. {rank}"), route });
    }
    routes
}
