//! Makes a valid seating the best: the fewest moves, the fewest repeats, the fewest rooms, and then the lesser wishes.
//! The first three are proved, or else are named as in doubt.

use super::board::Board;
use super::exact::{Exact, SIZES};
use super::filling::Filling;
use super::local::{polish, repair};
use super::score::{Rank, Score};
use super::search::search;
use super::start;
use super::task::{Outcome, Seating, Task};
use super::venue::Subject;
use crate::base::Random;
use crate::seats::model::problem::Fill;

/// The solver's work for each rank and size of formula, which takes some seconds.
const CONFLICTS: usize = 60_000;
/// The share of the time left that one proof may take.
const PROOF_SHARE: f64 = 0.6;

/// A figure of the plan that is not proved to be the least.
#[derive(Clone, Copy)]
pub(crate) enum Doubt {
    Moves,
    Repeats,
    Rooms,
}

pub(crate) struct Improved {
    pub seating: Seating,
    /// With only the rooms open that it needs.
    pub filling: Filling,
    pub doubts: Vec<Doubt>,
}

pub(crate) fn improve(task: Task<'_>, mut seating: Seating) -> Improved {
    let mut random = Random::new(task.seed);
    let mut doubts = Vec::new();
    for (rank, doubt) in [(Rank::Moves, Doubt::Moves), (Rank::Repeats, Doubt::Repeats)] {
        if !minimise(task, &mut seating, rank, &mut random) {
            doubts.push(doubt);
        }
    }
    let mut board = Board::of(task, &seating);
    polish(&mut board, Rank::Strays..=Rank::Strays, Score::default(), &mut random);
    seating = board.seating();

    let mut filling = task.filling.clone();
    if filling.fill == Fill::Order {
        if !close_rooms(task, &mut seating) {
            doubts.push(Doubt::Rooms);
        }
        filling = filling.in_first(task.venue, rooms_needed(task, &seating));
    }
    let mut board = Board::of(Task { filling: &filling, ..task }, &seating);
    polish(&mut board, Rank::Unevenness..=Rank::NeededSeats, floor(task), &mut random);
    Improved { seating: board.seating(), filling, doubts }
}

/// What no seating can do better than, by a glance.
fn floor(task: Task<'_>) -> Score {
    let mut floor = Score::default();
    floor[Rank::Packets] = task.venue.subjects.iter().filter(|&&subject| subject != Subject::Unknown).count() as i32;
    floor
}

/// Lowers the moves or the repeats, and says whether what is left is proved to be the least.
fn minimise(task: Task<'_>, seating: &mut Seating, rank: Rank, random: &mut Random) -> bool {
    let mut floor = Score::default();
    let mut board = Board::of(task, seating);
    polish(&mut board, rank..=rank, floor, random);
    *seating = board.seating();
    for size in SIZES {
        if seating.score[rank] <= floor[rank] {
            break;
        }
        let limits = &task.limits.portion(PROOF_SHARE);
        let ceiling = seating.score.as_ceiling(if rank == Rank::Repeats { Rank::Moves } else { Rank::Faults });
        let Some(mut solver) = Exact::new(Task { ceiling, limits, ..task }, rank, size) else { break };
        let known = seating.score[rank] as usize;
        let finding = solver.lower(known, CONFLICTS, random);
        floor[rank] = floor[rank].max(finding.floor.min(known) as i32);
        if let Some(stakes) = finding.stakes {
            let mut board = start::best(Task { ceiling, ..task }, &stakes, random);
            if repair(&mut board, 1, random) {
                polish(&mut board, rank..=rank, floor, random);
            }
            if board.score() < seating.score {
                *seating = board.seating();
            }
        }
        if solver.is_whole {
            break;
        }
    }
    seating.score[rank] <= floor[rank]
}

/// Does without the last room for as long as that can be done, and says whether the next is proved to be needed.
fn close_rooms(task: Task<'_>, seating: &mut Seating) -> bool {
    while let Some(fewer) = rooms_needed(task, seating).checked_sub(1) {
        let filling = &task.filling.in_first(task.venue, fewer);
        let limits = &task.limits.portion(PROOF_SHARE);
        match search(Task { filling, ceiling: seating.score.as_ceiling(Rank::Strays), limits, ..task }) {
            // A search builds its first seating however late it is, and there may be hundreds of rooms to go.
            Outcome::Found(found) if task.limits.is_over() => {
                *seating = found;
                return false;
            }
            Outcome::Found(found) => *seating = found,
            Outcome::Refuted => return true,
            Outcome::GaveUp => return false,
        }
    }
    true
}

/// How many of the first rooms the seating needs, besides those that are open in any case.
fn rooms_needed(task: Task<'_>, seating: &Seating) -> usize {
    let venue = task.venue;
    let is_public = task.filling.in_first(venue, 0).is_public;
    let anywhere = venue.everyone().filter(|&person| venue.class_of(person).wishes.room.is_none());
    let rooms = anywhere.map(|person| venue.seats.room_of(seating.seat_of[person]));
    rooms.filter(|&room| !is_public[room]).map(|room| room.index() + 1).max().unwrap_or(0)
}
