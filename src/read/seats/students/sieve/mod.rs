//! Tells students from the other rows of a roster: staff, those who have dropped, captions and lines to sign on.
//!
//! Words settle most of it. In a language that no vocabulary has, a row still shows itself by being unlike the rest.
//!
//! - `flaw`: the reasons, and their wording
//! - `enrolment`: what a name, a role or a status says
//! - `shape`: the rows that are unlike the students'

mod enrolment;
mod flaw;
mod shape;

pub(super) use enrolment::flaw_of_name;
pub(super) use flaw::Flaw;
pub(super) use shape::is_footer;

use super::guess::{likely_students, usual_step};
use super::names::NameColumns;
use crate::read::table::{Row, Table};
use crate::read::vocabulary::STUDENTS;
use crate::seats::model::Student;
use enrolment::Enrolment;
use shape::{Place, Shape};

pub(super) struct Sieve {
    enrolment: Enrolment,
    shape: Shape,
    step: usize,
    last_student: Option<usize>,
    /// Whether the last caption was one such as "Dropped students".
    is_among_dropped: bool,
}

impl Sieve {
    /// `rows` are the table's first.
    pub(super) fn new(table: &Table<'_>, rows: &[Row], names: &NameColumns) -> Self {
        Self {
            enrolment: Enrolment::new(table, rows),
            shape: Shape::of(table, &likely_students(rows), names),
            step: usual_step(rows),
            last_student: None,
            is_among_dropped: false,
        }
    }

    /// The worst flaw of the row that the table is at, which was read as `student`.
    pub(super) fn flaw(&mut self, table: &Table<'_>, student: &Student, names: &NameColumns) -> Option<Flaw> {
        let place = match self.last_student {
            None => Place::Above,
            Some(last) if table.row.number > last + self.step => Place::Below,
            Some(_) => Place::Among,
        };
        let by_shape = self.shape.flaw(table, student, names, place);
        let by_shape = by_shape.filter(|&flaw| flaw == Flaw::SecondHeader || !Enrolment::vouches_for(table));
        match by_shape {
            None => self.last_student = Some(table.row.number),
            Some(Flaw::NotAPerson) if table.row.filled().count() == 1 && !table.is_chosen("status") => {
                self.is_among_dropped = STUDENTS.is_about("dropped", &[], student.title());
            }
            Some(_) => {}
        }
        let flaws = [by_shape, flaw_of_name(&student.name), self.is_among_dropped.then_some(Flaw::Dropped)];
        let flaws = flaws.into_iter().chain(self.enrolment.flaws(table)).flatten();
        // One remedy seats those who have dropped, whether a name, a role or a caption says so.
        flaws
            .filter(|&flaw| flaw != Flaw::Dropped || !table.is_switched_off("status"))
            .min_by_key(|flaw| !flaw.leaves_out())
    }
}
