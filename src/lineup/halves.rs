//! The heads and tails that meet in the screen, summed up, each with a ceiling on the rest of an inning that enters it.
//!
//! A ceiling must hold whichever other half comes next. It starts as a crude sum over laps, and each pass through the
//! heads or the tails, taking the most that any of them brings, lowers it.

use super::game::Game;
use super::running::STATES;
use super::screen::{Half, LANES, Lanes, runs_by_state};
use super::segment::{Builder, COLUMNS, RUNS, Row};
use fearless_simd::{f32x8, prelude::*};

/// Segments of one length, one after another.
struct Batch<T> {
    builder: Builder,
    rows: Vec<Row<T>>,
    rows_each: usize,
    ceilings: Vec<[T; STATES]>,
    /// From any state, the most runs that one of them brings, and the greatest chance of outlasting it.
    most: [f32; 2],
}

pub(super) struct Halves {
    heads: Batch<f32>,
    tails: Batch<Lanes>,
}

impl<T> Batch<T> {
    fn new(game: &Game) -> Self {
        Self { builder: Builder::new(game), rows: Vec::new(), rows_each: 0, ceilings: Vec::new(), most: [0.0; 2] }
    }

    fn get(&self, at: usize) -> Half<'_, T> {
        (&self.rows[at * self.rows_each..][..self.rows_each], &self.ceilings[at])
    }
}

/// The sum over the states after `row`, each times its `weight`.
#[inline(always)]
fn weigh<S: Simd>(simd: S, row: &Row<f32>, weights: &[f32; STATES]) -> f32 {
    let mut sum = f32x8::splat(simd, 0.0);
    for (chances, weights) in row.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
        sum = f32x8::load_array_ref(simd, chances).mul_add(f32x8::load_array_ref(simd, weights), sum);
    }
    sum.reduce_sum()
}

#[inline(always)]
fn raise<S: Simd>(simd: S, most: &mut [f32; 2], rows: &[Row<f32>; STATES]) {
    for row in rows {
        *most = [most[0].max(row[RUNS]), most[1].max(weigh(simd, row, &[1.0; STATES]))];
    }
}

impl Halves {
    pub(super) fn new(game: &Game) -> Self {
        Self { heads: Batch::new(game), tails: Batch::new(game) }
    }

    pub(super) fn head(&self, at: usize) -> Half<'_, f32> {
        self.heads.get(at)
    }

    /// Eight tails. The spare lanes of the last block repeat its last tail.
    pub(super) fn tails(&self, block: usize) -> Half<'_, Lanes> {
        self.tails.get(block)
    }

    #[inline(always)]
    pub(super) fn set_tails<S: Simd>(&mut self, simd: S, orders: &[&[u8]]) {
        let Batch { builder, rows, rows_each, most, .. } = &mut self.tails;
        (*rows_each, *most) = (STATES + orders.first().map_or(0, |order| order.len()), [0.0; 2]);
        rows.resize(orders.len().div_ceil(LANES) * *rows_each, [Lanes::default(); COLUMNS]);
        for (orders, block) in orders.chunks(LANES).zip(rows.chunks_exact_mut(*rows_each)) {
            for lane in 0..LANES {
                let order = orders[lane.min(orders.len() - 1)];
                raise(simd, most, builder.build(simd, order));
                for (to, from) in block.iter_mut().zip(builder.rows()) {
                    for (to, &from) in to.iter_mut().zip(from) {
                        to.0[lane] = from;
                    }
                }
            }
        }
    }

    /// Says whether there are ceilings. There are none if an inning can surely outlast a whole lap.
    #[inline(always)]
    pub(super) fn set_heads<S: Simd>(&mut self, simd: S, orders: &[&[u8]]) -> bool {
        let Batch { builder, rows, rows_each, most, .. } = &mut self.heads;
        (*rows_each, *most) = (STATES + orders.first().map_or(0, |order| order.len()), [0.0; 2]);
        rows.clear();
        for order in orders {
            raise(simd, most, builder.build(simd, order));
            rows.extend(builder.rows());
        }
        let ([head_runs, head_outlasted], [tail_runs, tail_outlasted]) = (*most, self.tails.most);
        let lap = head_outlasted * tail_outlasted;
        if lap >= 0.99 {
            return false;
        }
        let mut from_tail = [1.001 * (tail_runs + tail_outlasted * head_runs) / (1.0 - lap); STATES];
        for _ in 0..2 {
            let from_head = self.lower_heads(simd, &from_tail);
            from_tail = self.lower_tails(simd, &from_head);
        }
        true
    }

    /// Sets the heads' ceilings from one for all tails, and gives one for all heads.
    #[inline(always)]
    fn lower_heads<S: Simd>(&mut self, simd: S, from_tail: &[f32; STATES]) -> [f32; STATES] {
        let (Batch { rows, rows_each, ceilings, .. }, mut highest) = (&mut self.heads, [0.0f32; STATES]);
        ceilings.resize(rows.len() / *rows_each, [0.0; STATES]);
        for (rows, ceiling) in rows.chunks_exact(*rows_each).zip(ceilings) {
            for ((row, ceiling), highest) in rows.iter().zip(ceiling).zip(&mut highest) {
                *ceiling = row[RUNS] + weigh(simd, row, from_tail);
                *highest = highest.max(*ceiling);
            }
        }
        highest
    }

    /// The same the other way round.
    #[inline(always)]
    fn lower_tails<S: Simd>(&mut self, simd: S, from_head: &[f32; STATES]) -> [f32; STATES] {
        let (Batch { rows, rows_each, ceilings, .. }, mut highest) = (&mut self.tails, [0.0f32; STATES]);
        ceilings.clear();
        for rows in rows.chunks_exact(*rows_each) {
            let ceiling = runs_by_state(simd, rows, from_head);
            for (highest, lanes) in highest.iter_mut().zip(&ceiling) {
                *highest = highest.max(f32x8::load_array_ref(simd, &lanes.0).reduce_max());
            }
            ceilings.push(ceiling);
        }
        highest
    }
}
