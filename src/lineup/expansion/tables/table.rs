//! A number for each situation of a game, and the arithmetic on all of them at once.
//!
//! A table holds *values* (the runs to come from each situation) or *masses* (how often each is met). It has a row for
//! each situation of one inning, with the innings side by side, since a batter does the same to every inning.

use crate::base::{Extremes, larger, vectorized};
use fearless_simd::{Level, f64x4, prelude::*};

/// The innings that one instruction works on.
pub(crate) const QUAD: usize = 4;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Quad(pub [f64; QUAD]);

impl Quad {
    pub(crate) fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] + other.0[at]))
    }

    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S) -> f64x4<S> {
        f64x4::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(crate) fn set<S: Simd>(&mut self, value: f64x4<S>) {
        self.0 = value.to_array();
    }
}

#[derive(Clone)]
pub(crate) struct Table {
    /// The instructions to work with.
    pub(crate) level: Level,
    pub(crate) quads: Vec<Quad>,
}

impl Table {
    /// Sets each number from itself and the one in the same place of `other`.
    #[inline]
    pub(crate) fn merge(&mut self, other: &Self, merged: impl Fn(f64, f64) -> f64) {
        vectorized!(self.level, _simd => {
            for (own, other) in self.quads.iter_mut().zip(&other.quads) {
                own.0 = std::array::from_fn(|at| merged(own.0[at], other.0[at]));
            }
        });
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.add_times(other, 1.0);
    }

    pub(crate) fn add_times(&mut self, other: &Self, factor: f64) {
        self.merge(other, |own, other| own + factor * other);
    }

    pub(crate) fn scale(&mut self, factor: f64) {
        for number in self.quads.iter_mut().flat_map(|quad| &mut quad.0) {
            *number *= factor;
        }
    }

    /// The same numbers without their signs.
    pub(crate) fn sizes(&self) -> Self {
        let mut sizes = self.clone();
        sizes.merge(self, |_, number| number.abs());
        sizes
    }

    /// Sets this table to `one` less `other`.
    pub(crate) fn set_to_difference(&mut self, one: &Self, other: &Self) {
        vectorized!(self.level, simd => {
            for (own, (one, other)) in self.quads.iter_mut().zip(one.quads.iter().zip(&other.quads)) {
                own.set(one.load(simd) - other.load(simd));
            }
        });
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = f64> {
        self.quads.iter().flat_map(|quad| quad.0)
    }

    /// The size of the largest number.
    pub(crate) fn largest(&self) -> f64 {
        self.numbers().fold(0.0, |most, number| most.max(number.abs()))
    }

    pub(crate) fn dot(&self, other: &Self) -> f64 {
        vectorized!(self.level, simd => sum_of(simd, [self, other], #[inline(always)] |[own, other]| own * other))
    }

    /// The same, with this table's signs left out.
    pub(crate) fn size_dot(&self, other: &Self) -> f64 {
        vectorized!(self.level, simd => sum_of(simd, [self, other], #[inline(always)] |[own, other]| own.abs() * other))
    }
}

/// The least and the most that each number of some table can be.
#[derive(Clone)]
pub(crate) struct Range {
    pub low: Table,
    pub high: Table,
}

impl Range {
    pub(crate) fn of(table: Table) -> Self {
        Self { low: table.clone(), high: table }
    }

    pub(crate) fn widen(&mut self, by: &Table) {
        self.low.add_times(by, -1.0);
        self.high.add(by);
    }

    /// How far from zero each number can be.
    pub(crate) fn reach(self) -> Table {
        let Self { low, mut high } = self;
        high.merge(&low, |high, low| larger(high, -low));
        high
    }

    /// The most that the dot product with `weights` can be.
    pub(crate) fn most(&self, weights: &Table) -> f64 {
        let tables = [weights, &self.low, &self.high];
        vectorized!(weights.level, simd => {
            sum_of(simd, tables, #[inline(always)] |[weight, low, high]| (weight * low).larger(weight * high))
        })
    }
}

/// Adds up a `term` for each place in the `tables`.
#[inline(always)]
fn sum_of<S: Simd, const N: usize>(simd: S, tables: [&Table; N], term: impl Fn([f64x4<S>; N]) -> f64x4<S>) -> f64 {
    let zero = f64x4::splat(simd, 0.0);
    // Four sums, so that none waits for another. A table has a multiple of four rows.
    let mut sums = [zero; 4];
    let count = tables[0].quads.len() / 4;
    let fours = tables.map(|table| &table.quads.as_chunks::<4>().0[..count]);
    for at in 0..count {
        for (place, sum) in sums.iter_mut().enumerate() {
            let mut factors = [zero; N];
            for (factor, fours) in factors.iter_mut().zip(&fours) {
                *factor = fours[at][place].load(simd);
            }
            *sum += term(factors);
        }
    }
    ((sums[0] + sums[1]) + (sums[2] + sums[3])).reduce_sum()
}
