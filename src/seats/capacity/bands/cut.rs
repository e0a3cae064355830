//! Cuts a room into bands.
//!
//! A band is a core and the seats of the next core that clash with it. So every seat lies in one band or two, and the
//! overlap is as deep as the rule reaches, or less at an aisle.

use super::diagram::{Layer, layers};
use super::layout::Cores;
use crate::base::{Limits, Meter};
use crate::seats::capacity::graph::{Graph, Node};
use index_vec::IndexVec;

/// A seat's layer in one band.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub band: usize,
    pub layer: usize,
}

/// The bands that a seat lies in.
#[derive(Clone, Copy)]
pub(super) struct Places {
    /// In the band of its own core.
    pub own: Place,
    /// In the band before that, if it overlaps here.
    pub lent: Option<Place>,
}

impl Places {
    pub(super) fn all(self) -> impl Iterator<Item = Place> {
        [self.own].into_iter().chain(self.lent)
    }
}

pub(crate) struct Bands {
    /// Each band's diagram.
    pub(super) layers: Vec<Vec<Layer>>,
    pub(super) places: IndexVec<Node, Places>,
    /// The nodes of all the diagrams.
    pub nodes: u64,
}

impl Bands {
    pub(crate) fn count(&self) -> usize {
        self.layers.len()
    }

    /// `None` if the diagrams have more than `nodes_left` nodes, or the time runs out. The nodes that were made are
    /// taken from `nodes_left`.
    pub(crate) fn cut(graph: &Graph, cores: &Cores, nodes_left: &mut u64, limits: &Limits) -> Option<Self> {
        let mut members = vec![Vec::new(); cores.count];
        let mut places = IndexVec::new();
        for seat in graph.seats() {
            let mut join = |band: usize| {
                members[band].push(seat);
                Place { band, layer: members[band].len() - 1 }
            };
            let own = cores.of_seat[seat];
            let is_lent = graph.near(seat).iter().any(|&other| cores.of_seat[other] + 1 == own);
            places.push(Places { own: join(own), lent: is_lent.then(|| join(own - 1)) });
        }

        let allowed = *nodes_left;
        let mut meter = Meter::new(limits);
        let diagrams = members.iter().map(|seats| layers(graph, seats, nodes_left, &mut meter));
        let layers = diagrams.collect::<Option<_>>()?;
        Some(Self { layers, places, nodes: allowed - *nodes_left })
    }
}
