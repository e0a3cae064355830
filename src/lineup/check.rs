//! Checks a lineup: the rules slot by slot, and the runs by playing the whole game through, which the search never does.

use super::game::Game;
use super::problem::{LineupPlan, Problem};
use crate::base::{Status, Verdict};

pub(crate) fn check(plan: &LineupPlan) -> Verdict {
    let (problem, mut verdict) = (&plan.problem, Verdict::default());
    let game = match Game::new(problem) {
        Ok(game) => game,
        Err(error) => return Verdict { faults: vec![error.to_string()], ..verdict },
    };
    let is_listed = |order: &[String]| order.iter().eq(problem.batters.iter().map(|batter| &batter.name));
    if !is_listed(&plan.as_listed.order) || problem.as_listed && plan.status.has_plan() && !is_listed(&plan.order) {
        verdict.faults.push("the listed order is not the problem's".into());
    }
    let mut score = |what: &str, names: &[String], claimed: Option<f64>, keeps_rules: bool| {
        let Some(order) = batters(problem, names) else {
            return verdict.faults.push(format!("{what} does not have each batter once"));
        };
        let runs = game.play(&order, 1, 1e-14).0;
        let wrong = claimed
            .is_none_or(|claimed| (claimed - runs).abs() > 1e-9 * runs.max(1.0))
            .then(|| format!("{what} scores {runs:.9} runs, not what the plan says"));
        let broken = if keeps_rules { broken_rules(problem, &order) } else { Vec::new() };
        verdict.test(
            format!("{what} scores {runs:.6} runs a game"),
            wrong.into_iter().chain(broken.iter().map(|rule| format!("{what} breaks the rule: {rule}"))),
        );
    };
    score("the listed order", &plan.as_listed.order, Some(plan.as_listed.expected_runs), false);
    if !plan.status.has_plan() {
        verdict.faults.extend(
            (!plan.order.is_empty()).then(|| "the status says that there is no order, but there is one".into()),
        );
        verdict.leave("that no order keeps the rules");
        return verdict;
    }
    score("the order", &plan.order, plan.expected_runs, true);
    for (at, other) in plan.alternatives.iter().enumerate() {
        score(&format!("alternative {}", at + 1), &other.order, Some(other.expected_runs), true);
    }
    plan.without_rules
        .iter()
        .for_each(|free| score("the order without rules", &free.order, Some(free.expected_runs), false));

    let runs = plan.expected_runs.unwrap_or(0.0);
    let listed =
        broken_rules(problem, &(0..game.size() as u8).collect::<Vec<_>>()).is_empty().then_some(&plan.as_listed);
    let beaten = plan.alternatives.iter().chain(listed).any(|other| other.expected_runs > runs + 1e-9);
    let gap = plan.bound.map_or(-1.0, |bound| bound - runs);
    let unfit = gap < -1e-9 || plan.status == Status::Optimal && gap > 1e-9;
    let faults =
        [(beaten, "another order in the plan scores more"), (unfit, "the bound does not fit the runs and the status")];
    verdict.test(
        "the order is the best in the plan, and within its bound",
        faults.iter().filter(|(found, _)| *found).map(|(_, fault)| (*fault).to_owned()),
    );
    if let Some(order) = batters(problem, &plan.order) {
        let chances = game.play(&order, plan.run_chances.len().clamp(1, game.most_totals()), 1e-8).1;
        let agree = chances.len() == plan.run_chances.len()
            && chances.iter().zip(&plan.run_chances).all(|(a, b)| (a - b).abs() < 1e-6);
        verdict.test(
            "the chance of each score is right",
            (!agree).then(|| "the chances of the scores are not the order's".to_owned()),
        );
    }
    verdict.leave("that no other order scores more, which takes the whole search");
    verdict
}

/// The batters that `names` stand for, if that is each of them once.
fn batters(problem: &Problem, names: &[String]) -> Option<Vec<u8>> {
    let place = |name: &String| problem.batters.iter().position(|batter| batter.name == *name).map(|at| at as u8);
    let (order, size) = (names.iter().map(place).collect::<Option<Vec<u8>>>()?, problem.batters.len());
    (order.len() == size && (0..size as u8).all(|batter| order.contains(&batter))).then_some(order)
}

fn broken_rules(problem: &Problem, order: &[u8]) -> Vec<String> {
    let batter = |slot: usize| &problem.batters[usize::from(order[slot % order.len()])];
    let pins = problem.pins.iter().filter(|pin| {
        !(0..order.len()).any(|slot| batter(slot).name == pin.name && (pin.first..=pin.last).contains(&(slot + 1)))
    });
    let crowded = |(group, most): &(&String, &usize)| {
        (0..order.len())
            .any(|first| (0..=order.len().min(**most)).all(|next| batter(first + next).group.as_ref() == Some(group)))
    };
    let groups = problem
        .in_a_row
        .iter()
        .filter(crowded)
        .map(|(group, most)| format!("at most {most} of group {group} in a row"));
    pins.map(super::problem::Pin::describe).chain(groups).collect()
}
