//! Some seats of a room, ready to be swept on their own.

use crate::base::Limits;
use crate::seats::capacity::graph::{Graph, Node};
use crate::seats::capacity::sweep::Order;

pub(super) struct Region {
    /// The room's number for each seat of `graph`.
    seats: Vec<Node>,
    graph: Graph,
    order: Order,
}

impl Region {
    /// `None` unless the seats are narrower than `breadth`.
    pub(super) fn new(room: &Graph, seats: Vec<Node>, breadth: f64) -> Option<Self> {
        let graph = room.only(&seats);
        let order = Order::best(&graph).filter(|order| order.breadth < breadth)?;
        Some(Self { seats, graph, order })
    }

    pub(super) fn breadth(&self) -> f64 {
        self.order.breadth
    }

    /// As [`Order::sweep`], with the seats by their numbers in the room.
    pub(super) fn sweep(&self, work: &mut u64, limits: &Limits) -> Option<Vec<Node>> {
        let taken = self.order.sweep(&self.graph, work, limits)?;
        Some(taken.into_iter().map(|seat| self.seats[seat.index()]).collect())
    }
}
