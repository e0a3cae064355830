//! Every set of seats without a clash, as the paths of a diagram, so that the heaviest is quickly found again under
//! other weights.
//!
//! The seats are decided in their order. A *state* is which of the coming seats are ruled out, as in the sweep. None is
//! dropped here, since that would depend on the weights.

use crate::base::Meter;
use crate::seats::capacity::graph::{Graph, Node};
use index_vec::{IndexSlice, IndexVec};
use rustc_hash::FxHashMap;

/// Making a state takes about as long as a look at so many seats.
const WORK_OF_A_STATE: usize = 20;

/// The states of the next seat that a state leads to.
#[derive(Clone, Copy)]
struct Exits {
    if_left: u32,
    /// `None` if the seat is ruled out.
    if_taken: Option<u32>,
}

pub(super) struct Diagram {
    /// For each seat, the exits of each of its states.
    layers: IndexVec<Node, Vec<Exits>>,
    /// For each seat and then for the end, the most weight that is still to be had from each state.
    ahead: Vec<Vec<i64>>,
    pub states: usize,
}

impl Diagram {
    /// `None` if it has more states than allowed, a clash reaches too far in the order, or the time is over.
    pub(super) fn new(graph: &Graph, most_states: usize, meter: &mut Meter<'_>) -> Option<Self> {
        let mut diagram = Self { layers: IndexVec::new(), ahead: Vec::new(), states: 0 };
        let mut masks = vec![0u128];
        for seat in graph.seats() {
            diagram.states += masks.len();
            if diagram.states > most_states || !meter.allows(masks.len() * WORK_OF_A_STATE) {
                return None;
            }
            let mut later = graph.near(seat).iter().filter(|&&other| other > seat);
            let ruled_out =
                later.try_fold(0, |mask, other| Some(mask | 1u128.checked_shl(other.raw() - seat.raw())?))?;
            diagram.ahead.push(vec![0; masks.len()]);
            let (exits, next) = decide(&masks, ruled_out);
            diagram.layers.push(exits);
            masks = next;
        }
        diagram.ahead.push(vec![0]);
        Some(diagram)
    }

    /// The greatest weight of any set, and for each seat whether such a set has it.
    pub(super) fn heaviest(&mut self, weights: &IndexSlice<Node, [i64]>) -> (i64, IndexVec<Node, bool>) {
        for (seat, layer) in self.layers.iter_enumerated().rev() {
            let (here, next) = self.ahead.split_at_mut(seat.index() + 1);
            for (most, exits) in here[seat.index()].iter_mut().zip(layer) {
                let taken = exits.if_taken.map_or(0, |state| next[0][state as usize] + weights[seat]);
                *most = taken.max(next[0][exits.if_left as usize]);
            }
        }
        let mut state = 0;
        let follow = |(layer, [here, next]): (&Vec<Exits>, &[Vec<i64>; 2])| {
            let exits = layer[state];
            let taken = exits.if_taken.filter(|_| here[state] > next[exits.if_left as usize]);
            state = taken.unwrap_or(exits.if_left) as usize;
            taken.is_some()
        };
        (self.ahead[0][0], self.layers.iter().zip(self.ahead.array_windows()).map(follow).collect())
    }
}

/// The exits of one seat's states, and the next seat's states. A mask's lowest bit is the seat in hand.
fn decide(masks: &[u128], ruled_out: u128) -> (Vec<Exits>, Vec<u128>) {
    let mut numbers: FxHashMap<u128, u32> = FxHashMap::default();
    let mut next = Vec::new();
    let mut number = |mask: u128| {
        *numbers.entry(mask).or_insert_with(|| {
            next.push(mask);
            next.len() as u32 - 1
        })
    };
    let exits = |&mask: &u128| Exits {
        if_left: number(mask >> 1),
        if_taken: (mask & 1 == 0).then(|| number((mask | ruled_out) >> 1)),
    };
    (masks.iter().map(exits).collect(), next)
}
