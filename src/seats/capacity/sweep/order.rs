//! Picks the direction of the sweep. Its cost is exponential in the *frontier*: the seats already decided that clash
//! with one still to come.

use super::guide::Guide;
use super::run::sweep;
use super::state::STRIDE;
use crate::base::Limits;
use crate::seats::capacity::graph::{Graph, Node};
use crate::seats::model::Point;
use index_vec::{IndexVec, index_vec};

/// The longest that a seat and one it clashes with may lie apart in the order, in 64-bit words.
const WIDEST: usize = 8;
/// The directions that are tried, besides the seats' own order.
const DIRECTIONS: [Point; 4] =
    [Point { x: 1.0, y: 0.0 }, Point { x: 0.0, y: 1.0 }, Point { x: 1.0, y: 1.0 }, Point { x: 1.0, y: -1.0 }];
/// Scales the estimate of the states. The limits on breadth elsewhere are in this scale.
const BREADTH_SCALE: f64 = 1.3;

/// An order to sweep a graph in.
pub(crate) struct Order {
    pub seats: Vec<Node>,
    /// The words that a mask needs.
    words: usize,
    /// A rough count of the states, as a power of two.
    pub breadth: f64,
}

impl Order {
    /// The cheapest of a few directions, or `None` if the graph is too wide in all.
    pub(crate) fn best(graph: &Graph) -> Option<Self> {
        let straight = DIRECTIONS.into_iter().map(|direction| graph.along(direction));
        let orders = straight.chain([graph.seats().collect()]);
        orders.filter_map(|seats| Self::measure(graph, seats)).min_by(|a, b| a.breadth.total_cmp(&b.breadth))
    }

    /// `None` if the graph is too wide across `direction`.
    pub(crate) fn along(graph: &Graph, direction: Point) -> Option<Self> {
        Self::measure(graph, graph.along(direction))
    }

    /// `None` if some clash reaches too far for a mask.
    fn measure(graph: &Graph, seats: Vec<Node>) -> Option<Self> {
        let mut place: IndexVec<Node, usize> = index_vec![0; seats.len()];
        for (at, &seat) in seats.iter().enumerate() {
            place[seat] = at;
        }
        let mut longest_clash = 0;
        // How many bits the frontier gains or loses at each place.
        let mut changes = vec![0.0; seats.len()];
        for (at, &seat) in seats.iter().enumerate() {
            let near = graph.near(seat);
            let last = near.iter().map(|&other| place[other]).fold(at, usize::max);
            longest_clash = longest_clash.max(last - at);
            let bits = bits_on_frontier(near.len());
            changes[at] += bits;
            changes[last] -= bits;
        }
        let words = (longest_clash + STRIDE).div_ceil(64);
        (words <= WIDEST).then(|| Self { seats, words, breadth: libm::log2(count_states(&changes)) })
    }

    /// A largest set of seats, unless that takes more than `work` steps. `work` is left with what was not used.
    pub(crate) fn sweep(&self, graph: &Graph, work: &mut u64, limits: &Limits) -> Option<Vec<Node>> {
        self.sweep_with(graph, None, work, limits)
    }

    /// With a guide, the largest set among the states that it keeps, which is empty if it keeps none. Its bands number
    /// the seats by their places in this order.
    pub(crate) fn sweep_with(
        &self,
        graph: &Graph,
        guide: Option<&mut Guide<'_>>,
        work: &mut u64,
        limits: &Limits,
    ) -> Option<Vec<Node>> {
        let in_order = graph.only(&self.seats);
        let places = match self.words {
            1 => sweep::<1>(&in_order, guide, work, limits),
            2 => sweep::<2>(&in_order, guide, work, limits),
            3 | 4 => sweep::<4>(&in_order, guide, work, limits),
            _ => sweep::<WIDEST>(&in_order, guide, work, limits),
        }?;
        Some(places.into_iter().map(|at| self.seats[at]).collect())
    }
}

/// A seat with many clashes is rarely taken, so it adds less than a bit while it is on the frontier.
fn bits_on_frontier(clashes: usize) -> f64 {
    let clashes = clashes as f64;
    libm::log2(clashes + 2.0) / (clashes + 1.0) * BREADTH_SCALE
}

/// The states of all the frontiers together.
fn count_states(changes: &[f64]) -> f64 {
    let mut bits = 0.0;
    let mut states = 0.0;
    for change in changes {
        bits += change;
        states += libm::exp2(bits);
    }
    states
}
