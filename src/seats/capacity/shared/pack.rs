//! Packs so many *lanes*, sets of seats without a clash, into a room, by simulated annealing.
//!
//! A step puts a seat in a lane and turns out those of the lane that it clashes with. It knows nothing of students, so
//! its steps are far cheaper than those of the search for a seating.

use crate::base::{Limits, Meter, Random};
use crate::seats::capacity::graph::{Graph, Node};
use index_vec::{IndexVec, index_vec};

/// The temperatures at the start and the end. A step that loses a seat is taken once in 150 times, and then in 20,000.
const WARM: f64 = 0.2;
const COLD: f64 = 0.1;
const STAGES: usize = 16;

type Lanes = IndexVec<Node, Option<usize>>;

struct Packing<'a> {
    graph: &'a Graph,
    lane_of: Lanes,
    /// For each lane and seat, how many of the lane's seats clash with it.
    clashes: Vec<IndexVec<Node, u32>>,
    size: usize,
}

/// The fullest `count` lanes that so many `steps` find among the `seats`, of which there must be some.
pub(crate) fn packed_lanes(
    graph: &Graph,
    seats: &[Node],
    count: usize,
    steps: usize,
    random: &mut Random,
    limits: &Limits,
) -> Vec<Vec<Node>> {
    let clashes = vec![index_vec![0; graph.len()]; count];
    let mut packing = Packing { graph, lane_of: index_vec![None; graph.len()], clashes, size: 0 };
    let (mut best, mut best_size) = (packing.lane_of.clone(), 0);
    let mut meter = Meter::new(limits);
    let work_of_a_step = graph.mean_degree() + 1;
    for stage in 0..STAGES {
        let chance_of_a_loss = libm::exp(-1.0 / (WARM + (COLD - WARM) * stage as f64 / STAGES as f64));
        for _ in (0..steps / STAGES).take_while(|_| meter.allows(work_of_a_step)) {
            let (seat, lane) = (seats[random.below(seats.len())], random.below(count));
            let loss = packing.loss(seat, lane);
            if loss > 1 || loss == 1 && random.unit() >= chance_of_a_loss {
                continue;
            }
            if loss == 1 && packing.size > best_size {
                (best, best_size) = (packing.lane_of.clone(), packing.size);
            }
            packing.put(seat, lane);
        }
    }
    let best = if best_size > packing.size { best } else { packing.lane_of };
    (0..count).map(|lane| seats.iter().copied().filter(|&seat| best[seat] == Some(lane)).collect()).collect()
}

impl Packing<'_> {
    /// How many seats fewer would be in use.
    fn loss(&self, seat: Node, lane: usize) -> i64 {
        i64::from(self.clashes[lane][seat]) - i64::from(self.lane_of[seat].is_none())
    }

    fn put(&mut self, seat: Node, lane: usize) {
        if self.lane_of[seat] == Some(lane) {
            return;
        }
        self.turn_out(seat);
        for &other in self.graph.near(seat) {
            if self.lane_of[other] == Some(lane) {
                self.turn_out(other);
            }
            self.clashes[lane][other] += 1;
        }
        self.lane_of[seat] = Some(lane);
        self.size += 1;
    }

    fn turn_out(&mut self, seat: Node) {
        let Some(lane) = self.lane_of[seat].take() else { return };
        for &other in self.graph.near(seat) {
            self.clashes[lane][other] -= 1;
        }
        self.size -= 1;
    }
}
