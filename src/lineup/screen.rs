//! A fast upper bound on a cycle's runs, which rules out nearly all cycles without scoring them.
//!
//! A cycle is a *head* and a *tail* of about half the batters each. Both are summed up once as rows, and then
//! every head meets every tail, eight tails to a vector. An inning that starts in one half either ends there or
//! enters the other, so one small product gives nearly the whole chance of each next lead-off. The rest, the innings
//! that run on further, is given to the best lead-off, which can only raise the result. While a cycle stays above the
//! threshold, those innings are followed through one more half. What survives is scored exactly.

use super::running::STATES;
use super::segment::{ENDS, RUNS, Row};
use super::walk::{MOST_BATTERS, Set, members};
use fearless_simd::{f32x8, prelude::*};

pub(super) const LANES: usize = 8;
/// Tables by lead-off have room for whole blocks of rows. An odd width keeps the rows from sharing cache sets.
const ROWS: usize = 24;
const WIDTH: usize = 29;
const DEEPEST: usize = 16;
/// A bound is too loose to try while more than this share of innings runs on, and final below the second.
const UNFOLLOWED: [f32; 2] = [0.05, 2e-5];

pub(super) trait Cell: Copy {
    fn load<S: Simd>(&self, simd: S) -> f32x8<S>;
}

/// A head is the same in every lane.
impl Cell for f32 {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> f32x8<S> {
        f32x8::splat(simd, *self)
    }
}

/// One number of eight tails.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Lanes(pub [f32; LANES]);

impl Cell for Lanes {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> f32x8<S> {
        f32x8::load_array_ref(simd, &self.0)
    }
}

/// Room to work in, kept from one call to the next.
#[derive(Default)]
pub(super) struct Screen {
    /// By lead-off, the states of the innings that are still being followed.
    running: [[Lanes; STATES]; MOST_BATTERS],
    /// The same by their outs, where those alone decide when an inning ends.
    outs: [[Lanes; 3]; MOST_BATTERS],
    /// The meeting's ceilings, lowered by a lap each time that the innings are followed further.
    from_head: [Lanes; STATES],
    from_tail: [Lanes; STATES],
    /// By lead-off and next lead-off.
    next: [[Lanes; WIDTH]; ROWS],
    /// By lead-off: the chance of an inning that is not followed, an inning's runs, and two counts of innings' runs.
    rest: [Lanes; ROWS],
    inning: [Lanes; ROWS],
    games: [[Lanes; ROWS]; 2],
}

/// A segment's rows, and for each state at its start no fewer runs than the inning still brings.
pub(super) type Half<'a, T> = (&'a [Row<T>], &'a [T; STATES]);

pub(super) struct Meeting<'a> {
    pub head: Half<'a, f32>,
    pub tails: Half<'a, Lanes>,
    pub innings: usize,
    /// Whether the outs alone decide when an inning ends, as under `station`.
    pub by_outs: bool,
    /// The positions that may lead off.
    pub lead_offs: Set,
    pub threshold: f32,
}

/// The threshold to screen with, so that rounding cannot lose an order worth `runs`.
///
/// Every term is positive, so each plate appearance and each product adds at most about 32 roundings of relative
/// error. A game has on average no more than `6 * innings + runs` plate appearances, since each ends in an out, a run
/// or a runner left on. The same error may come again through the innings that are not followed.
pub(super) fn lowered(runs: f64, innings: usize) -> f32 {
    (runs * (1.0 - 32.0 * f64::from(f32::EPSILON) * (10.0 * innings as f64 + runs))) as f32
}

/// Eight columns of `states` times `rows`.
#[inline(always)]
fn product<S: Simd, const CHUNK: usize>(simd: S, states: &[impl Cell], rows: &[Row<impl Cell>]) -> [f32x8<S>; 8] {
    // Outs never fall, so a state with few of them is reached only from the first rows.
    let depth = (8 * CHUNK + 8).min(STATES);
    let (states, rows, mut sums) = (&states[..depth], &rows[..depth], [f32x8::splat(simd, 0.0); 8]);
    for at in 0..depth {
        let state = states[at].load(simd);
        for (column, sum) in sums.iter_mut().enumerate() {
            *sum = rows[at][8 * CHUNK + column].load(simd).mul_add(state, *sum);
        }
    }
    sums
}

/// Adds the innings in `states` that end in the segment `rows` to `next`, which starts at the segment's first batter.
#[inline(always)]
fn finish<S: Simd>(simd: S, states: &[impl Cell], rows: &[Row<impl Cell>], next: &mut [Lanes]) {
    let next = &mut next[..RUNS - ENDS];
    for (at, sum) in product::<S, { ENDS / 8 }>(simd, states, rows).into_iter().enumerate() {
        next[at].0 = (next[at].load(simd) + sum).to_array();
    }
    if rows.len() >= STATES + 8 {
        for (next, sum) in next[8..].iter_mut().zip(product::<S, { ENDS / 8 + 1 }>(simd, states, rows)) {
            next.0 = (next.load(simd) + sum).to_array();
        }
    }
}

#[inline(always)]
fn by_outs<S: Simd>(simd: S, states: &Row<impl Cell>) -> [Lanes; 3] {
    let mut outs = [Lanes::default(); 3];
    for (outs, [a, b, c, d, e, f, g, h]) in outs.iter_mut().zip(states.as_chunks::<8>().0) {
        let first = (a.load(simd) + b.load(simd)) + (c.load(simd) + d.load(simd));
        outs.0 = (first + (e.load(simd) + f.load(simd)) + (g.load(simd) + h.load(simd))).to_array();
    }
    outs
}

/// [`finish`] for innings that are told apart by their outs alone.
#[inline(always)]
fn finish_by_outs<S: Simd>(simd: S, outs: &[Lanes; 3], rows: &[Row<impl Cell>], next: &mut [Lanes]) {
    let outs = [outs[0].load(simd), outs[1].load(simd), outs[2].load(simd)];
    // An inning cannot end before the segment's first batter.
    let ends = |outs: usize| &rows[8 * outs][ENDS + 1..=ENDS + rows.len() - STATES];
    for (((next, none), one), two) in next[1..].iter_mut().zip(ends(0)).zip(ends(1)).zip(ends(2)) {
        let sum = none.load(simd).mul_add(outs[0], next.load(simd));
        next.0 = two.load(simd).mul_add(outs[2], one.load(simd).mul_add(outs[1], sum)).to_array();
    }
}

/// [`outlast`] likewise. Out rates don't depend on the outs, so `added`, the chance of 0, 1 and 2 outs in the
/// segment, says it all.
#[inline(always)]
fn outlast_by_outs<S: Simd>(simd: S, outs: &mut [Lanes; 3], added: &[Lanes; 3]) {
    let [none, one, two] = [outs[0].load(simd), outs[1].load(simd), outs[2].load(simd)];
    let added = [added[0].load(simd), added[1].load(simd), added[2].load(simd)];
    store([none * added[0], one * added[0] + none * added[1], two * added[0] + one * added[1] + none * added[2]], outs);
}

#[inline(always)]
fn store<S: Simd, const N: usize>(sums: [f32x8<S>; N], to: &mut [Lanes]) {
    for (at, to) in to[..N].iter_mut().enumerate() {
        to.0 = sums[at].to_array();
    }
}

/// The innings in `states` that outlast the segment.
#[inline(always)]
fn outlast<S: Simd>(simd: S, states: &[impl Cell], rows: &[Row<impl Cell>]) -> [Lanes; STATES] {
    let mut after = [Lanes::default(); STATES];
    store(product::<S, 0>(simd, states, rows), &mut after);
    store(product::<S, 1>(simd, states, rows), &mut after[8..]);
    store(product::<S, 2>(simd, states, rows), &mut after[16..]);
    after
}

/// The runs of each of `N` rows, given the runs from each state after the segment. States below `first` are ruled out.
#[inline(always)]
fn runs<S: Simd, const N: usize>(
    simd: S,
    rows: [&Row<impl Cell>; N],
    after: &[impl Cell; STATES],
    first: usize,
) -> [f32x8<S>; N] {
    let mut sums = [f32x8::splat(simd, 0.0); N];
    for (sum, row) in sums.iter_mut().zip(rows) {
        *sum = row[RUNS].load(simd);
    }
    for state in first..STATES {
        let after = after[state].load(simd);
        for (sum, row) in sums.iter_mut().zip(rows) {
            *sum = row[state].load(simd).mul_add(after, *sum);
        }
    }
    sums
}

#[inline(always)]
pub(super) fn runs_by_state<S: Simd>(simd: S, rows: &[Row<impl Cell>], after: &[impl Cell; STATES]) -> [Lanes; STATES] {
    let mut all = [Lanes::default(); STATES];
    let rows = &rows.as_chunks::<8>().0[..3];
    store(runs(simd, rows[0].each_ref(), after, 0), &mut all);
    store(runs(simd, rows[1].each_ref(), after, 8), &mut all[8..]);
    store(runs(simd, rows[2].each_ref(), after, 16), &mut all[16..]);
    all
}

#[inline(always)]
fn runs_by_lead_off<S: Simd>(simd: S, rows: &[Row<impl Cell>], after: &[impl Cell; STATES], all: &mut [Lanes]) {
    let rows = &rows[STATES..];
    for first in (0..rows.len()).step_by(6) {
        let row = |at: usize| &rows[(first + at).min(rows.len() - 1)];
        store(runs(simd, [row(0), row(1), row(2), row(3), row(4), row(5)], after, 0), &mut all[first..]);
    }
}

/// Starts each lead-off's row of `next` with the innings that end in its own segment.
#[inline(always)]
fn open<S: Simd>(simd: S, rows: &[Row<impl Cell>], next: &mut [[Lanes; WIDTH]], first: usize, size: usize) {
    let length = rows.len() - STATES;
    for (row, next) in rows[STATES..].iter().zip(next) {
        for next in &mut next[..=size] {
            *next = Lanes::default();
        }
        for (next, cell) in next[first..=first + length].iter_mut().zip(&row[ENDS..]) {
            next.0 = cell.load(simd).to_array();
        }
    }
}

impl Screen {
    /// The lanes, one bit each, whose cycle may reach the threshold.
    #[inline(always)]
    pub(super) fn survivors<S: Simd>(&mut self, simd: S, meeting: &Meeting<'_>, mut lanes: u64) -> u64 {
        let Meeting { head: (head, head_ceiling), tails: (tails, tail_ceiling), .. } = *meeting;
        let (split, size) = (head.len() - STATES, head.len() + tails.len() - 2 * STATES);
        open(simd, head, &mut self.next, 0, size);
        open(simd, tails, &mut self.next[split..], split, size);
        self.follow(simd, meeting, 0);
        for depth in 0..DEEPEST {
            match depth {
                0 => {}
                1 => self.from_tail = runs_by_state(simd, tails, head_ceiling),
                _ => self.from_tail = runs_by_state(simd, tails, &self.from_head),
            }
            if depth > 0 {
                self.from_head = runs_by_state(simd, head, &self.from_tail);
            }
            let mut all = f32x8::splat(simd, 0.0);
            for (rest, next) in self.rest.iter_mut().zip(&mut self.next[..size]) {
                // The batter after the tail is the head's first.
                next[0].0 = (next[0].load(simd) + std::mem::take(&mut next[size]).load(simd)).to_array();
                let mut left = [f32x8::splat(simd, 1.0), f32x8::splat(simd, 0.0)];
                for [even, odd] in next[..=size].as_chunks::<2>().0 {
                    left = [left[0] - even.load(simd), left[1] - odd.load(simd)];
                }
                rest.0 = (left[0] + left[1]).max(0.0).to_array();
                all += rest.load(simd);
            }
            let unfollowed = all.reduce_max() / size as f32;
            if unfollowed < UNFOLLOWED[0] || depth + 1 == DEEPEST {
                runs_by_lead_off(simd, head, if depth == 0 { tail_ceiling } else { &self.from_tail }, &mut self.inning);
                match depth {
                    0 => runs_by_lead_off(simd, tails, head_ceiling, &mut self.inning[split..]),
                    _ => runs_by_lead_off(simd, tails, &self.from_head, &mut self.inning[split..]),
                }
                let most = match size {
                    10..=12 | 19.. => self.game::<S, 12>(simd, meeting, size),
                    13 => self.game::<S, 13>(simd, meeting, size),
                    _ => self.game::<S, 9>(simd, meeting, size),
                };
                lanes &= most.simd_ge(meeting.threshold).to_bitmask();
                if lanes == 0 || unfollowed < UNFOLLOWED[1] {
                    break;
                }
            }
            self.follow(simd, meeting, depth + 1);
        }
        lanes
    }

    /// Follows each lead-off's innings through one more half, after their own and `halves` others.
    #[inline(always)]
    fn follow<S: Simd>(&mut self, simd: S, meeting: &Meeting<'_>, halves: usize) {
        let Meeting { head: (head, _), tails: (tails, _), .. } = *meeting;
        let (split, size) = (head.len() - STATES, head.len() + tails.len() - 2 * STATES);
        let added = if meeting.by_outs && halves > 0 {
            [by_outs(simd, &head[0]), by_outs(simd, &tails[0])]
        } else {
            Default::default()
        };
        for (lead_off, next) in self.next[..size].iter_mut().enumerate() {
            let (running, outs) = (&mut self.running[lead_off], &mut self.outs[lead_off]);
            let into_tail = (lead_off < split) == halves.is_multiple_of(2);
            if meeting.by_outs {
                match (halves, into_tail) {
                    (0, true) => *outs = by_outs(simd, &head[STATES + lead_off]),
                    (0, false) => *outs = by_outs(simd, &tails[STATES + lead_off - split]),
                    _ => outlast_by_outs(simd, outs, &added[usize::from(!into_tail)]),
                }
                match into_tail {
                    true => finish_by_outs(simd, outs, tails, &mut next[split..]),
                    false => finish_by_outs(simd, outs, head, next),
                }
                continue;
            }
            match (halves, into_tail) {
                (0, true) => finish(simd, &head[STATES + lead_off], tails, &mut next[split..]),
                (0, false) => finish(simd, &tails[STATES + lead_off - split], head, next),
                (1, false) => *running = outlast(simd, &head[STATES + lead_off], tails),
                (1, true) => *running = outlast(simd, &tails[STATES + lead_off - split], head),
                (_, false) => *running = outlast(simd, running, tails),
                (_, true) => *running = outlast(simd, running, head),
            }
            match (halves, into_tail) {
                (0, _) => {}
                (_, true) => finish(simd, running, tails, &mut next[split..]),
                (_, false) => finish(simd, running, head, next),
            }
        }
    }

    /// The most runs in a game from any lead-off that is allowed.
    #[inline(always)]
    fn game<S: Simd, const BLOCK: usize>(&mut self, simd: S, meeting: &Meeting<'_>, size: usize) -> f32x8<S> {
        let (size, zero) = (size.min(MOST_BATTERS), f32x8::splat(simd, 0.0));
        let [mut later, mut now] = self.games.each_mut();
        later[..size].copy_from_slice(&self.inning[..size]);
        for _ in 1..meeting.innings {
            for (first, rows) in (0..size).step_by(BLOCK).zip(self.next.as_chunks::<BLOCK>().0) {
                let (mut sums, mut best) = ([zero; BLOCK], zero);
                let (inning, rest) = (&self.inning[first..][..BLOCK], &self.rest[first..][..BLOCK]);
                for at in 0..BLOCK {
                    sums[at] = inning[at].load(simd);
                }
                for column in 0..size {
                    let later = later[column].load(simd);
                    best = best.max(later);
                    for at in 0..BLOCK {
                        sums[at] = rows[at][column].load(simd).mul_add(later, sums[at]);
                    }
                }
                for at in 0..BLOCK {
                    sums[at] = rest[at].load(simd).mul_add(best, sums[at]);
                }
                store(sums, &mut now[first..]);
            }
            std::mem::swap(&mut later, &mut now);
        }
        let mut best = zero;
        for lead_off in members(meeting.lead_offs) {
            best = best.max(later[lead_off].load(simd));
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::super::exact::{Cycle, Scorer};
    use super::super::game::Game;
    use super::super::halves::Halves;
    use super::super::leaders::cycle_of;
    use super::super::running::Running;
    use super::super::solve::tests::team;
    use super::*;
    use crate::base::{Random, vectorized};
    use fearless_simd::Level;

    /// How far above the exact runs the screen's last bound may be, as a share of them.
    const SLACK: f64 = 5e-4;

    fn shuffles(batters: &[u8], count: usize, random: &mut Random) -> Vec<Vec<u8>> {
        let mut orders = vec![batters.to_vec(); count];
        for order in &mut orders {
            random.shuffle(order);
        }
        orders
    }

    fn hold_to_exact_scores(game: &Game, level: Level, random: &mut Random) {
        let size = game.size();
        let batters: Vec<u8> = (0..size as u8).collect();
        let (head, tail) = batters.split_at(size - (size / 2).min(6));
        let heads = shuffles(head, 2, random);
        let tails = shuffles(tail, LANES + 1, random);
        let mut halves = Halves::new(game);
        let orders: Vec<&[u8]> = tails.iter().map(Vec::as_slice).collect();
        vectorized!(level, simd => halves.set_tails(simd, &orders));
        let orders: Vec<&[u8]> = heads.iter().map(Vec::as_slice).collect();
        assert!(vectorized!(level, simd => halves.set_heads(simd, &orders)));

        let mut screen = Box::<Screen>::default();
        let mut scorer = Scorer::new(game);
        for (at, head) in heads.iter().enumerate() {
            for (block, tails) in tails.chunks(LANES).enumerate() {
                let join = |tail: &Vec<u8>| cycle_of(head.iter().chain(tail).copied());
                let cycles: Vec<Cycle> = tails.iter().map(join).collect();
                let exact = scorer.score(&cycles);
                for (lead_off, exact) in exact.iter().enumerate() {
                    let lane = (lead_off + at) % tails.len();
                    let mut survives = |runs: f64| {
                        let meeting = Meeting {
                            head: halves.head(at),
                            tails: halves.tails(block),
                            innings: game.innings,
                            by_outs: game.is_station,
                            lead_offs: 1 << lead_off,
                            threshold: lowered(runs, game.innings),
                        };
                        vectorized!(level, simd => screen.survivors(simd, &meeting, 1 << lane)) != 0
                    };
                    let runs = exact[lane];
                    let margin = runs - f64::from(lowered(runs, game.innings));
                    assert!(survives(runs), "{size} batters: an order worth {runs} is lost");
                    assert!(!survives(runs * (1.0 + SLACK) + 2.0 * margin), "{size} batters: loose at {runs}");
                }
            }
        }
    }

    #[test]
    fn every_kernel_is_within_the_margin_of_the_exact_runs() {
        let mut random = Random::new(11);
        for size in 6..=MOST_BATTERS {
            for running in [Running::Mlb, Running::Slowpitch, Running::Station] {
                for outs in [6.0, 1.2] {
                    let game = Game::new(&team(size, outs, running.clone(), &mut random)).unwrap();
                    for level in [Level::new(), Level::baseline()] {
                        hold_to_exact_scores(&game, level, &mut random);
                    }
                }
            }
        }
    }
}
