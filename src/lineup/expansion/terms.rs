//! What one shift of the masses is worth in the first order: a term for each lag and batter, in single precision.
//!
//! Over the orders that may come, the sum of the terms is bounded as an assignment is: by an amount for each lag and
//! one for each batter, such that no term is more than its two together.

use crate::base::{Extremes, vectorized};
use crate::lineup::model::{BatterId, Batters, MOST_BATTERS};
use fearless_simd::{Level, f32x8, mask32x8, prelude::*};
use std::ops::Range;

pub(super) const LANES: usize = 8;
/// The groups of eight that a team's batters fill.
const MOST_GROUPS: usize = MOST_BATTERS.div_ceil(LANES);

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Lanes(pub [f32; LANES]);

impl Lanes {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> f32x8<S> {
        f32x8::load_array_ref(simd, &self.0)
    }
}

/// By group of batters and by lag.
#[derive(Clone, Default)]
pub(crate) struct Terms(pub(super) [[Lanes; MOST_BATTERS]; MOST_GROUPS]);

/// Who is to come: blocks of batters one after another, each in any order.
pub(crate) type ToCome = [Batters; 3];

/// A bound on the sum of the terms.
#[derive(Clone, Copy, Default)]
pub(crate) struct Assigned {
    pub most: f64,
    /// By batter, how much less it is if they come first.
    less_if_first: [Lanes; MOST_GROUPS],
}

impl Assigned {
    #[inline]
    pub(crate) fn most_if_first(&self, batter: BatterId) -> f64 {
        self.most - f64::from(self.less_if_first[batter.index() / LANES].0[batter.index() % LANES])
    }
}

impl Terms {
    #[inline]
    pub(crate) fn of(&self, lag: usize, batter: BatterId) -> f32 {
        self.0[batter.index() / LANES][lag].0[batter.index() % LANES]
    }

    pub(super) fn assign(&self, level: Level, to_come: ToCome) -> Assigned {
        let mut assigned = Assigned::default();
        let mut first = 0;
        for batters in to_come.into_iter().filter(|batters| !batters.is_empty()) {
            let lags = first..first + batters.len();
            first = lags.end;
            vectorized!(level, simd => match batters.is_within(Batters::below(2 * LANES)) {
                true => self.add_block::<_, 2>(simd, batters, lags, &mut assigned),
                false => self.add_block::<_, MOST_GROUPS>(simd, batters, lags, &mut assigned),
            });
        }
        assigned
    }

    #[inline(always)]
    fn add_block<S: Simd, const GROUPS: usize>(
        &self,
        simd: S,
        batters: Batters,
        lags: Range<usize>,
        sum: &mut Assigned,
    ) {
        let lowest = f32x8::splat(simd, f32::NEG_INFINITY);
        // A term mostly fades with its lag, so the middle lag's is the median. Nobody exceeds an infinite one.
        let mut medians = [lowest; GROUPS];
        for (group, median) in medians.iter_mut().enumerate() {
            let early = self.0[group][(lags.start + lags.end - 1) / 2].load(simd);
            let late = self.0[group][(lags.start + lags.end) / 2].load(simd);
            *median = members(simd, batters, group).select((early + late) * 0.5, -lowest);
        }
        // Each lag gets the most by which a term there exceeds its batter's median, and each batter what is then needed.
        // The last lag goes first, which leaves the first lag's amount in hand.
        let mut for_lag = 0.0;
        let mut for_batters = [lowest; GROUPS];
        for lag in lags.clone().rev() {
            let mut excess = lowest;
            for (terms, &median) in self.0.iter().zip(&medians) {
                excess = excess.larger(terms[lag].load(simd) - median);
            }
            for_lag = excess.reduce_max();
            sum.most += f64::from(for_lag);
            for (terms, amounts) in self.0.iter().zip(&mut for_batters) {
                *amounts = amounts.larger(terms[lag].load(simd) - for_lag);
            }
        }
        for (group, amounts) in for_batters.into_iter().enumerate() {
            sum.most += f64::from(members(simd, batters, group).select(amounts, f32x8::splat(simd, 0.0)).reduce_sum());
            if lags.start == 0 {
                sum.less_if_first[group].0 = (amounts + for_lag - self.0[group][0].load(simd)).to_array();
            }
        }
    }
}

#[inline(always)]
fn members<S: Simd>(simd: S, batters: Batters, group: usize) -> mask32x8<S> {
    mask32x8::from_bitmask(simd, u64::from((batters.bits() >> (LANES * group)) as u8))
}
