//! One room, with what became of each of its seats. Every map is drawn from this.

use crate::base::words::count;
use crate::seats::model::{Room, Seat, SeatInRoom};
use crate::seats::{Assignment, RoomPlan, SeatPlan};
use index_vec::IndexVec;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark<'a> {
    Taken(&'a Assignment),
    /// Could be used, and is not. Without a roster, these are the plan.
    Safe,
    Spare,
    Empty,
    Broken,
}

impl<'a> Mark<'a> {
    pub(super) fn student(self) -> Option<&'a Assignment> {
        match self {
            Self::Taken(given) => Some(given),
            _ => None,
        }
    }

    pub(super) fn version(self) -> Option<u32> {
        self.student()?.version
    }
}

pub(super) struct Hall<'a> {
    pub room: &'a Room,
    pub plan: &'a RoomPlan,
    pub marks: IndexVec<SeatInRoom, Mark<'a>>,
    /// From the front row to the back, and then on the movable chairs.
    pub students: Vec<&'a Assignment>,
    /// Whether anyone is seated in any room, as opposed to the plan giving only the capacity.
    pub plan_has_students: bool,
}

/// The students by their room and seat.
type Taken<'a> = BTreeMap<(&'a str, &'a str), &'a Assignment>;

pub(super) fn halls(plan: &SeatPlan) -> Vec<Hall<'_>> {
    let taken: Taken<'_> =
        plan.assignments.iter().map(|given| ((given.room.as_str(), given.seat.as_str()), given)).collect();
    plan.problem.rooms.iter().zip(&plan.rooms).map(|(room, planned)| Hall::new(room, planned, &taken)).collect()
}

impl<'a> Hall<'a> {
    fn new(room: &'a Room, plan: &'a RoomPlan, taken: &Taken<'a>) -> Self {
        let safe: BTreeSet<&String> = plan.seats.iter().map(|seat| &seat.label).collect();
        let spare: BTreeSet<&String> = plan.spare.iter().collect();
        let mark = |seat: &'a Seat| match taken.get(&(room.name.as_str(), seat.label.as_str())) {
            Some(given) => Mark::Taken(given),
            None if spare.contains(&seat.label) => Mark::Spare,
            None if safe.contains(&seat.label) => Mark::Safe,
            None if room.is_broken(seat) => Mark::Broken,
            None => Mark::Empty,
        };
        let marks = room.seats.iter().map(mark).collect();
        Self {
            room,
            plan,
            students: students_from_the_front(room, &marks),
            marks,
            plan_has_students: !taken.is_empty(),
        }
    }

    pub(super) fn usable_seats(&self) -> usize {
        self.room.usable().into_iter().filter(|&is_usable| is_usable).count()
    }

    pub(super) fn summary(&self) -> String {
        let usable = count(self.usable_seats(), "seat");
        let seats =
            format!("{} of {usable} can be used under the rule {}", self.plan.capacity, self.room.settings.rule);
        if self.plan_has_students { format!("{}; {seats}", count(self.students.len(), "student")) } else { seats }
    }
}

fn students_from_the_front<'a>(room: &Room, marks: &IndexVec<SeatInRoom, Mark<'a>>) -> Vec<&'a Assignment> {
    let rows = room.rows_from_front();
    let mut seats: Vec<SeatInRoom> = marks.indices().collect();
    seats.sort_by_key(|&seat| rows[seat].unwrap_or(usize::MAX));
    seats.into_iter().filter_map(|seat| marks[seat].student()).collect()
}
