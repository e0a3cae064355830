//! The seats and neighbours that today's students had in the plans that are to be avoided.

use super::earlier::Earlier;
use super::recognise::recognise;
use super::students::find;
use crate::base::words::{fold, list, quote};
use crate::base::{Note, NoteKind, Result};
use crate::seats::model::{Directory, Past, Place, Room, RoomIndex, SeatInRoom, Student, StudentIndex};
use index_vec::{IndexVec, index_vec};
use std::collections::{BTreeMap, BTreeSet};

type Students = IndexVec<StudentIndex, Student>;

/// Gives each student their past, and warnings of what cannot be avoided.
pub(in crate::seats) fn recall_pasts(
    avoided: &[Earlier],
    students: &mut Students,
    rooms: &[Room],
) -> Result<Vec<Note>> {
    let mut idle = 0;
    for plan in avoided {
        // A table has no rooms of its own.
        let own = if plan.rooms().is_empty() { rooms } else { plan.rooms() };
        own.iter().try_for_each(Room::check_saved)?;
        idle += usize::from(!recall(plan, own, students));
    }
    let directory = Directory::new(rooms);
    let respelt = |[room, seat]: &[String; 2]| {
        let found = directory.seat_with_label(Some(directory.names.position(room)?), seat).ok()?;
        Some([directory.name(found.room).to_owned(), found.label])
    };
    for past in students.iter_mut().filter_map(|student| student.past.as_mut()) {
        past.seats = past.seats.iter().filter_map(respelt).collect();
        past.seats.sort_unstable();
        past.seats.dedup();
        past.neighbours.sort_unstable();
        past.neighbours.dedup();
    }
    let text = "a plan to avoid seats none of these students in a room that is known, so it changes nothing";
    let nothing = (idle > 0).then(|| Note::new(NoteKind::NothingToAvoid, text));
    Ok(nothing.into_iter().chain(unknown_seats(avoided, &directory)).collect())
}

/// A room whose file has been renamed would otherwise seem to give everyone a new seat.
fn unknown_seats(avoided: &[Earlier], directory: &Directory<'_>) -> Option<Note> {
    let places = avoided.iter().flat_map(|plan| &plan.students).filter_map(|student| student.earlier.as_ref());
    let is_known = |room: &str| directory.names.position(room).is_some();
    let unknown: BTreeSet<String> = places
        .filter(|place| find(place, directory).is_err())
        .map(|Place { room, seat, .. }| if is_known(room) { format!("{room} {seat}") } else { quote(room) })
        .collect();
    let text =
        format!("a plan to avoid has rooms or seats that this one lacks, so they don't count: {}", list(&unknown));
    (!unknown.is_empty()).then(|| Note::new(NoteKind::UnknownSeatsToAvoid, text))
}

/// Says whether the plan seats any of the students.
fn recall(plan: &Earlier, rooms: &[Room], students: &mut Students) -> bool {
    let mut today: IndexVec<StudentIndex, Option<StudentIndex>> = index_vec![None; plan.students.len()];
    for (now, was) in recognise(students, &plan.students).into_iter_enumerated() {
        if let Some(was) = was {
            today[was] = Some(now);
        }
    }
    // Those who have left since still parted their neighbours then.
    let seated: Vec<_> = seats(plan, rooms).into_iter().map(|(seat, was)| (seat, today[was])).collect();
    for &((room, seat), student) in &seated {
        let room = &rooms[room.index()];
        if let Some(student) = student {
            past(students, student).seats.push([room.name.clone(), room.seats[seat].label.clone()]);
        }
    }
    for &[((room, left), one), ((other_room, right), other)] in seated.array_windows() {
        if let Some((one, other)) = one.zip(other)
            && room == other_room
            && rooms[room.index()].are_in_one_row(left, right)
        {
            past(students, one).neighbours.push(other.index());
            past(students, other).neighbours.push(one.index());
        }
    }
    seated.iter().any(|(_, student)| student.is_some())
}

fn past(students: &mut Students, student: StudentIndex) -> &mut Past {
    students[student].past.get_or_insert_default()
}

/// The plan's students by their seats, which go room by room and row by row.
fn seats(plan: &Earlier, rooms: &[Room]) -> BTreeMap<(RoomIndex, SeatInRoom), StudentIndex> {
    let directory = Directory::new(rooms);
    let labels: IndexVec<RoomIndex, _> = rooms.iter().map(Room::by_label).collect();
    let seat_of = |student: &Student| {
        let found = find(student.earlier.as_ref()?, &directory).ok()?;
        Some((found.room, *labels[found.room].get(&fold(&found.label))?))
    };
    plan.students.iter_enumerated().filter_map(|(index, student)| Some((seat_of(student)?, index))).collect()
}
