//! Warnings about a plan that is valid, but leaves the staff something to do.

use super::remedies;
use crate::base::words::{count, list};
use crate::base::{Limits, Note, NoteKind, Phrase, Remedy, Setting, phrase};
use crate::seats::model::plan::{Assignment, RoomPlan, SeatPlan};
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
    spare.chain(apart_on_movable_chairs(&seated)).chain(version_changed(&seated)).collect()
}

/// For a seating that moves so many students, where the search could not rule out fewer.
pub(crate) fn moves_not_proved(moves: usize, limits: &Limits) -> Note {
    let moves = count(moves, "student");
    let text = format!("this plan moves {moves} to make room; no plan with fewer was found, but that is not proved");
    let note = Note::new(NoteKind::MovesNotProved, text);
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
