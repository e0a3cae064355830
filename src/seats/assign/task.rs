//! What a search for a seating is given, and what it answers.

use super::filling::Filling;
use super::score::Score;
use super::venue::{ByRoom, PersonId, SeatId, SubjectId, Tags, Venue, Wishes};
use crate::base::Limits;
use crate::seats::capacity::{Capacity, Graph};
use crate::seats::model::RoomIndex;
use index_vec::{IndexVec, index_vec};

/// The rounds of a search that is only one of several. Together they take about a second at most.
const TRIAL_ROUNDS: usize = 3;

/// One search's inputs.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub venue: &'a Venue<'a>,
    /// Which seats clash, for two people of one subject.
    pub graphs: &'a ByRoom<Graph>,
    /// What one subject can use of each room under those graphs.
    pub capacities: &'a ByRoom<Capacity>,
    pub filling: &'a Filling,
    /// Only seatings within this count.
    pub ceiling: Score,
    /// How often the search may start afresh, each time with more work.
    pub rounds: usize,
    pub seed: u64,
    pub limits: &'a Limits,
}

impl<'a> Task<'a> {
    /// A short search for any valid seating.
    pub(crate) fn new(
        venue: &'a Venue<'a>,
        graphs: &'a ByRoom<Graph>,
        capacities: &'a ByRoom<Capacity>,
        filling: &'a Filling,
        seed: u64,
        limits: &'a Limits,
    ) -> Self {
        Self { venue, graphs, capacities, filling, ceiling: Score::any_valid(), rounds: TRIAL_ROUNDS, seed, limits }
    }

    /// Whether anyone at all may sit there.
    pub(super) fn is_open(&self, seat: SeatId) -> bool {
        self.venue.seats.usable[seat] && self.filling.is_open[self.venue.seats.room_of(seat)]
    }

    /// Whether the seats of a room that have these tags meet the wishes, and are not kept for others.
    pub(super) fn admits(&self, wishes: Wishes, room: RoomIndex, tags: Tags) -> bool {
        self.venue.seats.admits(wishes, room, tags) && (wishes.room.is_some() || self.filling.is_public[room])
    }

    pub(super) fn suits(&self, wishes: Wishes, seat: SeatId) -> bool {
        self.admits(wishes, self.venue.seats.room_of(seat), self.venue.seats.tags[seat])
    }

    /// The others that the rule keeps from a subject that has `seat`.
    pub(crate) fn clashing(&self, seat: SeatId) -> impl Iterator<Item = SeatId> + use<'a> {
        self.venue.seats.near(&self.graphs[self.venue.seats.room_of(seat)], seat)
    }
}

/// The subject to which each seat is offered in a start, if any.
pub(super) type Offers = IndexVec<SeatId, Option<SubjectId>>;

/// A seat that someone is given before the others are seated.
pub(super) type Stake = (PersonId, SeatId);

#[derive(Clone)]
pub(crate) struct Seating {
    pub seat_of: IndexVec<PersonId, SeatId>,
    pub score: Score,
}

impl Seating {
    /// Who has each seat.
    pub(crate) fn occupants(&self, venue: &Venue<'_>) -> IndexVec<SeatId, Option<PersonId>> {
        let mut occupants = index_vec![None; venue.seats.len()];
        for (person, &seat) in self.seat_of.iter_enumerated() {
            occupants[seat] = Some(person);
        }
        occupants
    }
}

pub(crate) enum Outcome {
    Found(Seating),
    /// It is proved that there is no seating within the ceiling.
    Refuted,
    GaveUp,
}
