//! The problem in the search's terms.
//!
//! Seats are numbered through all rooms. A *slot* is a seat together with a subject; without `--mix` there is one
//! subject and a slot is a seat. Students who could swap seats form a *class*, and slots that could swap students
//! form a *kind*, so that twelve thousand students come down to a small flow between classes and kinds. A spare seat
//! is a person with no name who must sit in that room.

use crate::base::words::fold;
use crate::base::{Error, Result, Setting};
use crate::seats::model::problem::{Problem, Student};
use crate::seats::model::SLACK;
use crate::seats::model::shape::Shape;
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::ops::Range;

const MOST_TAGS: usize = 64;
const MOST_SLOTS: usize = 4_000_000;

pub(in crate::seats) struct Person {
    pub class: usize,
    pub groups: Vec<usize>,
    /// The earlier seat, and the same if it could still be theirs.
    pub earlier: Option<usize>,
    pub held: Option<usize>,
    pub fixed: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::seats) struct Class {
    /// One bit for each of [`Venue::tags`].
    pub needs: u64,
    pub room: Option<usize>,
    pub subject: usize,
    pub holds: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::seats) struct Kind {
    pub room: usize,
    pub tags: u64,
    pub subject: usize,
    /// The class of the student who had the seat before.
    pub holder: Option<usize>,
}

pub(in crate::seats) struct Venue<'a> {
    pub problem: &'a Problem,
    pub shapes: Vec<Shape<'a>>,
    starts: Vec<usize>,
    pub usable: Vec<bool>,
    /// The tags that are needed or reserved, and which of them each seat has.
    pub tags: Vec<&'a str>,
    pub seat_tags: Vec<u64>,
    pub needed: u64,
    reserved_tags: u64,
    reserved_rooms: Vec<bool>,
    pub subjects: Vec<&'a str>,
    /// The students in the roster's order, then the spare seats.
    pub people: Vec<Person>,
    pub groups: Vec<(&'a str, Vec<usize>)>,
    pub holder: Vec<Option<usize>>,
    pub classes: Vec<Class>,
    pub kinds: Vec<Kind>,
    /// Each slot's kind once its holder sits elsewhere, and until then.
    pub kind_of: Vec<[u32; 2]>,
    /// The kinds that each class may take.
    pub allowed: Vec<Vec<usize>>,
}

/// Numbers things in the order in which they are first seen.
struct Numbering<T>(Vec<T>, FxHashMap<T, usize>);

impl<T: Copy + Eq + Hash> Numbering<T> {
    fn new() -> Self {
        Self(Vec::new(), FxHashMap::default())
    }

    fn of(&mut self, item: T) -> usize {
        *self.1.entry(item).or_insert_with(|| {
            self.0.push(item);
            self.0.len() - 1
        })
    }
}

impl<'a> Venue<'a> {
    pub(in crate::seats) fn new(problem: &'a Problem) -> Result<Self> {
        let (rooms, settings) = (&problem.rooms, &problem.settings);
        let mut tags = Numbering::new();
        let mut bits =
            |names: &'a [String]| names.iter().fold(0u64, |bits, tag| bits | 1 << (tags.of(tag.as_str()) % MOST_TAGS));
        let needs: Vec<u64> = problem.students().iter().map(|student| bits(&student.needs)).collect();
        let reserved_tags = bits(&settings.reserved_tags);
        if tags.0.len() > MOST_TAGS {
            let error = Error::new(format!("the students have more than {MOST_TAGS} different needs, the limit"));
            return Err(error.with_hint("the needs column holds tags such as left or aisle, not free text"));
        }
        let shapes: Vec<Shape<'_>> = rooms.iter().map(Shape::new).collect();
        let tags_of = |shape: &Shape<'_>, seat: usize| {
            (0..).zip(&tags.0).map(|(bit, tag)| u64::from(shape.has_tag(seat, tag)) << bit).sum()
        };
        let seat_tags: Vec<u64> =
            shapes.iter().flat_map(|shape| (0..shape.room.seats.len()).map(|seat| tags_of(shape, seat))).collect();
        let ends = rooms.iter().scan(0, |end, room| Some(*end + room.seats.len()).inspect(|next| *end = *next));
        let mut venue = Self {
            problem,
            shapes,
            starts: [0].into_iter().chain(ends).collect(),
            usable: rooms.iter().flat_map(|room| room.usable()).collect(),
            tags: tags.0,
            holder: vec![None; seat_tags.len()],
            seat_tags,
            needed: needs.iter().fold(0, |all, needs| all | needs),
            reserved_tags,
            reserved_rooms: rooms.iter().map(|room| settings.reserved_rooms.contains(&room.name)).collect(),
            subjects: Vec::new(),
            people: Vec::new(),
            groups: Vec::new(),
            classes: Vec::new(),
            kinds: Vec::new(),
            kind_of: Vec::new(),
            allowed: Vec::new(),
        };
        if problem.students.is_some() {
            venue.sort_people(&needs);
            venue.sort_slots()?;
        }
        Ok(venue)
    }

    fn sort_people(&mut self, needs: &[u64]) {
        let problem = self.problem;
        let rooms: FxHashMap<&str, usize> =
            problem.rooms.iter().zip(0..).map(|(room, at)| (room.name.as_str(), at)).collect();
        let names_seats = problem.students().iter().any(|student| student.seat.is_some() || student.earlier.is_some());
        let labels: Vec<_> = problem.rooms.iter().filter(|_| names_seats).map(|room| room.index()).collect();
        let starts = self.starts.clone();
        let find = |room: &str, label: &str| {
            rooms.get(room).and_then(|&room| Some(starts[room] + labels[room].get(&fold(label))?))
        };
        let (mut classes, mut subjects, mut groups) = (Numbering::new(), Numbering::new(), Numbering::new());
        for (student, &needs) in problem.students().iter().zip(needs) {
            let Student { room, seat, earlier, .. } = student;
            let fixed = room.as_ref().zip(seat.as_ref()).and_then(|(room, seat)| find(room, seat));
            let room = room.as_deref().and_then(|room| rooms.get(room).copied());
            let mut class = Class { needs, room, subject: subjects.of(student.subject.as_str()), holds: false };
            let earlier = earlier.as_ref().and_then(|place| find(&place.room, &place.seat));
            let held = earlier.filter(|&seat| {
                fixed.is_none() && self.holder[seat].is_none() && self.usable[seat] && self.suits(&class, seat)
            });
            held.into_iter().for_each(|seat| self.holder[seat] = Some(self.people.len()));
            class.holds = held.is_some();
            let groups = student.apart.iter().map(|group| groups.of(group.as_str())).collect();
            self.people.push(Person { class: classes.of(class), groups, earlier, held, fixed });
        }
        for (at, room) in problem.rooms.iter().enumerate() {
            for _ in 0..problem.spare_in(room).min(room.seats.len() + 1) {
                let subject = subjects.of(if problem.settings.mix.is_some() { "\0" } else { "" });
                let class = classes.of(Class { needs: 0, room: Some(at), subject, holds: false });
                self.people.push(Person { class, groups: Vec::new(), earlier: None, held: None, fixed: None });
            }
        }
        self.groups = groups.0.into_iter().map(|name| (name, Vec::new())).collect();
        for (at, person) in self.people.iter().enumerate() {
            person.groups.iter().for_each(|&group| self.groups[group].1.push(at));
        }
        (self.classes, self.subjects) = (classes.0, if subjects.0.is_empty() { vec![""] } else { subjects.0 });
    }

    fn sort_slots(&mut self) -> Result<()> {
        if self.slots().len() > MOST_SLOTS {
            let error = Error::new(format!("{} subjects are too many for these rooms", self.subjects.len()));
            return Err(error.with_hint("name the column of subjects or papers").for_setting(Setting::Mix));
        }
        let mut kinds = Numbering::new();
        let kind_of = |slot: usize| {
            let (seat, subject) = self.split(slot);
            let holder = self.holder[seat].map(|person| self.people[person].class);
            let holder = holder.filter(|&class| self.classes[class].subject == subject);
            let (room, tags) = (self.room_of(seat), self.seat_tags[seat]);
            [None, holder].map(|holder| kinds.of(Kind { room, tags, subject, holder }) as u32)
        };
        self.kind_of = self.slots().map(kind_of).collect();
        self.kinds = kinds.0;
        let allows =
            |class: &Class, kind: &Kind| class.subject == kind.subject && self.admits(class, kind.room, kind.tags);
        let allowed = |class: &Class| (0..self.kinds.len()).filter(|&kind| allows(class, &self.kinds[kind])).collect();
        self.allowed = self.classes.iter().map(allowed).collect();
        Ok(())
    }

    fn admits(&self, class: &Class, room: usize, tags: u64) -> bool {
        class.room.map_or(!self.reserved_rooms[room], |own| own == room)
            && class.needs & !tags == 0
            && tags & self.reserved_tags & !class.needs == 0
    }

    /// Whether the seat meets the class's needs and is not reserved for others.
    pub(in crate::seats) fn suits(&self, class: &Class, seat: usize) -> bool {
        self.admits(class, self.room_of(seat), self.seat_tags[seat])
    }

    pub(in crate::seats) fn rooms(&self) -> Range<usize> {
        0..self.shapes.len()
    }

    pub(in crate::seats) fn is_reserved(&self, room: usize) -> bool {
        self.reserved_rooms[room]
    }

    pub(in crate::seats) fn seats_in(&self, room: usize) -> Range<usize> {
        self.starts[room]..self.starts[room + 1]
    }

    pub(in crate::seats) fn room_of(&self, seat: usize) -> usize {
        self.starts.partition_point(|&start| start <= seat) - 1
    }

    /// A seat's room, and its number there.
    pub(in crate::seats) fn local(&self, seat: usize) -> (usize, usize) {
        let room = self.room_of(seat);
        (room, seat - self.starts[room])
    }

    /// The usable seats of a room that pass `test`, by their numbers there.
    pub(in crate::seats) fn select(&self, room: usize, test: impl Fn(usize) -> bool) -> Vec<u32> {
        self.seats_in(room).zip(0..).filter(|&(seat, _)| self.usable[seat] && test(seat)).map(|(_, at)| at).collect()
    }

    pub(in crate::seats) fn slots(&self) -> Range<usize> {
        0..self.usable.len() * self.subjects.len()
    }

    pub(in crate::seats) fn slots_in(&self, room: usize) -> Range<usize> {
        self.slot(self.starts[room], 0)..self.slot(self.starts[room + 1], 0)
    }

    pub(in crate::seats) fn slot(&self, seat: usize, subject: usize) -> usize {
        seat * self.subjects.len() + subject
    }

    /// A slot's seat and subject.
    pub(in crate::seats) fn split(&self, slot: usize) -> (usize, usize) {
        (slot / self.subjects.len(), slot % self.subjects.len())
    }

    pub(in crate::seats) fn class_of(&self, person: usize) -> &Class {
        &self.classes[self.people[person].class]
    }

    pub(in crate::seats) fn too_near(&self, a: usize, b: usize) -> bool {
        let ((room, a), (other, b)) = (self.local(a), self.local(b));
        let here = self.shapes[room].room;
        room == other && here.distance(a, b) < self.problem.apart_in(here) - SLACK
    }

    /// Someone who shares an `apart` value with `person`, and by `seat_of` sits too near `seat`.
    pub(in crate::seats) fn mate_near(&self, person: usize, seat: usize, seat_of: &[Option<usize>]) -> Option<usize> {
        let here = self.seats_in(self.room_of(seat));
        let mut mates = self.people[person].groups.iter().flat_map(|&group| &self.groups[group].1).copied();
        mates.find(|&mate| {
            mate != person && seat_of[mate].is_some_and(|other| here.contains(&other) && self.too_near(seat, other))
        })
    }
}
