//! The best orders so far, shared by all threads. The result does not depend on the order in which they arrive.

use super::exact::{Cycle, LANES, Scorer};
use super::walk::{MOST_BATTERS, Rules, Set, Stretch, members};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// Orders that differ by less than this tie, and then go by the listed order.
const TIE: f64 = 1e-11;

pub(super) struct Leaders<'a> {
    pub rules: &'a Rules,
    top: usize,
    orders: Mutex<BTreeMap<(Reverse<u64>, Cycle), f64>>,
    threshold: AtomicU64,
}

impl<'a> Leaders<'a> {
    pub(super) fn new(rules: &'a Rules, top: usize) -> Self {
        Self { rules, top, orders: Mutex::default(), threshold: AtomicU64::new(0) }
    }

    /// No order that scores less can be among the leaders.
    pub(super) fn threshold(&self) -> f64 {
        f64::from_bits(self.threshold.load(Relaxed))
    }

    /// Scores `cycles` exactly, and offers every order that they stand for. Gives each cycle's best runs.
    pub(super) fn score(&self, scorer: &mut Scorer<'_>, cycles: &[Cycle]) -> Vec<f64> {
        let size = self.rules.size();
        let mut best = vec![f64::NEG_INFINITY; cycles.len()];
        for (cycles, best) in cycles.chunks(LANES).zip(best.chunks_mut(LANES)) {
            // Each cycle starts with its first batter in the list, so that it is always worked out the same way.
            let turned: Vec<Cycle> = cycles
                .iter()
                .map(|cycle| turn(cycle, size, cycle.iter().position(|&batter| batter == 0).unwrap_or(0)))
                .collect();
            let runs = scorer.score(&turned);
            for (lane, (cycle, best)) in turned.iter().zip(best).enumerate() {
                for lead_off in members(self.rules.shifts_of(&cycle[..size])).map(|shift| (size - shift) % size) {
                    *best = best.max(runs[lead_off][lane]);
                    if runs[lead_off][lane] >= self.threshold() {
                        self.offer(turn(cycle, size, lead_off), runs[lead_off][lane]);
                    }
                }
            }
        }
        best
    }

    fn twins(&self, batter: usize) -> Set {
        let eldest = members(self.rules.elder_twins[batter]).next().unwrap_or(batter);
        (0..self.rules.size()).map(|other| (self.rules.elder_twins[other] >> eldest & 1) << other).sum::<Set>()
            | 1 << eldest
    }

    fn offer(&self, mut order: Cycle, runs: f64) {
        let mut left = self.rules.everyone();
        for batter in &mut order[..self.rules.size()] {
            *batter = (self.twins(usize::from(*batter)) & left).trailing_zeros() as u8;
            left ^= 1 << *batter;
        }
        let mut orders = self.orders.lock().unwrap_or_else(PoisonError::into_inner);
        let rank = (runs / TIE).round() as u64;
        // With twins, one order can come from two cycles and differ in its last bits. The larger value stands.
        let same = [rank.wrapping_sub(1), rank, rank + 1].map(|rank| (Reverse(rank), order));
        let runs = same.iter().filter_map(|key| orders.remove(key)).fold(runs, f64::max);
        orders.insert((Reverse((runs / TIE).round() as u64), order), runs);
        if orders.len() > self.top {
            orders.pop_last();
        }
        if let Some((_, last)) = orders.last_key_value().filter(|_| orders.len() == self.top) {
            self.threshold.store((last - 2.0 * TIE).max(0.0).to_bits(), Relaxed);
        }
    }

    /// The leaders, best first, with the orders that differ from them only by swapping twins.
    pub(super) fn best(&self) -> Vec<(Cycle, f64)> {
        let (size, mut best) = (self.rules.size(), Vec::new());
        for (&(_, order), &runs) in self.orders.lock().unwrap_or_else(PoisonError::into_inner).iter() {
            let mut swaps = Rules::free(size);
            swaps.slots.fill(0);
            (0..size).for_each(|slot| {
                members(self.twins(order[slot].into())).for_each(|twin| swaps.slots[twin] |= 1 << slot)
            });
            _ = swaps.walk(Stretch::whole(&swaps), &mut |order, _| {
                best.extend((best.len() < self.top).then(|| (cycle_of(order.iter().copied()), runs)));
                if best.len() < self.top {
                    std::ops::ControlFlow::Continue(())
                } else {
                    std::ops::ControlFlow::Break(())
                }
            });
        }
        best
    }
}

pub(super) fn cycle_of(batters: impl IntoIterator<Item = u8>) -> Cycle {
    let mut cycle = [u8::MAX; MOST_BATTERS];
    cycle.iter_mut().zip(batters).for_each(|(slot, batter)| *slot = batter);
    cycle
}

fn turn(cycle: &Cycle, size: usize, first: usize) -> Cycle {
    let mut turned = *cycle;
    turned[..size].rotate_left(first);
    turned
}
