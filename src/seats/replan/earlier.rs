//! What an earlier plan gives to the next one. A saved plan gives its whole problem; a table only seats and versions.

use super::recognise::recognise;
use crate::base::words::fold;
use crate::base::{Note, NoteKind, Phrase, Remedy, Setting, phrase};
use crate::seats::model::plan::{Assignment, SeatPlan, SittingsPlan};
use crate::seats::model::{Place, Room, Settings, Student, StudentIndex};
use index_vec::IndexVec;
use std::collections::BTreeSet;

#[derive(Debug, Clone)]
pub(crate) struct Earlier {
    /// Each with the place that they had, if any.
    pub(super) students: IndexVec<StudentIndex, Student>,
    /// A table has none.
    rooms: Vec<Room>,
    settings: Settings,
    seed: Option<u64>,
    is_table: bool,
}

impl Earlier {
    pub(crate) fn of_plan(plan: SeatPlan) -> Self {
        let problem = plan.problem;
        let mut students = IndexVec::from_vec(problem.students.unwrap_or_default());
        // These were for that plan alone.
        for student in &mut students {
            student.placed = None;
            student.past = None;
        }
        // Staff may have edited the assignments, so they need not be the problem's students, or in their order.
        let seated: IndexVec<StudentIndex, Student> = plan.assignments.iter().map(student_of).collect();
        let recognised = recognise(&seated, &students);
        for ((student, known), given) in seated.into_iter().zip(recognised).zip(plan.assignments) {
            let index = known.unwrap_or_else(|| students.push(student));
            students[index].earlier = Some(Place::new(given.room, given.seat, given.version));
        }
        Self { students, rooms: problem.rooms, settings: problem.settings, seed: plan.seed, is_table: false }
    }

    /// A table does not say how many versions there were, so the highest that anyone has stands for that. Nor does a
    /// column of subjects say that they may mix.
    pub(crate) fn of_table(students: Vec<Student>) -> Self {
        let versions = students.iter().filter_map(|student| student.earlier.as_ref()?.version).max();
        let settings = Settings { versions, ..Settings::default() };
        Self { students: students.into(), rooms: Vec::new(), settings, seed: None, is_table: true }
    }

    /// The rooms and settings alone.
    pub(in crate::seats) fn without_students(&self) -> Self {
        Self { students: IndexVec::new(), ..self.clone() }
    }

    pub(crate) fn students(&self) -> &[Student] {
        self.students.as_raw_slice()
    }

    pub(crate) fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// A table names only those that are in use.
    pub(in crate::seats) fn room_names(&self) -> BTreeSet<&str> {
        let in_use = self.students.iter().filter_map(|student| Some(student.earlier.as_ref()?.room.as_str()));
        self.rooms.iter().map(|room| room.name.as_str()).chain(in_use).collect()
    }

    pub(in crate::seats) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(in crate::seats) fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub(in crate::seats) fn has_students(&self) -> bool {
        !self.students.is_empty()
    }

    pub(in crate::seats) fn is_table(&self) -> bool {
        self.is_table
    }

    /// A warning if this is a table with several subjects, and they are not mixed now.
    pub(in crate::seats) fn subjects_not_mixed(&self, now: &Settings) -> Option<Note> {
        let mut subjects = self.students.iter().map(|student| &student.subject).filter(|subject| !subject.is_empty());
        let first = subjects.next().filter(|_| self.is_table && now.mix.is_none())?;
        subjects.find(|&subject| subject != first)?;
        let remedy = phrase!["to let them sit side by side, give ", Setting::Mix, " again"];
        let text = phrase!["the earlier plan has several subjects, but the rule holds between all; ", remedy.clone()];
        Some(Note::new(NoteKind::SubjectsNotMixed, text).with_remedy(Remedy::new(remedy)))
    }

    /// A warning if there are more versions now than the earlier plan had.
    pub(in crate::seats) fn versions_kept(&self, now: &Settings) -> Option<Note> {
        if self.is_table || now.versions? <= self.settings.versions? {
            return None;
        }
        // It takes two runs, so no one setting does it.
        let remedy = phrase!["to deal all again, first save the plan with ", Phrase::set(Setting::Versions, 0)];
        let text =
            phrase!["students who stay keep their versions, so the new ones go only to others; ", remedy.clone()];
        Some(Note::new(NoteKind::VersionsKept, text).with_remedy(Remedy::new(remedy)))
    }
}

/// An earlier plan that has sittings.
#[derive(Debug, Clone)]
pub(crate) struct EarlierSittings {
    /// The roster's column that gives them.
    pub column: String,
    /// Each with its name.
    pub list: Vec<(String, Earlier)>,
}

impl EarlierSittings {
    /// As a plan's own table heads it.
    pub(crate) const USUAL_COLUMN: &str = "sitting";

    pub(crate) fn of_plan(plan: SittingsPlan) -> Self {
        let list = plan.sittings.into_iter().map(|sitting| (sitting.name, Earlier::of_plan(sitting.plan)));
        Self { column: plan.column, list: list.collect() }
    }
}

fn student_of(given: &Assignment) -> Student {
    let subject_name = given.subject.clone().unwrap_or_default();
    let student = Student { subject: fold(&subject_name), subject_name, ..Student::default() };
    Student { id: given.id.clone(), name: given.name.clone(), email: given.email.clone(), ..student }
}
