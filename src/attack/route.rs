//! The cheapest routes through time.
//!
//! A *spot* is a player holding the ball at some moment, and a move leads from one spot to a later one or to the
//! goal. One backward sweep gives each spot its cheapest ways to finish, for every number of passes still allowed.
//!
//! Routes count as different only if their lines of carriers differ: "Kim, Lee" is one route, however long Kim waits
//! before the pass. Each spot keeps the best `top` finishes with different lines. That loses nothing, since a finish
//! with `top` better lines at its spot has `top` better routes with the same beginning.

use rustc_hash::FxHashMap;
use std::ops::Add;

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
pub(super) trait Timeline {
    type Cost: Cost;
    fn spots(&self) -> usize;
    fn carrier(&self, spot: u32) -> u32;
    fn moves(&self, spot: u32, visit: impl FnMut(Move<Self::Cost>));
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

/// The best `top` routes with at most `most_passes` passes, cheapest first. Ties go to the move visited first.
pub(super) fn cheapest<T: Timeline>(
    timeline: &T,
    most_passes: Option<usize>,
    top: usize,
) -> Result<Vec<Found<T::Cost>>, TooLarge> {
    let levels = most_passes.map_or(1, |most| most.saturating_add(1));
    let spots = timeline.spots();
    if spots.saturating_mul(levels) > MOST_FINISHES {
        return Err(TooLarge);
    }
    let mut finishes: Vec<Finish<T::Cost>> = Vec::with_capacity(spots);
    // Lists are laid down from the last spot to the first; `ends` has where each one stops.
    let mut ends: Vec<u32> = Vec::with_capacity(spots * levels + 1);
    ends.push(0);
    let list = |spot: u32, passes_left: usize| (spots - 1 - spot as usize) * levels + passes_left;
    let mut lines: FxHashMap<(u32, u32), u32> = FxHashMap::default();
    let mut best: Vec<Vec<Finish<T::Cost>>> = vec![Vec::new(); levels];

    for spot in (0..spots as u32).rev() {
        timeline.moves(spot, |Move { to, cost, pass, name }| {
            let used = usize::from(pass && most_passes.is_some());
            for (passes_left, best) in best.iter_mut().enumerate().skip(used) {
                if to == GOAL {
                    offer(best, top, Finish { cost, spot, name, next: GOAL, line: 0 });
                    continue;
                }
                let list = list(to, passes_left - used);
                for next in ends[list]..ends[list + 1] {
                    let Finish { cost: rest, mut line, .. } = finishes[next as usize];
                    if best.get(top - 1).is_some_and(|last| last.cost <= cost + rest) {
                        break;
                    }
                    if top > 1 && timeline.carrier(to) != timeline.carrier(spot) {
                        let fresh = lines.len() as u32 + 1;
                        line = *lines.entry((timeline.carrier(to), line)).or_insert(fresh);
                    }
                    offer(best, top, Finish { cost: cost + rest, spot, name, next, line });
                }
            }
        });
        for best in &mut best {
            finishes.append(best);
            ends.push(finishes.len() as u32);
        }
        if finishes.len() + lines.len() > MOST_FINISHES {
            return Err(TooLarge);
        }
    }

    let follow = |first: &Finish<T::Cost>| {
        let steps = std::iter::successors(Some(first), |finish| finishes.get(finish.next as usize));
        Found { cost: first.cost, moves: steps.map(|finish| (finish.spot, finish.name)).collect() }
    };
    Ok(finishes[ends[ends.len().saturating_sub(2)] as usize..].iter().map(follow).collect())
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
