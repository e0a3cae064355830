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
    /// The room of their earlier seat, even if that seat is gone.
    pub earlier_room: Option<RoomIndex>,
    /// The seat that they are fixed to or placed at.
    pub fixed: Option<SeatId>,
    /// What they had in the plans that are avoided.
    pub past_seats: Vec<SeatId>,
    pub past_neighbours: Vec<PersonId>,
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
    fn new(role: Role<'a>, class: ClassId) -> Self {
        let (groups, earlier, held, earlier_room, fixed, past_seats, past_neighbours) = Default::default();
        Self { role, class, groups, earlier, held, earlier_room, fixed, past_seats, past_neighbours }
    }

    pub(crate) fn has_past(&self) -> bool {
        !self.past_seats.is_empty() || !self.past_neighbours.is_empty()
    }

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
        // Even an empty room is counted for some subject.
        if census.subjects.items.is_empty() {
            census.subjects.of(Subject::COMMON);
        }
        census
    }

    fn add_student(&mut self, student: &'a Student, needs: Tags, lookup: &Lookup<'_>) {
        let person = self.people.next_idx();
        let seats = lookup.seats;
        let wishes = Wishes { needs, room: student.due_room().and_then(|room| lookup.room(room)) };
        let fixed = wishes.room.zip(student.due_seat()).and_then(|(room, label)| lookup.seat(room, label));
        let earlier_room = student.earlier.as_ref().and_then(|was| lookup.room(&was.room));
        let earlier = student.earlier.as_ref().and_then(|was| lookup.seat(earlier_room?, &was.seat));
        let is_available = |&seat: &SeatId| self.holder[seat].is_none() && seats.usable[seat];
        let held = earlier.filter(is_available).filter(|&seat| fixed.is_none() && seats.suits(wishes, seat));
        if let Some(seat) = held {
            self.holder[seat] = Some(person);
        }
        let subject = self.subjects.of(Subject::Paper(&student.subject));
        let class = self.classes.of(Class { wishes, subject, holds: held.is_some() });
        let groups = self.join_groups(person, &student.apart);
        let mut own =
            Person { groups, earlier, held, earlier_room, fixed, ..Person::new(Role::Student(student), class) };
        if let Some(past) = &student.past {
            own.past_seats.extend(past.seats.iter().filter_map(|[room, seat]| lookup.seat(lookup.room(room)?, seat)));
            own.past_neighbours.extend(past.neighbours.iter().map(|&at| PersonId::new(at)));
        }
        self.people.push(own);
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
                self.people.push(Person::new(Role::Spare, class));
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
        let names_a_seat = |one: &Student| one.due_seat().is_some() || one.earlier.is_some() || one.past.is_some();
        if problem.students().iter().any(names_a_seat) {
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
