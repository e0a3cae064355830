//! Changes to a class by hand: who is added or dropped, and who is given a seat for this plan.

use super::register::Register;
use super::roster::Roster;
use super::student::Student;
use crate::base::words::{fold, list, quote, thousands};
use crate::base::{Error, Note, NoteKind, Result, Setting, phrase};
use crate::seats::model::{self, Directory, StudentIndex};
use index_vec::IndexSlice;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// Each student here is as typed: an id, an e-mail or a name.
#[derive(Debug, Clone, Default)]
pub(crate) struct Edits {
    pub added: Vec<Student>,
    pub dropped: Vec<String>,
    pub swapped: Vec<[String; 2]>,
    /// Each student with `SEAT` or `ROOM:SEAT`.
    pub placed: Vec<[String; 2]>,
}

impl Edits {
    /// Gives a warning of those whose name is on the roster already.
    pub(in crate::seats::exam) fn add_to(&self, roster: &mut Roster) -> Result<Option<Note>> {
        if self.added.is_empty() {
            return Ok(None);
        }
        let fault = |error: Error, hint: &str| Err(error.with_hint(hint).for_setting(Setting::Add));
        if roster.students.len() + self.added.len() > model::Student::MOST {
            let message = format!("makes more than {} students, the limit", thousands(model::Student::MOST));
            return fault(Error::too_large(message), "split the exam");
        }
        let listed = || roster.students.iter().map(|listed| &listed.record);
        let mut by_id: FxHashMap<String, &model::Student> = listed().map(|one| (fold(&one.id), one)).collect();
        let mut names: FxHashSet<String> = listed().map(|one| fold(&one.name)).collect();
        let mut namesakes = Vec::new();
        for Student { record, .. } in &self.added {
            let model::Student { id, name, .. } = record;
            if record.title().trim().is_empty() {
                return fault(Error::invalid("has no name"), "give NAME or ID=NAME");
            }
            if !id.is_empty()
                && let Some(other) = by_id.insert(fold(id), record)
            {
                let message = format!("the id {} is that of {}", quote(id), other.title());
                return fault(Error::invalid(message), "give another id, or none");
            }
            if !name.is_empty() && !names.insert(fold(name)) {
                namesakes.push(name.as_str());
            }
        }
        roster.students.extend(self.added.iter().cloned());
        let text = format!("added though the roster has that name already, so there are two: {}", list(&namesakes));
        Ok((!namesakes.is_empty()).then(|| Note::new(NoteKind::NamesakeAdded, text).with_people(namesakes)))
    }

    pub(in crate::seats::exam) fn drop_from(&self, roster: &mut Roster) -> Result<()> {
        if self.dropped.is_empty() {
            return Ok(());
        }
        let register = Register::new(&roster.students);
        let dropped = self.dropped.iter().map(|typed| register.find(typed)).collect::<Result<BTreeSet<_>>>();
        let dropped = dropped.map_err(|error| error.for_setting(Setting::Drop))?;
        if dropped.len() == roster.students.len() {
            return Err(Error::invalid("would leave no students").with_hint("drop fewer").for_setting(Setting::Drop));
        }
        let students = std::mem::take(&mut roster.students).into_iter_enumerated();
        roster.students = students.filter(|(index, _)| !dropped.contains(index)).map(|(_, one)| one).collect();
        Ok(())
    }

    /// Makes the swaps, one after another, and then the places. The students must have their earlier seats and wishes.
    pub(in crate::seats::exam) fn seat(&self, students: &mut Students, directory: &Directory<'_>) -> Result<()> {
        if self.swapped.is_empty() && self.placed.is_empty() {
            return Ok(());
        }
        let register = Register::new(students);
        for pair in &self.swapped {
            swap(pair, students, &register, directory).map_err(|error| error.for_setting(Setting::Swap))?;
        }
        for [student, seat] in &self.placed {
            let mut place = || place(&mut students[register.find(student)?].record, seat, directory);
            place().map_err(|error| error.for_setting(Setting::Place))?;
        }
        Ok(())
    }
}

type Students = IndexSlice<StudentIndex, [Student]>;

fn swap(pair: &[String; 2], students: &mut Students, register: &Register, directory: &Directory<'_>) -> Result<()> {
    let [first, second] = [register.find(&pair[0])?, register.find(&pair[1])?];
    if first == second {
        let message = format!("names {} twice", students[first].record.title());
        return Err(Error::invalid(message).with_hint("name two students"));
    }
    let seats = [seat_now(&students[first].record, directory)?, seat_now(&students[second].record, directory)?];
    [second, first].into_iter().zip(seats).try_for_each(|(index, seat)| give(&mut students[index].record, seat))
}

/// Their room and seat, after the swaps so far.
fn seat_now(student: &model::Student, directory: &Directory<'_>) -> Result<[String; 2]> {
    let earlier = student.earlier.as_ref().map(|place| [place.room.clone(), place.seat.clone()]);
    let exists = |[room, seat]: &[String; 2]| {
        directory.names.find(room).is_ok_and(|room| directory.seat_with_label(Some(room), seat).is_ok())
    };
    student.placed.clone().or(earlier).filter(exists).ok_or_else(|| {
        Error::invalid(format!("{} has no seat to swap", student.title())).with_advice(phrase![
            Setting::Keep,
            " a plan that seats them, or use ",
            Setting::Place
        ])
    })
}

fn place(student: &mut model::Student, typed: &str, directory: &Directory<'_>) -> Result<()> {
    let found = directory.seat(None, typed)?;
    give(student, [directory.name(found.room).to_owned(), found.label])
}

/// A room or a seat that is fixed outlasts one plan, so it is not overruled for one.
fn give(student: &mut model::Student, [room, seat]: [String; 2]) -> Result<()> {
    let fixed = match (&student.room, &student.seat) {
        (Some(own), Some(label)) if (own, label) != (&room, &seat) => format!("{label} in {own}"),
        (Some(own), None) if *own != room => own.clone(),
        _ => {
            student.placed = Some([room, seat]);
            return Ok(());
        }
    };
    Err(Error::invalid(format!("{} is fixed to {fixed}", student.title())).with_advice(phrase![
        "to free them, give ",
        Setting::Needs,
        " a table that has \"none\" for their room"
    ]))
}
