//! What would mend a clash. A remedy gives a value only if a rotation was found with it and all the other rules.

use super::rule::Rule;
use crate::base::{Limits, Phrase, Remedy, Setting, phrase};
use crate::lineup::field::search::has_rotation;
use crate::lineup::field::terms::Terms;
use crate::lineup::model::{Assignment, Batter, FieldArea, InningsLimit, Quota};

/// A side question that takes the SAT solver more is left open. It is about a twentieth of a second.
pub(super) const CONFLICTS_A_QUESTION: usize = 2000;
/// No more assignments than this are tried for one player.
const MOST_ASSIGNMENTS_TRIED: usize = 20;

pub(super) fn works(terms: &Terms<'_>, limits: &Limits) -> bool {
    !limits.is_over() && has_rotation(terms, CONFLICTS_A_QUESTION, limits) == Some(true)
}

/// `None` for a rule that cannot be eased.
pub(super) fn remedy(terms: &Terms<'_>, rule: &Rule, limits: &Limits) -> Option<Remedy> {
    let without = rule.dropped_from(terms);
    let (setting, value) = match rule {
        Rule::FairBench => (Setting::Bench, works(&without, limits).then(|| "any".to_owned())),
        Rule::AtLeast(InningsLimit { area, innings }) => {
            let nearest = nearest_workable(&without, [*innings, 0], limits, |terms, innings| {
                terms.rules.at_least.push(InningsLimit { area: area.clone(), innings });
            });
            (Setting::AtLeast, nearest.map(|innings| format!("{area}={innings}")))
        }
        Rule::AtMost(InningsLimit { area, innings }) => {
            let nearest = nearest_workable(&without, [*innings, terms.innings], limits, |terms, innings| {
                terms.rules.at_most.push(InningsLimit { area: area.clone(), innings });
            });
            (Setting::AtMost, nearest.map(|innings| format!("{area}={innings}")))
        }
        Rule::OnField(quota) => {
            let nearest = nearest_workable(&without, [quota.least, 0], limits, |terms, least| {
                terms.rules.on_field.push(Quota { least, ..quota.clone() });
            });
            let area = if quota.area == FieldArea::Field { String::new() } else { format!("@{}", quota.area) };
            (Setting::OnField, nearest.map(|least| format!("{}={least}{area}", quota.group)))
        }
        Rule::Able(position) => {
            return Some(Remedy::new(phrase![format!("let more players play {position} in "), Setting::Roles]));
        }
        Rule::Assigned(assignment) => {
            return Some(Remedy::new(phrase!["drop or shorten the ", Setting::Assign, format!(" of {assignment}")]));
        }
        Rule::PitcherStays => return None,
    };
    Some(match value {
        Some(value) => Remedy::new(phrase!["use ", Phrase::set(setting, &value)]).setting(setting, value),
        None => Remedy::new(phrase!["ease ", setting, " and another rule"]),
    })
}

/// The number nearest to the one that `fails` with which there is a rotation. At `idle` the rule asks nothing.
fn nearest_workable(
    without: &Terms<'_>,
    [mut fails, idle]: [usize; 2],
    limits: &Limits,
    add_rule: impl Fn(&mut Terms<'_>, usize),
) -> Option<usize> {
    let mut workable = works(without, limits).then_some(idle)?;
    while workable.abs_diff(fails) > 1 {
        let middle = workable.midpoint(fails);
        let mut terms = without.clone();
        add_rule(&mut terms, middle);
        if works(&terms, limits) {
            workable = middle;
        } else {
            fails = middle;
        }
    }
    Some(workable)
}

/// An inning in the field for each of `players`, with all of which there is still a rotation.
pub(super) fn innings_for(terms: &Terms<'_>, players: &[&Batter], limits: &Limits) -> Option<Vec<Assignment>> {
    let is_there = |player: &&&Batter| (0..terms.innings).any(|inning| !terms.is_benched(player, inning));
    // Each would then only take the inning of someone else.
    if terms.players.iter().filter(is_there).count() > terms.innings * terms.positions.len() {
        return None;
    }
    let mut eased = terms.clone();
    for player in players {
        let is_workable = |assignment: &Assignment| {
            let mut trial = eased.clone();
            trial.rules.assignments.push(assignment.clone());
            works(&trial, limits)
        };
        let found = openings(&eased, player).into_iter().take(MOST_ASSIGNMENTS_TRIED).find(is_workable)?;
        eased.rules.assignments.push(found);
    }
    Some(eased.rules.assignments.split_off(terms.rules.assignments.len()))
}

/// Where a player might field for one inning: at a position that they prefer, or else from the outfield inward.
fn openings(terms: &Terms<'_>, player: &Batter) -> Vec<Assignment> {
    let mut positions = Vec::from_iter(terms.positions.iter().rev().copied());
    positions.retain(|&position| FieldArea::Field.has(position) && player.can_play(position));
    positions.sort_by_key(|position| !position.is_among(&player.prefers));
    let mut openings = Vec::new();
    for inning in (1..=terms.innings).filter(|inning| !terms.is_benched(player, inning - 1)) {
        let at =
            |&position| Assignment { name: player.name.clone(), position: Some(position), first: inning, last: inning };
        openings.extend(positions.iter().map(at));
    }
    openings
}
