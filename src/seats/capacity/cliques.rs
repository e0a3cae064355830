//! A quick bound on any room.
//!
//! A *clique* is some seats that all clash with each other, so it holds one student at most. If no touching seats may
//! be used, each block of 2 x 2 is a clique, and nine such blocks show that a room of 6 x 6 holds no more than nine.

use super::graph::{Graph, Node};
use index_vec::{IndexVec, index_vec};

/// Disjoint cliques that cover `seats`.
pub(crate) fn cliques(graph: &Graph, seats: &[Node]) -> Vec<Vec<Node>> {
    let mut cover = Cover { graph, waiting: graph.marks(seats), clashing: index_vec![0; graph.len()] };
    let mut cliques = Vec::new();
    for &first in seats {
        if cover.waiting[first] {
            cliques.push(cover.take_clique(first));
        }
    }
    cliques
}

struct Cover<'a> {
    graph: &'a Graph,
    /// Whether each seat is still to be put in a clique.
    waiting: IndexVec<Node, bool>,
    /// For each candidate, how many members of the growing clique it clashes with.
    clashing: IndexVec<Node, usize>,
}

impl Cover<'_> {
    /// Grows a clique from `first` out of the waiting seats.
    fn take_clique(&mut self, first: Node) -> Vec<Node> {
        self.waiting[first] = false;
        let candidates = self.candidates(first);
        for &seat in &candidates {
            self.clashing[seat] = 1;
        }
        let mut members = vec![first];
        for seat in candidates {
            // A seat may join when it clashes with every member, which the count shows.
            if self.clashing[seat] != members.len() {
                continue;
            }
            self.waiting[seat] = false;
            members.push(seat);
            for &other in self.graph.near(seat) {
                self.clashing[other] += 1;
            }
        }
        members
    }

    /// The waiting seats that clash with `first`, in growing squares round it, since squares tile a room.
    fn candidates(&self, first: Node) -> Vec<Node> {
        let points = &self.graph.points;
        let square = |seat: Node| {
            let step = points[seat] - points[first];
            step.x.abs().max(step.y.abs())
        };
        let mut seats: Vec<Node> = self.graph.near(first).iter().copied().filter(|&seat| self.waiting[seat]).collect();
        seats.sort_by(|&a, &b| square(a).total_cmp(&square(b)).then(b.cmp(&a)));
        seats
    }
}
