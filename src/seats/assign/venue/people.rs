//! Everyone who takes up a seat, sorted into classes.

use super::ids::{ByRoom, ClassId, GroupId, Numbering, PersonId, SeatId, SubjectId};
use super::seats::{Seats, Wishes};
use super::tags::{TagNames, Tags};
use crate::base::words::fold;
use crate::seats::capacity::Node;
use crate::seats::model::{Problem, RoomIndex, SeatInRoom, Student};
use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// Whom a seat is for.
#[derive(Clone, Copy)]
pub(crate) enum Role<'a> {
    Student(&'a Student),
    /// A late add. The seat must be as safe as a student's, and in a given room.
    Spare,
}

/// The rule holds between people of one subject.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Subject<'a> {
    Paper(&'a str),
    /// Where subjects are mixed, a late add's is not known. Spare seats then keep the rule only among themselves.
    Unknown,
}

impl Subject<'_> {
    /// What everyone takes where subjects are not mixed.
    const COMMON: Self = Self::Paper("");
}

pub(crate) struct Person<'a> {
    pub role: Role<'a>,
    pub class: ClassId,
    pub groups: Vec<GroupId>,
    /// Their seat in the earlier plan, if the rooms still have it.
    pub earlier: Option<SeatId>,
    /// The same, if it could still be theirs.
    pub held: Option<SeatId>,
    pub fixed: Option<SeatId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Class {
    pub wishes: Wishes,
    pub subject: SubjectId,
    /// Whether each of them has an earlier seat that could still be theirs.
    pub holds: bool,
}

/// The students who share an `apart` value.
pub(crate) struct Group<'a> {
    pub name: &'a str,
    pub members: Vec<PersonId>,
}

impl<'a> Person<'a> {
    /// `None` for a spare seat.
    pub(crate) fn student(&self) -> Option<&'a Student> {
        match self.role {
            Role::Student(student) => Some(student),
            Role::Spare => None,
        }
    }

    /// What messages call them.
    pub(crate) fn title(&self) -> &'a str {
        self.student().map_or("a spare seat", Student::title)
    }
}

/// The people of a problem, and the lists that they are sorted into.
pub(super) struct Census<'a> {
    pub people: IndexVec<PersonId, Person<'a>>,
    pub classes: Numbering<ClassId, Class>,
    pub subjects: Numbering<SubjectId, Subject<'a>>,
    pub groups: IndexVec<GroupId, Group<'a>>,
    group_ids: FxHashMap<&'a str, GroupId>,
    pub holder: IndexVec<SeatId, Option<PersonId>>,
}

impl<'a> Census<'a> {
    pub(super) fn new(problem: &'a Problem, seats: &Seats<'_>, tags: &TagNames<'_>) -> Self {
        let mut census = Self {
            people: IndexVec::new(),
            classes: Numbering::new(),
            subjects: Numbering::new(),
            groups: IndexVec::new(),
            group_ids: FxHashMap::default(),
            holder: index_vec![None; seats.len()],
        };
        // With no roster only the capacity is asked for, and spare seats are picked from it afterwards.
        if problem.students.is_some() {
            let lookup = Lookup::new(problem, seats);
            for student in problem.students() {
                census.add_student(student, tags.named(&student.needs), &lookup);
            }
            census.add_spare_seats(problem);
        }
        // A seat has a slot for each subject, so there must be one.
        if census.subjects.items.is_empty() {
            census.subjects.of(Subject::COMMON);
        }
        census
    }

    fn add_student(&mut self, student: &'a Student, needs: Tags, lookup: &Lookup<'_>) {
        let person = self.people.next_idx();
        let seats = lookup.seats;
        let wishes = Wishes { needs, room: student.room.as_deref().and_then(|room| lookup.room(room)) };
        let fixed = wishes.room.zip(student.seat.as_ref()).and_then(|(room, label)| lookup.seat(room, label));
        let earlier = student.earlier.as_ref().and_then(|was| lookup.seat(lookup.room(&was.room)?, &was.seat));
        let is_available = |&seat: &SeatId| self.holder[seat].is_none() && seats.usable[seat];
        let held = earlier.filter(is_available).filter(|&seat| fixed.is_none() && seats.suits(wishes, seat));
        if let Some(seat) = held {
            self.holder[seat] = Some(person);
        }
        let subject = self.subjects.of(Subject::Paper(&student.subject));
        let class = self.classes.of(Class { wishes, subject, holds: held.is_some() });
        let groups = self.join_groups(person, &student.apart);
        self.people.push(Person { role: Role::Student(student), class, groups, earlier, held, fixed });
    }

    fn join_groups(&mut self, person: PersonId, names: &'a [String]) -> Vec<GroupId> {
        let mut joined = Vec::new();
        for name in names {
            let found = || self.groups.push(Group { name, members: Vec::new() });
            let group = *self.group_ids.entry(name).or_insert_with(found);
            self.groups[group].members.push(person);
            joined.push(group);
        }
        joined
    }

    fn add_spare_seats(&mut self, problem: &Problem) {
        let subject = if problem.settings.mix.is_some() { Subject::Unknown } else { Subject::COMMON };
        for (at, room) in problem.rooms.iter().enumerate() {
            let wishes = Wishes { needs: Tags::NONE, room: Some(RoomIndex::new(at)) };
            // One more than the room has is as impossible as any larger number.
            for _ in 0..problem.spare_in(room).min(room.seats.len() + 1) {
                let subject = self.subjects.of(subject);
                let class = self.classes.of(Class { wishes, subject, holds: false });
                let spare =
                    Person { role: Role::Spare, class, groups: Vec::new(), earlier: None, held: None, fixed: None };
                self.people.push(spare);
            }
        }
    }
}

/// Finds rooms by their names and seats by their labels.
struct Lookup<'a> {
    seats: &'a Seats<'a>,
    rooms: FxHashMap<&'a str, RoomIndex>,
    /// Empty if no student names a seat, since it is slow to build.
    labels: ByRoom<BTreeMap<String, SeatInRoom>>,
}

impl<'a> Lookup<'a> {
    fn new(problem: &'a Problem, seats: &'a Seats<'a>) -> Self {
        let rooms = seats.shapes.iter_enumerated().map(|(id, shape)| (shape.room.name.as_str(), id)).collect();
        let mut labels = IndexVec::new();
        if problem.students().iter().any(|student| student.seat.is_some() || student.earlier.is_some()) {
            labels.extend(problem.rooms.iter().map(|room| room.by_label()));
        }
        Self { seats, rooms, labels }
    }

    fn room(&self, name: &str) -> Option<RoomIndex> {
        self.rooms.get(name).copied()
    }

    fn seat(&self, room: RoomIndex, label: &str) -> Option<SeatId> {
        let &number = self.labels[room].get(&fold(label))?;
        Some(self.seats.global(room, Node::new(number.index())))
    }
}
