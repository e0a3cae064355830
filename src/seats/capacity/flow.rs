//! Cheapest maximum flow, by Dinic's blocking flows along cheapest paths. It deals students to kinds of seats, and as
//! a minimum cut it finds the heaviest set of seats in a bipartite room.

use super::graph::Graph;
use std::collections::VecDeque;

pub(in crate::seats) const SOURCE: usize = 0;
pub(in crate::seats) const SINK: usize = 1;
const UNREACHED: i64 = i64::MAX;

struct Arc {
    to: usize,
    room: i64,
    cost: i64,
}

/// Each arc is followed by its reverse.
pub(in crate::seats) struct Network {
    arcs: Vec<Arc>,
    leaving: Vec<Vec<usize>>,
    distance: Vec<i64>,
}

impl Network {
    pub(in crate::seats) fn new(nodes: usize) -> Self {
        Self { arcs: Vec::new(), leaving: vec![Vec::new(); nodes], distance: Vec::new() }
    }

    pub(in crate::seats) fn size(&self) -> usize {
        self.arcs.len()
    }

    pub(in crate::seats) fn add(&mut self, from: usize, to: usize, room: usize, cost: i64) -> usize {
        self.leaving[from].push(self.arcs.len());
        self.leaving[to].push(self.arcs.len() + 1);
        self.arcs.extend([Arc { to, room: room as i64, cost }, Arc { to: from, room: 0, cost: -cost }]);
        self.arcs.len() - 2
    }

    pub(in crate::seats) fn flow(&self, arc: usize) -> usize {
        self.arcs[arc ^ 1].room as usize
    }

    /// After [`Self::solve`], whether the node is on the source's side of a minimum cut.
    pub(in crate::seats) fn is_reached(&self, node: usize) -> bool {
        self.distance[node] != UNREACHED
    }

    /// Sends all that can go, and returns the amount and its cost.
    pub(in crate::seats) fn solve(&mut self) -> (usize, i64) {
        let (mut amount, mut cost) = (0, 0);
        loop {
            let depth = self.search();
            if !self.is_reached(SINK) {
                return (amount as usize, cost);
            }
            let sent = self.block(&depth);
            amount += sent;
            cost += sent * self.distance[SINK];
        }
    }

    /// Finds each node's cheapest path and, among those, the fewest arcs.
    fn search(&mut self) -> Vec<u32> {
        let nodes = self.leaving.len();
        let (mut depth, mut queued) = (vec![0; nodes], vec![false; nodes]);
        self.distance = vec![UNREACHED; nodes];
        self.distance[SOURCE] = 0;
        let mut queue = VecDeque::from([SOURCE]);
        while let Some(node) = queue.pop_front() {
            queued[node] = false;
            for arc in self.leaving[node].iter().map(|&arc| &self.arcs[arc]).filter(|arc| arc.room > 0) {
                let through = (self.distance[node] + arc.cost, depth[node] + 1);
                if through < (self.distance[arc.to], depth[arc.to]) {
                    (self.distance[arc.to], depth[arc.to]) = through;
                    if !std::mem::replace(&mut queued[arc.to], true) {
                        queue.push_back(arc.to);
                    }
                }
            }
        }
        depth
    }

    fn block(&mut self, depth: &[u32]) -> i64 {
        let (mut sent, mut tried, mut path) = (0, vec![0; depth.len()], Vec::<usize>::new());
        loop {
            let node = path.last().map_or(SOURCE, |&arc| self.arcs[arc].to);
            if node == SINK {
                let amount = path.iter().map(|&arc| self.arcs[arc].room).min().unwrap_or(0);
                for arc in path.drain(..) {
                    self.arcs[arc].room -= amount;
                    self.arcs[arc ^ 1].room += amount;
                }
                sent += amount;
            } else if let Some(&next) = self.leaving[node].get(tried[node]) {
                let Arc { to, room, cost } = self.arcs[next];
                let onward =
                    room > 0 && depth[to] == depth[node] + 1 && self.distance[to] == self.distance[node] + cost;
                if onward { path.push(next) } else { tried[node] += 1 }
            } else if let Some(last) = path.pop() {
                tried[self.arcs[last ^ 1].to] += 1;
            } else {
                return sent;
            }
        }
    }
}

/// The set of `seats` without a clash that weighs the most, if their clashes are bipartite.
pub(in crate::seats) fn heaviest(graph: &Graph, seats: &[u32], weight: impl Fn(u32) -> usize) -> Option<Vec<u32>> {
    let part = graph.only(seats);
    let is_left = part.sides()?.is_left;
    let mut network = Network::new(seats.len() + 2);
    for (at, &seat) in seats.iter().enumerate() {
        if is_left[at] {
            network.add(SOURCE, at + 2, weight(seat), 0);
            for &other in part.near(at as u32) {
                network.add(at + 2, other as usize + 2, weight(seat) + 1, 0);
            }
        } else {
            network.add(at + 2, SINK, weight(seat), 0);
        }
    }
    network.solve();
    Some((0..seats.len()).filter(|&at| network.is_reached(at + 2) == is_left[at]).map(|at| seats[at]).collect())
}
