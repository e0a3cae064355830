//! What is known of how many seats can be used at once.

use super::graph::Node;

/// Some seats without a clash, and a bound on how many there could be.
#[derive(Debug, Clone, Default)]
pub(crate) struct Capacity {
    pub seats: Vec<Node>,
    /// No set is larger than this.
    pub bound: usize,
    /// Disjoint clashing pairs, from the parts that were solved by matching.
    pub pairs: Vec<[Node; 2]>,
}

impl Capacity {
    /// For seats that are known to be as many as can be.
    pub(super) fn proved(seats: Vec<Node>) -> Self {
        Self { bound: seats.len(), seats, pairs: Vec::new() }
    }

    pub(crate) fn is_proved(&self) -> bool {
        self.seats.len() == self.bound
    }
}
