//! Bounds a sum over the batters to come, where each one's term depends on how soon they bat.
//!
//! A batter's *lag* is the number of batters before them, from 0 for the one who is up. Which order gives the most is an
//! assignment problem, for each number of a table. Any amounts for the lags and for the batters bound it, if no term is
//! more than its lag's amount and its batter's together. Each lag gets the most by which a term there exceeds its
//! batter's mean, and each batter then the least that will do.

use super::layout::Layout;
use super::table::{Quad, Range, Table};
use crate::base::{Extremes, vectorized};
use crate::lineup::model::{BatterId, Batters, MOST_BATTERS};
use fearless_simd::{Level, f64x4, prelude::*};

/// The range of the sum over a whole team, given the `term` for each lag and batter.
pub(crate) fn range_over_orders<'t>(layout: Layout, size: usize, term: impl Fn(usize, BatterId) -> &'t Table) -> Range {
    let tables: Vec<&Table> = (0..size * size).map(|at| term(at / size, BatterId::new(at % size))).collect();
    let mut block = Block::new(size, Batters::below(size));
    let mut terms = vec![Quad::default(); tables.len()];
    let mut range = Range::of(layout.zeros());
    for (place, (low, high)) in range.low.quads.iter_mut().zip(&mut range.high.quads).enumerate() {
        for (term, table) in terms.iter_mut().zip(&tables) {
            *term = table.quads[place];
        }
        (*low, *high) = block.extremes(layout.level, &terms);
    }
    range
}

/// Some batters who come first, in any order.
pub(crate) struct Block {
    size: usize,
    batters: Vec<usize>,
    /// For each batter their mean term, and for each lag its least and greatest amount.
    means: [Quad; MOST_BATTERS],
    lows: [Quad; MOST_BATTERS],
    highs: [Quad; MOST_BATTERS],
}

impl Block {
    pub(crate) fn new(size: usize, members: Batters) -> Self {
        let zeros = [Quad::default(); MOST_BATTERS];
        Self { size, batters: members.iter().map(BatterId::index).collect(), means: zeros, lows: zeros, highs: zeros }
    }

    /// The least and the most that the `terms` add up to. They go by lag and batter.
    pub(crate) fn extremes(&mut self, level: Level, terms: &[Quad]) -> (Quad, Quad) {
        let terms = &terms[..self.batters.len() * self.size];
        vectorized!(level, simd => {
            self.find_means(simd, terms);
            self.give_to_lags(simd, terms);
            self.give_to_batters(simd, terms)
        })
    }

    #[inline(always)]
    fn find_means<S: Simd>(&mut self, simd: S, terms: &[Quad]) {
        let share = 1.0 / self.batters.len() as f64;
        for (mean, &batter) in self.means.iter_mut().zip(&self.batters) {
            let mut sum = f64x4::splat(simd, 0.0);
            for at_lag in terms.chunks_exact(self.size) {
                sum += at_lag[batter].load(simd);
            }
            mean.set(sum * share);
        }
    }

    #[inline(always)]
    fn give_to_lags<S: Simd>(&mut self, simd: S, terms: &[Quad]) {
        for (at_lag, (low, high)) in terms.chunks_exact(self.size).zip(self.lows.iter_mut().zip(&mut self.highs)) {
            let mut least = f64x4::splat(simd, f64::INFINITY);
            let mut most = f64x4::splat(simd, f64::NEG_INFINITY);
            for (mean, &batter) in self.means.iter().zip(&self.batters) {
                let excess = at_lag[batter].load(simd) - mean.load(simd);
                least = least.smaller(excess);
                most = most.larger(excess);
            }
            low.set(least);
            high.set(most);
        }
    }

    /// Gives the sums of all the amounts.
    #[inline(always)]
    fn give_to_batters<S: Simd>(&self, simd: S, terms: &[Quad]) -> (Quad, Quad) {
        let mut sums = (Quad::default(), Quad::default());
        for (at, &batter) in self.batters.iter().enumerate() {
            let mut least = f64x4::splat(simd, f64::INFINITY);
            let mut most = f64x4::splat(simd, f64::NEG_INFINITY);
            for (at_lag, (low, high)) in terms.chunks_exact(self.size).zip(self.lows.iter().zip(&self.highs)) {
                let term = at_lag[batter].load(simd);
                least = least.smaller(term - low.load(simd));
                most = most.larger(term - high.load(simd));
            }
            // There are as many lags as batters, so one lag's amount goes in with each.
            sums.0.set(sums.0.load(simd) + least + self.lows[at].load(simd));
            sums.1.set(sums.1.load(simd) + most + self.highs[at].load(simd));
        }
        sums
    }
}
