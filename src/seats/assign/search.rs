//! Finds a seating, or proves that there is none.
//!
//! Each round builds a start and lets the local search mend it, which nearly always ends the matter. If it does not,
//! the complete solver takes a turn. Both get twice the work in the next round, so neither waits long for the other.

use super::crowding::{is_overfull, most_in_each_room, most_of_a_mixed_crowd};
use super::exact::{Exact, SIZES};
use super::local::repair;
use super::score::Rank;
use super::start;
use super::task::{Outcome, Task};
use crate::base::Random;

/// The solver's work in the first round.
const FIRST_CONFLICTS: usize = 2_000;
/// The work doubles no more often than this.
const MOST_DOUBLINGS: usize = 12;

/// The fixed seats must be usable, and no two the same.
pub(crate) fn search(task: Task<'_>) -> Outcome {
    let most = most_in_each_room(task);
    if is_overfull(task, &most) {
        return Outcome::Refuted;
    }
    let mut random = Random::new(task.seed);
    let mut solvers: Vec<Exact<'_>> = Vec::new();
    for round in 0..task.rounds {
        let length = 1 << round.min(MOST_DOUBLINGS);
        let mut board = start::varied(task, round, &mut random);
        if repair(&mut board, length, &mut random) {
            return Outcome::Found(board.seating());
        } else if round == 0 && (!start::could_all_fit(task, &most) || most_of_a_mixed_crowd(task).is_some()) {
            return Outcome::Refuted;
        } else if task.limits.is_over() {
            break;
        }
        if let Some(&size) = SIZES.get(round).filter(|_| solvers.iter().all(|solver| !solver.is_whole)) {
            solvers.extend(Exact::new(task, Rank::Faults, size));
        }
        if let Some(outcome) = ask(task, &mut solvers, FIRST_CONFLICTS * length, &mut random) {
            return outcome;
        }
    }
    Outcome::GaveUp
}

/// What the solvers settle. One whose model leads to no seating has no more to say, and is dropped.
fn ask(task: Task<'_>, solvers: &mut Vec<Exact<'_>>, conflicts: usize, random: &mut Random) -> Option<Outcome> {
    for mut solver in std::mem::take(solvers) {
        let finding = solver.lower(1, conflicts, random);
        if finding.floor > 0 {
            return Some(Outcome::Refuted);
        }
        let Some(stakes) = finding.stakes else {
            solvers.push(solver);
            continue;
        };
        let mut board = start::best(task, &stakes, random);
        if repair(&mut board, 1, random) {
            return Some(Outcome::Found(board.seating()));
        }
    }
    None
}
