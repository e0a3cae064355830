//! The cheapest routes through time.
//!
//! A *spot* is a player holding the ball at some moment, and a move leads from one spot to a later one or to the
//! goal. One backward sweep gives each spot its cheapest ways to finish, for every number of passes still allowed.
//!
//! Routes count as different only if their lines of carriers differ: "Kim, Lee" is one route, however long Kim waits
//! before the pass. Each spot keeps the best `top` finishes with different lines. That loses nothing, since a finish
//! with `top` better lines at its spot has `top` better routes with the same beginning.

use crate::base::Limits;
use rustc_hash::FxHashMap;
use std::ops::{Add, Range};

/// Where a scoring move leads.
pub(super) const GOAL: u32 = u32::MAX;

pub(super) trait Cost: Copy + Default + PartialOrd + Add<Output = Self> {}
impl Cost for u64 {}
impl Cost for f64 {}

#[derive(Debug, Clone, Copy)]
pub(super) struct Move<C> {
    /// A later spot, or [`GOAL`].
    pub to: u32,
    pub cost: C,
    /// Whether the move counts against the cap on passes.
    pub pass: bool,
    /// The timeline's own name for the move, which the route hands back.
    pub name: u32,
}

/// Spots numbered in order of time. Routes start at spot 0.
pub(super) trait Timeline: Sized {
    type Cost: Cost;
    fn spots(&self) -> usize;
    fn carrier(&self, spot: u32) -> u32;
    /// Hands each move from `spot` to [`Sweep::take`].
    fn moves(&self, spot: u32, sweep: &mut Sweep<'_, Self>);
}

pub(super) struct Found<C> {
    pub cost: C,
    /// Each move's spot and name.
    pub moves: Vec<(u32, u32)>,
}

/// The sweep would need more than [`MOST_FINISHES`].
#[derive(Debug)]
pub(super) struct TooLarge;

/// About 1 GB.
const MOST_FINISHES: usize = 40_000_000;

#[derive(Clone, Copy)]
struct Finish<C> {
    cost: C,
    spot: u32,
    name: u32,
    /// The finish that this one goes on with, or [`GOAL`].
    next: u32,
    /// The line of carriers after this spot's own; 0 is the empty line.
    line: u32,
}

/// The sweep at one spot, which takes that spot's moves.
pub(super) struct Sweep<'a, T: Timeline> {
    timeline: &'a T,
    spot: u32,
    top: usize,
    counts_passes: bool,
    finishes: Vec<Finish<T::Cost>>,
    /// Where each list of finishes stops. Lists go from the last spot to the first, and in each by passes left.
    ends: Vec<u32>,
    lines: FxHashMap<(u32, u32), u32>,
    /// This spot's lists so far.
    best: Vec<Vec<Finish<T::Cost>>>,
}

/// The best `top` routes with at most `most_passes` passes, cheapest first. Ties go to the move taken first.
///
/// Once `limits` are over, the sweep goes on for the best route alone, which costs little beside a long list.
pub(super) fn cheapest<T: Timeline>(
    timeline: &T,
    most_passes: Option<usize>,
    top: usize,
    limits: &Limits,
) -> Result<Vec<Found<T::Cost>>, TooLarge> {
    let (spots, levels) = (timeline.spots(), most_passes.map_or(1, |most| most.saturating_add(1)));
    if spots.saturating_mul(levels) > MOST_FINISHES {
        return Err(TooLarge);
    }
    let mut sweep = Sweep {
        timeline,
        spot: 0,
        top,
        counts_passes: most_passes.is_some(),
        finishes: Vec::with_capacity(spots),
        ends: Vec::with_capacity(spots * levels + 1),
        lines: FxHashMap::default(),
        best: vec![Vec::new(); levels],
    };
    sweep.ends.push(0);
    for spot in (0..spots as u32).rev() {
        sweep.spot = spot;
        if sweep.top > 1 && spot % 16 == 15 && limits.is_over() {
            sweep.top = 1;
        }
        timeline.moves(spot, &mut sweep);
        for best in &mut sweep.best {
            sweep.finishes.append(best);
            sweep.ends.push(sweep.finishes.len() as u32);
        }
        if sweep.finishes.len() + sweep.lines.len() > MOST_FINISHES {
            return Err(TooLarge);
        }
    }
    let follow = |first: u32| {
        let first = &sweep.finishes[first as usize];
        let steps = std::iter::successors(Some(first), |finish| sweep.finishes.get(finish.next as usize));
        Found { cost: first.cost, moves: steps.map(|finish| (finish.spot, finish.name)).collect() }
    };
    Ok(sweep.list(0, levels - 1).map(follow).collect())
}

impl<T: Timeline> Sweep<'_, T> {
    fn list(&self, spot: u32, passes_left: usize) -> Range<u32> {
        let at = (self.timeline.spots() - 1 - spot as usize) * self.best.len() + passes_left;
        self.ends[at]..self.ends[at + 1]
    }

    fn beats_the_last(&self, passes_left: usize, cost: T::Cost) -> bool {
        self.best[passes_left].get(self.top - 1).is_none_or(|last| cost < last.cost)
    }

    #[inline]
    pub(super) fn take(&mut self, Move { to, cost, pass, name }: Move<T::Cost>) {
        let (spot, used) = (self.spot, usize::from(pass && self.counts_passes));
        for passes_left in used..self.best.len() {
            if to == GOAL {
                offer(&mut self.best[passes_left], self.top, Finish { cost, spot, name, next: GOAL, line: 0 });
                continue;
            }
            for next in self.list(to, passes_left - used) {
                let Finish { cost: rest, mut line, .. } = self.finishes[next as usize];
                if !self.beats_the_last(passes_left, cost + rest) {
                    break;
                }
                if self.top > 1 && self.timeline.carrier(to) != self.timeline.carrier(spot) {
                    let fresh = self.lines.len() as u32 + 1;
                    line = *self.lines.entry((self.timeline.carrier(to), line)).or_insert(fresh);
                }
                offer(&mut self.best[passes_left], self.top, Finish { cost: cost + rest, spot, name, next, line });
            }
        }
    }
}

impl<T: Timeline<Cost = f64>> Sweep<'_, T> {
    /// The most that a pass to `to` may cost and still be of use; negative if none is. A pass need be rated no further
    /// once it costs more.
    pub(super) fn allowance(&self, to: u32) -> f64 {
        let used = usize::from(self.counts_passes);
        let allowed = |passes_left: usize| {
            let rest = self.finishes[self.list(to, passes_left - used).next()? as usize].cost;
            Some(self.best[passes_left].get(self.top - 1).map_or(f64::INFINITY, |last| last.cost - rest))
        };
        (used..self.best.len()).filter_map(allowed).fold(-1.0, f64::max)
    }
}

/// Puts `finish` among the best, unless its line is there already at no greater cost.
#[inline]
fn offer<C: Cost>(best: &mut Vec<Finish<C>>, top: usize, finish: Finish<C>) {
    if let Some(same) = best.iter().position(|other| other.line == finish.line) {
        if best[same].cost <= finish.cost {
            return;
        }
        best.remove(same);
    }
    best.insert(best.partition_point(|other| other.cost <= finish.cost), finish);
    best.truncate(top);
}
