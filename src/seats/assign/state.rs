//! The decisions on the search's current branch, and how to take them back.

use super::venue::{ByRoom, KindId, PersonId, SeatId, SlotId, Venue, each};
use crate::seats::capacity::Graph;
use index_vec::{IndexVec, index_vec};

/// A decision. Each has an opposite, and the search tries both.
#[derive(Debug, Clone, Copy)]
pub(super) enum Choice {
    /// The slot is among the safe ones, which shuts out all that clash with it.
    Use(SlotId),
    Avoid(SlotId),
    /// The person sits in the slot.
    Seat(PersonId, SlotId),
    /// Neither the person nor anyone just like them does.
    Ban(PersonId, SlotId),
}

impl Choice {
    /// The choice to try once this one is exhausted; `None` if this is the second of the two.
    pub(super) fn opposite(self) -> Option<Self> {
        match self {
            Self::Use(slot) => Some(Self::Avoid(slot)),
            Self::Seat(person, slot) => Some(Self::Ban(person, slot)),
            Self::Avoid(_) | Self::Ban(..) => None,
        }
    }

    pub(super) fn slot(self) -> SlotId {
        match self {
            Self::Use(slot) | Self::Avoid(slot) | Self::Seat(_, slot) | Self::Ban(_, slot) => slot,
        }
    }
}

pub(super) struct Ban {
    pub person: PersonId,
    pub slot: SlotId,
}

pub(super) struct State<'a> {
    pub venue: &'a Venue<'a>,
    pub graphs: &'a ByRoom<Graph>,
    /// How many decisions shut each slot out. With counts, one can be taken back while another still holds.
    shut: IndexVec<SlotId, u32>,
    /// How many use it.
    used: IndexVec<SlotId, u32>,
    taken: IndexVec<SlotId, bool>,
    pub seat_of: IndexVec<PersonId, Option<SeatId>>,
    pub bans: Vec<Ban>,
}

impl<'a> State<'a> {
    /// Seats the students with fixed seats; `None` if those clash.
    pub(super) fn new(venue: &'a Venue<'a>, graphs: &'a ByRoom<Graph>) -> Option<Self> {
        let slots = venue.slots;
        let mut state = Self {
            venue,
            graphs,
            shut: slots.all().map(|slot| u32::from(!venue.seats.usable[slots.seat(slot)])).collect(),
            used: index_vec![0; slots.len()],
            taken: index_vec![false; slots.len()],
            seat_of: index_vec![None; venue.people.len()],
            bans: Vec::new(),
        };
        for (person, seat) in venue.fixed_seats() {
            let slot = slots.of(seat, venue.class_of(person).subject);
            if !state.is_free(slot) {
                return None;
            }
            state.make(Choice::Seat(person, slot));
        }
        state.shut_unwanted();
        Some(state)
    }

    /// A slot that nobody may take would only crowd others out of the safe ones.
    fn shut_unwanted(&mut self) {
        let venue = self.venue;
        let mut is_wanted: IndexVec<KindId, bool> = index_vec![false; venue.kinds.len()];
        for &kind in venue.allowed.iter().flatten() {
            is_wanted[kind] = true;
        }
        for slot in venue.slots.all() {
            if !self.taken[slot] && !is_wanted[venue.kinds_of[slot].vacated] {
                self.shut[slot] += 1;
            }
        }
    }

    /// Whether the slot may still be among the safe ones.
    pub(super) fn is_open(&self, slot: SlotId) -> bool {
        self.shut[slot] == 0
    }

    /// Whether someone may still be put in the slot.
    pub(super) fn is_free(&self, slot: SlotId) -> bool {
        self.is_open(slot) && !self.taken[slot]
    }

    /// Whether the slot must be among the safe ones.
    pub(super) fn is_used(&self, slot: SlotId) -> bool {
        self.used[slot] > 0
    }

    /// The student who had this seat before and has not been put elsewhere.
    pub(super) fn holder(&self, seat: SeatId) -> Option<PersonId> {
        self.venue.holder[seat].filter(|&person| self.seat_of[person].is_none())
    }

    pub(super) fn kind(&self, slot: SlotId) -> KindId {
        let kinds = self.venue.kinds_of[slot];
        // Most slots have one kind, and the first test spares them the look-up.
        let is_held = kinds.held != kinds.vacated && self.holder(self.venue.slots.seat(slot)).is_some();
        if is_held { kinds.held } else { kinds.vacated }
    }

    /// Whether a student could still keep their earlier seat by this slot.
    pub(super) fn is_held(&self, slot: SlotId) -> bool {
        self.venue.kinds[self.kind(slot)].holder.is_some()
    }

    /// The slots that cannot be used together with this one: the seats that clash, for the same subject, and the same
    /// seat for the other subjects.
    pub(super) fn rivals(&self, slot: SlotId) -> impl Iterator<Item = SlotId> + use<'a> {
        let slots = self.venue.slots;
        let seat = slots.seat(slot);
        let subject = slots.subject(slot);
        let (room, node) = self.venue.seats.local(seat);
        let first = self.venue.seats.in_room(room).start;
        let clashing = self.graphs[room].near(node).iter().map(move |other| slots.of(first + other.index(), subject));
        let same_seat = each(slots.of_seats(seat..seat + 1)).filter(move |&other| other != slot);
        clashing.chain(same_seat)
    }

    pub(super) fn make(&mut self, choice: Choice) {
        match choice {
            Choice::Use(slot) => {
                self.used[slot] += 1;
                for rival in self.rivals(slot) {
                    self.shut[rival] += 1;
                }
            }
            Choice::Avoid(slot) => self.shut[slot] += 1,
            Choice::Seat(person, slot) => {
                self.make(Choice::Use(slot));
                self.taken[slot] = true;
                self.seat_of[person] = Some(self.venue.slots.seat(slot));
            }
            Choice::Ban(person, slot) => self.bans.push(Ban { person, slot }),
        }
    }

    /// Takes back the latest choice that was made.
    pub(super) fn undo(&mut self, choice: Choice) {
        match choice {
            Choice::Use(slot) => {
                self.used[slot] -= 1;
                for rival in self.rivals(slot) {
                    self.shut[rival] -= 1;
                }
            }
            Choice::Avoid(slot) => self.shut[slot] -= 1,
            Choice::Seat(person, slot) => {
                self.undo(Choice::Use(slot));
                self.taken[slot] = false;
                self.seat_of[person] = None;
            }
            Choice::Ban(..) => {
                self.bans.pop();
            }
        }
    }
}
