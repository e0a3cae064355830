//! Closes the gap between the best order and the bound, in passes over the splits.
//!
//! Each pass shows that no order reaches a *mark* halfway down the gap, at several times the work of the pass before.
//! So a search that is stopped has a close bound, and the early passes cost a proof little. The last pass has the last
//! of the leaders for its mark.

use super::budget::Budget;
use super::half::Bounds;
use super::split::Split;
use super::survivors::Survivors;
use crate::base::{Gap, Limits};
use crate::lineup::score::Game;
use crate::lineup::search::leaders::Leaders;
use fearless_simd::Level;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// All of a split's tails may be kept at once, and this many batters have 40,320.
const LONGEST_TAIL: usize = 8;
/// A mark within this many doubts of the best order is nearly as costly as the last, so the last is taken instead.
const DOUBTS_TO_LAST_PASS: f64 = 3.0;
/// Likewise within this share of its runs.
const SHARE_TO_LAST_PASS: f64 = 0.004;
/// The gap that a quick search stops at, as a share of the best order's runs.
const QUICK_GAP: f64 = 0.009;

pub(super) struct Passes<'a> {
    pub game: &'a Game,
    pub leaders: &'a Leaders<'a>,
    pub bounds: Bounds<'a>,
    pub budget: &'a Budget<'a>,
    pub limits: &'a Limits,
    pub level: Level,
}

/// How far the passes got.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reached {
    /// No order is missing from the leaders.
    Proof,
    /// No order scores more than this.
    Bound(f64),
}

impl Reached {
    /// The one that got further is less.
    pub(crate) fn closer(&self, other: &Self) -> std::cmp::Ordering {
        let bound = |reached: &Self| if let Self::Bound(bound) = *reached { bound } else { f64::NEG_INFINITY };
        bound(self).total_cmp(&bound(other))
    }
}

/// One pass.
struct Pass<'a> {
    /// In runs. It never falls.
    mark: &'a (dyn Fn() -> f64 + Sync),
    /// The share of the first gap that is closed before the pass, and after it.
    closed: [f64; 2],
}

/// The splits, and how far a pass is through them.
struct Splits {
    /// The highest first.
    all: Vec<Split>,
    done: usize,
}

impl Passes<'_> {
    pub(super) fn run(&self, is_quick: bool) -> Reached {
        let Bounds { expansion, lattice, rules } = self.bounds;
        let head_length = rules.size() - (rules.size() / 2).min(LONGEST_TAIL);
        let split = |head| Split::new(head, lattice.before(head) + lattice.after(head));
        let mut splits: Vec<Split> = lattice.openings(head_length).map(split).collect();
        let mut bound = self.bound(&splits);
        let first_gap = bound - self.leaders.most();
        let doubt = DOUBTS_TO_LAST_PASS * expansion.usual_doubt();
        let mut closed = 0.0;
        loop {
            let best = self.leaders.most();
            self.limits.report_gap(Gap::new(best, bound));
            let gap = (bound - best) / 2.0;
            let is_last = gap <= doubt.max(SHARE_TO_LAST_PASS * best);
            if is_quick && (gap <= doubt || bound <= best * (1.0 + QUICK_GAP)) {
                return Reached::Bound(bound);
            }
            let is_done = if is_last && !is_quick {
                self.pass(&mut splits, &Pass { mark: &|| self.leaders.threshold(), closed: [closed, 1.0] })
            } else {
                let before = std::mem::replace(&mut closed, 1.0 - gap / first_gap);
                self.pass(&mut splits, &Pass { mark: &|| best + gap, closed: [before, closed] })
            };
            if is_done && is_last && !is_quick {
                return Reached::Proof;
            }
            // Where the work ran out depends on the threads, and a quick search must repeat.
            if is_done || !is_quick {
                bound = self.bound(&splits);
            }
            if !is_done {
                return Reached::Bound(bound);
            }
        }
    }

    /// The runs that are added to what a split adds.
    fn base(&self) -> f64 {
        self.bounds.expansion.average.runs + self.bounds.expansion.margin
    }

    fn bound(&self, splits: &[Split]) -> f64 {
        splits.iter().map(|split| self.base() + split.most).fold(self.leaders.most(), f64::max)
    }

    /// Says whether it got through all.
    fn pass(&self, splits: &mut Vec<Split>, pass: &Pass<'_>) -> bool {
        let mark = || (pass.mark)() - self.base();
        splits.retain(|split| self.base() + split.most >= self.leaders.threshold());
        splits.sort_by(|one, other| other.most.total_cmp(&one.most));
        let count = splits.partition_point(|split| split.most >= mark());
        let shared = Mutex::new(Splits { all: std::mem::take(splits), done: 0 });
        let next = AtomicUsize::new(0);
        // Each thread takes the highest split that is left, so the best orders come early and the bound falls steadily.
        self.limits.map(&vec![(); self.limits.at_once(count)], |()| {
            let mut survivors = Survivors::new(self.game, self.leaders, self.level);
            let mut tally = self.budget.tally();
            while let at = next.fetch_add(1, Relaxed)
                && at < count
            {
                let split = lock(&shared).all[at];
                let Some(split) = split.narrow(self.bounds, &mark, &mut survivors, &mut tally).continue_value() else {
                    break;
                };
                let mut shared = lock(&shared);
                shared.all[at] = split;
                shared.done += 1;
                self.report(&shared, count, pass);
            }
        });
        let Splits { all, done } = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        *splits = all;
        done == count
    }

    fn report(&self, splits: &Splits, count: usize, pass: &Pass<'_>) {
        let [before, after] = pass.closed;
        self.limits.report(before + (after - before) * splits.done as f64 / count as f64);
        // Finding the bound takes a look at every split, so it is done a hundred times a pass.
        if splits.done.is_multiple_of(count.div_ceil(100)) {
            self.limits.report_gap(Gap::new(self.leaders.most(), self.bound(&splits.all)));
        }
    }
}

fn lock(splits: &Mutex<Splits>) -> MutexGuard<'_, Splits> {
    splits.lock().unwrap_or_else(PoisonError::into_inner)
}
