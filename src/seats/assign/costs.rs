//! Which of two seatings is better, as one number.
//!
//! Costs rank the wishes: one move outweighs any fill, and one step of fill outweighs any number of needed seats given
//! to others, which cost 1 each.

use super::venue::{ByRoom, Tags, Venue};
use crate::seats::model::RoomIndex;
use crate::seats::model::problem::Fill;
use index_vec::index_vec;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// An even fill costs one step more for each person beyond a 64th, a 16th and a quarter of a room from its quota.
const STRAYS: [usize; 3] = [64, 16, 4];
/// The tiers of a room under an even fill: those on each side of the quota, and the one beyond them.
const EVEN_TIERS: usize = 2 * (STRAYS.len() + 1);

pub(crate) struct Costs {
    /// What one step of fill costs.
    pub fill: i64,
    /// What it costs to move one student from their earlier seat.
    pub moving: i64,
    /// How many people each room should get.
    pub quota: ByRoom<usize>,
    /// The cheapest first.
    pub(super) tiers: ByRoom<Vec<Tier>>,
}

/// A stretch of the people in a room, who each cost the same.
#[derive(Clone, Copy)]
pub(super) struct Tier {
    /// How many the room has once this tier is full.
    pub end: usize,
    /// The steps of fill for each of them.
    pub steps: i64,
}

impl Costs {
    /// For rooms that hold so many people each.
    pub(crate) fn new(venue: &Venue<'_>, sizes: &ByRoom<usize>) -> Self {
        let quota = quotas(venue, sizes);
        let tiers = |room: RoomIndex| match venue.problem.settings.fill {
            Fill::Order => vec![Tier { end: usize::MAX, steps: room.index() as i64 }],
            Fill::Even => even_tiers(sizes[room], quota[room]),
        };
        let people = venue.people.len() as i64;
        let most_steps = people * sizes.len().max(EVEN_TIERS) as i64;
        let fill = people + 1;
        Self { fill, moving: fill * (most_steps + 1), tiers: venue.rooms().map(tiers).collect(), quota }
    }

    /// What it costs for someone with `needs` to take a seat with `tags`.
    pub(super) fn of_seat(&self, venue: &Venue<'_>, needs: Tags, tags: Tags, is_a_move: bool) -> i64 {
        let is_needed_by_others = tags.without(needs).has_any(venue.needed);
        i64::from(is_needed_by_others) + i64::from(is_a_move) * self.moving
    }

    /// The students who move in a seating of this cost.
    pub(crate) fn moves(&self, cost: i64) -> usize {
        (cost / self.moving) as usize
    }

    /// The least cost that has more moves or a worse fill than this one.
    pub(super) fn next_worse_fill(&self, cost: i64) -> i64 {
        (cost / self.fill + 1) * self.fill
    }
}

/// Straying from the quota costs more the further it goes, so that a surplus is shared out.
fn even_tiers(size: usize, quota: usize) -> Vec<Tier> {
    let strays = STRAYS.map(|parts| size.div_ceil(parts));
    let below = strays.iter().rev().map(|&stray| quota.saturating_sub(stray));
    let above = strays.iter().map(|&stray| quota + stray);
    let ends = below.chain([quota]).chain(above).chain([usize::MAX]);
    ends.zip(0..).map(|(end, steps)| Tier { end, steps }).collect()
}

/// A room's turn to take one more student. The least goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    /// The bits of a positive `f64`, which sort as it does.
    fullness: u64,
    room: RoomIndex,
}

/// Gives each room those who must sit there, and then each other student to the room that is least full.
fn quotas(venue: &Venue<'_>, sizes: &ByRoom<usize>) -> ByRoom<usize> {
    let mut quota: ByRoom<usize> = index_vec![0; sizes.len()];
    let mut homeless = 0;
    for person in venue.everyone() {
        match venue.home_of(person) {
            Some(room) => quota[room] += 1,
            None => homeless += 1,
        }
    }
    let turn = |room: RoomIndex, count: usize| next_turn(venue, room, count, sizes[room]).map(Reverse);
    let mut turns: BinaryHeap<_> = venue.rooms().filter_map(|room| turn(room, quota[room])).collect();
    for _ in 0..homeless {
        let Some(Reverse(Turn { room, .. })) = turns.pop() else { break };
        quota[room] += 1;
        if let Some(again) = turn(room, quota[room]) {
            turns.push(again);
        }
    }
    quota
}

/// The turn of a room that has `count` people of `size`; `None` if it takes no more.
fn next_turn(venue: &Venue<'_>, room: RoomIndex, count: usize, size: usize) -> Option<Turn> {
    if count >= size || venue.seats.is_reserved(room) {
        return None;
    }
    let spare = venue.problem.spare_in(venue.room(room));
    let fullness = match venue.problem.settings.fill {
        // Counting half of the next student rounds each room's share to the nearest.
        Fill::Even => (count.saturating_sub(spare) as f64 + 0.5) / size.saturating_sub(spare) as f64,
        // All tie, so the first room with space gets the student.
        Fill::Order => 0.0,
    };
    Some(Turn { fullness: fullness.to_bits(), room })
}
