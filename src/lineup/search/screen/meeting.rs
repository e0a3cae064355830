//! Meets one head with eight tails, and bounds the runs of the eight cycles ever more closely.
//!
//! At *depth* 0, each inning has been followed through the half that it starts in and through the other. Each further
//! depth follows it through one more half.

use super::kernels::{ByOuts, by_outs, finish, finish_by_outs, outlast, outlast_by_outs};
use super::kernels::{runs_by_lead_off, runs_by_state, runs_within, store};
use super::rows::{Cell, ENDS, Half, Lane, Lanes, RUNS};
use crate::base::{Extremes, is_cramped, vectorized};
use crate::lineup::model::{MOST_BATTERS, Position, STATES, Set};
use fearless_simd::{Level, f32x8, prelude::*};

/// Tables by lead-off are long enough for whole blocks of rows.
const ROWS: usize = 24;
/// An odd width keeps the rows from sharing cache sets.
const WIDTH: usize = 29;
/// A cycle that is still in after this many depths is scored exactly.
const DEPTHS: usize = 16;
/// A bound is too loose to try while this share of innings runs on.
const TOO_MANY_UNFOLLOWED: f32 = 0.05;
/// Below this share, it is final.
const FEW_ENOUGH_UNFOLLOWED: f32 = 2e-5;

pub(crate) struct Meeting<'a> {
    pub head: Half<'a, f32>,
    pub tails: Half<'a, Lanes>,
    pub innings: usize,
    /// Whether the outs alone decide when an inning ends, as under `station`.
    pub by_outs: bool,
}

/// What a cycle must do to survive.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// The positions that may lead off.
    pub lead_offs: Set<Position>,
    /// From [`lowered`].
    pub threshold: f32,
}

impl Meeting<'_> {
    #[inline(always)]
    fn size(&self) -> usize {
        self.head.batters() + self.tails.batters()
    }

    /// Whether the half that an inning from `lead_off` is followed through at `depth` is the tail.
    #[inline(always)]
    fn enters_tail(&self, lead_off: usize, depth: usize) -> bool {
        (lead_off < self.head.batters()) == depth.is_multiple_of(2)
    }
}

/// The threshold to screen with, so that rounding cannot lose an order worth `runs`.
///
/// Every term is positive, so each plate appearance and each product adds at most about 32 roundings of relative
/// error. A game has on average no more than `6 * innings + runs` plate appearances, since each ends in an out, a run
/// or a runner left on. The same error may come again through the innings that are not followed.
#[inline]
pub(crate) fn lowered(runs: f64, innings: usize) -> f32 {
    let error_a_step = 32.0 * f64::from(f32::EPSILON);
    let steps = 10.0 * innings as f64 + runs;
    (runs * (1.0 - error_a_step * steps)) as f32
}

/// Tables to work in, kept from one meeting to the next.
#[derive(Default)]
pub(crate) struct Tables {
    /// By lead-off, the states of the innings that are still being followed.
    states: [[Lanes; STATES]; MOST_BATTERS],
    /// The same by their outs, where those alone decide when an inning ends.
    outs: [ByOuts; MOST_BATTERS],
    /// The meeting's ceilings, lowered by a lap each time that the innings are followed further.
    from_head: [Lanes; STATES],
    from_tail: [Lanes; STATES],
    /// By lead-off, the chance of each next lead-off.
    next: [[Lanes; WIDTH]; ROWS],
    /// By lead-off, the chance of an inning that is not followed to its end.
    unfollowed: [Lanes; ROWS],
    /// By lead-off, no fewer runs than one inning brings.
    inning: [Lanes; ROWS],
    /// The same for the last few innings, and for one inning more. The two change roles with each inning.
    later: [[Lanes; ROWS]; 2],
}

/// The tables of the capped innings that come before the open ones, and how many those are.
pub(super) type Earlier<'a> = Option<(&'a mut Tables, usize)>;

impl Tables {
    /// Those of `lanes` whose cycle may reach the `goal`, in the meeting's open innings and any `earlier` ones.
    pub(super) fn survivors(
        &mut self,
        level: Level,
        meeting: &Meeting<'_>,
        earlier: Earlier<'_>,
        goal: Goal,
        lanes: Set<Lane>,
    ) -> Set<Lane> {
        vectorized!(level, simd => self.sift(simd, meeting, earlier, goal, lanes))
    }

    /// A run cap keeps innings short, so each is followed to its end.
    pub(super) fn play_out(&mut self, level: Level, meeting: &Meeting<'_>) {
        vectorized!(level, simd => self.follow_under_cap(simd, meeting));
    }

    /// The lanes that may then reach the `goal`, if all innings are under the cap.
    pub(super) fn reach_under_cap(&mut self, level: Level, meeting: &Meeting<'_>, goal: Goal) -> Set<Lane> {
        vectorized!(level, simd => self.reach(simd, meeting, &mut None, goal))
    }

    #[inline(always)]
    fn follow_under_cap<S: Simd>(&mut self, simd: S, meeting: &Meeting<'_>) {
        let Meeting { head, tails, .. } = *meeting;
        let split = head.batters();
        let size = meeting.size();
        open(simd, head, &mut self.next, 0, size);
        open(simd, tails, &mut self.next[split..], split, size);
        for (lead_off, (next, runs)) in self.next[..size].iter_mut().zip(&mut self.inning).enumerate() {
            runs.set(match lead_off.checked_sub(split) {
                None => play_out(simd, lead_off, (head, 0), (tails, split), next),
                Some(place) => play_out(simd, place, (tails, split), (head, 0), next),
            });
        }
        self.share_unfollowed(simd, size);
    }

    #[inline(always)]
    fn sift<S: Simd>(
        &mut self,
        simd: S,
        meeting: &Meeting<'_>,
        mut earlier: Earlier<'_>,
        goal: Goal,
        mut lanes: Set<Lane>,
    ) -> Set<Lane> {
        let split = meeting.head.batters();
        let size = meeting.size();
        open(simd, meeting.head, &mut self.next, 0, size);
        open(simd, meeting.tails, &mut self.next[split..], split, size);
        self.follow(simd, meeting, 0);
        for depth in 0..DEPTHS {
            if depth > 0 {
                self.lower_ceilings(simd, meeting, depth);
            }
            let unfollowed = self.share_unfollowed(simd, size);
            if unfollowed < TOO_MANY_UNFOLLOWED || depth + 1 == DEPTHS {
                self.bound_innings(simd, meeting, depth);
                lanes &= self.reach(simd, meeting, &mut earlier, goal);
                if lanes.is_empty() || unfollowed < FEW_ENOUGH_UNFOLLOWED {
                    break;
                }
            }
            self.follow(simd, meeting, depth + 1);
        }
        lanes
    }

    /// Follows each lead-off's innings through the half of `depth`, and adds those that end there to `next`.
    #[inline(always)]
    fn follow<S: Simd>(&mut self, simd: S, meeting: &Meeting<'_>, depth: usize) {
        if meeting.by_outs {
            self.follow_by_outs(simd, meeting, depth);
        } else {
            self.follow_by_states(simd, meeting, depth);
        }
    }

    /// Few meetings go past depth 0, so an inning's states after a half are worked out only at the next depth.
    #[inline(always)]
    fn follow_by_states<S: Simd>(&mut self, simd: S, meeting: &Meeting<'_>, depth: usize) {
        let Meeting { head, tails, .. } = *meeting;
        let split = head.batters();
        for (lead_off, next) in self.next[..meeting.size()].iter_mut().enumerate() {
            let states = &mut self.states[lead_off];
            if meeting.enters_tail(lead_off, depth) {
                match depth {
                    0 => {
                        finish(simd, head.led_off_by(lead_off), tails.rows, tails.batters(), &mut next[split..]);
                        continue;
                    }
                    1 => *states = outlast(simd, tails.led_off_by(lead_off - split), head.rows),
                    _ => *states = outlast(simd, states, head.rows),
                }
                finish(simd, states, tails.rows, tails.batters(), &mut next[split..]);
            } else {
                match depth {
                    0 => {
                        finish(simd, tails.led_off_by(lead_off - split), head.rows, split, next);
                        continue;
                    }
                    1 => *states = outlast(simd, head.led_off_by(lead_off), tails.rows),
                    _ => *states = outlast(simd, states, tails.rows),
                }
                finish(simd, states, head.rows, split, next);
            }
        }
    }

    #[inline(always)]
    fn follow_by_outs<S: Simd>(&mut self, simd: S, meeting: &Meeting<'_>, depth: usize) {
        let Meeting { head, tails, .. } = *meeting;
        let split = head.batters();
        // Each half's first row starts with no outs. Depth 0 has no use for them.
        let added_by_head = if depth > 0 { by_outs(simd, &head.rows[0]) } else { ByOuts::default() };
        let added_by_tail = if depth > 0 { by_outs(simd, &tails.rows[0]) } else { ByOuts::default() };
        for (lead_off, next) in self.next[..meeting.size()].iter_mut().enumerate() {
            let outs = &mut self.outs[lead_off];
            if meeting.enters_tail(lead_off, depth) {
                if depth == 0 {
                    *outs = by_outs(simd, head.led_off_by(lead_off));
                } else {
                    outlast_by_outs(simd, outs, &added_by_head);
                }
                finish_by_outs(simd, outs, tails.rows, &mut next[split..]);
            } else {
                if depth == 0 {
                    *outs = by_outs(simd, tails.led_off_by(lead_off - split));
                } else {
                    outlast_by_outs(simd, outs, &added_by_tail);
                }
                finish_by_outs(simd, outs, head.rows, next);
            }
        }
    }

    /// Takes the ceilings once more round the lap, through these very halves.
    #[inline(always)]
    fn lower_ceilings<S: Simd>(&mut self, simd: S, meeting: &Meeting<'_>, depth: usize) {
        if depth == 1 {
            self.from_tail = runs_by_state(simd, meeting.tails.rows, meeting.head.ceiling);
        } else {
            self.from_tail = runs_by_state(simd, meeting.tails.rows, &self.from_head);
        }
        self.from_head = runs_by_state(simd, meeting.head.rows, &self.from_tail);
    }

    /// Sets `unfollowed`, and gives its mean over the lead-offs in the lane where that is greatest.
    #[inline(always)]
    fn share_unfollowed<S: Simd>(&mut self, simd: S, size: usize) -> f32 {
        let mut all = f32x8::splat(simd, 0.0);
        for (unfollowed, next) in self.unfollowed.iter_mut().zip(&mut self.next[..size]) {
            // The batter after the tail is the head's first.
            let round_again = std::mem::take(&mut next[size]).load(simd);
            let first = next[0].load(simd) + round_again;
            next[0].set(first);

            // Two sums, so that neither waits for the other.
            let mut less_even = f32x8::splat(simd, 1.0);
            let mut less_odd = f32x8::splat(simd, 0.0);
            for [even, odd] in next[..=size].as_chunks::<2>().0 {
                less_even -= even.load(simd);
                less_odd -= odd.load(simd);
            }
            unfollowed.set((less_even + less_odd).larger(f32x8::splat(simd, 0.0)));
            all += unfollowed.load(simd);
        }
        all.reduce_max() / size as f32
    }

    /// Sets `inning`. The head goes first, since each half writes past its own lead-offs.
    #[inline(always)]
    fn bound_innings<S: Simd>(&mut self, simd: S, meeting: &Meeting<'_>, depth: usize) {
        let Meeting { head, tails, .. } = *meeting;
        let from_tail = if depth == 0 { tails.ceiling } else { &self.from_tail };
        runs_by_lead_off(simd, head.rows, from_tail, &mut self.inning);
        if depth == 0 {
            runs_by_lead_off(simd, tails.rows, head.ceiling, &mut self.inning[head.batters()..]);
        } else {
            runs_by_lead_off(simd, tails.rows, &self.from_head, &mut self.inning[head.batters()..]);
        }
    }

    /// The lanes whose bound on a whole game reaches the `goal`.
    #[inline(always)]
    fn reach<S: Simd>(&mut self, simd: S, meeting: &Meeting<'_>, earlier: &mut Earlier<'_>, goal: Goal) -> Set<Lane> {
        let size = meeting.size();
        self.later[0][..size].copy_from_slice(&self.inning[..size]);
        let mut runs = self.add_innings(simd, meeting.innings - 1, size);
        if let Some((tables, innings)) = earlier {
            tables.later[0] = *runs;
            runs = tables.add_innings(simd, *innings, size);
        }
        let mut most = f32x8::splat(simd, 0.0);
        for lead_off in goal.lead_offs.iter() {
            most = most.larger(runs[lead_off.index()].load(simd));
        }
        Set::from_bits(most.simd_ge(goal.threshold).to_bitmask() as u32)
    }

    /// Puts so many `innings` before those in the first of `later`, and gives the runs by lead-off.
    #[inline(always)]
    fn add_innings<S: Simd>(&mut self, simd: S, innings: usize, size: usize) -> &[Lanes; ROWS] {
        // A block's sums stay in registers. These widths cover each size in the fewest blocks, with few rows wasted.
        match size {
            10 | 13 | 14 | 19.. if is_cramped::<S>() => self.chain_innings::<S, 5>(simd, innings, size),
            _ if is_cramped::<S>() => self.chain_innings::<S, 3>(simd, innings, size),
            10..=12 | 19.. => self.chain_innings::<S, 12>(simd, innings, size),
            13 => self.chain_innings::<S, 13>(simd, innings, size),
            _ => self.chain_innings::<S, 9>(simd, innings, size),
        }
        &self.later[innings % 2]
    }

    /// [`Self::add_innings`] from the last inning back, `BLOCK` lead-offs at a time.
    #[inline(always)]
    fn chain_innings<S: Simd, const BLOCK: usize>(&mut self, simd: S, innings: usize, size: usize) {
        // This changes nothing, but lets the compiler drop the bounds checks.
        let size = size.min(MOST_BATTERS);
        let zero = f32x8::splat(simd, 0.0);
        let [mut later, mut with_one_more] = self.later.each_mut();
        for _ in 0..innings {
            let mut best = zero;
            // With registers to spare, the best is found for nothing beside the sums.
            if is_cramped::<S>() {
                for later in &later[..size] {
                    best = best.larger(later.load(simd));
                }
            }
            for (first, rows) in (0..size).step_by(BLOCK).zip(self.next.as_chunks::<BLOCK>().0) {
                let inning = &self.inning[first..][..BLOCK];
                let unfollowed = &self.unfollowed[first..][..BLOCK];
                let mut sums = [zero; BLOCK];
                for at in 0..BLOCK {
                    sums[at] = inning[at].load(simd);
                }
                for column in 0..size {
                    let later = later[column].load(simd);
                    if !is_cramped::<S>() {
                        best = best.larger(later);
                    }
                    for at in 0..BLOCK {
                        sums[at] = rows[at][column].load(simd).mul_add(later, sums[at]);
                    }
                }
                // After an inning that was not followed, the best lead-off is taken to be up.
                for at in 0..BLOCK {
                    sums[at] = unfollowed[at].load(simd).mul_add(best, sums[at]);
                }
                store(sums, &mut with_one_more[first..]);
            }
            std::mem::swap(&mut later, &mut with_one_more);
        }
    }
}

/// Starts each lead-off's row of `next` with the innings that end in its own half, which starts at position `first`.
#[inline(always)]
fn open<S: Simd>(simd: S, half: Half<'_, impl Cell>, next: &mut [[Lanes; WIDTH]], first: usize, size: usize) {
    let batters = half.batters();
    for (row, next) in half.rows[half.layers * STATES..].iter().zip(next) {
        for next in &mut next[..=size] {
            *next = Lanes::default();
        }
        for (next, cell) in next[first..=first + batters].iter_mut().zip(&row[ENDS..]) {
            next.set(cell.load(simd));
        }
    }
}

/// Follows an inning under a cap from the batter at `place` in their `own` half, and gives its runs. Each half comes
/// with the position of its first batter.
#[inline(always)]
fn play_out<S: Simd>(
    simd: S,
    place: usize,
    (own, own_first): (Half<'_, impl Cell>, usize),
    (other, other_first): (Half<'_, impl Cell>, usize),
    next: &mut [Lanes],
) -> f32x8<S> {
    let led_off = own.led_off_by(place);
    let mut runs = led_off[RUNS].load(simd);
    let mut batters = own.batters() - place;
    let Some(rows) = other.entered_after(batters) else { return runs };
    runs += runs_within(simd, led_off, rows);
    finish(simd, led_off, rows, other.batters(), &mut next[other_first..]);
    batters += other.batters();
    if own.entered_after(batters).is_none() {
        return runs;
    }
    let mut states = outlast(simd, led_off, rows);
    while let Some(rows) = own.entered_after(batters) {
        runs += runs_within(simd, &states, rows);
        finish(simd, &states, rows, own.batters(), &mut next[own_first..]);
        batters += own.batters();
        let Some(other_rows) = other.entered_after(batters) else { break };
        states = outlast(simd, &states, rows);
        runs += runs_within(simd, &states, other_rows);
        finish(simd, &states, other_rows, other.batters(), &mut next[other_first..]);
        batters += other.batters();
        states = outlast(simd, &states, other_rows);
    }
    runs
}
