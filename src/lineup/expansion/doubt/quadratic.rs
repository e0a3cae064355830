//! Bounds one number of the second-order term over all orders, in Gilmore and Lawler's way: put one batter at one lag,
//! bound their pairs over the orders of the others, and then bound the sum of those over who has which lag.

use crate::base::vectorized;
use crate::lineup::expansion::average::Average;
use crate::lineup::expansion::tables::{Block, Quad};
use crate::lineup::expansion::traits::TRAITS;
use crate::lineup::model::Batters;
use fearless_simd::{Level, f64x4, prelude::*};

type ByTrait = [Quad; TRAITS];

pub(super) struct Bounder<'a> {
    level: Level,
    shares: &'a [[f64; TRAITS]],
    /// By one batter's lag and trait, and by the other's.
    square: Vec<Quad>,
    /// With one batter at one lag: their pairs by the other's lag and batter, and for each batter the others.
    pairs: Vec<Quad>,
    others: Vec<Block>,
    /// By that batter's lag and who they are, the least and the most that their pairs add up to.
    lows: Vec<Quad>,
    highs: Vec<Quad>,
}

impl<'a> Bounder<'a> {
    pub(super) fn new(average: &'a Average) -> Self {
        let size = average.size();
        let everyone = Batters::below(size);
        let by_lag_and_batter = vec![Quad::default(); size * size];
        Self {
            level: average.layout.level,
            shares: &average.traits.shares.raw,
            square: vec![Quad::default(); (size * TRAITS).pow(2)],
            pairs: by_lag_and_batter.clone(),
            others: everyone.iter().map(|batter| Block::new(size, everyone.without(batter))).collect(),
            lows: by_lag_and_batter.clone(),
            highs: by_lag_and_batter,
        }
    }

    /// The least and the most for a sum of `squares`, each times a weight.
    pub(super) fn extremes<'q>(&mut self, squares: impl Iterator<Item = (&'q [Quad], f64)>) -> (Quad, Quad) {
        self.square.fill(Quad::default());
        for (square, weight) in squares {
            vectorized!(self.level, simd => {
                for (sum, own) in self.square.iter_mut().zip(square) {
                    sum.set(own.load(simd).mul_add(weight, sum.load(simd)));
                }
            });
        }
        let size = self.shares.len();
        for lag in 0..size {
            for batter in 0..size {
                let with_self = vectorized!(self.level, simd => self.set_pairs(simd, lag, batter));
                let (low, high) = self.others[batter].extremes(self.level, &self.pairs);
                self.lows[lag * size + batter] = low.plus(with_self);
                self.highs[lag * size + batter] = high.plus(with_self);
            }
        }
        let mut everyone = Block::new(size, Batters::below(size));
        (everyone.extremes(self.level, &self.lows).0, everyone.extremes(self.level, &self.highs).1)
    }

    /// Sets the pairs of `batter` at `lag` for each other lag. Gives their pair with themselves, a lap later.
    #[inline(always)]
    fn set_pairs<S: Simd>(&mut self, simd: S, lag: usize, batter: usize) -> Quad {
        let size = self.shares.len();
        let lines: &[ByTrait] = &self.square.as_chunks().0[lag * TRAITS * size..][..TRAITS * size];
        let own_shares = self.shares[batter];
        let mut with_self = Quad::default();
        for other_lag in 0..size {
            let mut by_trait = [f64x4::splat(simd, 0.0); TRAITS];
            for (own, &share) in own_shares.iter().enumerate() {
                for (sum, pair) in by_trait.iter_mut().zip(&lines[own * size + other_lag]) {
                    *sum = pair.load(simd).mul_add(share, *sum);
                }
            }
            if other_lag == lag {
                with_self.set(mix(&by_trait, &own_shares));
                continue;
            }
            let pairs = &mut self.pairs[(other_lag - usize::from(other_lag > lag)) * size..][..size];
            for (pair, shares) in pairs.iter_mut().zip(self.shares) {
                pair.set(mix(&by_trait, shares));
            }
        }
        with_self
    }
}

#[inline(always)]
fn mix<S: Simd>(by_trait: &[f64x4<S>; TRAITS], shares: &[f64; TRAITS]) -> f64x4<S> {
    let mut sum = by_trait[0] * shares[0];
    for at in 1..TRAITS {
        sum = by_trait[at].mul_add(shares[at], sum);
    }
    sum
}
