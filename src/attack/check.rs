//! Checks routes step by step against the table or the model. It shares the numbers with the search, and no more.

use super::actions::{Actions, START};
use super::model::Model;
use super::plan::{Action, AttackPlan, Route, Source, Step};
use super::positions::{Deed, openings};
use crate::Verdict;
use std::collections::{BTreeSet, HashMap};

fn close(a: Option<f64>, b: Option<f64>) -> bool {
    a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() <= 1e-9 * a.abs().max(b.abs()))
}

/// What a route must pay; less is better.
fn cost(route: &Route) -> f64 {
    route.difficulty.unwrap_or_else(|| -route.goal_probability.unwrap_or(0.0).ln())
}

/// A pass that was played may have arrived sooner than the model's would.
fn model_agrees(model: &Model<'_>, step: &Step, was_played: bool) -> Option<bool> {
    let (clip, first) = (model.clip, model.clip.moment(step.time));
    let (player, receiver) =
        (clip.attacker(&step.from)?, clip.attacker(&step.to).filter(|_| step.action != Action::Shot));
    let (deed, moments) = match step.action {
        Action::Shot => (Deed::Shot, 1),
        Action::Dribble => (Deed::Dribble, clip.moment(step.arrives).checked_sub(first)?),
        action => (Deed::Pass { to: receiver?, lofted: action == Action::LongPass }, 1),
    };
    let start = (1.0, None, first);
    let (success, to, ready) = (0..moments).try_fold(start, |(so_far, _, moment), _| {
        model.rate(player, moment, deed).map(|(chance, to, ready)| (so_far * chance, to, ready))
    })?;
    Some(
        close(Some(success), step.success)
            && to == receiver
            && clip.time(first) == step.time
            && (was_played || clip.time(ready) == step.arrives),
    )
}

/// The steps of `routes` that are rows of the table.
fn rows_used<'a>(actions: &Actions, routes: &[(String, &'a Route)]) -> BTreeSet<*const Step> {
    let mut by_time: HashMap<u64, Vec<&'a Step>> = HashMap::new();
    routes
        .iter()
        .flat_map(|(_, route)| &route.route)
        .for_each(|step| by_time.entry(step.time.to_bits()).or_default().push(step));
    let mut used = BTreeSet::new();
    for &row in &actions.rows {
        let same = by_time
            .get(&f64::from(row.step).to_bits())
            .into_iter()
            .flatten()
            .filter(|step| step.difficulty.or(step.success) == Some(row.value));
        used.extend(same.filter(|&&step| *step == actions.step(row)).map(|&step| std::ptr::from_ref(step)));
    }
    used
}

pub(crate) fn check(plan: &AttackPlan) -> Verdict {
    let mut verdict = Verdict::default();
    if !plan.is_sound() {
        return Verdict { faults: vec!["the clip's tracks don't fit together".into()], ..verdict };
    }
    if !plan.status.has_plan() {
        verdict.faults.extend(
            (!plan.best.route.is_empty()).then(|| "the status says that there is no route, but there is one".into()),
        );
        verdict.leave("that no route reaches the goal");
        return verdict;
    }
    let others = (1..).zip(&plan.alternatives).map(|(number, route)| (format!("alternative {number}"), route));
    let routes: Vec<(String, &Route)> = [("the route".to_owned(), &plan.best)].into_iter().chain(others).collect();
    let (model, rows) = match &plan.problem.source {
        Source::Positions(clip) => (Some(Model::new(clip)), BTreeSet::new()),
        Source::Actions(actions) => (None, rows_used(actions, &routes)),
    };
    let window = model.as_ref().map(|Model { clip, .. }| clip.span.map(|moment| clip.time(moment)));
    let has_route = plan.best != Route::default() || !plan.alternatives.is_empty() || plan.played.is_some();
    let misfits = [
        (plan.window != window, "the window is not the clip's"),
        (has_route && (plan.holder.is_some() || !plan.options.is_empty()), "the plan has both a route and options"),
    ];
    verdict.faults.extend(misfits.iter().filter(|(found, _)| *found).map(|(_, fault)| (*fault).to_owned()));
    if let (Some(model), Some(holder)) = (&model, &plan.holder) {
        let right = openings(model);
        let same = right.len() == plan.options.len()
            && right
                .iter()
                .zip(&plan.options)
                .all(|(a, b)| (a.action, &a.to) == (b.action, &b.to) && close(Some(a.success), Some(b.success)));
        verdict.test(
            "each option has the model's chance",
            (!same || model.clip.attacker(holder) != Some(model.clip.holder))
                .then(|| "the options are not the model's".into()),
        );
        return verdict;
    }

    let played = plan.played.iter().map(|route| ("the played route".to_owned(), route));
    for (at, (what, route)) in routes.iter().cloned().chain(played).enumerate() {
        let steps = &route.route;
        let is_right = |step: &Step| {
            model.as_ref().map_or(rows.contains(&std::ptr::from_ref(step)), |model| {
                model_agrees(model, step, at >= routes.len()) == Some(true)
            })
        };
        let starts = steps.first().is_some_and(|first| match &model {
            Some(Model { clip, .. }) => {
                clip.attacker(&first.from) == Some(clip.holder) && first.time == clip.time(clip.span[0])
            }
            None => first.from == START,
        });
        let joins = steps.windows(2).all(|pair| {
            pair[0].action != Action::Shot && (&pair[0].to, pair[0].arrives) == (&pair[1].from, pair[1].time)
        });
        let (total, is_planned) = (Route::of(steps.clone()), at < routes.len());
        let faults = [
            (!starts || !joins, "does not carry the ball from the start without a break"),
            (is_planned && steps.last().is_none_or(|last| last.action != Action::Shot), "does not end in a shot"),
            (
                is_planned
                    && plan
                        .problem
                        .max_passes
                        .is_some_and(|most| steps.iter().filter(|step| step.is_pass()).count() > most),
                "has too many passes",
            ),
            (
                !close(total.difficulty, route.difficulty) || !close(total.goal_probability, route.goal_probability),
                "does not add up to its total",
            ),
        ];
        let wrong = (1..)
            .zip(steps)
            .filter(|(_, step)| !is_right(step))
            .map(|(number, _)| format!("step {number} of {what} is not open, or has another number"));
        verdict.test(
            format!("{what} is open step by step, and adds up"),
            faults.iter().filter(|(found, _)| *found).map(|(_, fault)| format!("{what} {fault}")).chain(wrong),
        );
    }
    let beaten =
        plan.alternatives.iter().any(|other| cost(other) < cost(&plan.best) - 1e-9 * cost(&plan.best).abs() - 1e-12);
    verdict.test("no alternative is better", beaten.then(|| "an alternative is better than the route".into()));
    let lines: BTreeSet<Vec<&String>> = routes
        .iter()
        .map(|(_, route)| route.route.iter().filter(|step| step.from != step.to).map(|step| &step.to).collect())
        .collect();
    verdict.test(
        "the routes differ in who gets the ball",
        (lines.len() < routes.len()).then(|| "two routes have the same carriers".into()),
    );
    verdict.leave("that no other route is better, which takes the whole search");
    plan.stability.inspect(|_| verdict.leave("the stability under noise"));
    verdict
}
