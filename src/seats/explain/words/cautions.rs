//! Warnings about a plan that is valid, but leaves the staff something to do.

use super::remedies;
use crate::base::words::{count, list};
use crate::base::{Limits, Note, NoteKind, Phrase, Remedy, Setting, phrase};
use crate::seats::assign::Doubt;
use crate::seats::model::plan::{Assignment, ChangeKind, RoomPlan, SeatPlan};
use crate::seats::model::{Problem, Room, Student};
use std::collections::{BTreeMap, BTreeSet};

/// A student with the seat that they were given.
#[derive(Clone, Copy)]
struct Seated<'a> {
    student: &'a Student,
    given: &'a Assignment,
}

/// A student who keeps their seat but not their version.
struct DealtAgain<'a> {
    seated: Seated<'a>,
    was: u32,
    now: u32,
}

pub(crate) fn cautions(problem: &Problem, plan: &SeatPlan) -> Vec<Note> {
    let seated: Vec<Seated<'_>> =
        problem.students().iter().zip(&plan.assignments).map(|(student, given)| Seated { student, given }).collect();
    let rooms = problem.rooms.iter().zip(&plan.rooms);
    let spare = rooms.filter_map(|(room, planned)| too_few_spare_seats(room, planned));
    let others = [apart_on_movable_chairs(&seated), mix_on_movable_chairs(problem, &seated), version_changed(&seated)];
    spare.chain(others.into_iter().flatten()).collect()
}

/// For a figure of the plan, where the search could not rule out a lower one.
pub(crate) fn not_proved(doubt: Doubt, plan: &SeatPlan, limits: &Limits) -> Note {
    let (kind, finding) = match doubt {
        Doubt::Moves => {
            let moves = plan.changes.iter().flatten().filter(|change| change.change == ChangeKind::Moved).count();
            (NoteKind::MovesNotProved, format!("moves {}", count(moves, "student")))
        }
        Doubt::Repeats => {
            let repeats = count(plan.repeats.unwrap_or(0), "student");
            (NoteKind::RepeatsNotProved, format!("gives {repeats} a seat or a neighbour again"))
        }
        Doubt::Rooms => {
            let rooms: BTreeSet<&String> = plan.assignments.iter().map(|given| &given.room).collect();
            (NoteKind::RoomsNotProved, format!("uses {}", count(rooms.len(), "room")))
        }
    };
    let note = Note::new(kind, format!("this plan {finding}, which may not be the fewest: that is not proved"));
    // The search also gives up after a fixed amount of work, and then more time would change nothing.
    if limits.is_over() { note.with_remedy(limits.more_time()) } else { note }
}

fn too_few_spare_seats(room: &Room, planned: &RoomPlan) -> Option<Note> {
    let kept = planned.spare.len();
    let asked = room.settings.spare;
    if kept >= asked {
        return None;
    }
    let finding = format!("{} has {}, where ", room.name, count(kept, "spare seat"));
    let note = Note::new(NoteKind::TooFewSpareSeats, phrase![finding, Setting::Spare, format!(" asks for {asked}")]);
    let ask_for_fewer = Remedy::new(phrase!["lower ", Setting::Spare, format!(" to {kept} in {}", room.name)]);
    let seats = planned.spare.iter().map(|label| [room.name.clone(), label.clone()]);
    let remedy = remedies::in_room(ask_for_fewer, room, Setting::Spare, kept);
    Some(note.with_room(&room.name).with_seats(seats).with_remedy(remedy))
}

/// Movable chairs have no position, so the plan cannot keep those on them apart.
fn apart_on_movable_chairs(seated: &[Seated<'_>]) -> Option<Note> {
    let mut by_room_and_group: BTreeMap<(&str, &str), Vec<Seated<'_>>> = BTreeMap::new();
    for &one in seated.iter().filter(|one| one.given.x.is_none()) {
        for group in &one.student.apart {
            by_room_and_group.entry((&one.given.room, group)).or_default().push(one);
        }
    }
    let together: Vec<Vec<Seated<'_>>> = by_room_and_group.into_values().filter(|group| group.len() > 1).collect();
    if together.is_empty() {
        return None;
    }
    let names: Vec<String> = together.iter().map(|group| list(group.iter().map(|one| one.student.title()))).collect();
    let text = format!("some who must sit apart have movable chairs, so set them apart by hand: {}", names.join("; "));
    let note = Note::new(NoteKind::ApartOnMovableChairs, text).with_remedy(Remedy::new("set them apart by hand"));
    Some(about(note, together.concat()))
}

/// No rule holds between movable chairs, so those of one subject may be side by side on them.
fn mix_on_movable_chairs(problem: &Problem, seated: &[Seated<'_>]) -> Option<Note> {
    let on_chairs: Vec<Seated<'_>> = seated.iter().copied().filter(|one| one.given.x.is_none()).collect();
    if problem.settings.mix.is_none() || on_chairs.is_empty() {
        return None;
    }
    let rooms = list(on_chairs.iter().map(|one| &one.given.room).collect::<BTreeSet<_>>());
    let finding = format!(" does nothing on the movable chairs of {rooms}, which have no position; ");
    let remedy = "set the subjects apart there by hand";
    let note = Note::new(NoteKind::MixOnMovableChairs, phrase![Setting::Mix, finding, remedy]);
    Some(about(note.with_remedy(Remedy::new(remedy)), on_chairs))
}

fn version_changed(seated: &[Seated<'_>]) -> Option<Note> {
    let changed: Vec<DealtAgain<'_>> = seated.iter().copied().filter_map(dealt_again).collect();
    let highest = changed.iter().map(|one| one.was).max()?;
    let names = changed.iter().map(|one| format!("{} ({} to {})", one.seated.student.title(), one.was, one.now));
    let mut note =
        Note::new(NoteKind::VersionChanged, format!("some keep their seat but get another version: {}", list(names)));
    // Whoever stays keeps any version that is still dealt.
    if changed.iter().all(|one| (1..=Problem::MOST_VERSIONS).contains(&one.was)) {
        let remedy = Remedy::new(phrase!["use ", Phrase::set(Setting::Versions, highest)]);
        note = note.with_remedy(remedy.setting(Setting::Versions, highest));
    }
    Some(about(note, changed.into_iter().map(|one| one.seated).collect()))
}

fn dealt_again(seated: Seated<'_>) -> Option<DealtAgain<'_>> {
    let place = seated.student.earlier.as_ref()?;
    let stays = place.room == seated.given.room && place.seat == seated.given.seat;
    let was = place.version?;
    let now = seated.given.version?;
    (stays && was != now).then_some(DealtAgain { seated, was, now })
}

/// Adds the students, their seats and their rooms to a note, each once.
fn about(mut note: Note, seated: Vec<Seated<'_>>) -> Note {
    let mut seen = BTreeSet::new();
    for Seated { student, given } in seated {
        if !seen.insert((&given.room, &given.seat)) {
            continue;
        }
        note.people.push(student.title().to_owned());
        note.seats.push([given.room.clone(), given.seat.clone()]);
        if !note.rooms.contains(&given.room) {
            note.rooms.push(given.room.clone());
        }
    }
    note
}
