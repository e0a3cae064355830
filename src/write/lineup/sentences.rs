//! What the report, the page and the card say about a lineup.

use crate::base::words::{count, list};
use crate::base::{Phrase, Setting, Status};
use crate::lineup::{LineupPlan, MOST_BATTERS};
use crate::write::text::no_plan;

/// A gap of runs a game that would take a hundred games to add up to one.
const NEAR_TIE: f64 = 0.01;
/// A smaller gap is only rounding.
const TIE: f64 = 1e-9;

pub(super) fn headline(plan: &LineupPlan) -> String {
    if let Some(why) = no_plan(plan.status, plan.reason.as_ref()) {
        return why;
    }
    let runs = plan.expected_runs.unwrap_or(0.0);
    if plan.problem.as_listed {
        format!("The listed order scores {runs:.3} runs a game.")
    } else if plan.status == Status::Optimal {
        format!("The best order scores {runs:.3} runs a game (proved).")
    } else {
        let bound = plan.bound.unwrap_or(runs);
        format!("The best order found scores {runs:.3} runs a game (not proved; none can pass {bound:.3}).")
    }
}

/// The gain over the listed order, and what the rules cost.
pub(super) fn comparisons(plan: &LineupPlan) -> Vec<String> {
    let runs = plan.expected_runs.unwrap_or(0.0);
    let mut sentences = Vec::new();
    if !plan.problem.as_listed {
        sentences.push(gain_over_listed(runs, plan.as_listed.expected_runs));
    }
    if let Some(free) = &plan.without_rules {
        sentences.push(cost_of_rules(free.expected_runs - runs));
    }
    sentences
}

fn gain_over_listed(runs: f64, listed: f64) -> String {
    let gain = runs - listed;
    if gain.abs() < TIE {
        "The listed order is just as good.".into()
    } else if gain < 0.0 {
        format!("The listed order scores {listed:.3}, but breaks the pins or groups.")
    } else {
        format!("That is {gain:.3} more than the listed order's {listed:.3}: {:.1} runs in 100 games.", 100.0 * gain)
    }
}

fn cost_of_rules(cost: f64) -> String {
    if cost < TIE {
        "The pins and groups cost nothing: no better order was found without them.".into()
    } else {
        format!("The pins and groups cost {cost:.3} runs a game against the best order found without them.")
    }
}

/// The league's rules and the pins, on one line.
pub(super) fn settings(plan: &LineupPlan) -> String {
    let problem = &plan.problem;
    let mut parts = vec![count(problem.innings, "inning"), format!("{} running", problem.running.name())];
    if let Some(cap) = problem.run_cap {
        parts.push(format!("at most {} an inning", count(cap, "run")));
    }
    if let Some(cap) = problem.home_run_cap {
        parts.push(format!("at most {} a game", count(cap, "home run")));
    }
    parts.extend(problem.in_a_row.iter().map(|(group, most)| format!("at most {most} of {group} in a row")));
    parts.extend(problem.pins.iter().map(ToString::to_string));
    parts.join("; ")
}

pub(super) fn rates_note(plan: &LineupPlan) -> String {
    let shrink = plan.problem.shrink;
    if shrink == 0.0 {
        return "Rates are per plate appearance.".into();
    }
    let setting = Phrase::from(Setting::Shrink);
    format!("Rates are per plate appearance, after adding {shrink} average ones to each batter ({setting}).")
}

/// Who doesn't bat, and how to let them.
pub(super) fn left_out(plan: &LineupPlan) -> Option<String> {
    if plan.left_out.is_empty() {
        return None;
    }
    let bat_more = if plan.left_out.len() + plan.order.len() <= MOST_BATTERS {
        format!("Bat everyone with {}", Phrase::set(Setting::Batters, "all"))
    } else {
        format!("Bat up to {MOST_BATTERS} with {}", Phrase::set(Setting::Batters, "N"))
    };
    let by_name = Phrase::from(Setting::Player);
    Some(format!("Left out: {}. {bat_more}, or choose with {by_name}.", list(&plan.left_out)))
}

pub(super) fn near_ties(plan: &LineupPlan) -> Option<String> {
    let runs = plan.expected_runs?;
    let which = match plan.alternatives.iter().filter(|other| runs - other.expected_runs < NEAR_TIE).count() {
        0 => return None,
        1 => "The next order is a near tie".to_owned(),
        near => format!("The next {near} orders are near ties"),
    };
    Some(format!("{which}, within one run in 100 games: choose on other grounds if you like."))
}
