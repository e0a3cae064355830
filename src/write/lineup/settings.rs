//! What a lineup was planned under: the league's rules, the rates, and who was left out.

use super::tables::labelled_batters;
use crate::base::words::{count, list};
use crate::base::{Phrase, Setting};
use crate::lineup::{LineupPlan, MOST_BATTERS};

/// Whether the reader is at a command line. A page is read by people who have never seen one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flags {
    Named,
    Unnamed,
}

/// The league's rules and the pins, on one line.
pub(super) fn settings(plan: &LineupPlan, flags: Flags) -> String {
    let problem = &plan.problem;
    let running = match (flags, problem.running.name()) {
        (Flags::Unnamed, "mlb") => "baseball",
        (Flags::Unnamed, "slowpitch") => "slow-pitch",
        (Flags::Unnamed, "station") => "base-to-base",
        (_, name) => name,
    };
    let mut parts = vec![count(problem.innings, "inning"), format!("{running} running")];
    if let Some(cap) = problem.run_cap {
        let but = match problem.open_innings.unwrap_or(0) {
            0 => String::new(),
            1 => ", but for the last".to_owned(),
            open => format!(", but for the last {open}"),
        };
        parts.push(format!("at most {} an inning{but}", count(cap, "run")));
    }
    if let Some(cap) = problem.home_run_cap {
        parts.push(format!("at most {} a game", count(cap, "home run")));
    }
    parts.extend(problem.wheel.then(|| wheel(plan)));
    parts.extend(problem.walk_to_second.iter().map(|group| format!("a walk takes {group} to second")));
    parts.extend(problem.in_a_row.iter().map(|(group, most)| format!("at most {most} of {group} in a row")));
    parts.extend(problem.pins.iter().map(ToString::to_string));
    parts.join("; ")
}

fn wheel(plan: &LineupPlan) -> String {
    let group_of = |name: &String| plan.problem.players().find(|batter| batter.name == *name)?.group.as_ref();
    let batters = labelled_batters(plan);
    let label_of = |name: &String| Some(batters.iter().find(|(_, batter)| batter.name == *name)?.0.as_str());
    let opening: Vec<&str> = plan.order.iter().take(4).filter_map(label_of).collect();
    let groups = list(plan.order.iter().take(2).filter_map(group_of));
    format!("{groups} bat in turn ({}…), each going round its own list", opening.join(", "))
}

pub(super) fn rates_note(plan: &LineupPlan, flags: Flags) -> String {
    if !plan.problem.has_numbers() {
        return "With no numbers, there are no rates or runs to show.".into();
    }
    let shrink = plan.problem.shrink;
    if shrink == 0.0 {
        return "Rates are per plate appearance.".into();
    }
    let setting = if flags == Flags::Named { format!(" ({})", Phrase::from(Setting::Shrink)) } else { String::new() };
    format!("Rates are per plate appearance, after adding {shrink} average ones to each batter{setting}.")
}

/// Who doesn't bat, and how to let them.
pub(super) fn left_out(plan: &LineupPlan, flags: Flags) -> Vec<String> {
    let is_candidate = |name: &&String| plan.problem.not_chosen.iter().any(|batter| batter.name == **name);
    let (not_chosen, others): (Vec<&String>, Vec<&String>) = plan.left_out.iter().partition(is_candidate);
    let (idle, passed_over): (Vec<&String>, Vec<&String>) = others.iter().partition(|name| plan.idle.contains(name));
    let mut sentences = Vec::new();
    if !not_chosen.is_empty() {
        sentences.push(format!("Not chosen: {}.", list(not_chosen)));
    }
    if !passed_over.is_empty() && plan.most_played.is_some() {
        sentences.push(format!("Not among the candidates: {}.", list(passed_over)));
    } else if !passed_over.is_empty() {
        sentences.push(only_some_bat(plan.problem.players().count(), &passed_over, flags));
    }
    if !idle.is_empty() {
        let advice = format!(" Let one bat with {}.", Phrase::set(Setting::Add, "NAME"));
        let advice = if flags == Flags::Named { &advice } else { "" };
        sentences.push(format!("Left out with no plate appearances: {}.{advice}", list(idle)));
    }
    sentences
}

fn only_some_bat(batting: usize, left_out: &[&String], flags: Flags) -> String {
    let all = batting + left_out.len();
    let fact = format!("Only {batting} of {all} bat. Left out: {}.", list(left_out));
    if flags == Flags::Unnamed {
        return fact;
    }
    let bat_more = if all <= MOST_BATTERS {
        format!("Bat everyone with {}", Phrase::set(Setting::Batters, "all"))
    } else {
        format!("Bat up to {MOST_BATTERS} with {}", Phrase::set(Setting::Batters, "N"))
    };
    let (by_name, best) = (Phrase::from(Setting::Player), Phrase::set(Setting::Choose, batting.to_string()));
    format!("{fact} {bat_more}, name them with {by_name}, or find the best with {best}.")
}
