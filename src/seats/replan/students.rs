//! Carries the earlier plan's students over: their seats into today's rooms, and their seats and wishes to today's
//! roster. Whoever is not on it has dropped out.

use super::earlier::Earlier;
use super::recognise::recognise;
use super::renumber::{self, Renumbering};
use crate::base::words::list;
use crate::base::{Note, NoteKind, Remedy, Setting, phrase};
use crate::seats::model::plan::{Change, ChangeKind, SeatPlan};
use crate::seats::model::{Directory, FoundSeat, Place, Student, StudentIndex};
use index_vec::{IndexSlice, IndexVec};

/// The earlier plan's students, with their seats named as today's rooms name them.
#[derive(Default)]
pub(in crate::seats) struct Returning {
    pub students: IndexVec<StudentIndex, Student>,
    /// A warning of chairs that have other labels now.
    pub renumbered: Option<Note>,
    /// A warning of seats that are gone.
    pub gone: Option<Note>,
}

pub(in crate::seats) fn returning_students(
    earlier: &Earlier,
    renumberings: &[Renumbering],
    directory: &Directory<'_>,
) -> Returning {
    let mut students = earlier.students.clone();
    let renumbered = renumber::rewrite_students(renumberings, students.as_raw_slice_mut());
    let gone = respell_places(students.as_raw_slice_mut(), directory);
    Returning { students, renumbered, gone }
}

/// Spells each earlier room and seat as today's rooms do. Gives a warning of those that they lack.
fn respell_places(students: &mut [Student], directory: &Directory<'_>) -> Option<Note> {
    let mut people = Vec::new();
    let mut seats = Vec::new();
    for student in students {
        let Some(place) = &mut student.earlier else { continue };
        if let Some(found) = find(place, directory) {
            place.room = directory.name(found.room).to_owned();
            place.seat = found.label;
        } else {
            seats.push([place.room.clone(), place.seat.clone()]);
            people.push(student.title().to_owned());
        }
    }
    if people.is_empty() {
        return None;
    }
    let lost = seats.iter().zip(&people).map(|([room, seat], who)| format!("{room} {seat} ({who})"));
    let text = format!("the earlier plan has seats that these rooms don't: {}", list(lost));
    Some(Note::new(NoteKind::EarlierSeatGone, text).with_people(people).with_seats(seats))
}

/// A table may give a seat without its room.
pub(super) fn find(place: &Place, directory: &Directory<'_>) -> Option<FoundSeat> {
    let room = if place.room.is_empty() { None } else { Some(directory.names.position(&place.room)?) };
    // An error would look through the labels for its hint, and a whole plan's seats may be gone.
    if !directory.has_seat(room, &place.seat) {
        return None;
    }
    directory.seat(room, &place.seat).ok()
}

/// For each student, who they were `before`; and then those from before who have dropped out.
pub(in crate::seats) fn match_students(
    before: IndexVec<StudentIndex, Student>,
    students: &IndexSlice<StudentIndex, [Student]>,
) -> (Vec<Option<Student>>, Vec<Student>) {
    let matches = recognise(students, &before);
    let mut unclaimed: IndexVec<StudentIndex, Option<Student>> = before.into_iter().map(Some).collect();
    let had = matches.into_iter().map(|found| unclaimed[found?].take()).collect();
    (had, unclaimed.into_iter().flatten().collect())
}

/// Gives a student their earlier seat and wishes. Their own needs and room come before the earlier ones, and a wish for
/// a room or a seat that is gone lapses.
pub(in crate::seats) fn carry_over(was: Student, student: &mut Student, directory: &Directory<'_>) {
    let name = (was.name != student.name).then(|| was.name.clone());
    let has_other_subject = !student.subject.is_empty() && was.subject != student.subject;
    let subject = has_other_subject.then(|| was.subject_as_printed().to_owned());
    student.earlier = was.earlier.map(|place| Place { name, subject, ..place });
    if student.needs.is_empty() {
        student.needs = was.needs;
    }
    // A value may have come from a newcomer who named this student, so it ends none of their groups.
    student.apart.retain(|value| !was.apart.contains(value));
    student.apart.splice(..0, was.apart);
    if student.room.is_none()
        && let Some(room) = was.room.as_deref().and_then(|room| directory.names.position(room))
    {
        student.room = was.room;
        student.seat = was.seat.filter(|seat| directory.has_seat(Some(room), seat));
    }
}

/// Adds those who have dropped out to the plan's changes. The search never sees them.
pub(in crate::seats) fn list_dropped(dropped: &[Student], plan: &mut SeatPlan) {
    if plan.status.has_plan() {
        let changes = plan.changes.get_or_insert_default();
        changes.extend(dropped.iter().filter_map(|student| Change::new(student, None)));
    }
}

/// A warning for a plan whose students' wishes were not given again, if the earlier plan
/// was a table and someone has moved.
pub(in crate::seats) fn needs_not_kept(earlier: &Earlier, plan: &SeatPlan) -> Option<Note> {
    let moved: Vec<&Change> =
        plan.changes.iter().flatten().filter(|change| change.change == ChangeKind::Moved).collect();
    if !earlier.is_table() || moved.is_empty() {
        return None;
    }
    let remedy = phrase!["give ", Setting::Needs, " again"];
    let text = phrase!["a plan saved as a table holds no needs; if anyone who moved has some, ", remedy.clone()];
    let people = moved.iter().map(|change| if change.name.is_empty() { &change.id } else { &change.name });
    Some(Note::new(NoteKind::NeedsNotKept, text).with_people(people).with_remedy(Remedy::new(remedy)))
}
