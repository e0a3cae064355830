//! The students together, and the wishes that are given apart from them, as in a second table.

use super::register::Register;
use super::student::{Origin, Student};
use crate::base::words::{fold, list, quote, thousands};
use crate::base::{Error, Note, NoteKind, Remedy, Result, Setting};
use crate::seats::model::{self, Directory, StudentIndex, tags};
use index_vec::IndexVec;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

#[derive(Debug, Clone)]
pub(crate) struct Roster {
    pub students: IndexVec<StudentIndex, Student>,
    /// Whether it has a place for everyone's wishes, as a table with a column for them does.
    pub has_wishes: bool,
}

impl Roster {
    pub(crate) fn of(students: impl IntoIterator<Item = Student>) -> Self {
        Self { students: students.into_iter().collect(), has_wishes: false }
    }

    pub(in crate::seats::exam) fn of_earlier(students: impl Iterator<Item = model::Student>) -> Self {
        let students = students.map(|record| Student::from_record(record, Origin::Unrecorded)).collect();
        Self { students, has_wishes: true }
    }

    /// Fails unless there are some students, but not too many, each with an id of their own or a name. A file's reader
    /// has tested the same as it went, to name the row at fault.
    pub(in crate::seats::exam) fn check(&self) -> Result<()> {
        let fault = |error: Error, hint: &str| Err(error.with_hint(hint).for_setting(Setting::Roster));
        if self.students.is_empty() {
            return fault(Error::invalid("has no students"), "add some, or give none to find the capacity");
        }
        if self.students.len() > model::Student::MOST {
            let message = format!("has more than {} students, the limit", thousands(model::Student::MOST));
            return fault(Error::too_large(message), "split it");
        }
        let mut ids = FxHashSet::default();
        for (number, Student { record, .. }) in (1..).zip(&self.students) {
            if record.id.trim().is_empty() && record.name.trim().is_empty() {
                return fault(Error::invalid(format!("student {number} has no id and no name")), "give either");
            }
            if !record.id.is_empty() && !ids.insert(fold(&record.id)) {
                let message = format!("two students have the id {}", quote(&record.id));
                return fault(Error::invalid(message), "give each student an id of their own, or none");
            }
        }
        Ok(())
    }

    /// Gives each of `wishes` to the student whom it names.
    pub(crate) fn add_wishes(&mut self, wishes: Self) -> Result<()> {
        let register = Register::new(&self.students);
        for wish in wishes.students {
            let index = register.find_row(&wish).map_err(|error| wish.locate(error).for_setting(Setting::Needs))?;
            self.students[index].add_wishes(wish);
        }
        self.has_wishes |= wishes.has_wishes;
        Ok(())
    }

    /// Drops the wishes for those who were `left_out` of `roster`, such as a student who has withdrawn.
    pub(crate) fn drop_wishes_of(&mut self, left_out: &Self, roster: &Self) {
        if left_out.students.is_empty() {
            return;
        }
        let [left_out, roster] = [left_out, roster].map(|list| Register::new(&list.students));
        self.students.retain(|wish| left_out.meant_by(wish).is_empty() || !roster.meant_by(wish).is_empty());
    }

    pub(in crate::seats::exam) fn forget_subjects(&mut self) {
        for student in &mut self.students {
            student.record.subject.clear();
            student.record.subject_name.clear();
        }
    }

    /// Spells each subject as its first student does. Gives warnings of those that are missing or may be mistyped.
    pub(in crate::seats::exam) fn settle_subjects(&mut self) -> Vec<Note> {
        let mut names: BTreeMap<String, String> = BTreeMap::new();
        for Student { record, .. } in &mut self.students {
            let name = names.entry(record.subject.clone()).or_insert_with(|| record.subject_name.clone());
            record.subject_name.clone_from(name);
        }
        self.without_subjects().into_iter().chain(subjects_alike(names.values())).collect()
    }

    fn without_subjects(&self) -> Option<Note> {
        let records = self.students.iter().map(|student| &student.record);
        let without: Vec<&str> = records.filter(|one| one.subject.is_empty()).map(model::Student::title).collect();
        if without.is_empty() {
            return None;
        }
        let remedy = "give their subjects in the roster or the table of needs";
        let text = format!("some have no subject, and may sit beside anyone who has one: {}; {remedy}", list(&without));
        Some(Note::new(NoteKind::NoSubject, text).with_people(without).with_remedy(Remedy::new(remedy)))
    }

    /// The students, with their wishes as tags, rooms and seats that exist.
    pub(in crate::seats::exam) fn resolve(
        mut self,
        directory: &Directory<'_>,
    ) -> Result<IndexVec<StudentIndex, Student>> {
        let known_tags = tags::known_in(directory.rooms);
        for student in &mut self.students {
            student.resolve(&known_tags, directory).map_err(|error| student.locate(error))?;
        }
        Ok(self.students)
    }
}

/// `CS 101` and `CS101` are two subjects, whose students may sit side by side. That is seldom meant.
fn subjects_alike<'a>(names: impl Iterator<Item = &'a String>) -> Option<Note> {
    let mut spellings: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for name in names.filter(|name| !name.is_empty()) {
        spellings.entry(fold(name).replace([' ', '.', ',', '-', '_'], "")).or_default().push(quote(name));
    }
    let alike: Vec<String> = spellings.into_values().filter(|names| names.len() > 1).map(list).collect();
    let remedy = "if they are one, spell them alike";
    let text =
        format!("these are taken as different subjects, and may sit side by side: {}; {remedy}", alike.join("; "));
    (!alike.is_empty()).then(|| Note::new(NoteKind::SubjectsAlike, text).with_remedy(Remedy::new(remedy)))
}
