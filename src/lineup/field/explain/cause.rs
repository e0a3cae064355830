//! Which rules stand in the way of a rotation.

use super::remedies::CONFLICTS_A_QUESTION;
use super::rule::{Clash, Rule};
use super::sums;
use crate::base::Limits;
use crate::lineup::field::search::has_rotation;
use crate::lineup::field::task::Task;
use crate::lineup::field::terms::Terms;

/// For terms that have no rotation, though the players cover the positions.
pub(super) fn clash(terms: &Terms<'_>, limits: &Limits) -> Clash {
    let turns = Task::new(terms, limits).ok().and_then(|task| task.turns);
    sums::by_a_sum(terms, turns.as_ref()).unwrap_or_else(|| fewest_rules(terms, limits))
}

/// Drops each rule without which the rest are proved to clash too.
fn fewest_rules(terms: &Terms<'_>, limits: &Limits) -> Clash {
    let mut clashing = terms.clone();
    let mut rules = Vec::new();
    for rule in Rule::all(terms) {
        let without = rule.dropped_from(&clashing);
        if !limits.is_over() && has_rotation(&without, CONFLICTS_A_QUESTION, limits) == Some(false) {
            clashing = without;
        } else {
            rules.push(rule);
        }
    }
    // Some rules have lists of their own, so "and" would not show where each ends.
    let described = Vec::from_iter(rules.iter().map(|rule| rule.in_words(terms)));
    let words = match described.split_first() {
        Some((first, [])) => format!("no rotation has {first}"),
        Some((first, others)) => format!("no rotation has {first} together with {}", others.join(", and ")),
        None => "no rotation keeps the rules".into(),
    };
    Clash { words, rules }
}
