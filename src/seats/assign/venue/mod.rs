//! The problem in the search's terms.
//!
//! Seats are numbered through all rooms. A *person* is whoever takes up a seat: a student, or the late add for whom a
//! spare seat is kept. People who wish for the same and sit the same subject form a *class*, so that twelve thousand
//! students come down to a few counts.
//!
//! [`seats`] and [`people`] each build that part. [`ids`] has their numbers, and [`tags`] the sets of tags.

mod ids;
mod people;
mod seats;
mod tags;

pub(crate) use ids::{ByRoom, ClassId, GroupId, KindId, Numbering, PersonId, SeatId, SubjectId, TagId, each};
pub(crate) use people::{Class, Subject};
pub(crate) use seats::Wishes;
pub(crate) use tags::Tags;

use crate::base::{Limits, Result};
use crate::seats::capacity::Graph;
use crate::seats::model::{Problem, Room, RoomIndex, Rule, SLACK};
use index_vec::IndexVec;
use people::{Census, Group, Person};
use seats::Seats;
use std::sync::OnceLock;
use tags::TagNames;

pub(crate) struct Venue<'a> {
    pub problem: &'a Problem,
    pub tags: TagNames<'a>,
    /// The tags that some student needs.
    pub needed: Tags,
    pub seats: Seats<'a>,
    pub subjects: IndexVec<SubjectId, Subject<'a>>,
    /// The students in the roster's order, then the spare seats.
    pub people: IndexVec<PersonId, Person<'a>>,
    pub groups: IndexVec<GroupId, Group<'a>>,
    /// For each seat, the student who had it before and could keep it.
    pub holder: IndexVec<SeatId, Option<PersonId>>,
    pub classes: IndexVec<ClassId, Class>,
    apart_graphs: ByRoom<OnceLock<Option<Graph>>>,
}

impl<'a> Venue<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Result<Self> {
        let tags = TagNames::new(problem)?;
        let seats = Seats::new(problem, &tags);
        let census = Census::new(problem, &seats, &tags);
        Ok(Self {
            problem,
            tags,
            needed: census.classes.items.iter().map(|class| class.wishes.needs).fold(Tags::NONE, Tags::with),
            seats,
            subjects: census.subjects.items,
            people: census.people,
            groups: census.groups,
            holder: census.holder,
            classes: census.classes.items,
            apart_graphs: problem.rooms.iter().map(|_| OnceLock::new()).collect(),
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

    pub(crate) fn class_of(&self, person: PersonId) -> &Class {
        &self.classes[self.people[person].class]
    }

    /// The room that a person must sit in, or else the one where they sat before, if that is open to them.
    pub(crate) fn home_of(&self, person: PersonId) -> Option<RoomIndex> {
        let earlier = self.people[person].earlier_room.filter(|&room| !self.seats.is_reserved(room));
        self.class_of(person).wishes.room.or(earlier)
    }

    /// Each student who has a fixed seat, with that seat.
    pub(crate) fn fixed_seats(&self) -> impl Iterator<Item = (PersonId, SeatId)> {
        self.everyone().filter_map(|person| Some((person, self.people[person].fixed?)))
    }

    /// Whether two of one group may not have these seats.
    pub(crate) fn are_too_near(&self, a: SeatId, b: SeatId) -> bool {
        let room = self.seats.room_of(a);
        room == self.seats.room_of(b) && self.seats.distance(a, b) < self.problem.apart_in(self.room(room)) - SLACK
    }

    /// The same as a graph, unless that is too large. It is built when it is first asked for.
    pub(crate) fn apart_graph(&self, room: RoomIndex, limits: &Limits) -> Option<&Graph> {
        let shape = &self.seats.shapes[room];
        let build = || Graph::of_rule(shape, Rule::None, self.problem.apart_in(shape.room), limits);
        self.apart_graphs[room].get_or_init(build).as_ref()
    }

    /// The seats that no two of a group can have together, by their distance or by a rule that holds for everyone.
    pub(crate) fn clashes_in_group(&self, id: RoomIndex, limits: &Limits) -> Option<Graph> {
        let room = self.room(id);
        let rule = if self.is_mixed() { Rule::None } else { room.settings.rule };
        Graph::of_rule(&self.seats.shapes[id], rule, self.problem.apart_in(room), limits)
    }

    /// Someone who shares an `apart` value with `person`, and by `seat_of` sits too near `seat`.
    pub(crate) fn mate_near(
        &self,
        person: PersonId,
        seat: SeatId,
        seat_of: impl Fn(PersonId) -> Option<SeatId>,
    ) -> Option<PersonId> {
        let mut mates = self.people[person].groups.iter().flat_map(|&group| &self.groups[group].members).copied();
        mates.find(|&mate| mate != person && seat_of(mate).is_some_and(|other| self.are_too_near(seat, other)))
    }
}
