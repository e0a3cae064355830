//! The most seats without a clash, one connected part at a time: by matching where that applies, else by the methods
//! for hard rooms.
//!
//! Effort is counted in *work*, which is about one step of the sweep. So an answer is the same on every machine, unless
//! the time runs out first.

use super::found::Capacity;
use super::graph::{Graph, Node};
use super::{hard, two_sided};
use crate::base::Limits;

/// The work of the first try of [`enough`] that does any, and how many times as much each later try gets.
const FIRST_TRY: u64 = 20_000;
const GROWTH: u64 = 8;

/// The most of `seats` that can be used at once, with about `work` steps for each hard part.
pub(crate) fn most(graph: &Graph, seats: &[Node], work: u64, limits: &Limits) -> Capacity {
    let mut all = Capacity::default();
    let mut seats_left = seats.len();
    for part in graph.parts(seats) {
        // A hard part may take most of the time, but leaves some for those after it.
        let share = (part.len() as f64 / seats_left as f64).sqrt();
        seats_left -= part.len();
        if let [only] = part[..] {
            all.seats.push(only);
            all.bound += 1;
            continue;
        }
        let found = connected(&graph.only(&part), work, &limits.portion(share));
        let in_room = |seat: Node| part[seat.index()];
        all.seats.extend(found.seats.into_iter().map(in_room));
        all.pairs.extend(found.pairs.into_iter().map(|pair| pair.map(in_room)));
        all.bound += found.bound;
    }
    all.seats.sort_unstable();
    all
}

/// Like [`most`], but stops as soon as it is known whether `wanted` seats can be had.
pub(crate) fn enough(graph: &Graph, seats: &[Node], wanted: usize, work: u64, limits: &Limits) -> Capacity {
    let mut tried = 0;
    loop {
        let found = most(graph, seats, tried, limits);
        let is_settled = found.seats.len() >= wanted || found.bound < wanted;
        if is_settled || tried >= work || limits.is_over() {
            return found;
        }
        tried = tried.saturating_mul(GROWTH).max(FIRST_TRY).min(work);
    }
}

fn connected(graph: &Graph, work: u64, limits: &Limits) -> Capacity {
    two_sided::by_matching(graph).unwrap_or_else(|| hard::most(graph, work, limits))
}
