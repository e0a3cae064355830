//! The cheapest routes through time.
//!
//! A *spot* is a player holding the ball at some moment, and a move leads from one spot to a later one or to the
//! goal. One backward sweep gives each spot its cheapest ways to finish, for every number of passes still allowed.
//!
//! Routes count as different only if their lines of carriers differ: "Kim, Lee" is one route, however long Kim waits
//! before the pass. Each spot keeps the best `top` finishes with different lines. That loses nothing, since a finish
//! with `top` better lines at its spot has `top` better routes with the same beginning.
//!
//! Spots, carriers and moves are plain numbers here. Each [`Timeline`] says what they stand for.

use crate::base::{Error, Limits, Result, Setting, phrase};
use rustc_hash::FxHashMap;
use std::ops::{Add, Range};

/// Where a scoring move leads.
pub(crate) const GOAL: u32 = u32::MAX;

/// What a scoring move goes on with.
const NO_FINISH: u32 = u32::MAX;
/// The line of a finish in which the ball changes hands no more.
const EMPTY_LINE: u32 = 0;
/// About 1 GB.
const MOST_FINISHES: usize = 40_000_000;
/// A list of up to this many is searched for a line sooner than a map is.
const SHORT_LIST: usize = 8;
/// The clock is read once in this many spots.
const SPOTS_PER_LOOK: u32 = 16;

pub(crate) trait Cost: Copy + Default + PartialOrd + Add<Output = Self> {}
impl Cost for u64 {}
impl Cost for f64 {}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Move<C> {
    /// A later spot, or [`GOAL`].
    pub to: u32,
    pub cost: C,
    /// Whether the move counts against the cap on passes.
    pub is_pass: bool,
    /// The timeline's own number for the move, which the route hands back.
    pub label: u32,
}

/// Spots numbered in order of time. Routes start at spot 0.
pub(crate) trait Timeline: Sized {
    type Cost: Cost;
    /// How many there are.
    fn spots(&self) -> usize;
    /// Any number that tells the spot's player from the others.
    fn carrier(&self, spot: u32) -> u32;
    /// A cost at which a route is of no use. The lower it is, the less is searched.
    fn ceiling(&self) -> Option<Self::Cost> {
        None
    }
    /// Hands each move from `spot` to [`Sweep::take`].
    fn moves(&self, spot: u32, sweep: &mut Sweep<'_, Self>);
}

/// A route to goal.
pub(crate) struct Found<C> {
    pub cost: C,
    pub moves: Vec<Taken>,
}

/// A move of a route.
#[derive(Clone, Copy)]
pub(crate) struct Taken {
    pub spot: u32,
    pub label: u32,
}

/// A way from a spot to the goal.
#[derive(Clone, Copy)]
struct Finish<C> {
    cost: C,
    first_move: Taken,
    /// The finish that this one goes on with, or [`NO_FINISH`].
    next: u32,
    /// The number of the line of carriers after this spot's own.
    line: u32,
}

/// A line of carriers, as its first and the number of the line that follows.
#[derive(PartialEq, Eq, Hash)]
struct Line {
    first: u32,
    rest: u32,
}

/// The sweep at one spot, which takes that spot's moves.
pub(crate) struct Sweep<'a, T: Timeline> {
    timeline: &'a T,
    spot: u32,
    top: usize,
    counts_passes: bool,
    /// The lists of all later spots, end to end. They go from the last spot to the first, and in each by passes left.
    finishes: Vec<Finish<T::Cost>>,
    /// Where each of those lists stops.
    ends: Vec<u32>,
    /// A number for each line met so far, so that two lines are compared in one step.
    lines: FxHashMap<Line, u32>,
    /// This spot's lists so far, by passes left.
    best: Vec<Vec<Finish<T::Cost>>>,
    /// Where those lists are long, the least cost offered to them so far, by passes left and line.
    offered: FxHashMap<(usize, u32), T::Cost>,
}

/// The best `top` routes with at most `max_passes` passes, cheapest first. Ties go to the move taken first.
///
/// Once `limits` are over, the sweep goes on for the best route alone, which costs little beside a long list.
pub(crate) fn cheapest<T: Timeline>(
    timeline: &T,
    max_passes: Option<usize>,
    top: usize,
    limits: &Limits,
) -> Result<Vec<Found<T::Cost>>> {
    let mut sweep = Sweep::new(timeline, max_passes, top)?;
    for spot in (0..timeline.spots() as u32).rev() {
        if sweep.top > 1 && (spot + 1).is_multiple_of(SPOTS_PER_LOOK) && limits.is_over() {
            sweep.top = 1;
        }
        sweep.visit(spot);
        if sweep.finishes.len() + sweep.lines.len() > MOST_FINISHES {
            return Err(too_large());
        }
    }
    let all_passes_left = sweep.best.len() - 1;
    Ok(sweep.list(0, all_passes_left).map(|first| sweep.follow(first)).collect())
}

/// How many lists of finishes each spot needs: one for each count of passes left.
pub(crate) fn lists(spots: usize, max_passes: Option<usize>) -> Result<usize> {
    let lists = max_passes.map_or(1, |most| most.saturating_add(1));
    if spots.saturating_mul(lists) > MOST_FINISHES {
        return Err(too_large());
    }
    Ok(lists)
}

#[cold]
fn too_large() -> Error {
    Error::too_large("keeping so many routes for so many counts of passes would take over 1 GB, the limit")
        .with_advice(phrase!["lower ", Setting::Top, " or ", Setting::MaxPasses])
}

impl<'a, T: Timeline> Sweep<'a, T> {
    fn new(timeline: &'a T, max_passes: Option<usize>, top: usize) -> Result<Self> {
        let spots = timeline.spots();
        let lists_per_spot = lists(spots, max_passes)?;
        let mut ends = Vec::with_capacity(spots * lists_per_spot + 1);
        ends.push(0);
        Ok(Self {
            timeline,
            spot: 0,
            top,
            counts_passes: max_passes.is_some(),
            finishes: Vec::with_capacity(spots),
            ends,
            lines: FxHashMap::default(),
            best: vec![Vec::new(); lists_per_spot],
            offered: FxHashMap::default(),
        })
    }

    /// Makes a spot's lists and files them. Every later spot must have been visited.
    #[inline]
    fn visit(&mut self, spot: u32) {
        self.spot = spot;
        self.offered.clear();
        self.timeline.moves(spot, self);
        for best in &mut self.best {
            self.finishes.append(best);
            self.ends.push(self.finishes.len() as u32);
        }
    }

    /// Where a visited spot's finishes are, the cheapest first.
    #[inline]
    fn list(&self, spot: u32, passes_left: usize) -> Range<u32> {
        let later_spots = self.timeline.spots() - 1 - spot as usize;
        let list = later_spots * self.best.len() + passes_left;
        self.ends[list]..self.ends[list + 1]
    }

    fn follow(&self, first: u32) -> Found<T::Cost> {
        let first = &self.finishes[first as usize];
        let chain = std::iter::successors(Some(first), |finish| self.finishes.get(finish.next as usize));
        Found { cost: first.cost, moves: chain.map(|finish| finish.first_move).collect() }
    }

    /// The cost that a new finish must beat: the last of this spot's list once that is full, or else any ceiling.
    #[inline]
    fn cost_to_beat(&self, passes_left: usize) -> Option<T::Cost> {
        self.best[passes_left].get(self.top - 1).map(|last| last.cost).or(self.timeline.ceiling())
    }

    /// The line of a move to `to`, where `line` follows. With one route wanted, all lines count as one.
    #[inline]
    fn line_through(&mut self, to: u32, line: u32) -> u32 {
        if self.top == 1 {
            return line;
        }
        let receiver = self.timeline.carrier(to);
        if receiver == self.timeline.carrier(self.spot) {
            return line;
        }
        let unused = self.lines.len() as u32 + 1;
        *self.lines.entry(Line { first: receiver, rest: line }).or_insert(unused)
    }

    /// A line is offered again and again, for each moment at which its first pass can be played.
    fn is_cheapest_so_far(&mut self, passes_left: usize, line: u32, cost: T::Cost) -> bool {
        let is_cheapest = self.offered.get(&(passes_left, line)).is_none_or(|&least| cost < least);
        if is_cheapest {
            self.offered.insert((passes_left, line), cost);
        }
        is_cheapest
    }

    #[inline]
    pub(crate) fn wants_only_the_best(&self) -> bool {
        self.top == 1
    }

    /// Tries a move from this spot with each finish that can follow it.
    #[inline]
    pub(crate) fn take(&mut self, Move { to, cost, is_pass, label }: Move<T::Cost>) {
        let first_move = Taken { spot: self.spot, label };
        let passes_used = usize::from(is_pass && self.counts_passes);
        for passes_left in passes_used..self.best.len() {
            if to == GOAL {
                let finish = Finish { cost, first_move, next: NO_FINISH, line: EMPTY_LINE };
                offer(&mut self.best[passes_left], self.top, finish);
                continue;
            }
            for next in self.list(to, passes_left - passes_used) {
                let rest = self.finishes[next as usize];
                let cost = cost + rest.cost;
                let is_of_use = self.cost_to_beat(passes_left).is_none_or(|to_beat| cost < to_beat);
                if !is_of_use {
                    // The rest of the list costs more still.
                    break;
                }
                let line = self.line_through(to, rest.line);
                if self.top <= SHORT_LIST || self.is_cheapest_so_far(passes_left, line, cost) {
                    offer(&mut self.best[passes_left], self.top, Finish { cost, first_move, next, line });
                }
            }
        }
    }
}

impl<T: Timeline<Cost = f64>> Sweep<'_, T> {
    /// Of the cheapest finish from a visited spot; infinite if there is none.
    #[inline]
    pub(crate) fn least_cost(&self, spot: u32, passes_left: usize) -> f64 {
        self.list(spot, passes_left).next().map_or(f64::INFINITY, |first| self.finishes[first as usize].cost)
    }

    /// The most that a move may cost and still be of use; negative if none is. `rest` gives the least that can follow
    /// it with so many passes left. A pass need be rated no further once it costs more.
    #[inline]
    pub(crate) fn allowance(&self, is_pass: bool, rest: impl Fn(usize) -> f64) -> f64 {
        let passes_used = usize::from(is_pass && self.counts_passes);
        let mut allowance: f64 = -1.0;
        for passes_left in passes_used..self.best.len() {
            let rest = rest(passes_left - passes_used);
            if rest < f64::INFINITY {
                allowance = allowance.max(self.cost_to_beat(passes_left).unwrap_or(f64::INFINITY) - rest);
            }
        }
        allowance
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
    let rank = best.partition_point(|other| other.cost <= finish.cost);
    best.insert(rank, finish);
    best.truncate(top);
}
