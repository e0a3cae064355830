//! Seats and their clashes as a graph.

use super::extent::extent;
use crate::base::{Error, Limits, Meter, Result, Setting, phrase};
use crate::seats::model::{Point, Room, Rule, SLACK, SeatInRoom, Shape};
use index_vec::{IndexVec, define_index_type, index_vec};
use rustc_hash::FxHashMap;
use std::mem;

/// The most pairs of clashing seats in one room, which take 160 MB.
const MOST_CLASHES: usize = 20_000_000;
/// The most pairs of seats that are tested for a clash, which bounds the time when few of those nearby do clash.
const MOST_TESTS: usize = 20 * MOST_CLASHES;
/// The most pairs in a graph that the search can do without.
const MOST_OPTIONAL_CLASHES: usize = MOST_CLASHES / 4;
/// Positions along a direction are level if they agree to one part in this many of the unit.
const LEVEL: f64 = 1e6;

define_index_type! {
    /// A seat by its number in one [`Graph`]. In the graph of a whole room, that is its place among the room's seats.
    pub(crate) struct Node = u32;
    // Rooms are limited to far fewer seats, and these are made in the innermost loops.
    DISABLE_MAX_INDEX_CHECK = true;
}

impl Node {
    /// The seat that this is, in the graph of a whole room.
    pub(crate) fn in_room(self) -> SeatInRoom {
        SeatInRoom::from_raw(self.raw())
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Graph {
    /// Each seat's position; a movable chair, which clashes with nothing, is at the origin.
    pub points: IndexVec<Node, Point>,
    /// Where each seat's stretch of `edges` starts, and then where the last one ends.
    starts: Vec<u32>,
    /// Every clash, once from each end.
    edges: Vec<Node>,
}

/// A square of the floor. If its side is the reach of a rule, seats clash only in the same or touching squares.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Square {
    column: i64,
    row: i64,
}

impl Square {
    /// `None` for a seat that can clash with nothing.
    fn of(room: &Room, seat: Node, side: f64) -> Option<Self> {
        let point = room.point(seat.in_room())?;
        (side > 0.0).then(|| Self { column: (point.x / side).floor() as i64, row: (point.y / side).floor() as i64 })
    }

    /// This square and the eight round it, row by row.
    fn around(self) -> impl Iterator<Item = Self> {
        (0..9).map(move |at| Self {
            column: self.column.wrapping_add(at % 3 - 1),
            row: self.row.wrapping_add(at / 3 - 1),
        })
    }
}

fn too_many_clashes(room: &Room) -> Error {
    Error::too_large(format!("{} has more than 20 million pairs of clashing seats, the limit", room.name))
        .with_advice(phrase!["check that the distance and ", Setting::Pitch, " are in the same unit"])
}

impl Graph {
    /// The seats that clash under `rule`, however long it takes to list them.
    pub(crate) fn under(shape: &Shape<'_>, rule: Rule) -> Result<Self> {
        let clash = |a: Node, b: Node| shape.clashes(rule, a.in_room(), b.in_room());
        let mut all_tests = 0;
        let may_go_on = |pairs: usize, tests: usize| {
            all_tests += tests;
            pairs <= MOST_CLASHES && all_tests <= MOST_TESTS
        };
        Self::build(shape.room, shape.reach(rule), clash, may_go_on).ok_or_else(|| too_many_clashes(shape.room))
    }

    /// The seats that clash under `rule` or are closer than `gap`; `None` as for [`Self::within`].
    pub(crate) fn of_rule(shape: &Shape<'_>, rule: Rule, gap: f64, limits: &Limits) -> Option<Self> {
        let is_too_close = |a: Node, b: Node| gap > 0.0 && shape.room.distance(a.in_room(), b.in_room()) < gap - SLACK;
        let clash = |a: Node, b: Node| is_too_close(a, b) || shape.clashes(rule, a.in_room(), b.in_room());
        Self::within(shape.room, shape.reach(rule).max(gap), clash, limits)
    }

    /// Joins the seats that `clash` says, trying only those within about `reach`; `None` if they are too many, or the
    /// time runs out.
    pub(crate) fn within(room: &Room, reach: f64, clash: impl Fn(Node, Node) -> bool, limits: &Limits) -> Option<Self> {
        let mut meter = Meter::new(limits);
        Self::build(room, reach, clash, |pairs, tests| pairs <= MOST_OPTIONAL_CLASHES && meter.allows(tests))
    }

    /// After each seat, `may_go_on` is told the pairs so far and the tests that the seat took.
    fn build(
        room: &Room,
        reach: f64,
        clash: impl Fn(Node, Node) -> bool,
        mut may_go_on: impl FnMut(usize, usize) -> bool,
    ) -> Option<Self> {
        let points = room.seats.indices().map(|seat| room.point(seat).unwrap_or_default());
        let mut graph = Self::without_edges(points.collect());
        let mut squares: FxHashMap<Square, Vec<Node>> = FxHashMap::default();
        for seat in graph.seats() {
            if let Some(square) = Square::of(room, seat, reach) {
                squares.entry(square).or_default().push(seat);
            }
        }
        for seat in graph.seats() {
            let mut tests = 0;
            let around = Square::of(room, seat, reach).into_iter().flat_map(Square::around);
            for nearby in around.filter_map(|square| squares.get(&square)) {
                graph.edges.extend(nearby.iter().filter(|&&other| other != seat && clash(seat, other)));
                tests += nearby.len();
            }
            graph.end_seat();
            if !may_go_on(graph.edges.len() / 2, tests) {
                return None;
            }
        }
        Some(graph)
    }

    /// The graph on `seats` alone, which are renumbered in the order given.
    pub(crate) fn only(&self, seats: &[Node]) -> Self {
        let renumbered: FxHashMap<Node, Node> = seats.iter().copied().zip((0..).map(Node::new)).collect();
        let mut part = Self::without_edges(seats.iter().map(|&seat| self.points[seat]).collect());
        for &seat in seats {
            part.edges.extend(self.near(seat).iter().filter_map(|other| renumbered.get(other)));
            part.end_seat();
        }
        part
    }

    fn without_edges(points: IndexVec<Node, Point>) -> Self {
        Self { points, starts: vec![0], edges: Vec::new() }
    }

    /// Gives the next seat the edges that were added since the last call.
    fn end_seat(&mut self) {
        self.starts.push(self.edges.len() as u32);
    }

    pub(crate) fn len(&self) -> usize {
        self.points.len()
    }

    /// How many others a seat clashes with on average, rounded down.
    pub(crate) fn mean_degree(&self) -> usize {
        self.edges.len() / self.len().max(1)
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.len()).map(Node::new)
    }

    /// The seats that clash with this one.
    pub(crate) fn near(&self, seat: Node) -> &[Node] {
        let start = self.starts[seat.index()] as usize;
        let end = self.starts[seat.index() + 1] as usize;
        &self.edges[start..end]
    }

    /// For each seat, whether it is among `seats`.
    pub(crate) fn marks(&self, seats: &[Node]) -> IndexVec<Node, bool> {
        let mut marks = index_vec![false; self.len()];
        for &seat in seats {
            marks[seat] = true;
        }
        marks
    }

    /// The connected parts of the graph on `seats`, each in ascending order.
    pub(crate) fn parts(&self, seats: &[Node]) -> Vec<Vec<Node>> {
        let mut waiting = self.marks(seats);
        let mut parts = Vec::new();
        for &first in seats {
            if waiting[first] {
                parts.push(self.take_part(first, &mut waiting));
            }
        }
        parts
    }

    /// Takes out of `waiting` all that `first` is connected to.
    fn take_part(&self, first: Node, waiting: &mut IndexVec<Node, bool>) -> Vec<Node> {
        waiting[first] = false;
        let mut part = vec![first];
        let mut next = 0;
        while let Some(&seat) = part.get(next) {
            next += 1;
            for &other in self.near(seat) {
                if mem::take(&mut waiting[other]) {
                    part.push(other);
                }
            }
        }
        part.sort_unstable();
        part
    }

    /// `seats` and those that clash with them, in ascending order.
    pub(super) fn around(&self, seats: &[Node]) -> Vec<Node> {
        let mut around = seats.to_vec();
        for &seat in seats {
            around.extend_from_slice(self.near(seat));
        }
        around.sort_unstable();
        around.dedup();
        around
    }

    /// Those of `seats` that are not among `taken` and clash with none of them.
    pub(crate) fn free_of(&self, mut seats: Vec<Node>, taken: &[Node]) -> Vec<Node> {
        let is_taken = self.marks(taken);
        seats.retain(|&seat| !is_taken[seat] && !self.near(seat).iter().any(|&other| is_taken[other]));
        seats
    }

    /// Takes each seat of `order` that clashes with none taken before.
    pub(crate) fn greedy(&self, order: impl IntoIterator<Item = Node>) -> Vec<Node> {
        let mut blocked: IndexVec<Node, bool> = index_vec![false; self.len()];
        let mut taken = Vec::new();
        for seat in order {
            if blocked[seat] {
                continue;
            }
            taken.push(seat);
            blocked[seat] = true;
            for &other in self.near(seat) {
                blocked[other] = true;
            }
        }
        taken
    }

    /// Up to `most` sets without a clash, each taken [greedily](Self::greedy) from what those before it left.
    pub(crate) fn layers(&self, mut order: Vec<Node>, most: usize) -> Vec<Vec<Node>> {
        let mut layers = Vec::new();
        while !order.is_empty() && layers.len() < most {
            let layer = self.greedy(order.iter().copied());
            let is_taken = self.marks(&layer);
            order.retain(|&seat| !is_taken[seat]);
            layers.push(layer);
        }
        layers
    }

    /// The diagonal of the box round the seats. No two are further apart.
    pub(crate) fn diagonal(&self) -> f64 {
        extent(self.points.iter().copied()).length()
    }

    /// The seats in order along `direction`, and across it where they are level.
    pub(super) fn along(&self, direction: Point) -> Vec<Node> {
        let rounded = |distance: f64| (distance * LEVEL).round() as i64;
        let mut order: Vec<Node> = self.seats().collect();
        order.sort_by_cached_key(|&seat| {
            let Point { x, y } = self.points[seat];
            let along = x * direction.x + y * direction.y;
            let across = y * direction.x + x * direction.y.abs();
            (rounded(along), rounded(across))
        });
        order
    }
}
