//! Checks a lineup: the rules slot by slot, and the runs by playing the whole game through, which the planner never
//! does. [`rules`] tests one order, and [`choice`] the players who were chosen.

mod choice;
mod margins;
mod rules;

use super::field;
use super::model::{LineupPlan, ScoredOrder};
use super::score::{Game, play, totals_shown};
use crate::base::{Status, Verdict};
use margins::{CHANCE_MARGIN, CHANCE_TOLERANCE, MEAN_TOLERANCE, RUNS_MARGIN, is_near};
use rules::{broken_rules, is_listed, lap_of};

pub(crate) fn check(plan: &LineupPlan) -> Verdict {
    let game = match Game::new(&plan.problem) {
        Ok(game) => game,
        Err(error) => return Verdict { faults: vec![error.to_string()], ..Verdict::default() },
    };
    let mut checker = Checker { plan, game, verdict: Verdict::default() };
    checker.listed_order();
    if plan.status.has_plan() {
        checker.orders();
        checker.ranking();
        checker.cost_of_rules();
        checker.run_chances();
        choice::check(plan, &mut checker.verdict);
        field::check(plan, &mut checker.verdict);
        checker.verdict.leave("that no other order scores more, which takes the whole search");
        checker.confidence();
    } else {
        checker.no_order();
        let claim = if plan.problem.has_listed_rotation() {
            "that the listed order or rotation breaks the rules"
        } else {
            "that no order keeps the rules"
        };
        checker.verdict.leave(claim);
    }
    checker.verdict
}

/// Whether an order is claimed to keep the pins and groups.
#[derive(Clone, Copy, PartialEq)]
enum Held {
    ToTheRules,
    ToItsScoreOnly,
}

struct Checker<'a> {
    plan: &'a LineupPlan,
    game: Game,
    verdict: Verdict,
}

impl Checker<'_> {
    fn listed_order(&mut self) {
        let LineupPlan { problem, as_listed, order, status, .. } = self.plan;
        let is_listed = |order: &[String]| lap_of(problem, order).is_some_and(|lap| is_listed(problem, &lap));
        let must_be_listed = problem.as_listed && status.has_plan();
        if !is_listed(&as_listed.order) || must_be_listed && !is_listed(order) {
            self.verdict.faults.push("the listed order is not the problem's".into());
        }
        self.scored_order("the listed order", as_listed, Held::ToItsScoreOnly);
    }

    fn no_order(&mut self) {
        if !self.plan.order.is_empty() {
            self.verdict.faults.push("the status says that there is no order, but there is one".into());
        }
    }

    fn orders(&mut self) {
        let plan = self.plan;
        self.order("the order", &plan.order, plan.expected_runs, Held::ToTheRules);
        for (number, other) in (1..).zip(&plan.alternatives) {
            self.scored_order(&format!("alternative {number}"), other, Held::ToTheRules);
        }
        if let Some(free) = &plan.without_rules {
            self.scored_order("the order without rules", free, Held::ToItsScoreOnly);
        }
    }

    fn scored_order(&mut self, what: &str, scored: &ScoredOrder, held: Held) {
        self.order(what, &scored.order, Some(scored.expected_runs), held);
    }

    fn order(&mut self, what: &str, names: &[String], claimed: Option<f64>, held: Held) {
        let Some(order) = lap_of(&self.plan.problem, names) else {
            let whole =
                if self.plan.problem.wheel { "the groups in turn for one whole cycle" } else { "each batter once" };
            self.verdict.faults.push(format!("{what} does not have {whole}"));
            return;
        };
        let runs = play(&self.game, &order, 1, MEAN_TOLERANCE).mean;
        let mut faults = Vec::new();
        if !is_near(claimed, runs) {
            faults.push(format!("{what} scores {runs:.9} runs, not what the plan says"));
        }
        if held == Held::ToTheRules {
            for rule in broken_rules(&self.plan.problem, &order) {
                faults.push(format!("{what} breaks the rule: {rule}"));
            }
        }
        self.verdict.test(format!("{what} scores {runs:.6} runs a game"), faults);
    }

    fn keeps_rules(&self, scored: &ScoredOrder) -> bool {
        let problem = &self.plan.problem;
        lap_of(problem, &scored.order).is_some_and(|lap| broken_rules(problem, &lap).is_empty())
    }

    fn confidence(&mut self) {
        let Some(confidence) = &self.plan.confidence else { return };
        let [least, most] = confidence.runs;
        if !(0.0..=most).contains(&least) || !(0.0..=1.0).contains(&confidence.beats_listed) {
            self.verdict.faults.push("the confidence is not a range and a chance".into());
        }
        self.verdict.leave("the confidence, which comes of random draws");
    }

    fn ranking(&mut self) {
        let plan = self.plan;
        let runs = plan.expected_runs.unwrap_or(0.0);
        let mut rivals: Vec<&ScoredOrder> = plan.alternatives.iter().collect();
        if self.keeps_rules(&plan.as_listed) {
            rivals.push(&plan.as_listed);
        }
        let mut faults = Vec::new();
        if rivals.iter().any(|other| other.expected_runs > runs + RUNS_MARGIN) {
            faults.push("another order in the plan scores more".to_owned());
        }
        if !plan.alternatives.is_sorted_by(|a, b| a.expected_runs >= b.expected_runs - RUNS_MARGIN) {
            faults.push("the alternatives are not in order of their runs".to_owned());
        }
        let misfits = |gap: f64| gap < -RUNS_MARGIN || plan.status == Status::Optimal && gap > RUNS_MARGIN;
        if plan.bound.is_none_or(|bound| misfits(bound - runs)) {
            faults.push("the bound does not fit the runs and the status".to_owned());
        }
        self.verdict.test("the order is the best in the plan, and within its bound", faults);
    }

    fn cost_of_rules(&mut self) {
        let plan = self.plan;
        let Some(free) = &plan.without_rules else { return };
        let mut faults = Vec::new();
        if self.keeps_rules(free) && plan.bound.is_some_and(|bound| free.expected_runs > bound + RUNS_MARGIN) {
            faults.push("the order without rules keeps them, and scores more than the bound".to_owned());
        }
        if plan.expected_runs.is_some_and(|runs| free.expected_runs < runs - RUNS_MARGIN) {
            faults.push("the order without rules scores less than the order".to_owned());
        }
        self.verdict.test("the order without rules fits the order and the bound", faults);
    }

    fn run_chances(&mut self) {
        let Some(order) = lap_of(&self.plan.problem, &self.plan.order) else { return };
        let claimed = &self.plan.run_chances;
        // The last total takes in all higher ones, so a list that was cut short would still add up.
        let totals = totals_shown(&self.game, self.plan.expected_runs.unwrap_or(0.0));
        let chances = play(&self.game, &order, totals, CHANCE_TOLERANCE).chances;
        let agree = chances.len() == claimed.len()
            && chances.iter().zip(claimed).all(|(chance, claimed)| (chance - claimed).abs() < CHANCE_MARGIN);
        let fault = (!agree).then(|| "the chances of the scores are not the order's".to_owned());
        self.verdict.test("the chance of each score is right", fault);
    }
}
