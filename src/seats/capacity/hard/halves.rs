//! Solves a room from its two halves.
//!
//! The sum of their capacities is a bound. Where an aisle parts them, their seats often reach it once a strip along
//! the cut is filled again.

use super::pieces::Piece;
use super::region::Region;
use crate::base::Limits;
use crate::seats::capacity::found::Capacity;
use crate::seats::capacity::graph::{Graph, Node};

/// Threads take longer to start than halves narrower than this take to sweep.
const BREADTH_WORTH_A_THREAD: f64 = 18.0;

pub(super) struct Halves<'a> {
    pub graph: &'a Graph,
    pub first: &'a Piece,
    pub second: &'a Piece,
    /// Nothing as broad as this is swept.
    pub breadth: f64,
    pub limits: &'a Limits,
}

/// How the sweep of one half went.
struct Swept {
    seats: Option<Vec<Node>>,
    spent: u64,
}

impl Halves<'_> {
    /// Improves the plan and the bound of `best`, if the halves can be swept.
    pub(super) fn improve(&self, best: &mut Capacity, work: &mut u64) {
        let Some(seats) = self.sweep_both(work) else { return };
        best.bound = best.bound.min(seats.len());
        self.mend_cut(seats, best, work);
    }

    /// The most seats of each half, which may clash across the cut.
    fn sweep_both(&self, work: &mut u64) -> Option<Vec<Node>> {
        let region = |half: &Piece| Region::new(self.graph, half.seats.clone(), self.breadth);
        let regions = [region(self.first)?, region(self.second)?];
        let given = *work / 2;
        let sweep = |region: &Region| {
            let mut left = given;
            let seats = region.sweep(&mut left, self.limits);
            Swept { seats, spent: given - left }
        };
        let swept: Vec<Swept> = if regions.iter().all(|region| region.breadth() < BREADTH_WORTH_A_THREAD) {
            regions.iter().map(sweep).collect()
        } else {
            self.limits.map(&regions, sweep)
        };
        *work -= swept.iter().map(|half| half.spent).sum::<u64>();
        let halves: Vec<Vec<Node>> = swept.into_iter().map(|half| half.seats).collect::<Option<_>>()?;
        Some(halves.concat())
    }

    /// Clears ever wider strips along the cut, and fills each exactly, until the plan meets the bound.
    fn mend_cut(&self, mut seats: Vec<Node>, best: &mut Capacity, work: &mut u64) {
        let graph = self.graph;
        let mut strip = self.seats_at_cut();
        while !best.is_proved() && strip.len() < graph.len() / 2 {
            let is_cleared = graph.marks(&strip);
            seats.retain(|&seat| !is_cleared[seat]);
            strip = graph.around(&strip);
            let Some(hole) = Region::new(graph, graph.free_of(strip.clone(), &seats), self.breadth) else { return };
            let Some(filling) = hole.sweep(work, self.limits) else { return };
            seats.extend(filling);
            if seats.len() > best.seats.len() {
                best.seats.clone_from(&seats);
            }
        }
    }

    /// The seats that clash with one of the other half.
    fn seats_at_cut(&self) -> Vec<Node> {
        let is_first = self.graph.marks(&self.first.seats);
        let crosses = |&seat: &Node| self.graph.near(seat).iter().any(|&other| is_first[other] != is_first[seat]);
        self.graph.seats().filter(crosses).collect()
    }
}
