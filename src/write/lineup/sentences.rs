//! What the report, the page and the card say about a lineup's runs.

use super::rounding::{about_percent, as_data_bears, gap};
use crate::base::words::list;
use crate::lineup::{LineupPlan, ScoredOrder};
use crate::write::text::no_plan;

/// A gap of runs a game that would take a hundred games to add up to one.
const NEAR_TIE: f64 = 0.01;
/// A smaller gap is only rounding.
const TIE: f64 = 1e-9;
/// Good orders differ by far less than this share of the runs, so a bound that allows it says nothing.
const USELESS_GAP: f64 = 0.25;

pub(super) fn headline(plan: &LineupPlan) -> String {
    if let Some(why) = no_plan(plan.status, plan.reason.as_ref()) {
        return why;
    }
    if !plan.problem.has_numbers() && plan.problem.as_listed {
        return "Nobody has numbers yet. This is the listed order.".into();
    }
    if !plan.problem.has_numbers() && unproved_gap(plan).is_none() {
        return "Nobody has numbers yet. Among average batters, this is the best order (proved for these rates)."
            .into();
    }
    if !plan.problem.has_numbers() {
        return "Nobody has numbers yet. Among average batters, this is the best order found.".into();
    }
    let runs = format!("about {} runs a game", as_data_bears(plan, plan.expected_runs.unwrap_or(0.0)));
    let best = match plan.most_played {
        Some(_) => format!("best {} of {}", plan.problem.players().count(), candidates(plan)),
        None => "best order".to_owned(),
    };
    let score = if plan.most_played.is_some() { "score" } else { "scores" };
    match unproved_gap(plan) {
        _ if plan.problem.as_listed => format!("The listed order scores {runs}."),
        None => format!("The {best} {score} {runs} (proved for these rates)."),
        Some(more) if more > USELESS_GAP * plan.expected_runs.unwrap_or(0.0) => {
            format!(
                "The {best} found {score} {runs} (not proved; the search could not tell how near the best that is)."
            )
        }
        Some(more) => {
            format!("The {best} found {score} {runs} (not proved; none can score {} more).", gap(more, f64::ceil))
        }
    }
}

fn candidates(plan: &LineupPlan) -> usize {
    plan.problem.players().count() + plan.problem.not_chosen.len()
}

/// How much more some order may score. The status does not tell, since it is about the rotation too.
fn unproved_gap(plan: &LineupPlan) -> Option<f64> {
    Some(plan.bound? - plan.expected_runs?).filter(|&more| more > 0.0)
}

/// What the choice and the order gain, what the rules cost, and how sure it all is.
pub(super) fn comparisons(plan: &LineupPlan) -> Vec<String> {
    let runs = plan.expected_runs.unwrap_or(0.0);
    let mut sentences = Vec::new();
    if !plan.problem.has_numbers() {
        return sentences;
    }
    sentences.extend(plan.most_played.as_ref().map(|most_played| gain_by_choice(plan, runs, most_played)));
    if !plan.problem.as_listed {
        sentences.push(gain_over_listed(runs - plan.as_listed.expected_runs));
    }
    sentences.extend(plan.without_rules.as_ref().map(|free| cost_of_rules(free.expected_runs - runs)));
    sentences.extend(how_sure(plan));
    sentences
}

fn gain_by_choice(plan: &LineupPlan, runs: f64, most_played: &ScoredOrder) -> String {
    let theirs = format!("the {} with the most plate appearances", plan.problem.players().count());
    let not_in = |one: &[String], other: &[String]| -> Vec<String> {
        one.iter().filter(|name| !other.contains(name)).cloned().collect()
    };
    let coming = not_in(&plan.order, &most_played.order);
    let change = format!("{} for {}", list(&coming), list(not_in(&most_played.order, &plan.order)));
    let gain = runs - most_played.expected_runs;
    if coming.is_empty() {
        format!("They are {theirs}.")
    } else if gain < -TIE {
        let loss = gap(-gain, f64::round);
        format!(
            "To cover the positions and keep the rules, the choice gives up {loss} runs a game to {theirs}: {change}."
        )
    } else {
        format!("The choice gains {} runs a game over {theirs} in their best order: {change}.", gap(gain, f64::round))
    }
}

fn gain_over_listed(gain: f64) -> String {
    if gain.abs() < TIE {
        "The listed order is just as good.".into()
    } else if gain < 0.0 {
        format!("The listed order scores {} more, but breaks the pins or groups.", gap(-gain, f64::round))
    } else {
        let in_a_hundred = gap(100.0 * gain, f64::round);
        format!(
            "The order gains {} runs a game over the listed one, or {in_a_hundred} in 100 games.",
            gap(gain, f64::round)
        )
    }
}

fn cost_of_rules(cost: f64) -> String {
    if cost < TIE {
        return "The pins and groups cost nothing: no better order was found without them.".into();
    }
    format!("The pins and groups cost {} runs a game against the best order found without them.", gap(cost, f64::round))
}

/// What is proved and what is only likely.
fn how_sure(plan: &LineupPlan) -> Option<String> {
    let confidence = plan.confidence.as_ref()?;
    let standing = match unproved_gap(plan) {
        _ if plan.problem.as_listed => "The score is exact",
        None => "It is proved best",
        Some(_) => "It is the best found",
    };
    let [least, most] = confidence.runs.map(|runs| as_data_bears(plan, runs));
    let mut sentence =
        format!("{standing} for these rates, but they are estimates: it likely scores {least} to {most} a game");
    if plan.order != plan.as_listed.order {
        sentence += &format!(
            ", and the chance that it truly beats the listed order is {}",
            about_percent(confidence.beats_listed)
        );
    }
    Some(sentence + ".")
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
