//! One room, with what became of each of its seats. Every map is drawn from this.

use crate::base::words::{count, thousands};
use crate::seats::model::{Room, Seat, SeatInRoom};
use crate::seats::{Assignment, RoomPlan, SeatPlan};
use index_vec::IndexVec;
use std::collections::{BTreeMap, BTreeSet};

/// A plan, with the name of its sitting if there are several.
pub(super) type Named<'a> = (Option<&'a str>, &'a SeatPlan);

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
}

pub(super) struct Hall<'a> {
    pub room: &'a Room,
    pub plan: &'a RoomPlan,
    pub marks: IndexVec<SeatInRoom, Mark<'a>>,
    /// From the front row to the back, and then on the movable chairs.
    pub students: Vec<&'a Assignment>,
    /// Those of its students, in alphabetical order. Empty unless subjects are mixed.
    pub subjects: Vec<&'a str>,
    /// Whether anyone is seated in any room, as opposed to the plan giving only the capacity.
    pub plan_has_students: bool,
    pub is_mixed: bool,
}

/// The students by their room and seat.
type Taken<'a> = BTreeMap<(&'a str, &'a str), &'a Assignment>;

pub(super) fn halls(plan: &SeatPlan) -> Vec<Hall<'_>> {
    let taken: Taken<'_> =
        plan.assignments.iter().map(|given| ((given.room.as_str(), given.seat.as_str()), given)).collect();
    let is_mixed = plan.problem.settings.mix.is_some();
    let rooms = plan.problem.rooms.iter().zip(&plan.rooms);
    rooms.map(|(room, planned)| Hall::new(room, planned, &taken, is_mixed)).collect()
}

impl<'a> Hall<'a> {
    fn new(room: &'a Room, plan: &'a RoomPlan, taken: &Taken<'a>, is_mixed: bool) -> Self {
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
        let students = students_from_the_front(room, &marks);
        let subjects: BTreeSet<&str> = students.iter().filter_map(|given| given.subject.as_deref()).collect();
        let subjects = subjects.into_iter().collect();
        Self { room, plan, students, subjects, marks, plan_has_students: !taken.is_empty(), is_mixed }
    }

    /// The place of a student's subject among the room's.
    pub(super) fn subject_number(&self, given: &Assignment) -> Option<usize> {
        self.subjects.binary_search(&given.subject.as_deref()?).ok()
    }

    pub(super) fn usable_seats(&self) -> usize {
        self.room.usable().into_iter().filter(|&is_usable| is_usable).count()
    }

    pub(super) fn summary(&self) -> String {
        let usable = count(self.usable_seats(), "seat");
        let rule = self.room.settings.rule;
        if self.is_mixed {
            let students = count(self.students.len(), "student");
            return format!("{students} in {usable}; the rule {rule} holds within each subject");
        }
        let seats = format!("{} of {usable} can be used under the rule {rule}", thousands(self.plan.capacity));
        if self.plan_has_students { format!("{}; {seats}", count(self.students.len(), "student")) } else { seats }
    }
}

fn students_from_the_front<'a>(room: &Room, marks: &IndexVec<SeatInRoom, Mark<'a>>) -> Vec<&'a Assignment> {
    let rows = room.rows_from_front();
    let mut seats: Vec<SeatInRoom> = marks.indices().collect();
    seats.sort_by_key(|&seat| rows[seat].unwrap_or(usize::MAX));
    seats.into_iter().filter_map(|seat| marks[seat].student()).collect()
}
