//! The seats and neighbours that today's students had in the plans that are to be avoided.

use super::earlier::Earlier;
use super::recognise::recognise;
use super::students::find;
use crate::base::words::{fold, list, quote, thousands};
use crate::base::{Error, Note, NoteKind, Result, Setting};
use crate::seats::model::{Directory, Past, Place, Room, RoomIndex, SeatInRoom, Student, StudentIndex};
use index_vec::{IndexVec, index_vec};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// In all the plans together.
const MOST_STUDENTS: usize = 500_000;
/// Each sitting is compared with each plan, which takes a look at the students of both.
const MOST_COMPARED: usize = 2_000_000;

type Students = IndexVec<StudentIndex, Student>;

/// The plans to avoid. The sittings of an exam share them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Avoided(Vec<Arc<Seating>>);

/// Who sat where in one plan. Its rooms are not kept.
#[derive(Debug)]
struct Seating {
    students: Students,
    /// `None` for a table, which has no rooms of its own and is laid over today's.
    sitters: Option<Result<Vec<Sitter>>>,
}

/// One of a plan's students, in a list that goes room by room and row by row.
#[derive(Debug)]
struct Sitter {
    student: StudentIndex,
    /// The room and the label.
    seat: [String; 2],
    is_in_row_of_previous: bool,
}

impl Avoided {
    pub(crate) fn add(&mut self, plan: Earlier) {
        let rooms = plan.rooms();
        let sitters = (!rooms.is_empty()).then(|| Floor::new(rooms).sitters(&plan.students));
        self.0.push(Arc::new(Seating { students: plan.students, sitters }));
    }

    pub(in crate::seats) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn students(&self) -> usize {
        self.0.iter().map(|plan| plan.students.len()).sum()
    }

    pub(crate) fn check_size(&self) -> Result<()> {
        if self.students() <= MOST_STUDENTS {
            return Ok(());
        }
        let message = format!("the plans to avoid have more than {} students, the limit", thousands(MOST_STUDENTS));
        Err(Error::too_large(message).with_hint("give only the latest").for_setting(Setting::Avoid))
    }

    /// Fails if it would take too long to compare the plans with so many `students` in so many `sittings`.
    pub(in crate::seats) fn check_work(&self, students: usize, sittings: usize) -> Result<()> {
        self.check_size()?;
        let compared = students.saturating_mul(self.0.len()).saturating_add(self.students().saturating_mul(sittings));
        if compared <= MOST_COMPARED {
            return Ok(());
        }
        let message = format!("would compare more than {} students, the limit", thousands(MOST_COMPARED));
        let hint = "avoid fewer plans, or plan fewer sittings at once";
        Err(Error::too_large(message).with_hint(hint).for_setting(Setting::Avoid))
    }

    /// Gives each student their past, and warnings of what cannot be avoided.
    pub(in crate::seats) fn recall_pasts(&self, students: &mut Students, rooms: &[Room]) -> Result<Vec<Note>> {
        self.check_work(students.len(), 1)?;
        let floor = Floor::new(rooms);
        let mut idle = 0;
        for plan in &self.0 {
            let has_any = match &plan.sitters {
                Some(own) => recall(&plan.students, own.as_ref().map_err(Error::clone)?, students),
                None => recall(&plan.students, &floor.sitters(&plan.students)?, students),
            };
            idle += usize::from(!has_any);
        }
        tidy_pasts(students, &floor.directory);
        let text = "a plan to avoid seats none of these students in a room that is known, so it changes nothing";
        let nothing = (idle > 0).then(|| Note::new(NoteKind::NothingToAvoid, text));
        Ok(nothing.into_iter().chain(unknown_seats(self, &floor.directory)).collect())
    }
}

/// Spells the seats as today's rooms do, and leaves out those that they lack, and repeats.
fn tidy_pasts(students: &mut Students, directory: &Directory<'_>) {
    let respelt = |[room, seat]: &[String; 2]| {
        let room = directory.names.position(room).filter(|&room| directory.has_seat(Some(room), seat))?;
        let found = directory.seat_with_label(Some(room), seat).ok()?;
        Some([directory.name(found.room).to_owned(), found.label])
    };
    for past in students.iter_mut().filter_map(|student| student.past.as_mut()) {
        past.seats = past.seats.iter().filter_map(respelt).collect();
        past.seats.sort_unstable();
        past.seats.dedup();
        past.neighbours.sort_unstable();
        past.neighbours.dedup();
    }
}

/// A room whose file has been renamed would otherwise seem to give everyone a new seat.
fn unknown_seats(avoided: &Avoided, directory: &Directory<'_>) -> Option<Note> {
    let places = avoided.0.iter().flat_map(|plan| &plan.students).filter_map(|student| student.earlier.as_ref());
    let is_known = |room: &str| directory.names.position(room).is_some();
    let unknown: BTreeSet<String> = places
        .filter(|place| find(place, directory).is_none())
        .map(|Place { room, seat, .. }| if is_known(room) { format!("{room} {seat}") } else { quote(room) })
        .collect();
    let text =
        format!("a plan to avoid has rooms or seats that this one lacks, so they don't count: {}", list(&unknown));
    (!unknown.is_empty()).then(|| Note::new(NoteKind::UnknownSeatsToAvoid, text))
}

/// Says whether the plan seats any of the students.
fn recall(earlier: &Students, sitters: &[Sitter], students: &mut Students) -> bool {
    let mut today: IndexVec<StudentIndex, Option<StudentIndex>> = index_vec![None; earlier.len()];
    for (now, was) in recognise(students, earlier).into_iter_enumerated() {
        if let Some(was) = was {
            today[was] = Some(now);
        }
    }
    for sitter in sitters {
        if let Some(student) = today[sitter.student] {
            past(students, student).seats.push(sitter.seat.clone());
        }
    }
    // Those who have left since still parted their neighbours then.
    for [left, right] in sitters.array_windows() {
        if let Some((one, other)) = today[left.student].zip(today[right.student])
            && right.is_in_row_of_previous
        {
            past(students, one).neighbours.push(other.index());
            past(students, other).neighbours.push(one.index());
        }
    }
    sitters.iter().any(|sitter| today[sitter.student].is_some())
}

fn past(students: &mut Students, student: StudentIndex) -> &mut Past {
    students[student].past.get_or_insert_default()
}

/// The rooms that a plan's seats are looked up in.
struct Floor<'a> {
    directory: Directory<'a>,
    /// Each room's seats by their folded labels, listed when first needed.
    seats: IndexVec<RoomIndex, OnceCell<BTreeMap<String, SeatInRoom>>>,
    soundness: OnceCell<Result<()>>,
}

impl<'a> Floor<'a> {
    fn new(rooms: &'a [Room]) -> Self {
        let seats = rooms.iter().map(|_| OnceCell::new()).collect();
        Self { directory: Directory::new(rooms), seats, soundness: OnceCell::new() }
    }

    fn seat_of(&self, student: &Student) -> Option<(RoomIndex, SeatInRoom)> {
        let found = find(student.earlier.as_ref()?, &self.directory)?;
        let seats = self.seats[found.room].get_or_init(|| self.directory.rooms[found.room].by_label());
        Some((found.room, *seats.get(&fold(&found.label))?))
    }

    /// Those whose seats are here.
    fn sitters(&self, students: &Students) -> Result<Vec<Sitter>> {
        let rooms = self.directory.rooms;
        self.soundness.get_or_init(|| rooms.iter().try_for_each(Room::check_saved)).clone()?;
        let seated = students.iter_enumerated().filter_map(|(index, student)| Some((self.seat_of(student)?, index)));
        let mut sitters = Vec::new();
        let mut previous: Option<(RoomIndex, SeatInRoom)> = None;
        for ((index, seat), student) in seated.collect::<BTreeMap<_, _>>() {
            let room = &rooms[index];
            sitters.push(Sitter {
                student,
                seat: [room.name.clone(), room.seats[seat].label.clone()],
                is_in_row_of_previous: previous
                    .is_some_and(|(other, left)| other == index && room.are_in_one_row(left, seat)),
            });
            previous = Some((index, seat));
        }
        Ok(sitters)
    }
}
