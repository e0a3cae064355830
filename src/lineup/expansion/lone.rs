//! The first-order term: what each batter adds to the average game alone, by taking one turn of every lap.
//!
//! There is such a *lone effect* for each lag and batter, but they are all close to mixes of a few *shapes*. So what a
//! shift of the masses is worth takes one dot product for each shape, and single precision does for those. What the
//! shapes miss, and their rounding, become part of the doubt.

use super::average::Average;
use super::tables::{QUAD, Table, Turn, range_over_orders};
use super::terms::{LANES, Lanes, Terms};
use super::traits::{TRAITS, dot};
use crate::base::{is_cramped, vectorized};
use crate::lineup::model::BatterId;
use fearless_simd::{f32x8, prelude::*};
use index_vec::IndexVec;
use std::ops::Range;

const SHAPES: usize = 3 * LANES;
/// The rounds in which each shape is turned toward the one that explains most.
const TURNINGS: usize = 2;
/// In fitting the shapes, a situation that is never met counts this much of the most common one.
const LEAST_WEIGHT: f64 = 0.002;

/// By lag and trait, the lone effects.
pub(super) fn lone_effects(average: &Average) -> Vec<[Table; TRAITS]> {
    let advantages = average.traits.split(&average.advantages, &average.zeros());
    let up_now = advantages.map(|advantage| average.over_laps(&advantage, average.laps(), Turn::pull));
    let later = |sooner: &[Table; TRAITS]| Some(sooner.each_ref().map(|effect| average.turn.pulled(effect)));
    std::iter::successors(Some(up_now), later).take(average.size()).collect()
}

/// By how much a batter's lone `effects`, as they were worked out, miss the equation that defines them.
pub(super) fn lone_error(average: &Average, effects: &[[Table; TRAITS]], batter: BatterId) -> Table {
    let zeros = average.zeros();
    let at_lag = |lag: usize| average.traits.mix(&effects[lag], batter, &zeros);
    let mut missed = average.turn.pulled(&at_lag(average.size() - 1));
    missed.add(&average.advantages[batter]);
    missed.add_times(&at_lag(0), -1.0);
    missed.sizes()
}

pub(super) struct Shapes {
    size: usize,
    /// For each number of a table, that of each shape.
    numbers: Vec<[[Lanes; SHAPES / LANES]; QUAD]>,
    /// By group of batters, by lag and by shape: how much of it is in each one's effect.
    amounts: Vec<[Lanes; SHAPES]>,
}

impl Shapes {
    /// Also gives the size of what they miss, whatever the order.
    pub(super) fn new(average: &Average, effects: &[[Table; TRAITS]]) -> (Self, Table) {
        let size = average.size();
        let groups = size.div_ceil(LANES);
        let mut shapes = Self {
            size,
            numbers: vec![Default::default(); average.layout.quads()],
            amounts: vec![Default::default(); groups * size],
        };
        let mut weights = average.visits.clone();
        weights.add_times(&average.layout.values(|_| LEAST_WEIGHT), average.visits.largest());

        let mut left = effects.to_vec();
        let mut all_sizes = average.zeros();
        for number in 0..SHAPES {
            let Some((shape, amounts)) = take_shape(left.as_flattened_mut(), &weights) else { break };
            let most = shapes.set(number, &shape, &amounts, average);
            all_sizes.add_times(&shape.sizes(), most);
        }

        let zeros = average.zeros();
        let mix =
            |by_trait| average.turns.indices().map(|batter| average.traits.mix(by_trait, batter, &zeros)).collect();
        let left: Vec<IndexVec<BatterId, Table>> = left.iter().map(mix).collect();
        let mut missed = range_over_orders(average.layout, size, |lag, batter| &left[lag][batter]).reach();
        // A bound is sums over the numbers, the shapes and the lags, and each addition is one rounding.
        let roundings = average.layout.quads() + SHAPES + 8 * size;
        missed.add_times(&all_sizes, roundings as f64 * f64::from(f32::EPSILON));
        (shapes, missed)
    }

    /// `amounts` go by lag and trait. Gives the most that all lags together can have of this shape.
    fn set(&mut self, number: usize, shape: &Table, amounts: &[f64], average: &Average) -> f64 {
        for (own, given) in self.numbers.as_flattened_mut().iter_mut().zip(shape.numbers()) {
            own[number / LANES].0[number % LANES] = given as f32;
        }
        let mut in_all = 0.0;
        for (lag, by_trait) in amounts.chunks(TRAITS).enumerate() {
            let mut most: f64 = 0.0;
            for (batter, shares) in average.traits.shares.iter().enumerate() {
                let amount = dot(by_trait, shares);
                self.amounts[batter / LANES * self.size + lag][number].0[batter % LANES] = amount as f32;
                most = most.max(amount.abs());
            }
            in_all += most;
        }
        in_all
    }

    /// Sets `terms` to what `shift` is worth.
    pub(super) fn weigh(&self, shift: &Table, terms: &mut Terms) {
        vectorized!(shift.level, simd => {
            let by_shape = self.dot(simd, shift);
            for (terms, amounts) in terms.0.iter_mut().zip(self.amounts.chunks_exact(self.size)) {
                for (term, amounts) in terms.iter_mut().zip(amounts) {
                    // Two sums, so that neither waits for the other.
                    let mut sums = [f32x8::splat(simd, 0.0); 2];
                    for (at, amount) in amounts.iter().enumerate() {
                        sums[at % 2] = amount.load(simd).mul_add(by_shape[at], sums[at % 2]);
                    }
                    term.0 = (sums[0] + sums[1]).to_array();
                }
            }
        });
    }

    #[inline(always)]
    fn dot<S: Simd>(&self, simd: S, shift: &Table) -> [f32; SHAPES] {
        let mut sums = [[f32x8::splat(simd, 0.0); SHAPES / LANES]; QUAD];
        if is_cramped::<S>() {
            self.add_innings(simd, shift, 0..QUAD / 2, &mut sums);
            self.add_innings(simd, shift, QUAD / 2..QUAD, &mut sums);
        } else {
            self.add_innings(simd, shift, 0..QUAD, &mut sums);
        }
        let mut by_shape = [0.0; SHAPES];
        for (at, own) in by_shape.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            *own = ((sums[0][at] + sums[1][at]) + (sums[2][at] + sums[3][at])).to_array();
        }
        by_shape
    }

    /// The part of [`Self::dot`] for some `innings` of each quad.
    #[inline(always)]
    fn add_innings<S: Simd>(
        &self,
        simd: S,
        shift: &Table,
        innings: Range<usize>,
        sums: &mut [[f32x8<S>; SHAPES / LANES]; QUAD],
    ) {
        for (quad, numbers) in shift.quads.iter().zip(&self.numbers) {
            let masses = quad.0.map(|mass| mass as f32);
            for inning in innings.clone() {
                for (sum, shapes) in sums[inning].iter_mut().zip(&numbers[inning]) {
                    *sum = shapes.load(simd).mul_add(masses[inning], *sum);
                }
            }
        }
    }
}

/// Takes out of the `effects` the shape that explains most of them. Gives it, and how much each had of it.
fn take_shape(effects: &mut [Table], weights: &Table) -> Option<(Table, Vec<f64>)> {
    let weighted = |table: &Table| {
        let mut weighted = table.clone();
        weighted.merge(weights, |number, weight| number * weight);
        weighted
    };
    let lengths = effects.iter().map(|effect| (weighted(effect).dot(effect), effect));
    let mut shape = lengths.max_by(|one, other| one.0.total_cmp(&other.0))?.1.clone();
    let mut amounts = Vec::new();
    for turning in 0..=TURNINGS {
        if turning > 0 {
            shape.scale(0.0);
            effects.iter().zip(&amounts).for_each(|(effect, &amount)| shape.add_times(effect, amount));
        }
        let length = weighted(&shape).dot(&shape).sqrt();
        if !length.is_normal() {
            return None;
        }
        shape.scale(1.0 / length);
        let measure = weighted(&shape);
        amounts = effects.iter().map(|effect| measure.dot(effect)).collect();
    }
    effects.iter_mut().zip(&amounts).for_each(|(effect, &amount)| effect.add_times(&shape, -amount));
    Some((shape, amounts))
}
