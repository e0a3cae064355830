//! Shows that a need and the total cannot both be met: with needed seats weighted more, the heaviest safe set of every
//! room together weighs less than the students' seats would.
//!
//! In the row `. L .` the two ends hold two students, and the middle holds one who is left-handed, but not both at
//! once. If a seat weighs 1 and a left-handed one 2, no safe set weighs more than 2, where those two students need 3.

use crate::seats::assign::{PersonId, TagId, Task};
use crate::seats::capacity::{Node, heaviest};
use crate::seats::explain::cause::{Cause, NeedCrowdsOthersOut};

/// What every seat weighs, and how much more a needed one does.
#[derive(Clone, Copy)]
struct Weights {
    seat: usize,
    bonus: usize,
}

/// Any weights give a true bound. These run from a bonus of a quarter of a seat to one of ten seats.
const WEIGHTS: [Weights; 9] = [
    Weights { seat: 4, bonus: 1 },
    Weights { seat: 2, bonus: 1 },
    Weights { seat: 1, bonus: 1 },
    Weights { seat: 2, bonus: 3 },
    Weights { seat: 1, bonus: 2 },
    Weights { seat: 1, bonus: 3 },
    Weights { seat: 1, bonus: 4 },
    Weights { seat: 1, bonus: 6 },
    Weights { seat: 1, bonus: 10 },
];

pub(crate) fn by_trading_off(task: Task<'_>) -> Option<Cause> {
    // With several subjects, the seats in use are not one safe set.
    if task.venue.is_mixed() {
        return None;
    }
    task.venue.tags.ids().find_map(|tag| crowding(task, tag)).map(Cause::NeedCrowdsOthersOut)
}

fn crowding(task: Task<'_>, tag: TagId) -> Option<NeedCrowdsOthersOut> {
    let venue = task.venue;
    let needing: Vec<PersonId> =
        venue.everyone().filter(|&person| venue.class_of(person).wishes.needs.has(tag)).collect();
    let most_people = |weights: Weights| {
        let for_seats = most_weight(task, tag, weights)?.saturating_sub(weights.bonus * needing.len());
        Some(for_seats / weights.seat)
    };
    let most = WEIGHTS.into_iter().filter_map(most_people).min()?;
    (most < venue.people.len()).then_some(NeedCrowdsOthersOut { tag, needing, most })
}

/// What the heaviest safe sets of all the rooms weigh; `None` unless the clashes of each have two sides.
fn most_weight(task: Task<'_>, tag: TagId, weights: Weights) -> Option<usize> {
    let seats = &task.venue.seats;
    let mut total = 0;
    for room in task.venue.rooms() {
        let is_needed = |seat: Node| seats.tags[seats.global(room, seat)].has(tag);
        let weight = |seat: Node| weights.seat + weights.bonus * usize::from(is_needed(seat));
        let best = heaviest(&task.graphs[room], &seats.usable_in(room), weight, task.limits)?;
        total += best.into_iter().map(weight).sum::<usize>();
    }
    Some(total)
}
