//! One room as the check sees it: its seats by their labels, and which of them are near each other or clash.

use crate::seats::model::{Point, Room, SeatInRoom, Shape};
use index_vec::IndexVec;
use std::collections::{BTreeMap, BTreeSet};

/// A broken plan may have a clash for every pair of seats, so no more than this are looked for.
const MOST_CLASHES: usize = 20;

pub(super) struct Hall<'a> {
    pub room: &'a Room,
    pub shape: Shape<'a>,
    is_usable: IndexVec<SeatInRoom, bool>,
    by_label: BTreeMap<&'a str, SeatInRoom>,
}

impl<'a> Hall<'a> {
    pub(super) fn new(room: &'a Room) -> Self {
        let labels = room.seats.iter_enumerated().map(|(index, seat)| (seat.label.as_str(), index));
        Self { room, shape: Shape::new(room), is_usable: room.usable(), by_label: labels.collect() }
    }

    pub(super) fn label(&self, seat: SeatInRoom) -> &str {
        &self.room.seats[seat].label
    }

    pub(super) fn usable_seats(&self) -> Vec<SeatInRoom> {
        self.is_usable.indices().filter(|&seat| self.is_usable[seat]).collect()
    }

    /// The usable seat with exactly this label.
    pub(super) fn find(&self, label: &str) -> Option<SeatInRoom> {
        self.by_label.get(label).copied().filter(|&seat| self.is_usable[seat])
    }

    /// The seats with these labels. Unknown, unusable and repeated ones are faults.
    pub(super) fn find_all<'b>(
        &self,
        labels: impl IntoIterator<Item = &'b String>,
        faults: &mut Vec<String>,
    ) -> Vec<SeatInRoom> {
        let mut seats = Vec::new();
        let mut seen = BTreeSet::new();
        for label in labels {
            let Some(seat) = self.find(label) else {
                faults.push(format!("{} has no usable seat {label}", self.room.name));
                continue;
            };
            if !seen.insert(seat) {
                faults.push(format!("{label} in {} is used twice", self.room.name));
            }
            seats.push(seat);
        }
        seats
    }

    /// A fault if the seat with this label is not where the plan says.
    pub(super) fn position_fault(&self, label: &str, x: Option<f64>, y: Option<f64>) -> Option<String> {
        let real = self.room.seats[self.find(label)?].at;
        if real.map(|at| at.x) == x && real.map(|at| at.y) == y {
            return None;
        }
        Some(format!("{label} in {} is not at the position given", self.room.name))
    }

    /// Every pair of `items` whose seats lie within `reach` of each other along both axes.
    pub(super) fn near_pairs<T: Copy>(
        &self,
        items: &[T],
        seat_of: impl Fn(T) -> SeatInRoom,
        reach: f64,
    ) -> impl Iterator<Item = (T, T)> {
        let place = |&item: &T| Some((self.room.point(seat_of(item))?, item));
        let mut placed: Vec<(Point, T)> = items.iter().filter_map(place).collect();
        // In this order, each need only be compared with those that follow it until they are out of reach.
        placed.sort_by(|(a, _), (b, _)| a.x.total_cmp(&b.x));
        (0..placed.len()).flat_map(move |first| {
            let (at, item) = placed[first];
            let in_reach = placed[first + 1..].iter().take_while(|(other, _)| other.x - at.x <= reach);
            let near = in_reach.filter(|(other, _)| (other.y - at.y).abs() <= reach);
            near.map(|&(_, other)| (item, other)).collect::<Vec<_>>()
        })
    }

    /// Whether two seats clash under the room's rule.
    pub(super) fn clash(&self, a: SeatInRoom, b: SeatInRoom) -> bool {
        self.shape.clashes(self.room.settings.rule, a, b)
    }

    pub(super) fn clashing_pairs(&self, seats: &[SeatInRoom]) -> impl Iterator<Item = (SeatInRoom, SeatInRoom)> {
        let reach = self.shape.reach(self.room.settings.rule);
        self.near_pairs(seats, |seat| seat, reach).filter(|&(a, b)| self.clash(a, b))
    }

    /// The first few clashes among `seats`, of the pairs that the rule `holds_between`.
    pub(super) fn clash_faults(
        &self,
        seats: &[SeatInRoom],
        holds_between: impl Fn(SeatInRoom, SeatInRoom) -> bool,
    ) -> Vec<String> {
        let Room { name, settings, .. } = self.room;
        let describe = |(a, b)| {
            format!("{} and {} in {name} clash under the rule {}", self.label(a), self.label(b), settings.rule)
        };
        self.clashing_pairs(seats).filter(|&(a, b)| holds_between(a, b)).take(MOST_CLASHES).map(describe).collect()
    }
}
