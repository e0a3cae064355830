//! The decisions on the search's current branch, and how to take them back.

use super::venue::Venue;
use crate::seats::capacity::graph::Graph;

/// A decision. Each has an opposite, and the search tries both.
#[derive(Debug, Clone, Copy)]
pub(in crate::seats) enum Choice {
    /// The slot is among the safe ones, which shuts out all that clash with it.
    Use(usize),
    Avoid(usize),
    /// The person sits in the slot.
    Seat(usize, usize),
    /// Neither the person nor anyone just like them does.
    Ban(usize, usize),
}

pub(in crate::seats) struct State<'a> {
    pub venue: &'a Venue<'a>,
    pub graphs: &'a [Graph],
    /// For each slot, how many decisions shut it out and how many use it.
    shut: Vec<u32>,
    used: Vec<u32>,
    pub taken: Vec<bool>,
    pub seat_of: Vec<Option<usize>>,
    pub bans: Vec<(usize, usize)>,
}

impl Choice {
    pub(in crate::seats) fn opposite(self) -> Option<Self> {
        match self {
            Self::Use(slot) => Some(Self::Avoid(slot)),
            Self::Seat(person, slot) => Some(Self::Ban(person, slot)),
            Self::Avoid(_) | Self::Ban(..) => None,
        }
    }

    pub(in crate::seats) fn slot(self) -> usize {
        let (Self::Use(slot) | Self::Avoid(slot) | Self::Seat(_, slot) | Self::Ban(_, slot)) = self;
        slot
    }
}

impl<'a> State<'a> {
    /// Seats the students with fixed seats; `None` if those clash.
    pub(in crate::seats) fn new(venue: &'a Venue<'a>, graphs: &'a [Graph]) -> Option<Self> {
        let slots = venue.slots().len();
        let shut = venue.slots().map(|slot| u32::from(!venue.usable[venue.split(slot).0])).collect();
        let seat_of = vec![None; venue.people.len()];
        let mut state =
            Self { venue, graphs, shut, used: vec![0; slots], taken: vec![false; slots], seat_of, bans: Vec::new() };
        for (person, seat) in venue.people.iter().enumerate().filter_map(|(at, person)| Some((at, person.fixed?))) {
            let slot = venue.slot(seat, venue.class_of(person).subject);
            state.is_free(slot).then(|| state.apply(Choice::Seat(person, slot), true))?;
        }
        let mut wanted = vec![false; venue.kinds.len()];
        venue.allowed.iter().flatten().for_each(|&kind| wanted[kind] = true);
        for slot in venue.slots().filter(|&slot| !state.taken[slot] && !wanted[venue.kind_of[slot][0] as usize]) {
            state.shut[slot] += 1;
        }
        Some(state)
    }

    /// Whether the slot may still be among the safe ones.
    pub(in crate::seats) fn is_open(&self, slot: usize) -> bool {
        self.shut[slot] == 0
    }

    pub(in crate::seats) fn is_free(&self, slot: usize) -> bool {
        self.is_open(slot) && !self.taken[slot]
    }

    pub(in crate::seats) fn is_used(&self, slot: usize) -> bool {
        self.used[slot] > 0
    }

    /// The student who had this seat before and has not been put elsewhere.
    pub(in crate::seats) fn holder(&self, seat: usize) -> Option<usize> {
        self.venue.holder[seat].filter(|&person| self.seat_of[person].is_none())
    }

    pub(in crate::seats) fn kind(&self, slot: usize) -> usize {
        let [plain, held] = self.venue.kind_of[slot];
        (if plain != held && self.holder(self.venue.split(slot).0).is_some() { held } else { plain }) as usize
    }

    pub(in crate::seats) fn is_held(&self, slot: usize) -> bool {
        self.venue.kinds[self.kind(slot)].holder.is_some()
    }

    /// The slots that cannot be used together with this one.
    pub(in crate::seats) fn rivals(&self, slot: usize) -> impl Iterator<Item = usize> + use<'a> {
        let (venue, (seat, subject)) = (self.venue, self.venue.split(slot));
        let (room, at) = venue.local(seat);
        let near =
            self.graphs[room].near(at as u32).iter().map(move |&other| venue.slot(seat - at + other as usize, subject));
        near.chain((venue.slot(seat, 0)..venue.slot(seat + 1, 0)).filter(move |&other| other != slot))
    }

    /// Makes the decision, or takes it back.
    pub(in crate::seats) fn apply(&mut self, choice: Choice, make: bool) {
        let count = |count: &mut u32| *count = if make { *count + 1 } else { *count - 1 };
        match choice {
            Choice::Use(slot) => {
                count(&mut self.used[slot]);
                self.rivals(slot).for_each(|rival| count(&mut self.shut[rival]));
            }
            Choice::Avoid(slot) => count(&mut self.shut[slot]),
            Choice::Seat(person, slot) => {
                self.apply(Choice::Use(slot), make);
                self.taken[slot] = make;
                self.seat_of[person] = make.then(|| self.venue.split(slot).0);
            }
            Choice::Ban(person, slot) if make => self.bans.push((person, slot)),
            Choice::Ban(..) => drop(self.bans.pop()),
        }
    }
}
