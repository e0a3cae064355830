//! The most seats of a connected room whose clashes have no two sides: proved, or else a plan and a bound.
//!
//! A narrow room is simply swept. In a wider one, bands give a bound and guide the sweep. If even the thinnest bands
//! are too large, the room is halved again and again, and the proved capacities of the pieces add up to a bound.
//! Meanwhile the plan improves by clearing a small window and filling it exactly.
//!
//! - [`lattice`] gives a first plan, from regular patterns.
//! - [`guided`] shares the work between two directions, each of which is a [`course`] of ever deeper bands.
//! - [`pieces`] tightens the bound without bands, and [`refill`] improves the plan.

mod course;
mod guided;
mod lattice;
mod pieces;
mod refill;
#[cfg(test)]
mod tests;

use super::cliques::cliques;
use super::found::Capacity;
use super::graph::{Graph, Node};
use super::sweep::Order;
use crate::base::{Limits, Random};
use crate::seats::model::Point;
use pieces::Piece;

/// Below this breadth, a plain sweep takes less time than bands do to make.
const NARROW_BREADTH: f64 = 19.0;
/// Plain sweeps broader than this are not tried, since they are unlikely to end.
const HOPEFUL_BREADTH: f64 = 30.0;
/// The share of the time that a plain sweep may take. It gets half of the work.
const SWEEP_SHARE: f64 = 0.6;
/// The work for each piece in the first round of closing in, and how many times as much each later round gets.
const FIRST_STEP: u64 = 2_000;
const GROWTH: u64 = 4;
/// In each round, the plan gets as much work as a piece does for every so many seats.
const SEATS_PER_STEP: u64 = 200;

/// The directions in which the room is filled greedily. Of equally full plans, the last is kept.
const DIRECTIONS: [Point; 6] = [
    Point { x: 1.0, y: -1.0 },
    Point { x: 1.0, y: 1.0 },
    Point { x: -1.0, y: 0.0 },
    Point { x: 0.0, y: -1.0 },
    Point { x: 1.0, y: 0.0 },
    Point { x: 0.0, y: 1.0 },
];

/// The most seats that about `work` steps can find, and the least bound.
pub(super) fn most(graph: &Graph, mut work: u64, limits: &Limits) -> Capacity {
    let seats: Vec<Node> = graph.seats().collect();
    let mut best = Capacity { seats: first_plan(graph), bound: cliques(graph, &seats).len(), pairs: Vec::new() };
    if best.is_proved() || work == 0 {
        return best;
    }
    if let Some(order) = Order::best(graph) {
        let has_bands = order.breadth >= NARROW_BREADTH && guided::improve(graph, &mut best, &mut work, limits);
        if !has_bands && order.breadth < HOPEFUL_BREADTH {
            let mut half = work / 2;
            work -= half;
            if let Some(seats) = order.sweep(graph, &mut half, &limits.portion(SWEEP_SHARE)) {
                return Capacity::proved(seats);
            }
        }
    }
    if !best.is_proved() && !limits.is_over() {
        close_in(graph, &mut Piece::new(graph, seats), &mut best, work, limits);
    }
    best
}

fn first_plan(graph: &Graph) -> Vec<Node> {
    let greedy = DIRECTIONS.into_iter().map(|direction| graph.greedy(graph.along(direction)));
    lattice::best(graph).into_iter().chain(greedy).max_by_key(Vec::len).unwrap_or_default()
}

/// Lowers the bound and raises the plan by turns, with more work in each round, until they meet.
fn close_in(graph: &Graph, whole: &mut Piece, best: &mut Capacity, mut work: u64, limits: &Limits) {
    let mut random = Random::new(0);
    let mut step = FIRST_STEP;
    while !best.is_proved() && work > 0 && !limits.is_over() {
        if let Some(seats) = whole.tighten(graph, step, &mut work, limits) {
            best.seats = seats;
        }
        best.bound = best.bound.min(whole.bound);

        let allowance = step.saturating_mul(graph.len() as u64 / SEATS_PER_STEP + 1).min(work);
        work -= allowance;
        refill::refill(graph, best, allowance, &mut random, limits);
        step = step.saturating_mul(GROWTH);
    }
}
