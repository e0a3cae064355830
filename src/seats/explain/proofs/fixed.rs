//! Finds the first student who cannot have their fixed seat, whatever the others do.

use crate::seats::assign::{ByRoom, PersonId, SeatId, Venue};
use crate::seats::explain::cause::{Fault, Fixed, FixedSeat};
use crate::seats::model::SeatInRoom;
use index_vec::{IndexVec, index_vec};

pub(super) fn fixed_seat(venue: &Venue<'_>) -> Option<FixedSeat> {
    let mut placed = Placed {
        venue,
        seat_of: index_vec![None; venue.people.len()],
        in_room: index_vec![Vec::new(); venue.rooms().len()],
    };
    for (person, seat) in venue.fixed_seats() {
        let fixed = Fixed { person, seat };
        if let Some(fault) = placed.fault(fixed) {
            return Some(FixedSeat { fixed, fault });
        }
        placed.seat_of[person] = Some(seat);
        placed.in_room[venue.seats.room_of(seat)].push(fixed);
    }
    None
}

/// The students so far, whose fixed seats all go together.
struct Placed<'a> {
    venue: &'a Venue<'a>,
    seat_of: IndexVec<PersonId, Option<SeatId>>,
    in_room: ByRoom<Vec<Fixed>>,
}

impl Placed<'_> {
    fn fault(&self, fixed: Fixed) -> Option<Fault> {
        let Fixed { person, seat } = fixed;
        let venue = self.venue;
        if !venue.seats.usable[seat] {
            return Some(Fault::Unusable);
        }
        let unmet = venue.class_of(person).wishes.needs.without(venue.seats.tags[seat]);
        if !unmet.is_empty() {
            return Some(Fault::Lacks(unmet));
        }
        if let Some(fault) = self.clash(fixed) {
            return Some(fault);
        }
        let mate = venue.mate_near(person, seat, |mate| self.seat_of[mate])?;
        Some(Fault::TooNear(Fixed { person: mate, seat: self.seat_of[mate]? }))
    }

    fn clash(&self, Fixed { person, seat }: Fixed) -> Option<Fault> {
        let venue = self.venue;
        let (room, node) = venue.seats.local(seat);
        let first = venue.seats.in_room(room).start;
        let in_room = |other: SeatId| SeatInRoom::new((other - first).index());
        let rule = venue.room(room).settings.rule;
        let subject = venue.class_of(person).subject;
        for &other in &self.in_room[room] {
            if other.seat == seat {
                return Some(Fault::SharedWith(other));
            }
            if venue.class_of(other.person).subject == subject
                && venue.seats.shapes[room].clashes(rule, node.in_room(), in_room(other.seat))
            {
                return Some(Fault::ClashesWith(other));
            }
        }
        None
    }
}
