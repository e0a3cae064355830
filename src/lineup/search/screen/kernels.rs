//! The products of rows that the screen is made of. Each takes a head or eight tails on either side.
//!
//! Each keeps several sums going at once, so that no multiplication waits for the one before.

use super::rows::{Cell, ENDS, Lanes, RUNS, Row};
use crate::base::is_cramped;
use crate::lineup::model::STATES;
use fearless_simd::{f32x8, prelude::*};

/// The chance of no outs, of one and of two.
pub(super) type ByOuts = [Lanes; 3];

#[inline(always)]
pub(super) fn store<S: Simd, const N: usize>(sums: [f32x8<S>; N], to: &mut [Lanes]) {
    for (at, to) in to[..N].iter_mut().enumerate() {
        to.set(sums[at]);
    }
}

/// Eight columns of `states` times `rows`, from column `8 * CHUNK` on.
#[inline(always)]
fn product<S: Simd, const CHUNK: usize>(simd: S, states: &[impl Cell], rows: &[Row<impl Cell>]) -> [f32x8<S>; 8] {
    // Outs never fall, so a state with few of them is reached only from the first rows.
    let depth = (8 * CHUNK + 8).min(STATES);
    let states = &states[..depth];
    let rows = &rows[..depth];
    let mut sums = [f32x8::splat(simd, 0.0); 8];
    if is_cramped::<S>() {
        add_columns::<S, 4>(simd, states, rows, 8 * CHUNK, &mut sums[..4]);
        add_columns::<S, 4>(simd, states, rows, 8 * CHUNK + 4, &mut sums[4..]);
    } else {
        add_columns::<S, 8>(simd, states, rows, 8 * CHUNK, &mut sums);
    }
    sums
}

/// Adds `N` columns of `states` times `rows`, from the `first` on, to the `sums`.
#[inline(always)]
fn add_columns<S: Simd, const N: usize>(
    simd: S,
    states: &[impl Cell],
    rows: &[Row<impl Cell>],
    first: usize,
    sums: &mut [f32x8<S>],
) {
    for at in 0..states.len() {
        let state = states[at].load(simd);
        for (column, sum) in sums[..N].iter_mut().enumerate() {
            *sum = rows[at][first + column].load(simd).mul_add(state, *sum);
        }
    }
}

/// Adds the innings in `states` that end in a half of so many `batters` to `next`, which starts at its first.
#[inline(always)]
pub(super) fn finish<S: Simd>(
    simd: S,
    states: &[impl Cell],
    rows: &[Row<impl Cell>],
    batters: usize,
    next: &mut [Lanes],
) {
    let next = &mut next[..RUNS - ENDS];
    for (at, sum) in product::<S, { ENDS / 8 }>(simd, states, rows).into_iter().enumerate() {
        next[at].set(next[at].load(simd) + sum);
    }
    // Only a half of eight batters or more has ends beyond those.
    if batters >= 8 {
        for (next, sum) in next[8..].iter_mut().zip(product::<S, { ENDS / 8 + 1 }>(simd, states, rows)) {
            next.set(next.load(simd) + sum);
        }
    }
}

/// The innings in `states` that outlast the half.
#[inline(always)]
pub(super) fn outlast<S: Simd>(simd: S, states: &[impl Cell], rows: &[Row<impl Cell>]) -> [Lanes; STATES] {
    let mut after = [Lanes::default(); STATES];
    store(product::<S, 0>(simd, states, rows), &mut after);
    store(product::<S, 1>(simd, states, rows), &mut after[8..]);
    store(product::<S, 2>(simd, states, rows), &mut after[16..]);
    after
}

/// The runs that the innings in `states` score in the half.
#[inline(always)]
pub(super) fn runs_within<S: Simd>(simd: S, states: &[impl Cell], rows: &[Row<impl Cell>]) -> f32x8<S> {
    let mut sums = [f32x8::splat(simd, 0.0); 4];
    for (at, (state, row)) in states[..STATES].iter().zip(&rows[..STATES]).enumerate() {
        sums[at % 4] = row[RUNS].load(simd).mul_add(state.load(simd), sums[at % 4]);
    }
    (sums[0] + sums[1]) + (sums[2] + sums[3])
}

/// The states after `row`, added up over the bases.
#[inline(always)]
pub(super) fn by_outs<S: Simd>(simd: S, row: &Row<impl Cell>) -> ByOuts {
    let mut outs = ByOuts::default();
    for (outs, [a, b, c, d, e, f, g, h]) in outs.iter_mut().zip(row.as_chunks::<8>().0) {
        let first = (a.load(simd) + b.load(simd)) + (c.load(simd) + d.load(simd));
        outs.set(first + (e.load(simd) + f.load(simd)) + (g.load(simd) + h.load(simd)));
    }
    outs
}

#[inline(always)]
fn load_by_outs<S: Simd>(simd: S, outs: &ByOuts) -> [f32x8<S>; 3] {
    [outs[0].load(simd), outs[1].load(simd), outs[2].load(simd)]
}

/// [`finish`] for innings that are told apart by their outs alone.
#[inline(always)]
pub(super) fn finish_by_outs<S: Simd>(simd: S, outs: &ByOuts, rows: &[Row<impl Cell>], next: &mut [Lanes]) {
    let outs = load_by_outs(simd, outs);
    // An inning cannot end before the half's first batter. Any bases will do, so the first are taken.
    let ends = |outs: usize| &rows[8 * outs][ENDS + 1..=ENDS + rows.len() - STATES];
    for (((next, none), one), two) in next[1..].iter_mut().zip(ends(0)).zip(ends(1)).zip(ends(2)) {
        let mut sum = next.load(simd);
        sum = none.load(simd).mul_add(outs[0], sum);
        sum = one.load(simd).mul_add(outs[1], sum);
        sum = two.load(simd).mul_add(outs[2], sum);
        next.set(sum);
    }
}

/// [`outlast`] likewise. Out rates don't depend on the outs, so the chance of the outs `added` in the half says it all.
#[inline(always)]
pub(super) fn outlast_by_outs<S: Simd>(simd: S, outs: &mut ByOuts, added: &ByOuts) {
    let [none, one, two] = load_by_outs(simd, outs);
    let added = load_by_outs(simd, added);
    outs[0].set(none * added[0]);
    outs[1].set(one * added[0] + none * added[1]);
    outs[2].set(two * added[0] + one * added[1] + none * added[2]);
}

/// The runs of each of `N` rows, given the runs from each state `after` the half. States below `first` are ruled out.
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

/// The runs of the rest of an inning, by the state that it enters the half in.
#[inline(always)]
pub(super) fn runs_by_state<S: Simd>(simd: S, rows: &[Row<impl Cell>], after: &[impl Cell; STATES]) -> [Lanes; STATES] {
    let mut all = [Lanes::default(); STATES];
    let by_outs = &rows.as_chunks::<8>().0[..3];
    runs_by_bases(simd, &by_outs[0], after, 0, &mut all);
    runs_by_bases(simd, &by_outs[1], after, 8, &mut all);
    runs_by_bases(simd, &by_outs[2], after, 16, &mut all);
    all
}

/// [`runs_by_state`] for the eight states from the `first` on, which have the same outs.
#[inline(always)]
fn runs_by_bases<S: Simd>(
    simd: S,
    rows: &[Row<impl Cell>; 8],
    after: &[impl Cell; STATES],
    first: usize,
    all: &mut [Lanes],
) {
    if is_cramped::<S>() {
        let [a, b, c, d, e, f, g, h] = rows;
        store(runs(simd, [a, b, c, d], after, first), &mut all[first..]);
        store(runs(simd, [e, f, g, h], after, first), &mut all[first + 4..]);
    } else {
        store(runs(simd, rows.each_ref(), after, first), &mut all[first..]);
    }
}

/// The runs of a whole inning, by who in the half leads it off. They go six at a time, so `all` is written past the
/// half's last batter.
#[inline(always)]
pub(super) fn runs_by_lead_off<S: Simd>(
    simd: S,
    rows: &[Row<impl Cell>],
    after: &[impl Cell; STATES],
    all: &mut [Lanes],
) {
    let rows = &rows[STATES..];
    for first in (0..rows.len()).step_by(6) {
        let row = |at: usize| &rows[(first + at).min(rows.len() - 1)];
        store(runs(simd, [row(0), row(1), row(2), row(3), row(4), row(5)], after, 0), &mut all[first..]);
    }
}
