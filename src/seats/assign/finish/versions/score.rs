//! What a deal of versions costs: something for each two nearby students who share one, and for each paper too many.

use crate::base::Limits;
use crate::seats::capacity::{Graph, Node};
use crate::seats::model::{Rule, Shape};
use index_vec::{IndexVec, define_index_type, index_vec};

/// What it costs for touching seats to share a version. Mere nearness costs 1 at most.
pub(super) const TOUCHING: f64 = 1e4;
/// What it costs besides if they are side by side. That outweighs both the other pairs and an uneven deal.
const BESIDE: f64 = TOUCHING * 1e4;
/// How far "near" goes, in spacings between the students.
const REACH: f64 = 2.3;
/// About how far touching goes, in spacings between the seats.
const TOUCH_REACH: f64 = 1.4;
/// In an emptier room than this, students are too far apart for their versions to matter.
const MOST_SEATS_PER_SPACING: f64 = 4.0;
/// The cost of nearness falls with this power of the distance, so that the nearest pairs decide.
const FALL_OFF: i32 = 6;
/// That power of 2, which scales the cost to 1 at half the distance of touching.
const NEAREST: f64 = (1 << FALL_OFF) as f64;

define_index_type! {
    /// A student of the room in hand.
    pub(crate) struct Sitter = u32;
    DISABLE_MAX_INDEX_CHECK = true;
}

define_index_type! {
    /// A version of the paper, counted from 0.
    pub(crate) struct Version = u32;
    DISABLE_MAX_INDEX_CHECK = true;
}

impl Version {
    /// As people count it, from 1.
    pub(crate) fn number(self) -> u32 {
        self.raw() + 1
    }
}

pub(super) type Deal = IndexVec<Sitter, Version>;

/// Another student nearby, and what sharing a version with them costs.
pub(super) struct Neighbour {
    sitter: Sitter,
    cost: f64,
}

pub(super) struct Scorer {
    pub near: IndexVec<Sitter, Vec<Neighbour>>,
    /// The versions that must not change.
    pub kept: IndexVec<Sitter, Option<Version>>,
    /// How many of each version the room should have.
    pub targets: IndexVec<Version, usize>,
    /// What one paper too many costs.
    pub uneven: f64,
}

/// For each student, the others nearby; `None` if the time runs out.
pub(super) fn neighbours(
    shape: &Shape<'_>,
    seats: &IndexVec<Sitter, Node>,
    limits: &Limits,
) -> Option<IndexVec<Sitter, Vec<Neighbour>>> {
    let room = shape.room;
    let touch = shape.reach(Rule::Around);
    let seats_per_spacing = (room.seats.len() as f64 / seats.len().max(1) as f64).sqrt().min(MOST_SEATS_PER_SPACING);
    let reach = (REACH * seats_per_spacing * touch / TOUCH_REACH).max(touch);

    let mut is_taken: IndexVec<Node, bool> = index_vec![false; room.seats.len()];
    for &seat in seats {
        is_taken[seat] = true;
    }
    let is_near = |a: Node, b: Node| is_taken[a] && is_taken[b] && room.distance(a.in_room(), b.in_room()) <= reach;
    // This numbers the seats as their sitters are.
    let graph = Graph::within(room, reach, is_near, limits)?.only(&seats.raw);

    let neighbour = |own: Node, other: Node| {
        let sitter = Sitter::from_foreign(other);
        Neighbour { sitter, cost: cost_of_sharing(shape, touch, seats[Sitter::from_foreign(own)], seats[sitter]) }
    };
    Some(graph.seats().map(|own| graph.near(own).iter().map(|&other| neighbour(own, other)).collect()).collect())
}

fn cost_of_sharing(shape: &Shape<'_>, touch: f64, a: Node, b: Node) -> f64 {
    let distance = shape.room.distance(a.in_room(), b.in_room()).max(touch / 2.0);
    let nearness = (touch / distance).powi(FALL_OFF) / NEAREST;
    let touching = f64::from(shape.touches(a.in_room(), b.in_room())) * TOUCHING;
    let beside = f64::from(shape.is_beside(a.in_room(), b.in_room())) * BESIDE;
    beside + touching + nearness
}

impl Scorer {
    pub(super) fn sitters(&self) -> impl Iterator<Item = Sitter> + use<> {
        (0..self.kept.len()).map(Sitter::new)
    }

    /// The students whose seats touch this one's.
    pub(super) fn touching(&self, sitter: Sitter) -> impl Iterator<Item = Sitter> {
        self.near[sitter].iter().filter(|other| other.cost >= TOUCHING).map(|other| other.sitter)
    }

    /// The students on either side of this one.
    pub(super) fn beside(&self, sitter: Sitter) -> impl Iterator<Item = Sitter> {
        self.near[sitter].iter().filter(|other| other.cost >= BESIDE).map(|other| other.sitter)
    }

    /// The touching pairs that share a version.
    pub(super) fn pairs_alike(&self, deal: &Deal) -> usize {
        self.sitters().map(|a| self.touching(a).filter(|&b| a < b && deal[a] == deal[b]).count()).sum()
    }

    /// The cost of the pairs that this student is in.
    pub(super) fn cost_at(&self, deal: &Deal, sitter: Sitter) -> f64 {
        self.near[sitter].iter().filter(|other| deal[other.sitter] == deal[sitter]).map(|other| other.cost).sum()
    }

    /// The papers of each version.
    pub(super) fn counts(&self, deal: &Deal) -> IndexVec<Version, usize> {
        let mut counts = index_vec![0; self.targets.len()];
        for &version in deal {
            counts[version] += 1;
        }
        counts
    }

    /// The papers too many of one version.
    pub(super) fn surplus(&self, counts: &IndexVec<Version, usize>, version: Version) -> usize {
        counts[version].saturating_sub(self.targets[version])
    }

    pub(super) fn cost(&self, deal: &Deal) -> f64 {
        let counts = self.counts(deal);
        let surplus: usize = counts.indices().map(|version| self.surplus(&counts, version)).sum();
        let from_both_ends: f64 = self.sitters().map(|sitter| self.cost_at(deal, sitter)).sum();
        from_both_ends / 2.0 + surplus as f64 * self.uneven
    }
}
