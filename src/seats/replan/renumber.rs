//! A map's labels count the seats of a row, so a new gap or seat shifts them. What an earlier plan said about a chair
//! then follows the chair, not its label.

use crate::base::words::list;
use crate::base::{Note, NoteKind};
use crate::seats::model::{Layout, Room, RoomSettings, Seat, Student};
use std::collections::{BTreeMap, BTreeSet};

/// How one map's labels have shifted.
pub(in crate::seats) struct Renumbering {
    room: String,
    /// The new label of each chair that is still there, by its earlier one.
    new_labels: BTreeMap<String, String>,
}

/// A seat's position, in a form that can be a key.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cell {
    x: u64,
    y: u64,
}

fn cells_by_label(room: &Room) -> BTreeMap<&str, Option<Cell>> {
    let cell = |seat: &Seat| seat.at.map(|at| Cell { x: at.x.to_bits(), y: at.y.to_bits() });
    room.seats.iter().map(|seat| (seat.label.as_str(), cell(seat))).collect()
}

impl Renumbering {
    /// `None` if the room's labels still mean what they did: where none has another place, or the same seats were
    /// only drawn elsewhere, as round a new aisle. The room must be labelled from the front that it had.
    pub(super) fn between(was: &Room, room: &Room) -> Option<Self> {
        if was.name != room.name || was.layout != Layout::Map || room.layout != Layout::Map {
            return None;
        }
        // This is the usual case, and much the quicker to test.
        if was.seats == room.seats {
            return None;
        }
        let old = cells_by_label(was);
        let new = cells_by_label(room);
        let has_shifted = old.iter().any(|(label, cell)| new.get(label).is_some_and(|now| now != cell));
        if !has_shifted || old.keys().eq(new.keys()) {
            return None;
        }
        let labels_by_cell: BTreeMap<_, &str> = new.iter().map(|(&label, cell)| (cell, label)).collect();
        let mut new_labels = BTreeMap::new();
        for (&label, cell) in &old {
            if let Some(&new_label) = labels_by_cell.get(cell) {
                new_labels.insert(label.to_owned(), new_label.to_owned());
            }
        }
        Some(Self { room: room.name.clone(), new_labels })
    }

    /// Rewrites the labels in the settings that the room took from the earlier plan.
    pub(super) fn rewrite_settings(&self, settings: &mut RoomSettings) {
        let follow = |labels: &BTreeSet<String>| -> BTreeSet<String> {
            labels.iter().filter_map(|label| self.new_labels.get(label).cloned()).collect()
        };
        settings.broken = follow(&settings.broken);
        for labels in settings.tagged.values_mut() {
            *labels = follow(labels);
        }
    }

    /// A chair that is gone gets a label that no seat has, since its own may now be another chair's.
    fn follow(&self, label: &str) -> String {
        self.new_labels.get(label).cloned().unwrap_or_else(|| format!("{label} (old)"))
    }

    /// Rewrites a student's fixed seat and earlier seat. Gives the latter's change, if it has another label now.
    fn rewrite_student(&self, student: &mut Student) -> Option<Relabelled> {
        if student.room.as_ref() == Some(&self.room) {
            student.seat = student.seat.as_deref().map(|seat| self.follow(seat));
        }
        let place = student.earlier.as_mut().filter(|place| place.room == self.room)?;
        let now = self.follow(&place.seat);
        let was = std::mem::replace(&mut place.seat, now.clone());
        if was == now || !self.new_labels.contains_key(&was) {
            return None;
        }
        Some(Relabelled { who: student.title().to_owned(), room: self.room.clone(), was, now })
    }
}

/// A student who keeps their chair under another label.
struct Relabelled {
    who: String,
    room: String,
    was: String,
    now: String,
}

/// Rewrites the labels that the earlier plan's students have. Gives a warning if anyone's changes.
pub(super) fn rewrite_students(renumberings: &[Renumbering], students: &mut [Student]) -> Option<Note> {
    let mut relabelled = Vec::new();
    let mut rooms = Vec::new();
    for renumbering in renumberings {
        let before = relabelled.len();
        for student in students.iter_mut() {
            if let Some(change) = renumbering.rewrite_student(student) {
                relabelled.push(change);
            }
        }
        if relabelled.len() > before {
            rooms.push(renumbering.room.as_str());
        }
    }
    if relabelled.is_empty() {
        return None;
    }
    let changes =
        relabelled.iter().map(|Relabelled { who, room, was, now }| format!("{who} ({room} {was} is now {now})"));
    let text =
        format!("the map's seats are numbered anew, so some keep their chairs under other labels: {}", list(changes));
    let note = Note::new(NoteKind::SeatsRenumbered, text)
        .with_people(relabelled.iter().map(|change| &change.who))
        .with_seats(relabelled.iter().map(|change| [change.room.clone(), change.now.clone()]));
    Some(rooms.into_iter().fold(note, Note::with_room))
}
