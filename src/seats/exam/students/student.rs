//! A student as they are given, and how their wishes become tags, a room and a seat that exist.

use crate::base::words::{fold, quote};
use crate::base::{Error, Location, Result};
use crate::seats::model::{self, Directory, RoomIndex, Wish, tag};
use std::collections::BTreeSet;

/// A need is taken for a slip of the keyboard if it is one edit from a known tag for every so many of its letters.
const LETTERS_FOR_EACH_SLIP: usize = 4;

/// A student of an [`Exam`](crate::seats::Exam), with their *wishes*: needs, apart values, a room and a seat. Every
/// wish holds in a plan, or there is no plan.
#[derive(Debug, Clone)]
#[must_use]
pub struct Student {
    /// Its needs, room and seat are as typed, until it is resolved.
    pub(crate) record: model::Student,
    /// Another id by which further wishes may name them.
    pub(crate) login: String,
    /// Empty unless the roster has several.
    pub(crate) sitting: String,
    /// What they are said not to have, which a blank does not say.
    pub(crate) denied: Vec<Wish>,
    /// Stretches of a cell of apart values that were split at a comma, but may each be one name.
    pub(crate) apart_lists: Vec<String>,
    pub(crate) origin: Origin,
}

/// Where a student's wishes came from, for the errors in them.
#[derive(Debug, Clone)]
pub(crate) enum Origin {
    Values,
    Row(Location),
    /// A bare list of names or an earlier plan, of which no line is recorded.
    Unrecorded,
}

impl Student {
    /// A student. Either the id or the name may be empty. Ids must differ, but names need not.
    pub fn new(id: impl Into<String>, name: impl Into<String>) -> Self {
        let record = model::Student { id: id.into(), name: name.into(), ..model::Student::default() };
        Self::from_record(record, Origin::Values)
    }

    pub(crate) fn from_record(record: model::Student, origin: Origin) -> Self {
        Self {
            record,
            login: String::new(),
            sitting: String::new(),
            denied: Vec::new(),
            apart_lists: Vec::new(),
            origin,
        }
    }

    /// A student whose record an editor has filled in, and so is as typed.
    pub(crate) fn of_values(typed: &model::Student) -> Self {
        let record = model::Student { needs: Vec::new(), apart: Vec::new(), past: None, ..typed.clone() };
        let student = Self::from_record(record, Origin::Values).with_subject(typed.subject_as_printed());
        student.with_needs(&typed.needs).with_apart(&typed.apart)
    }

    /// Sets their login, which is also their id if they have none.
    pub(crate) fn with_login(mut self, login: String) -> Self {
        if self.record.id.is_empty() {
            self.record.id.clone_from(&login);
        }
        self.login = login;
        self
    }

    /// Sets their e-mail address, which is also their id if they have none.
    pub fn with_email(mut self, email: impl Into<String>) -> Self {
        self.record.email = email.into();
        if self.record.id.is_empty() {
            self.record.id.clone_from(&self.record.email);
        }
        self
    }

    /// Adds tags that their seat must have: `left`, `wheelchair`, `aisle`, `front`, `back`, or one that a room
    /// [gives](crate::seats::Room::with_tag). Usual spellings such as `Left-handed` are understood.
    pub fn with_needs(mut self, tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        add_values(&mut self.record.needs, tags.into_iter().map(|tag| fold(tag.as_ref())));
        self
    }

    /// Keeps them apart from everyone who shares one of these values, such as a team's name. Another student's id or
    /// name makes a pair of the two.
    pub fn with_apart(mut self, values: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        add_values(&mut self.record.apart, values.into_iter().map(|value| fold(value.as_ref())));
        self
    }

    /// Puts them in this room.
    pub fn with_room(mut self, room: impl Into<String>) -> Self {
        self.record.room = Some(room.into());
        self
    }

    /// Fixes their seat. If several rooms have its label, give the [room](Self::with_room) too.
    pub fn with_seat(mut self, label: impl Into<String>) -> Self {
        self.record.seat = Some(label.into());
        self
    }

    /// Sets the paper that they sit, which counts only in an exam that [mixes](crate::seats::Exam::with_mix) subjects.
    pub fn with_subject(mut self, subject: impl AsRef<str>) -> Self {
        self.record.subject = fold(subject.as_ref());
        subject.as_ref().trim().clone_into(&mut self.record.subject_name);
        self
    }

    /// Sets their sitting, for [`Exam::solve_sittings`](crate::seats::Exam::solve_sittings). One who is in several is
    /// given once for each.
    pub fn with_sitting(mut self, sitting: impl AsRef<str>) -> Self {
        sitting.as_ref().trim().clone_into(&mut self.sitting);
        self
    }

    /// Adds the needs and apart values of `more`, and takes its room, seat and subject where it has them.
    pub(crate) fn add_wishes(&mut self, more: Self) {
        let own = &mut self.record;
        // Of two rows of a table, one that says no does not undo another's yes. It undoes only what was saved.
        if matches!(self.origin, Origin::Unrecorded) {
            own.forget(&more.denied);
        }
        self.denied.extend(more.denied);
        self.apart_lists.extend(more.apart_lists);
        add_values(&mut own.needs, more.record.needs);
        add_values(&mut own.apart, more.record.apart);
        if more.record.room.is_some() {
            own.room = more.record.room;
        }
        if more.record.seat.is_some() {
            own.seat = more.record.seat;
        }
        if !more.record.subject.is_empty() {
            own.subject = more.record.subject;
            own.subject_name = more.record.subject_name;
        }
        self.origin = more.origin;
    }

    /// Says where an error in their wishes is: by its row, or else by their name.
    pub(in crate::seats::exam) fn locate(&self, error: Error) -> Error {
        match &self.origin {
            Origin::Values => error.about(self.record.title()),
            Origin::Row(location) => error.located(location),
            Origin::Unrecorded => error,
        }
    }

    /// Turns their wishes into tags, a room and a seat that exist.
    pub(super) fn resolve(&mut self, known_tags: &BTreeSet<&str>, directory: &Directory<'_>) -> Result<()> {
        let record = &mut self.record;
        let mut room = record.room.as_deref().map(|room| directory.names.find(room)).transpose()?;
        let mut needs = BTreeSet::new();
        for typed in &record.needs {
            match Need::of(typed, known_tags, directory)? {
                Need::Tags(tags) => needs.extend(tags),
                Need::Room(named) => room = room.or(Some(named)),
            }
        }
        if let Some(typed) = &record.seat {
            let seat = directory.seat(room, typed)?;
            room = Some(seat.room);
            record.seat = Some(seat.label);
        }
        if let Some([room, seat]) = &record.placed {
            let seat = directory.seat_with_label(Some(directory.names.find(room)?), seat)?;
            record.placed = Some([directory.name(seat.room).to_owned(), seat.label]);
        }
        record.needs = needs.into_iter().collect();
        record.room = room.map(|room| directory.name(room).to_owned());
        Ok(())
    }
}

/// Keeps `values` in order and without repeats.
fn add_values(values: &mut Vec<String>, more: impl IntoIterator<Item = String>) {
    values.extend(more.into_iter().filter(|value| !value.is_empty()));
    values.sort_unstable();
    values.dedup();
}

/// What one of a student's needs stands for.
enum Need {
    Tags(Vec<String>),
    Room(RoomIndex),
}

impl Need {
    fn of(typed: &str, known_tags: &BTreeSet<&str>, directory: &Directory<'_>) -> Result<Self> {
        let whole = tag(typed);
        if known_tags.contains(whole.as_str()) {
            return Ok(Self::Tags(vec![whole]));
        }
        // As in "left aisle".
        let words: Vec<String> = typed.split(' ').map(tag).collect();
        if words.iter().all(|word| known_tags.contains(word.as_str())) {
            return Ok(Self::Tags(words));
        }
        if let Ok(room) = directory.names.find(typed) {
            return Ok(Self::Room(room));
        }
        let is_near = |known: &&&str| strsim::damerau_levenshtein(known, typed) <= known.len() / LETTERS_FOR_EACH_SLIP;
        match known_tags.iter().find(is_near) {
            Some(near) => Err(Error::not_found(format!("no seat has the tag {}", quote(typed)))
                .with_hint(format!("did you mean {}?", quote(near)))),
            // It is a real need that no seat meets, which the plan will give as its reason.
            None => Ok(Self::Tags(vec![whole])),
        }
    }
}
