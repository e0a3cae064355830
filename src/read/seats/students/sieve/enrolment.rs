//! What a row's name, role, status and remarks say of whether someone sits the exam.

use super::flaw::Flaw;
use crate::read::table::{Kind, Row, Table, truth};
use crate::read::vocabulary::{STUDENTS, key};

/// Canvas gives its test student, in any language, a login of this many hexadecimal digits.
const TEST_LOGIN_LENGTH: usize = 40;

pub(super) struct Enrolment {
    /// If not, the roles are of some other kind, such as those within a team.
    has_student_roles: bool,
    /// Whether a status such as "Enrolled" is usual, so that any other is worth a look.
    has_active_statuses: bool,
    /// An export that hides who is who gives everyone a login like the test student's.
    logins_are_hashed: bool,
    /// The columns, other than the status, that could say "withdrawn". One of marks may say "dropped" of a mark.
    remarks: Vec<usize>,
}

impl Enrolment {
    /// `rows` are the table's first.
    pub(super) fn new(table: &Table<'_>, rows: &[Row]) -> Self {
        let cells = |column: Option<usize>| rows.iter().filter_map(move |row| Some(row.cell(column?)));
        let is_mark = |cell: &str| matches!(Kind::of(cell), Kind::Digits | Kind::Figure);
        let has_marks = |column: usize| {
            // Under "Withdrawn" or "Enrolled", ones and zeros are yes and no.
            let asks = ["dropped", "active"].iter().any(|term| STUDENTS.means(term, table.header.cell(column)));
            cells(Some(column)).any(|cell| is_mark(cell) && !(asks && truth(cell).is_some()))
        };
        let is_of_remarks = |&column: &usize| !table.is_used(column) && !has_marks(column);
        let width = if table.is_chosen("status") { 0 } else { table.header.cells.len() };
        Self {
            has_student_roles: cells(table.column("role")).any(|role| STUDENTS.means("student role", role)),
            has_active_statuses: cells(table.column("status")).any(|status| STUDENTS.means("active", status)),
            logins_are_hashed: cells(table.column("login")).filter(|login| is_test_login(login)).count() > 1,
            remarks: (0..width).filter(is_of_remarks).collect(),
        }
    }

    /// Those of the row that the table is at.
    pub(super) fn flaws(&self, table: &Table<'_>) -> [Option<Flaw>; 5] {
        let is_test_account = is_test_login(table.cell(table.column("login"))) && !self.logins_are_hashed;
        let any_remark = |says: fn(&str, &str) -> bool| {
            self.remarks.iter().any(|&column| says(table.header.cell(column), table.cell(column)))
        };
        [
            self.flaw_of_role(table),
            self.flaw_of_status(table),
            any_remark(says_dropped).then_some(Flaw::Dropped),
            is_test_account.then_some(Flaw::TestAccount),
            any_remark(says_not_active).then_some(Flaw::OtherRole),
        ]
    }

    /// Whether the row's role is a student's in so many words.
    pub(super) fn vouches_for(table: &Table<'_>) -> bool {
        table.column("role").is_some_and(|column| STUDENTS.means("student role", table.cell(column)))
    }

    /// Someone who is a student and a grader too sits the exam.
    fn flaw_of_role(&self, table: &Table<'_>) -> Option<Flaw> {
        let roles = table.cell(table.column("role"));
        let is = |term: &str| roles.split([',', ';']).any(|role| STUDENTS.means(term, role));
        if roles.is_empty() || is("student role") {
            None
        } else if is("staff") || is("helper") && self.has_student_roles {
            Some(Flaw::Staff)
        } else if is("test account") {
            Some(Flaw::TestAccount)
        } else if is("dropped") {
            Some(Flaw::Dropped)
        } else {
            (self.has_student_roles || is("waiting")).then_some(Flaw::OtherRole)
        }
    }

    fn flaw_of_status(&self, table: &Table<'_>) -> Option<Flaw> {
        let status = table.cell(table.column("status"));
        if status.is_empty() || STUDENTS.is_about("active", &["status word"], status) {
            None
        } else if starts_with("dropped", status) || starts_with("inactive", status) {
            Some(Flaw::Dropped)
        } else if STUDENTS.means("staff", status) && !table.is_chosen("role") {
            Some(Flaw::Staff)
        } else {
            // "Not withdrawn" and "Dropped the lab" are for a person to judge.
            let is_doubtful = STUDENTS.mentions("dropped", status) || starts_with("waiting", status);
            (is_doubtful || self.has_active_statuses).then_some(Flaw::OtherRole)
        }
    }
}

/// A test account's name, or one with "(withdrawn)" after it.
pub(in crate::read::seats::students) fn flaw_of_name(name: &str) -> Option<Flaw> {
    let note = name.split_once(['(', '[', '（']).or(name.rsplit_once(" - ")).map(|(_, note)| note);
    // Blackboard adds this ending to a teacher's name.
    if STUDENTS.means("test account", name) || key(name).ends_with("previewuser") {
        return Some(Flaw::TestAccount);
    }
    note.is_some_and(|note| STUDENTS.means("dropped", note)).then_some(Flaw::Dropped)
}

fn is_test_login(login: &str) -> bool {
    login.len() == TEST_LOGIN_LENGTH && login.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// In words, or by a yes under "Withdrawn".
fn says_dropped(header: &str, cell: &str) -> bool {
    !cell.is_empty() && (starts_with("dropped", cell) || truth(cell) == Some(true) && STUDENTS.means("dropped", header))
}

/// By a no under "Enrolled". That may be of a portal or a trip, so it is for a person to judge.
fn says_not_active(header: &str, cell: &str) -> bool {
    let is_no = cell.contains(char::is_alphanumeric) && truth(cell) == Some(false);
    // "RE" is a status in a cell, but a subject in a header.
    is_no && header.len() > 2 && STUDENTS.means("active", header)
}

/// Whether a cell is a spelling of `term`, but for a date or a note: "Dropped 12 May", "Course withdrawal (ill)".
fn starts_with(term: &str, cell: &str) -> bool {
    let start = cell.split(|c: char| c.is_numeric() || "(（,:;".contains(c)).next().unwrap_or(cell);
    STUDENTS.is_about(term, &["status word"], start)
}
