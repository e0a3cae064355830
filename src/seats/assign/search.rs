//! Finds a seating, or proves that there is none.
//!
//! Each round builds a start and lets the local search mend it, which nearly always ends the matter. If it does not,
//! the complete solver takes a turn. Both get twice the work in the next round, so neither waits long for the other.

use super::capacities::most_people;
use super::exact::{Exact, SIZES};
use super::local::repair;
use super::score::Rank;
use super::start;
use super::task::{Outcome, Task};
use super::venue::{ByRoom, SubjectId};
use crate::base::Random;
use crate::seats::model::RoomIndex;
use index_vec::{IndexVec, index_vec};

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
        } else if round == 0 && !start::could_all_fit(task, &most) {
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

fn most_in_each_room(task: Task<'_>) -> ByRoom<usize> {
    let must_meet_quotas = task.ceiling.limit(Rank::Unevenness) == Some(0);
    let most = |room: RoomIndex| {
        let most = most_people(task.venue, room, &task.graphs[room], &task.capacities[room]);
        if must_meet_quotas { most.min(task.filling.quota[room]) } else { most }
    };
    task.venue.rooms().map(|room| if task.filling.is_open[room] { most(room) } else { 0 }).collect()
}

/// Whether the open rooms are too few for everyone, or for one subject.
fn is_overfull(task: Task<'_>, most: &ByRoom<usize>) -> bool {
    let venue = task.venue;
    let mut takers: IndexVec<SubjectId, usize> = index_vec![0; venue.subjects.len()];
    for person in venue.everyone() {
        takers[venue.class_of(person).subject] += 1;
    }
    let for_one_subject: usize = venue.rooms().map(|room| most[room].min(task.capacities[room].bound)).sum();
    most.iter().sum::<usize>() < venue.people.len() || takers.iter().any(|&takers| takers > for_one_subject)
}
