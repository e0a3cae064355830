//! The seats to offer where there is one subject: in each room a large set without a clash, which *leans* towards the
//! seats that someone needs or had before. A poor pattern costs time, never an answer.

use crate::seats::assign::board::Board;
use crate::seats::assign::task::Offers;
use crate::seats::assign::venue::{SeatId, SubjectId, Tags, Venue, Wishes};
use crate::seats::capacity::{self, Node, heaviest};
use crate::seats::model::RoomIndex;
use index_vec::index_vec;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

/// What a seat weighs, before the bonuses of a [`Leaning`].
const WEIGHT: usize = 4096;
/// The work that a hard room may take.
const WORK: u64 = 20_000;

/// How far a pattern gives up seats in general for those that someone needs or had before.
#[derive(Debug, Clone, Copy)]
pub(super) struct Leaning {
    needed: usize,
    held: usize,
}

const fn lean(needed: usize, held: usize) -> Leaning {
    Leaning { needed, held }
}

pub(super) const LEANINGS: [Leaning; 6] = [
    lean(0, 64 * WEIGHT),
    lean(1, 1),
    lean(WEIGHT / 2, WEIGHT / 8),
    lean(WEIGHT + 1, 64 * WEIGHT),
    lean(3 * WEIGHT, WEIGHT / 2),
    lean(16 * WEIGHT, WEIGHT + 1),
];

pub(super) fn offers(board: &Board<'_>, leaning: Leaning) -> Offers {
    let task = board.task;
    let venue = task.venue;
    let wishes: FxHashSet<Wishes> = venue.classes.iter().map(|class| class.wishes).collect();
    let rooms: Vec<RoomIndex> = venue.rooms().filter(|&room| task.filling.is_open[room]).collect();
    let patterns = task.limits.map(&rooms, |&room| pattern(board, room, &open_seats(board, room, &wishes), leaning));
    let mut offers = index_vec![None; venue.seats.len()];
    for (room, seats) in rooms.into_iter().zip(patterns) {
        for seat in seats {
            offers[venue.seats.global(room, seat)] = Some(SubjectId::new(0));
        }
    }
    offers
}

/// Those that are clear of everyone who is seated. One that suits nobody's `wishes` would only crowd others out.
fn open_seats(board: &Board<'_>, room: RoomIndex, wishes: &FxHashSet<Wishes>) -> Vec<Node> {
    let venue = board.task.venue;
    let mut is_wanted: FxHashMap<Tags, bool> = FxHashMap::default();
    let is_free = |seat: SeatId| board.occupant(seat).is_none();
    let mut seats = venue.seats.select(room, |seat| is_free(seat) && board.task.clashing(seat).all(is_free));
    seats.retain(|&seat| {
        let tags = venue.seats.tags[venue.seats.global(room, seat)];
        *is_wanted.entry(tags).or_insert_with(|| wishes.iter().any(|&wishes| board.task.admits(wishes, room, tags)))
    });
    seats
}

fn pattern(board: &Board<'_>, room: RoomIndex, open: &[Node], leaning: Leaning) -> Vec<Node> {
    let task = board.task;
    let graph = &task.graphs[room];
    let bonus = |seat: Node| bonus(task.venue, board, task.venue.seats.global(room, seat), leaning);
    let is_open = graph.marks(open);
    let mut fullest = task.capacities[room].seats.clone();
    fullest.retain(|&seat| is_open[seat]);
    let mut favoured: Vec<Node> = open.iter().copied().filter(|&seat| bonus(seat) > 0).collect();
    let is_in_fullest = graph.marks(&fullest);
    if fullest.len() == task.capacities[room].seats.len() && favoured.iter().all(|&seat| is_in_fullest[seat]) {
        return graph.greedy(fullest);
    }
    if let Some(seats) = heaviest(graph, open, |seat| WEIGHT + bonus(seat), task.limits) {
        return seats;
    }
    // Without two sides there is no quick way to weigh seats, so those that are worth two others are simply taken.
    favoured.retain(|&seat| bonus(seat) > WEIGHT);
    favoured.sort_by_key(|&seat| Reverse(bonus(seat)));
    let favoured = graph.greedy(favoured);
    let afresh = capacity::most(graph, &graph.free_of(open.to_vec(), &favoured), WORK, task.limits).seats;
    let completed = |seats: Vec<Node>| graph.greedy(favoured.iter().copied().chain(seats).chain(open.iter().copied()));
    [fullest, afresh].map(completed).into_iter().max_by_key(Vec::len).unwrap_or_default()
}

fn bonus(venue: &Venue<'_>, board: &Board<'_>, seat: SeatId, leaning: Leaning) -> usize {
    let is_needed = venue.seats.tags[seat].has_any(venue.needed);
    let is_held = venue.holder[seat].is_some_and(|holder| board.seat_of(holder).is_none());
    usize::from(is_needed) * leaning.needed + usize::from(is_held) * leaning.held
}
