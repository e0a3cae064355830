//! The most seats of a connected room whose clashes have no two sides: by the sweep, or else a plan and a bound.
//!
//! A room too wide to sweep is halved again and again. The halves together hold at least as many as the whole, so
//! their proved capacities add up to a bound, which tightens as larger pieces are proved. Meanwhile the plan improves
//! by clearing a small window and filling it exactly.
//!
//! - [`lattice`] gives a first plan, from regular patterns.
//! - [`halves`] proves a room that has an aisle from its two halves.
//! - [`pieces`] tightens the bound, and [`refill`] improves the plan.
//! - [`region`] sweeps some of a room's seats on their own.

mod halves;
mod lattice;
mod pieces;
mod refill;
mod region;

use super::cliques::cliques;
use super::found::Capacity;
use super::graph::{Graph, Node};
use super::sweep::Order;
use crate::base::{Limits, Random};
use crate::seats::model::Point;
use pieces::Piece;

/// Sweeps broader than this are not tried first, since they are unlikely to end.
const HOPEFUL_BREADTH: f64 = 36.0;
/// A part whose breadth is this much less than the whole's costs little beside it.
const NARROWER: f64 = 3.0;
/// The share of the time that the first sweep may take. It gets half of the work.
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
    let mut whole = Piece::new(graph, seats);
    if let Some(order) = Order::best(graph).filter(|order| order.breadth < HOPEFUL_BREADTH) {
        work /= 2;
        try_sweeping(graph, &whole, &order, &mut best, work, &limits.portion(SWEEP_SHARE));
    }
    close_in(graph, &mut whole, &mut best, work, limits);
    best
}

fn first_plan(graph: &Graph) -> Vec<Node> {
    let greedy = DIRECTIONS.into_iter().map(|direction| graph.greedy(graph.along(direction)));
    lattice::best(graph).into_iter().chain(greedy).max_by_key(Vec::len).unwrap_or_default()
}

/// Sweeps the two halves, which is far cheaper, and only if that proves nothing the whole room.
fn try_sweeping(graph: &Graph, whole: &Piece, order: &Order, best: &mut Capacity, mut work: u64, limits: &Limits) {
    if let [first, second] = &whole.halves[..] {
        let halves = halves::Halves { graph, first, second, breadth: order.breadth - NARROWER, limits };
        halves.improve(best, &mut work);
    }
    if !best.is_proved()
        && let Some(seats) = order.sweep(graph, &mut work, limits)
    {
        *best = Capacity::proved(seats);
    }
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

        let mut allowance = step.saturating_mul(graph.len() as u64 / SEATS_PER_STEP + 1).min(work);
        work -= allowance;
        while allowance > 0 && !best.is_proved() && !limits.is_over() {
            let spent = refill::refill(graph, &mut best.seats, &mut random, limits);
            allowance = allowance.saturating_sub(spent);
        }
        step = step.saturating_mul(GROWTH);
    }
}
