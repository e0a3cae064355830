//! Random cases. The order of the draws must stay, since a seed gives the same input in every release.

use super::input::{Case, PLAYERS};
use crate::base::Random;

/// So many values, each drawn evenly from `choices`.
fn values(random: &mut Random, count: usize, choices: &[u16]) -> Vec<u16> {
    (0..count).map(|_| choices[random.below(choices.len())]).collect()
}

pub(super) fn inning(random: &mut Random, results: &[u16]) -> Case {
    let mut row = values(random, PLAYERS, results);
    // Without an out the inning would never end.
    row[random.below(PLAYERS)] = 0;
    Case { head: Vec::new(), rows: vec![row] }
}

/// `broken` is the chance that a seat is.
pub(super) fn room(random: &mut Random, rows: usize, columns: usize, broken: f64) -> Case {
    let mut row = || (0..columns).map(|_| u16::from(random.unit() < broken)).collect();
    Case { head: Vec::new(), rows: (0..rows).map(|_| row()).collect() }
}

pub(super) fn attack(random: &mut Random, points: usize, difficulties: &[u16]) -> Case {
    let head = values(random, 4, difficulties);
    let rows = (0..4).map(|_| values(random, points - 1, difficulties)).collect();
    Case { head, rows }
}
