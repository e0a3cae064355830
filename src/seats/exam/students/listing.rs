//! The students as an editor lists them, before any exam is solved. Its roster, its table of needs and its rooms are
//! replaced one at a time, so what one says and another lacks is no error here.

use super::pairs::pair_up;
use super::register::{Register, Sought};
use super::roster::Roster;
use super::student::Student;
use crate::base::words::{fold, list, thousands};
use crate::base::{Error, Note, NoteKind, Result, Setting};
use crate::seats::model::{self, Directory, Problem, StudentIndex, tags};
use crate::seats::replan::recognise;
use index_vec::IndexVec;
use std::collections::BTreeMap;

pub(crate) struct Listing {
    pub students: Vec<Student>,
    /// For each of them, their place among those whom the editor had.
    pub known: Vec<Option<usize>>,
}

impl Listing {
    /// Those who were `read`, and then those who are `known` and are not among them.
    pub(crate) fn new(read: Roster, known: Vec<Student>) -> Self {
        let records = |students: &[Student]| -> IndexVec<StudentIndex, model::Student> {
            students.iter().map(|student| student.record.clone()).collect()
        };
        let found = recognise(&records(&read.students.raw), &records(&known));
        let mut listing = Self { students: read.students.raw, known: Vec::new() };
        let mut unclaimed: Vec<Option<Student>> = known.into_iter().map(Some).collect();
        for place in found.into_iter().map(|found| found.map(StudentIndex::index)) {
            listing.known.push(place);
            if let Some(place) = place {
                unclaimed[place] = None;
            }
        }
        for (place, student) in unclaimed.into_iter().enumerate() {
            listing.known.extend(student.is_some().then_some(Some(place)));
            listing.students.extend(student);
        }
        listing
    }

    /// Gives out the `wishes`, and puts all wishes as a plan would have them. Those that these rooms don't know stay as
    /// typed. Gives a warning of the wishes that are for nobody.
    pub(crate) fn settle(&mut self, wishes: &[Student], directory: &Directory<'_>) -> Result<Option<Note>> {
        let mut sittings: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (place, student) in self.students.iter().enumerate() {
            sittings.entry(fold(&student.sitting)).or_default().push(place);
        }
        let most = Problem::MOST_SITTINGS;
        if sittings.len() > most && !wishes.is_empty() {
            let message = format!("makes {} sittings, and the limit is {most}", thousands(sittings.len()));
            let hint = "name the column that says when each student sits, or split the roster";
            return Err(Error::too_large(message).with_hint(hint).for_setting(Setting::Sittings));
        }
        let sought: Vec<_> = wishes.iter().map(|wish| (Sought::of_row(wish), fold(&wish.sitting))).collect();
        let mut is_given = vec![false; wishes.len()];
        for (sitting, places) in sittings {
            let mut roster = Roster::of(places.iter().map(|&place| self.students[place].clone()));
            let register = Register::new(&roster.students);
            let mut own = Vec::new();
            for ((wish, (student, when)), is_given) in wishes.iter().zip(&sought).zip(&mut is_given) {
                if (wish.sitting.is_empty() || *when == sitting) && !register.matching(student).is_empty() {
                    *is_given = true;
                    own.push(wish.clone());
                }
            }
            roster.add_wishes(Roster::of(own))?;
            resolve_known(&mut roster, directory)?;
            for (place, student) in places.into_iter().zip(roster.students) {
                self.students[place] = student;
            }
        }
        let idle = wishes.iter().zip(is_given).filter(|(_, is_given)| !is_given);
        let idle: Vec<&str> = idle.map(|(wish, _)| wish.record.title()).collect();
        let text = format!("the table of needs has some who are not on the roster, and are left out: {}", list(&idle));
        Ok((!idle.is_empty()).then(|| Note::new(NoteKind::PartLeftOut, text).with_people(idle)))
    }
}

fn resolve_known(roster: &mut Roster, directory: &Directory<'_>) -> Result<()> {
    let known_tags = tags::known_in(directory.rooms);
    for student in &mut roster.students {
        let mut resolved = student.clone();
        if resolved.resolve(&known_tags, directory).is_ok() {
            *student = resolved;
        }
    }
    // Solving gives its warning again.
    pair_up(&mut roster.students, &[]).map(drop)
}
