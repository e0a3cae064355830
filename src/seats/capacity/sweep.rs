//! The most seats without a clash under any rule, exactly, for rooms that are narrow in some direction.
//!
//! Seats are put in order along the room. All that matters about the seats already decided is which later seats they
//! rule out, as in the row masks of problem 1014. Of equally large seatings the sweep seeks the one whose seats come
//! earliest, and that lets two rules drop nearly every state:
//!
//! - A free seat is left empty only if two later seats that it clashes with are taken. With none it could be added,
//!   and with one that student could move up.
//! - A state goes if another is worth as much and rules out no seat that it leaves free.

use super::graph::Graph;
use crate::base::Limits;
use crate::base::vectorized;
use fearless_simd::{Level, prelude::*, u64x8};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// The longest that a seat and one it clashes with may lie apart in the order, in 64-bit words.
const WIDEST: usize = 8;
/// The seats decided between two prunings.
const STRIDE: usize = 10;
/// For the states of one stride, and again for the trail that leads back to the seats.
const MOST_BYTES: usize = 48 << 20;
/// A seat is worth this, less its place in the order.
const SEAT: u64 = 1 << 40;

/// One bit for each seat of a window.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Mask<const W: usize>([u64; W]);

impl<const W: usize> Mask<W> {
    const EMPTY: Self = Self([0; W]);

    fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }

    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }

    fn flip(mut self, bit: usize) -> Self {
        self.0[bit / 64] ^= 1 << (bit % 64);
        self
    }

    /// The window that starts `start` seats into this one and runs on into `next`.
    fn slide(self, next: Self, start: usize) -> Self {
        let words = [self.0, next.0];
        let word = |at: usize| u128::from(words.as_flattened()[start / 64 % W + at]);
        Self(std::array::from_fn(|at| ((word(at + 1) << 64 | word(at)) >> (start % 64)) as u64))
    }

    fn bits(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let at = self.0.iter().position(|&word| word != 0)?;
            let bit = 64 * at + self.0[at].trailing_zeros() as usize;
            self.0[at] &= self.0[at] - 1;
            Some(bit)
        })
    }
}

#[derive(Clone, Copy)]
struct State<const W: usize> {
    /// The seats ruled out, from the stride's first seat on.
    blocked: Mask<W>,
    /// The empty seats of the window before that, and those of them that still lack their two.
    empty: Mask<W>,
    owed: Mask<W>,
    worth: u64,
    step: Step,
}

/// The state that a stride began in, and the seats that it took.
#[derive(Clone, Copy, Default)]
struct Step {
    from: u32,
    taken: u32,
}

/// An order to sweep a graph in.
pub(in crate::seats) struct Order {
    seats: Vec<u32>,
    words: usize,
    /// A rough count of the states, as a power of two.
    pub breadth: f64,
}

impl Order {
    /// The cheapest of a few directions, or `None` if the graph is too wide in all.
    pub(in crate::seats) fn best(graph: &Graph) -> Option<Self> {
        let directions = [[1.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, -1.0]];
        let orders = directions.map(|direction| graph.along(direction)).into_iter().chain([graph.seats().collect()]);
        orders.filter_map(|seats| Self::measure(graph, seats)).min_by(|a, b| a.breadth.total_cmp(&b.breadth))
    }

    fn measure(graph: &Graph, seats: Vec<u32>) -> Option<Self> {
        let mut place = vec![0; seats.len()];
        seats.iter().enumerate().for_each(|(at, &seat)| place[seat as usize] = at);
        let (mut widest, mut change) = (0, vec![0.0; seats.len()]);
        for (at, &seat) in seats.iter().enumerate() {
            let near = graph.near(seat);
            let last = near.iter().map(|&other| place[other as usize]).fold(at, usize::max);
            widest = widest.max(last - at);
            // A seat with many clashes is rarely taken, so it adds less than a bit while it is on the frontier.
            let bits = (near.len() as f64 + 2.0).log2() / (near.len() as f64 + 1.0) * 1.3;
            change[at] += bits;
            change[last] -= bits;
        }
        let frontiers = change.iter().scan(0.0, |bits, change| Some(*bits + change).inspect(|sum| *bits = *sum));
        let states: f64 = frontiers.map(f64::exp2).sum();
        let words = (widest + STRIDE).div_ceil(64);
        (words <= WIDEST).then(|| Self { seats, words, breadth: states.log2() })
    }

    /// A largest set of seats, unless that takes more than `work` steps. `work` is left with what was not used.
    pub(in crate::seats) fn sweep(&self, graph: &Graph, work: &mut u64, limits: &Limits) -> Option<Vec<u32>> {
        let graph = graph.only(&self.seats);
        let taken = match self.words {
            1 => sweep::<1>(&graph, work, limits),
            2 => sweep::<2>(&graph, work, limits),
            3 | 4 => sweep::<4>(&graph, work, limits),
            _ => sweep::<WIDEST>(&graph, work, limits),
        };
        Some(taken?.into_iter().map(|at| self.seats[at as usize]).collect())
    }
}

fn sweep<const W: usize>(graph: &Graph, work: &mut u64, limits: &Limits) -> Option<Vec<u32>> {
    let later = |seat: u32, origin: u32| {
        let later = graph.near(seat).iter().filter(|&&other| other > seat);
        later.fold(Mask::<W>::EMPTY, |mask, other| mask.flip((other - origin) as usize))
    };
    let rules_out: Vec<Mask<W>> = graph.seats().map(|seat| later(seat, seat)).collect();
    let nothing = Mask::EMPTY;
    let mut states = vec![State { blocked: nothing, empty: nothing, owed: nothing, worth: 0, step: Step::default() }];
    let (mut trail, mut trail_length) = (Vec::new(), 0);
    let (mut places, mut next, level) = (FxHashMap::default(), Vec::new(), Level::new());

    for first in graph.seats().step_by(STRIDE) {
        let seats: Vec<Mask<W>> =
            graph.seats().skip(first as usize).take(STRIDE).map(|seat| later(seat, first)).collect();
        let mut stride = Stride {
            first: first as usize,
            seats: &seats,
            rules_out: &rules_out,
            places: &mut places,
            next: &mut next,
            work: 0,
        };
        for (from, state) in (0..).zip(&states) {
            stride.decide(State { step: Step { from, taken: 0 }, ..*state }, 0);
            let full = size_of_val(&stride.next[..]).max(trail_length * size_of::<Step>() / 2) > MOST_BYTES;
            if full || stride.work > *work || from % 4096 == 4095 && limits.is_over() {
                *work = work.saturating_sub(stride.work);
                return None;
            }
        }
        *work -= stride.work;
        next.sort_unstable_by_key(|state| (Reverse(state.worth), state.blocked.0));
        states = vectorized!(level, simd => undominated(simd, &next, limits))?;
        trail_length += states.len();
        trail.push(states.iter().map(|state| state.step).collect::<Vec<_>>());
        places.clear();
        next.clear();
    }

    let (mut at, mut taken) = (0, Vec::new());
    for (stride, steps) in trail.iter().enumerate().rev() {
        let step = steps[at];
        taken.extend((0..STRIDE).filter(|bit| step.taken >> bit & 1 == 1).map(|bit| (stride * STRIDE + bit) as u32));
        at = step.from as usize;
    }
    Some(taken)
}

struct Stride<'a, const W: usize> {
    first: usize,
    /// What each seat of the stride rules out, counted from the stride's first seat.
    seats: &'a [Mask<W>],
    /// What each seat of the room rules out, counted from that seat.
    rules_out: &'a [Mask<W>],
    places: &'a mut FxHashMap<Mask<W>, u32>,
    next: &'a mut Vec<State<W>>,
    work: u64,
}

impl<const W: usize> Stride<'_, W> {
    /// Tries every way to decide the stride's open seats. `skipped` has those left empty so far.
    fn decide(&mut self, mut state: State<W>, mut skipped: u64) {
        loop {
            self.work += 1;
            let at = (state.blocked.0[0] | u64::from(state.step.taken)).trailing_ones() as usize;
            let Some(&rules_out) = self.seats.get(at) else { return self.keep(state, skipped) };
            let mut taken = state;
            taken.blocked = state.blocked.with(rules_out);
            taken.worth += SEAT - (self.first + at) as u64;
            taken.step.taken |= 1 << at;
            self.decide(taken, skipped);
            if self.two_among(self.first + at, rules_out.without(state.blocked).slide(Mask::EMPTY, at)).is_none() {
                return;
            }
            state.blocked.0[0] |= 1 << at;
            skipped |= 1 << at;
        }
    }

    /// Finds two seats that don't clash among `open`, which counts from `seat`, and gives the later one.
    fn two_among(&self, seat: usize, open: Mask<W>) -> Option<usize> {
        open.bits().find_map(|first| {
            let others = open.flip(first).slide(Mask::EMPTY, first).without(self.rules_out[seat + first]);
            others.bits().next().map(|second| seat + first + second)
        })
    }

    fn keep(&mut self, mut state: State<W>, skipped: u64) {
        let (length, mut newly) = (self.seats.len(), Mask::EMPTY);
        newly.0[0] = skipped;
        state.empty = state.empty.slide(state.blocked, length);
        state.owed = state.owed.slide(newly, length);
        state.blocked = state.blocked.slide(Mask::EMPTY, length);
        for bit in state.owed.bits() {
            let seat = self.first + length + bit - 64 * W;
            match self.two_among(seat, self.rules_out[seat].without(state.empty.slide(state.blocked, bit))) {
                None => return,
                Some(second) if second < self.first + length => state.owed = state.owed.flip(bit),
                Some(_) => {}
            }
        }
        let place = *self.places.entry(state.blocked).or_insert(self.next.len() as u32) as usize;
        match self.next.get_mut(place) {
            Some(known) if known.worth >= state.worth => {}
            Some(known) => *known = state,
            None => self.next.push(state),
        }
    }
}

/// Of `states`, best first, those that no earlier one dominates; `None` when time is up.
///
/// The kept states are stored sideways, 512 to a page: for each seat, one bit for each state that leaves it free. A
/// state is dominated if the rows of its own free seats have a bit in common.
#[inline(always)]
fn undominated<S: Simd, const W: usize>(simd: S, states: &[State<W>], limits: &Limits) -> Option<Vec<State<W>>> {
    const PAGE: usize = 512;
    let contested = states.iter().fold(Mask::EMPTY, |all, state| all.with(state.blocked));
    // The last row marks the places in use.
    let in_use = contested.bits().last().map_or(0, |last| last + 1);
    let (mut pages, mut kept, mut rows) = (Vec::<[u64; 8]>::new(), Vec::new(), Vec::new());
    for (seen, state) in states.iter().enumerate() {
        if seen % 4096 == 0 && limits.is_over() {
            return None;
        }
        rows.clear();
        rows.extend(contested.without(state.blocked).bits());
        rows.resize((rows.len() + 1).next_multiple_of(8), in_use);
        let mut dominated = false;
        // A state that is dominated at all is most often so by one of nearly the same worth.
        for page in pages.chunks_exact(in_use + 1).rev() {
            let mut common = u64x8::splat(simd, u64::MAX);
            for rows in rows.as_chunks::<8>().0 {
                for &row in rows {
                    common &= u64x8::load_array_ref(simd, &page[row]);
                }
                dominated = common.simd_ne(0).any_true();
                if !dominated {
                    break;
                }
            }
            if dominated {
                break;
            }
        }
        if !dominated {
            let (page, place) = (kept.len() / PAGE * (in_use + 1), kept.len() % PAGE);
            pages.resize(page + in_use + 1, [0; 8]);
            rows.iter().for_each(|&row| pages[page + row][place / 64] |= 1 << (place % 64));
            kept.push(*state);
        }
    }
    Some(kept)
}
