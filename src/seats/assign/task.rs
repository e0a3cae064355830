//! What a search for a seating is given, and what it answers.

use super::costs::Costs;
use super::venue::{ByRoom, PersonId, SeatId, Venue};
use crate::base::Limits;
use crate::seats::capacity::{Capacity, Graph};
use index_vec::{IndexVec, index_vec};

/// One search's inputs.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub venue: &'a Venue<'a>,
    /// Which seats clash, for two people of one subject.
    pub graphs: &'a ByRoom<Graph>,
    /// What one subject can use of each room under those graphs.
    pub capacities: &'a ByRoom<Capacity>,
    pub costs: &'a Costs,
    /// Only cheaper plans count.
    pub ceiling: i64,
    /// The work allowed for finding a first plan.
    pub work: u64,
    pub seed: u64,
    pub limits: &'a Limits,
}

pub(crate) struct Seating {
    pub seat_of: IndexVec<PersonId, SeatId>,
    /// The seats that are safe together, taken or not, in ascending order.
    pub safe: Vec<SeatId>,
    pub cost: i64,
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

pub(crate) struct Outcome {
    pub best: Option<Seating>,
    /// No plan costs less. With no plan, `i64::MAX` is the proof that there is none below the ceiling.
    pub floor: i64,
}

impl Outcome {
    /// Whether it is proved that there is no plan below the ceiling.
    pub(crate) fn is_refuted(&self) -> bool {
        self.floor == i64::MAX
    }
}
