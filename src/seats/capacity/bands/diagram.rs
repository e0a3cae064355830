//! Every seating of one band, as a path through layers of nodes.
//!
//! There is a layer for each seat. A node stands for the later seats that the choices so far rule out, and has an arc
//! for leaving the seat empty and, unless that seat is ruled out, one for taking it. Node 0 rules nothing out.

use crate::base::Meter;
use crate::seats::capacity::graph::{Graph, Node};
use rustc_hash::FxHashMap;
use std::mem;

/// A bit for each of a band's seats, from that of the layer on.
type Blocked = u128;

/// What making a node costs, in looks at an item.
const LOOKS_PER_NODE: usize = 4;

/// The arcs from the nodes of one seat to those of the next. After the last seat there is only node 0.
pub(super) struct Layer {
    /// For each node, where leaving the seat empty leads.
    pub skip: Vec<u32>,
    /// Where taking it leads, for the nodes that leave it free. Those come first.
    pub take: Vec<u32>,
}

/// The layers for `seats`, which ascend. It is `None` if they have more than `nodes_left` nodes, if a clash reaches
/// too far, or if the time runs out. The nodes that were made are taken from `nodes_left`.
pub(super) fn layers(graph: &Graph, seats: &[Node], nodes_left: &mut u64, meter: &mut Meter<'_>) -> Option<Vec<Layer>> {
    let mut layers = Vec::with_capacity(seats.len());
    let mut nodes: Vec<Blocked> = vec![0];
    let mut next = NextNodes::default();
    for at in 0..seats.len() {
        *nodes_left = nodes_left.checked_sub(nodes.len() as u64)?;
        if !meter.allows(nodes.len() * LOOKS_PER_NODE) {
            return None;
        }
        let rules_out = later_clashes(graph, &seats[at..])?;
        let free = &nodes[..nodes.partition_point(|&blocked| is_free(blocked))];
        let skip = nodes.iter().map(|&blocked| next.number(blocked >> 1)).collect();
        let take = free.iter().map(|&blocked| next.number((blocked | rules_out) >> 1)).collect();
        let mut layer = Layer { skip, take };
        nodes = next.put_free_first(&mut layer);
        layers.push(layer);
    }
    Some(layers)
}

fn is_free(blocked: Blocked) -> bool {
    blocked & 1 == 0
}

/// Those of `seats` that clash with the first, unless one lies too far on to have a bit.
fn later_clashes(graph: &Graph, seats: &[Node]) -> Option<Blocked> {
    let mut places = graph.near(seats[0]).iter().filter_map(|other| seats.binary_search(other).ok());
    places.try_fold(0, |all, place| Some(all | Blocked::checked_shl(1, place as u32)?))
}

/// The nodes of the next layer, numbered as they are met.
#[derive(Default)]
struct NextNodes {
    nodes: Vec<Blocked>,
    numbers: FxHashMap<Blocked, u32>,
}

impl NextNodes {
    fn number(&mut self, blocked: Blocked) -> u32 {
        *self.numbers.entry(blocked).or_insert_with(|| {
            self.nodes.push(blocked);
            self.nodes.len() as u32 - 1
        })
    }

    /// Gives up the nodes, with those that leave their seat free first, and renumbers the arcs of `layer` to match.
    fn put_free_first(&mut self, layer: &mut Layer) -> Vec<Blocked> {
        self.numbers.clear();
        let met = mem::take(&mut self.nodes);
        let mut sorted = vec![0; met.len()];
        let mut next_places = [0, met.iter().filter(|&&blocked| is_free(blocked)).count()];
        let mut places = Vec::with_capacity(met.len());
        for blocked in met {
            let place = &mut next_places[usize::from(!is_free(blocked))];
            sorted[*place] = blocked;
            places.push(*place as u32);
            *place += 1;
        }
        for arc in layer.skip.iter_mut().chain(&mut layer.take) {
            *arc = places[*arc as usize];
        }
        sorted
    }
}
