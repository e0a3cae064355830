//! The problem in the search's terms.
//!
//! Seats are numbered through all rooms. A *slot* is a seat together with a subject; unless subjects are mixed there is
//! one, and a slot is a seat. A *person* is whoever takes up a seat: a student, or the late add for whom a spare seat
//! is kept. People who could swap seats form a *class*, and slots that could swap people form a *kind*, so that twelve
//! thousand students come down to a small flow between classes and kinds.
//!
//! [`seats`], [`people`] and [`slots`] each build that part. [`ids`] has their numbers, and [`tags`] the sets of tags.

mod ids;
mod people;
mod seats;
mod slots;
mod tags;

pub(crate) use ids::{ByRoom, ClassId, GroupId, KindId, PersonId, SeatId, SlotId, SubjectId, TagId, each};
pub(crate) use people::{Class, Subject};
pub(crate) use seats::Wishes;
pub(crate) use tags::Tags;

use crate::base::Result;
use crate::seats::model::{Problem, Room, RoomIndex, SLACK, SeatInRoom};
use index_vec::IndexVec;
use people::{Census, Group, Person};
use seats::Seats;
use slots::{Kind, SlotKinds, Slots, Sorting};
use std::ops::Range;
use tags::TagNames;

pub(crate) struct Venue<'a> {
    pub problem: &'a Problem,
    pub tags: TagNames<'a>,
    /// The tags that some student needs.
    pub needed: Tags,
    pub seats: Seats<'a>,
    pub slots: Slots,
    pub subjects: IndexVec<SubjectId, Subject<'a>>,
    /// The students in the roster's order, then the spare seats.
    pub people: IndexVec<PersonId, Person<'a>>,
    pub groups: IndexVec<GroupId, Group<'a>>,
    /// For each seat, the student who had it before and could keep it.
    pub holder: IndexVec<SeatId, Option<PersonId>>,
    pub classes: IndexVec<ClassId, Class>,
    pub kinds: IndexVec<KindId, Kind>,
    pub kinds_of: IndexVec<SlotId, SlotKinds>,
    /// The kinds that each class may take.
    pub allowed: IndexVec<ClassId, Vec<KindId>>,
}

impl<'a> Venue<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Result<Self> {
        let tags = TagNames::new(problem)?;
        let seats = Seats::new(problem, &tags);
        let census = Census::new(problem, &seats, &tags);
        let slots = Slots::new(seats.len(), census.subjects.items.len())?;
        // Kinds serve only to seat students.
        let sorting =
            if problem.students.is_some() { Sorting::new(slots, &seats, &census) } else { Sorting::default() };
        Ok(Self {
            problem,
            tags,
            needed: census.classes.items.iter().map(|class| class.wishes.needs).fold(Tags::NONE, Tags::with),
            seats,
            slots,
            subjects: census.subjects.items,
            people: census.people,
            groups: census.groups,
            holder: census.holder,
            classes: census.classes.items,
            kinds: sorting.kinds,
            kinds_of: sorting.kinds_of,
            allowed: sorting.allowed,
        })
    }

    pub(crate) fn rooms(&self) -> impl ExactSizeIterator<Item = RoomIndex> + Clone + use<> {
        ids::first(self.seats.shapes.len())
    }

    pub(crate) fn room(&self, room: RoomIndex) -> &'a Room {
        self.seats.shapes[room].room
    }

    /// The students, then the spare seats.
    pub(crate) fn everyone(&self) -> impl Iterator<Item = PersonId> + use<> {
        ids::first(self.people.len())
    }

    /// Whether there are several subjects.
    pub(crate) fn is_mixed(&self) -> bool {
        self.subjects.len() > 1
    }

    pub(crate) fn slots_in(&self, room: RoomIndex) -> Range<SlotId> {
        self.slots.of_seats(self.seats.in_room(room))
    }

    pub(crate) fn class_of(&self, person: PersonId) -> &Class {
        &self.classes[self.people[person].class]
    }

    /// The room that a person must sit in, or else the one where they hold a seat.
    pub(crate) fn home_of(&self, person: PersonId) -> Option<RoomIndex> {
        let held = self.people[person].held;
        self.class_of(person).wishes.room.or_else(|| held.map(|seat| self.seats.room_of(seat)))
    }

    /// Each student who has a fixed seat, with that seat.
    pub(crate) fn fixed_seats(&self) -> impl Iterator<Item = (PersonId, SeatId)> {
        self.everyone().filter_map(|person| Some((person, self.people[person].fixed?)))
    }

    /// Someone who shares an `apart` value with `person`, and by `seat_of` sits too near `seat`.
    pub(crate) fn mate_near(
        &self,
        person: PersonId,
        seat: SeatId,
        seat_of: impl Fn(PersonId) -> Option<SeatId>,
    ) -> Option<PersonId> {
        let (room, node) = self.seats.local(seat);
        let here = self.seats.in_room(room);
        let room = self.room(room);
        let gap = self.problem.apart_in(room) - SLACK;
        let in_room = |other: SeatId| SeatInRoom::new((other - here.start).index());
        let is_near = |other: SeatId| here.contains(&other) && room.distance(node.in_room(), in_room(other)) < gap;
        let mut mates = self.people[person].groups.iter().flat_map(|&group| &self.groups[group].members).copied();
        mates.find(|&mate| mate != person && seat_of(mate).is_some_and(is_near))
    }
}
