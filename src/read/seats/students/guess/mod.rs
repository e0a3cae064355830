//! Lets a roster's contents say what its headers don't: which columns are the name, the id, the e-mail and the role.
//!
//! - `sample`: the rows to go by
//! - `contents`: what one column holds
//! - `findings`: the warnings that say what was guessed, and what is still missing

mod contents;
mod findings;
mod sample;

pub(super) use findings::Findings;
pub(super) use sample::{likely_students, usual_step};

use super::cells::is_name;
use crate::read::table::{Kind, Row, Table};
use crate::read::vocabulary::STUDENTS;
use contents::Contents;
use rustc_hash::FxHashSet;

/// Further columns hold marks.
const MOST_COLUMNS: usize = 60;
/// A shorter code may be a mark. Beside a login or an e-mail, which would serve as the id, it takes more to be sure.
const SHORTEST_ID: usize = 3;
const SHORTEST_ID_BESIDE_A_LOGIN: usize = 5;

const NAME_FIELDS: [&str; 3] = ["name", "first", "last"];
const NAME_HINTS: [&str; 5] = ["name", "first", "last", "likely name", "name word"];
const ID_HINTS: [&str; 2] = ["id", "likely id"];
/// A header with one of these words is about something else, as "Father's name" and "Course code" are.
const ABOUT_OTHER_THINGS: [&str; 7] = ["other", "room", "seat", "role", "status", "likely notes", "likely needs"];

/// Assigns the fields that `table` lacks, by `rows`, which are its first.
pub(super) fn guess_columns(table: &mut Table<'_>, rows: &[Row]) -> Findings {
    let header = table.header.clone();
    let rows = &likely_students(rows);
    let width = rows.iter().map(|row| row.cells.len()).fold(header.cells.len(), usize::max);
    let columns: Vec<Contents<'_>> =
        (0..width.min(MOST_COLUMNS)).map(|column| Contents::of(column, &header, rows)).collect();
    let mut guesser = Guesser { table, columns: &columns, findings: Findings::default() };
    guesser.role();
    guesser.email();
    guesser.names();
    guesser.drop_restarting_id(rows);
    guesser.id();
    guesser.note_other_names();
    guesser.findings
}

struct Guesser<'a, 't> {
    table: &'a mut Table<'t>,
    columns: &'a [Contents<'a>],
    findings: Findings,
}

impl<'a> Guesser<'a, '_> {
    /// The column of a field, if it has one with something in it.
    fn filled(&self, field: &str) -> Option<&'a Contents<'a>> {
        self.columns.get(self.table.column(field)?).filter(|contents| !contents.values.is_empty())
    }

    fn is_settled(&self, field: &str) -> bool {
        let is_out_of_sight = self.table.column(field).is_some_and(|column| column >= self.columns.len());
        self.table.is_chosen(field) || is_out_of_sight || self.filled(field).is_some()
    }

    fn unused(&self) -> Vec<&'a Contents<'a>> {
        self.columns.iter().filter(|contents| !self.table.is_used(contents.column)).collect()
    }

    /// The unused columns that could say who a student is.
    fn candidates(&self) -> Vec<&'a Contents<'a>> {
        self.unused().into_iter().filter(|contents| !contents.mentions(&ABOUT_OTHER_THINGS)).collect()
    }

    fn take(&mut self, field: &'static str, contents: &Contents<'_>) {
        self.table.assign(field, Some(contents.column));
        self.findings.guessed.push((field, contents.column));
    }

    /// This needs no warning of its own, since whoever it leaves out is named in one.
    fn role(&mut self) {
        let has_roles = |contents: &&Contents<'_>| {
            let is_student = |value: &&str| STUDENTS.means("student role", value);
            contents.values.iter().any(is_student)
                && contents.mostly(|value| {
                    is_student(&value) || STUDENTS.means("staff", value) || STUDENTS.means("helper", value)
                })
        };
        if !self.is_settled("role")
            && let Some(contents) = self.unused().into_iter().find(has_roles)
        {
            self.table.assign("role", Some(contents.column));
        }
    }

    fn email(&mut self) {
        let has_addresses =
            |contents: &&Contents<'_>| contents.is_unique() && contents.mostly(|value| Kind::of(value) == Kind::Email);
        if !self.is_settled("email")
            && let Some(contents) = self.candidates().into_iter().find(has_addresses)
        {
            self.take("email", contents);
        }
    }

    fn names(&mut self) {
        if NAME_FIELDS.iter().any(|field| self.table.is_chosen(field)) {
            return;
        }
        match NAME_FIELDS.map(|field| self.filled(field)) {
            [None, None, None] if !NAME_FIELDS.iter().any(|field| self.is_settled(field)) => self.whole_name(),
            [Some(name), None, None] if let Some(rest) = self.under_one_header(name) => self.join(name, rest),
            [Some(name), None, None] if STUDENTS.is_about("likely part", &[], name.header) => {
                self.other_part(name, "last")
            }
            [None, Some(first), None] => self.other_part(first, "last"),
            [None, None, Some(last)] => self.other_part(last, "first"),
            _ => {}
        }
    }

    fn whole_name(&mut self) {
        let names = self.candidates().into_iter().filter(|contents| contents.has_names());
        let Some(name) = names.min_by_key(|contents| !contents.mentions(&NAME_HINTS)) else { return };
        match self.under_one_header(name).or_else(|| self.partner(name)) {
            Some(rest) if rest.column < name.column => self.join(rest, name),
            Some(rest) => self.join(name, rest),
            None => self.take("name", name),
        }
    }

    fn join(&mut self, left: &Contents<'_>, right: &Contents<'_>) {
        self.table.assign("name", None);
        self.take("first", left);
        self.take("last", right);
        self.table.note_joined_names();
        self.findings.keeps_order_of_names = true;
    }

    fn other_part(&mut self, known: &Contents<'_>, field: &'static str) {
        if let Some(partner) = self.partner(known) {
            self.findings.guessed.push(("name", known.column));
            self.take(field, partner);
        }
    }

    /// The second column of a header that is merged over two.
    fn under_one_header(&self, name: &Contents<'_>) -> Option<&'a Contents<'a>> {
        let next = self.columns.get(name.column + 1)?;
        (next.header.is_empty() && next.has_names() && next.has_single_names()).then_some(next)
    }

    /// Where the name was guessed, a column of names like it may be a second list beside the first.
    fn note_other_names(&mut self) {
        let is_guessed = |name: &&Contents<'_>| self.findings.guessed.contains(&("name", name.column));
        let Some(name) = self.filled("name").filter(is_guessed) else { return };
        let is_alike = |other: &&Contents<'_>| {
            other.header == name.header
                || other.mostly(|value| is_name(value) && value.contains(' ')) && other.is_varied()
        };
        self.findings.other_names =
            self.candidates().iter().copied().filter(is_alike).map(|other| other.column).collect();
    }

    /// The column beside `name` that has the rest of each name. Beside a full name, it is more likely a town.
    fn partner(&self, name: &Contents<'_>) -> Option<&'a Contents<'a>> {
        let is_rest = |other: &&Contents<'_>| match other.column.abs_diff(name.column) {
            // A particle or a middle name may stand between the two.
            1 | 2 if other.mentions(&["likely name", "name word"]) => {
                name.has_single_names() || other.has_single_names()
            }
            1 => name.has_single_names(),
            _ => false,
        };
        let names = self.candidates().into_iter().rev().filter(|other| other.has_names());
        names.filter(is_rest).min_by_key(|other| !other.mentions(&NAME_HINTS))
    }

    /// Rows that are simply there twice have the same names too, and stay an error.
    fn drop_restarting_id(&mut self, rows: &[&Row]) {
        let Some(id) = self.filled("id").filter(|id| id.restarts() && !self.table.is_chosen("id")) else { return };
        let names: Vec<usize> = NAME_FIELDS.iter().filter_map(|field| self.table.column(field)).collect();
        let mut people = FxHashSet::default();
        let person = |row| names.iter().chain([&id.column]).map(|&column| Row::cell(row, column)).collect::<Vec<_>>();
        let repeats = rows.iter().filter(|row| !people.insert(person(row))).count();
        if 10 * repeats < rows.len() {
            self.table.assign("id", None);
            self.findings.restarting = Some(id.column);
        }
    }

    fn id(&mut self) {
        if self.is_settled("id") {
            return;
        }
        let has_login = self.is_settled("login") || self.is_settled("email");
        let mut candidates = self.candidates();
        candidates.retain(|contents| contents.is_unique() && !contents.mentions(&["likely counter"]));
        let is_id = |contents: &&&Contents<'_>| {
            let is_hinted = contents.mentions(&ID_HINTS);
            let shortest = if has_login && !is_hinted { SHORTEST_ID_BESIDE_A_LOGIN } else { SHORTEST_ID };
            let may_be_telephone = contents.has_telephone_numbers() && !contents.mentions(&["id"]);
            contents.has_codes(shortest) && !contents.counts_from_one() && !may_be_telephone
        };
        let code =
            candidates.iter().filter(is_id).min_by_key(|contents| ID_HINTS.map(|hint| !contents.mentions(&[hint])));
        // A class's own numbers serve where there is nothing better. A data frame's index has no header.
        let is_class_number = |contents: &&&Contents<'_>| {
            let is_numbered = contents.counts_from_one() || contents.mentions(&ID_HINTS) && contents.has_codes(1);
            !has_login && !contents.header.is_empty() && is_numbered
        };
        match code.or_else(|| candidates.iter().find(is_class_number)) {
            Some(contents) => {
                self.take("id", contents);
                self.findings.ids_count_lines = code.is_none();
            }
            None if has_login => {}
            None => self.findings.passed_over = self.likely_ids(),
        }
    }

    fn likely_ids(&self) -> Vec<usize> {
        let is_likely = |contents: &&Contents<'_>| {
            let is_hinted = contents.mentions(&ID_HINTS) && !contents.values.is_empty();
            !contents.mentions(&["other"]) && (is_hinted || contents.has_codes(SHORTEST_ID))
        };
        let likely = self.unused().into_iter().filter(is_likely).map(|contents| contents.column);
        likely.filter(|&column| Some(column) != self.findings.restarting).collect()
    }
}
