//! A bound on a room from its halves, their halves, and so on.
//!
//! Cutting a room in two forgets the clashes across the cut, so the pieces hold at least as many as the whole. The
//! smallest pieces are swept first, and a piece is tried once both its halves are proved.

use crate::base::Limits;
use crate::seats::capacity::extent::sort_lengthwise;
use crate::seats::capacity::graph::{Graph, Node};
use crate::seats::capacity::sweep::Order;

/// A piece of no more seats than this is quick to sweep, and is not halved.
const SMALL: usize = 80;
/// A cut may miss the middle by one in this many of the seats.
const LEEWAY: usize = 8;

/// Some seats, and the two halves that bound them until they are proved.
pub(super) struct Piece {
    seats: Vec<Node>,
    pub bound: usize,
    is_proved: bool,
    /// Two, or none if the piece is small.
    halves: Vec<Piece>,
}

impl Piece {
    pub(super) fn new(graph: &Graph, mut seats: Vec<Node>) -> Self {
        let mut halves = Vec::new();
        if seats.len() > SMALL {
            sort_lengthwise(&mut seats, |seat| graph.points[seat]);
            let (first, second) = seats.split_at(narrowest_cut(graph, &seats));
            halves = vec![Self::new(graph, first.to_vec()), Self::new(graph, second.to_vec())];
        }
        Self { bound: seats.len(), seats, is_proved: false, halves }
    }

    /// Tries `step` steps on each smallest piece that is not proved. Gives this piece's seats if it was proved now.
    pub(super) fn tighten(&mut self, graph: &Graph, step: u64, work: &mut u64, limits: &Limits) -> Option<Vec<Node>> {
        if self.is_proved || *work == 0 || limits.is_over() {
            return None;
        }
        for half in &mut self.halves {
            half.tighten(graph, step, work, limits);
        }
        if !self.halves.is_empty() {
            self.bound = self.halves.iter().map(|half| half.bound).sum();
        }
        if !self.halves.iter().all(|half| half.is_proved) {
            return None;
        }
        let seats = self.sweep(graph, step, work, limits)?;
        self.bound = seats.len();
        self.is_proved = true;
        Some(seats)
    }

    fn sweep(&self, graph: &Graph, step: u64, work: &mut u64, limits: &Limits) -> Option<Vec<Node>> {
        let given = step.min(*work);
        let mut left = given;
        let part = graph.only(&self.seats);
        let taken = Order::best(&part).and_then(|order| order.sweep(&part, &mut left, limits));
        // Setting up is charged too, even for a piece that proves too wide to sweep.
        let setting_up: usize = self.seats.iter().map(|&seat| graph.near(seat).len()).sum();
        *work = work.saturating_sub(given - left + setting_up as u64);
        Some(taken?.into_iter().map(|seat| self.seats[seat.index()]).collect())
    }
}

/// The place near the middle of `seats` that the fewest clashes cross, such as an aisle.
fn narrowest_cut(graph: &Graph, seats: &[Node]) -> usize {
    let part = graph.only(seats);
    let middle = seats.len() / 2;
    // How many clashes cross a cut before each seat, and after the last.
    let mut crossing = vec![0];
    for seat in part.seats() {
        let begun = part.near(seat).iter().filter(|&&other| other > seat).count();
        let ended = part.near(seat).len() - begun;
        crossing.push(crossing[seat.index()] + begun as isize - ended as isize);
    }
    let leeway = seats.len() / LEEWAY;
    (middle - leeway..=middle + leeway).min_by_key(|&cut| (crossing[cut], cut.abs_diff(middle))).unwrap_or(middle)
}
