//! How the people are shared among the rooms: which rooms are open, and how many each should get.

use super::capacities::most_people;
use super::venue::{ByRoom, SeatId, Venue};
use crate::seats::capacity::{Capacity, Graph};
use crate::seats::model::RoomIndex;
use crate::seats::model::problem::Fill;
use index_vec::index_vec;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// An even fill costs one step more for each person beyond a 64th, a 16th and a quarter of a room from its quota.
const STRAYS: [usize; 3] = [64, 16, 4];

#[derive(Clone)]
pub(crate) struct Filling {
    /// [`Fill::Even`] whenever the quotas are to be met, and not only to say which rooms come first.
    pub(super) fill: Fill,
    /// How many people each room counts for. For several subjects, that is only a bound.
    pub(super) sizes: ByRoom<usize>,
    pub(super) quota: ByRoom<usize>,
    pub(super) is_open: ByRoom<bool>,
    /// Whether it is open to those who did not ask for it, too.
    pub(super) is_public: ByRoom<bool>,
}

/// A stretch of the people in a room, who each cost the same.
#[derive(Clone, Copy)]
pub(super) struct Tier {
    /// How many the room has once this tier is full.
    pub end: usize,
    /// The steps of fill for each of them.
    pub steps: i64,
}

impl Filling {
    /// With every room open.
    pub(crate) fn new(venue: &Venue<'_>, graphs: &ByRoom<Graph>, capacities: &ByRoom<Capacity>) -> Self {
        let size = |room: RoomIndex| match venue.is_mixed() {
            true => most_people(venue, room, &graphs[room], &capacities[room]),
            false => capacities[room].seats.len(),
        };
        let sizes: ByRoom<usize> = venue.rooms().map(size).collect();
        let is_open = index_vec![true; sizes.len()];
        let is_public = venue.rooms().map(|room| !venue.seats.is_reserved(room)).collect();
        Self { fill: venue.problem.settings.fill, quota: quotas(venue, &sizes, &is_public), sizes, is_open, is_public }
    }

    /// With only so many of the first rooms open, and those that are in use from an earlier plan. Any other is open
    /// only to those who asked for it.
    pub(super) fn in_first(&self, venue: &Venue<'_>, rooms: usize) -> Self {
        let mut is_public: ByRoom<bool> = venue.rooms().map(|room| room.index() < rooms).collect();
        let mut is_open = is_public.clone();
        for person in venue.everyone() {
            let Some(home) = venue.home_of(person) else { continue };
            is_open[home] = true;
            is_public[home] |= venue.class_of(person).wishes.room.is_none();
        }
        for room in venue.rooms() {
            is_public[room] &= self.is_public[room];
        }
        Self { quota: quotas(venue, &self.sizes, &is_public), is_open, is_public, ..self.clone() }
    }

    /// With each room's quota what it has of `seats`.
    pub(super) fn as_in(&self, venue: &Venue<'_>, seats: &[SeatId]) -> Self {
        let mut quota: ByRoom<usize> = index_vec![0; self.sizes.len()];
        for &seat in seats {
            quota[venue.seats.room_of(seat)] += 1;
        }
        let is_open = quota.iter().map(|&count| count > 0).collect();
        Self { fill: Fill::Even, quota, is_open, ..self.clone() }
    }

    /// The cheapest first.
    pub(super) fn tiers(&self, room: RoomIndex) -> Vec<Tier> {
        match self.fill {
            Fill::Order => vec![Tier { end: usize::MAX, steps: room.index() as i64 }],
            Fill::Even => even_tiers(self.sizes[room], self.quota[room]),
        }
    }

    /// No tier has more steps.
    pub(super) fn most_steps(&self) -> usize {
        self.sizes.len().max(2 * (STRAYS.len() + 1))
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
fn quotas(venue: &Venue<'_>, sizes: &ByRoom<usize>, is_public: &ByRoom<bool>) -> ByRoom<usize> {
    let mut quota: ByRoom<usize> = index_vec![0; sizes.len()];
    let mut homeless = 0;
    for person in venue.everyone() {
        match venue.home_of(person) {
            Some(room) => quota[room] += 1,
            None => homeless += 1,
        }
    }
    let turn = |room: RoomIndex, count: usize| next_turn(venue, room, count, sizes[room]).map(Reverse);
    let mut turns: BinaryHeap<_> =
        venue.rooms().filter(|&room| is_public[room]).filter_map(|room| turn(room, quota[room])).collect();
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
    if count >= size {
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
