//! Decides a few seats in every way that can lead to the earliest of the largest seatings.
//!
//! A free seat may be left empty only if two later seats that it clashes with are taken. Until that is settled the
//! seat is *owed*, and a state goes as soon as no two such seats are left for it.

use super::mask::Mask;
use super::state::State;
use rustc_hash::FxHashMap;

/// A seat is worth this, less its place in the order.
const SEAT: u64 = 1 << 40;

/// The states at the end of a stride: the best for each set of seats ruled out.
#[derive(Default)]
pub(super) struct Reached<const W: usize> {
    pub states: Vec<State<W>>,
    places: FxHashMap<Mask<W>, u32>,
}

impl<const W: usize> Reached<W> {
    #[inline]
    fn offer(&mut self, state: State<W>) {
        let place = *self.places.entry(state.blocked).or_insert(self.states.len() as u32);
        match self.states.get_mut(place as usize) {
            Some(known) if known.worth >= state.worth => {}
            Some(known) => *known = state,
            None => self.states.push(state),
        }
    }

    /// Keeps the memory for the next stride.
    pub(super) fn clear(&mut self) {
        self.states.clear();
        self.places.clear();
    }
}

pub(super) struct Stride<'a, const W: usize> {
    /// The place of its first seat in the order.
    pub first: usize,
    /// What each seat of the stride rules out, counted from the stride's first seat.
    pub seats: &'a [Mask<W>],
    /// What each seat of the room rules out, counted from that seat.
    pub rules_out: &'a [Mask<W>],
    pub reached: &'a mut Reached<W>,
    /// The steps taken so far.
    pub work: u64,
}

impl<const W: usize> Stride<'_, W> {
    /// Tries every way to decide the stride's open seats. `skipped` has those left empty so far.
    pub(super) fn decide(&mut self, mut state: State<W>, mut skipped: u64) {
        loop {
            self.work += 1;
            let decided = state.blocked.0[0] | u64::from(state.step.taken);
            let at = decided.trailing_ones() as usize;
            let Some(&rules_out) = self.seats.get(at) else {
                self.finish(state, skipped);
                return;
            };

            let mut taking = state;
            taking.blocked = state.blocked.with(rules_out);
            taking.worth += SEAT - (self.first + at) as u64;
            taking.step.taken |= 1 << at;
            self.decide(taking, skipped);

            // The other way is to leave the seat empty, if two could take its place.
            let open = rules_out.without(state.blocked).counted_from(at);
            if self.two_among(self.first + at, open).is_none() {
                return;
            }
            state.blocked.0[0] |= 1 << at;
            skipped |= 1 << at;
        }
    }

    /// Finds two seats that don't clash among `open`, which counts from `seat`, and gives the later one.
    #[inline]
    fn two_among(&self, seat: usize, open: Mask<W>) -> Option<usize> {
        open.bits().find_map(|first| {
            let others = open.flip(first).counted_from(first).without(self.rules_out[seat + first]);
            others.bits().next().map(|second| seat + first + second)
        })
    }

    /// Moves the state's windows on to the next stride, and keeps it if each owed seat can still have its two.
    #[inline]
    fn finish(&mut self, mut state: State<W>, skipped: u64) {
        let length = self.seats.len();
        let end = self.first + length;
        state.empty = state.empty.slide(state.blocked, length);
        state.owed = state.owed.slide(Mask::starting_with(skipped), length);
        state.blocked = state.blocked.counted_from(length);
        for bit in state.owed.bits() {
            let seat = end + bit - Mask::<W>::WIDTH;
            let taken_or_open = self.rules_out[seat].without(state.empty.slide(state.blocked, bit));
            match self.two_among(seat, taken_or_open) {
                None => return,
                // Both are decided and not empty, so the seat has its two.
                Some(second) if second < end => state.owed = state.owed.flip(bit),
                Some(_) => {}
            }
        }
        self.reached.offer(state);
    }
}
