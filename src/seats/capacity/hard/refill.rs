//! Improves a plan by clearing the chosen seats near a random one, and filling the hole exactly.

use crate::base::{Limits, Random};
use crate::seats::capacity::found::Capacity;
use crate::seats::capacity::graph::{Graph, Node};
use crate::seats::capacity::sweep::Order;
use crate::seats::model::Point;

/// The fewest chosen seats that are cleared, and how many sizes there are from that one up.
const FEWEST_CLEARED: usize = 6;
const SIZES: usize = 24;
/// The work that the sweep of one hole may take.
const SWEEP_WORK: u64 = 100_000;

/// Refills holes until that has taken `work` steps, or the plan meets the bound.
pub(super) fn refill(graph: &Graph, best: &mut Capacity, mut work: u64, random: &mut Random, limits: &Limits) {
    while work > 0 && !best.is_proved() && !limits.is_over() {
        let spent = refill_hole(graph, &mut best.seats, random, limits);
        work = work.saturating_sub(spent);
    }
}

/// Refills one hole, which never leaves fewer seats `chosen`. Returns the work that it took.
fn refill_hole(graph: &Graph, chosen: &mut Vec<Node>, random: &mut Random, limits: &Limits) -> u64 {
    let centre = graph.points[Node::new(random.below(graph.len()))];
    let cleared = (FEWEST_CLEARED + random.below(SIZES)).min(chosen.len());
    let remoteness = |seat: Node| {
        let step = graph.points[seat] - centre;
        step.dot(step)
    };
    chosen.select_nth_unstable_by(cleared - 1, |&a, &b| remoteness(a).total_cmp(&remoteness(b)).then(a.cmp(&b)));

    let window = graph.around(&chosen[..cleared]);
    let setting_up = setting_up_work(graph, window.len(), chosen.len());
    let hole = graph.free_of(window, &chosen[cleared..]);
    let mut part = graph.only(&hole);
    mirror(&mut part, random);

    let mut left = SWEEP_WORK;
    if let Some(filling) = Order::best(&part).and_then(|order| order.sweep(&part, &mut left, limits)) {
        chosen.splice(..cleared, filling.into_iter().map(|seat| hole[seat.index()]));
    }
    setting_up + SWEEP_WORK - left
}

/// About what it takes to pick a window and to build and order its graph, in steps of the sweep.
fn setting_up_work(graph: &Graph, window: usize, chosen: usize) -> u64 {
    (window * (10 + graph.mean_degree() / 4) + chosen / 2) as u64
}

/// Sweeping the hole mirrored at random gives different fillings of the same size, so that the plan can drift.
fn mirror(hole: &mut Graph, random: &mut Random) {
    let mut either_way = || random.below(2) as f64 - 0.5;
    let scale = Point { x: either_way(), y: either_way() };
    for point in &mut hole.points {
        point.x *= scale.x;
        point.y *= scale.y;
    }
}
