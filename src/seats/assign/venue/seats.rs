//! The seats of all the rooms in one list: where each is, what it offers, and whom it is reserved for.

use super::ids::{ByRoom, SeatId, each, first};
use super::tags::{TagNames, Tags};
use crate::seats::capacity::{Graph, Node};
use crate::seats::model::{Point, Problem, Room, RoomIndex, Shape};
use index_vec::IndexVec;
use std::ops::Range;

pub(crate) struct Seats<'a> {
    pub shapes: ByRoom<Shape<'a>>,
    /// Each room's first seat, and then the end of the last room.
    starts: ByRoom<SeatId>,
    rooms: IndexVec<SeatId, RoomIndex>,
    /// In the unit of distances; `None` for a movable chair.
    points: IndexVec<SeatId, Option<Point>>,
    /// Whether each seat is neither broken nor in a row left free.
    pub usable: IndexVec<SeatId, bool>,
    pub tags: IndexVec<SeatId, Tags>,
    pub reserved_tags: Tags,
    reserved_rooms: ByRoom<bool>,
}

/// What someone asks of a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Wishes {
    pub needs: Tags,
    /// The room that they must sit in.
    pub room: Option<RoomIndex>,
}

impl Wishes {
    /// Any seat in any room will do.
    pub(crate) const NONE: Self = Self { needs: Tags::NONE, room: None };
}

impl<'a> Seats<'a> {
    pub(super) fn new(problem: &'a Problem, names: &TagNames<'_>) -> Self {
        let settings = &problem.settings;
        let shapes: ByRoom<Shape<'_>> = problem.rooms.iter().map(Shape::new).collect();
        let mut starts = IndexVec::new();
        let mut tags: IndexVec<SeatId, Tags> = IndexVec::new();
        let mut rooms = IndexVec::new();
        for (room, shape) in shapes.iter_enumerated() {
            starts.push(tags.next_idx());
            rooms.extend(shape.room.seats.iter().map(|_| room));
            tags.extend(shape.room.seats.indices().map(|seat| names.select(|tag| shape.has_tag(seat, tag))));
        }
        starts.push(tags.next_idx());
        Self {
            shapes,
            starts,
            rooms,
            points: problem.rooms.iter().flat_map(|room| room.seats.indices().map(|seat| room.point(seat))).collect(),
            usable: problem.rooms.iter().flat_map(Room::usable).collect(),
            tags,
            reserved_tags: names.named(&settings.reserved_tags),
            reserved_rooms: problem.rooms.iter().map(|room| settings.reserved_rooms.contains(&room.name)).collect(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.usable.len()
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = SeatId> + use<> {
        first(self.len())
    }

    pub(crate) fn in_room(&self, room: RoomIndex) -> Range<SeatId> {
        self.starts[room]..self.starts[room + 1]
    }

    pub(crate) fn room_of(&self, seat: SeatId) -> RoomIndex {
        self.rooms[seat]
    }

    /// A seat's room, and its number there.
    pub(crate) fn local(&self, seat: SeatId) -> (RoomIndex, Node) {
        let room = self.room_of(seat);
        (room, Node::new(seat.index() - self.starts[room].index()))
    }

    /// The seat that has this number in the room.
    pub(crate) fn global(&self, room: RoomIndex, node: Node) -> SeatId {
        self.starts[room] + node.index()
    }

    /// The seats that the graph of its room joins to `seat`.
    pub(crate) fn near<'g>(&self, graph: &'g Graph, seat: SeatId) -> impl Iterator<Item = SeatId> + use<'g> {
        let (room, node) = self.local(seat);
        let first = self.starts[room];
        graph.near(node).iter().map(move |other| first + other.index())
    }

    /// Between two seats of one room. It is infinite if either is a movable chair.
    pub(crate) fn distance(&self, a: SeatId, b: SeatId) -> f64 {
        self.points[a].zip(self.points[b]).map_or(f64::INFINITY, |(a, b)| (a - b).length())
    }

    /// Whether two seats of one room are next to each other in a row.
    pub(crate) fn is_beside(&self, a: SeatId, b: SeatId) -> bool {
        let (room, node) = self.local(a);
        self.shapes[room].is_beside(node.in_room(), self.local(b).1.in_room())
    }

    /// The seat before this one in its row, which is on its left in the picture.
    pub(crate) fn previous(&self, seat: SeatId) -> Option<SeatId> {
        let previous = SeatId::new(seat.index().checked_sub(1)?);
        (self.next(previous) == Some(seat)).then_some(previous)
    }

    pub(crate) fn next(&self, seat: SeatId) -> Option<SeatId> {
        let (room, node) = self.local(seat);
        self.shapes[room].room.are_in_one_row(node.in_room(), node.in_room() + 1).then(|| seat + 1)
    }

    /// A key that puts seats room by room, and in each down the columns.
    pub(crate) fn place_in_line(&self, seat: SeatId) -> impl Ord + use<> {
        let (room, node) = self.local(seat);
        (room, self.shapes[room].down_the_columns(node.in_room()))
    }

    pub(crate) fn label(&self, seat: SeatId) -> &'a str {
        let (room, node) = self.local(seat);
        &self.shapes[room].room.seats[node.in_room()].label
    }

    /// The usable seats of a room, by their numbers there.
    pub(crate) fn usable_in(&self, room: RoomIndex) -> Vec<Node> {
        self.select(room, |_| true)
    }

    /// Those of them that pass `test`.
    pub(crate) fn select(&self, room: RoomIndex, test: impl Fn(SeatId) -> bool) -> Vec<Node> {
        let seats = each(self.in_room(room)).enumerate();
        seats.filter(|&(_, seat)| self.usable[seat] && test(seat)).map(|(node, _)| Node::new(node)).collect()
    }

    pub(crate) fn is_reserved(&self, room: RoomIndex) -> bool {
        self.reserved_rooms[room]
    }

    /// Whether the seat meets the wishes and is not reserved for others.
    pub(crate) fn suits(&self, wishes: Wishes, seat: SeatId) -> bool {
        self.admits(wishes, self.room_of(seat), self.tags[seat])
    }

    /// The same for any seat of `room` that has `tags`.
    pub(crate) fn admits(&self, wishes: Wishes, room: RoomIndex, tags: Tags) -> bool {
        let may_enter = match wishes.room {
            Some(own) => own == room,
            None => !self.is_reserved(room),
        };
        may_enter && tags.has_all(wishes.needs) && wishes.needs.has_all(tags.shared_with(self.reserved_tags))
    }
}
