//! Who has a seat or a neighbour that they had in a plan that is avoided. A student's neighbours are the nearest
//! student on either side in their row, however far that is.

use super::Board;
use crate::seats::assign::score::Rank;
use crate::seats::assign::venue::{PersonId, SeatId};
use std::iter::successors;

impl Board<'_> {
    /// After a person has come to a seat or left it.
    pub(super) fn recount_repeats(&mut self, person: PersonId, seat: SeatId) {
        for affected in self.neighbours(seat).into_iter().flatten().chain([person]) {
            let repeats = self.repeats(affected);
            self.score[Rank::Repeats] += i32::from(repeats) - i32::from(self.is_repeating[affected]);
            self.is_repeating[affected] = repeats;
        }
    }

    fn repeats(&self, person: PersonId) -> bool {
        let own = &self.task.venue.people[person];
        let Some(seat) = self.seat_of[person] else { return false };
        own.past_seats.contains(&seat)
            || self.neighbours(seat).iter().flatten().any(|other| own.past_neighbours.contains(other))
    }

    fn neighbours(&self, seat: SeatId) -> [Option<PersonId>; 2] {
        let venue = self.task.venue;
        let student = |seat: SeatId| self.occupant[seat].filter(|&person| venue.people[person].student().is_some());
        [
            successors(venue.seats.previous(seat), |&seat| venue.seats.previous(seat)).find_map(student),
            successors(venue.seats.next(seat), |&seat| venue.seats.next(seat)).find_map(student),
        ]
    }
}
