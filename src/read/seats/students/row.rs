//! One row of a table as a student.

use super::columns::{SITTING, SUBJECT};
use super::names::NameColumns;
use super::wishes::Needs;
use crate::base::words::{fold, quote};
use crate::base::{Location, Result};
use crate::read::table::{Table, is_error, is_missing};
use crate::seats::exam::Origin;
use crate::seats::model::Wish;
use crate::seats::{Student, model};

/// What parts several apart values. One may be any name, so few marks do.
const APART_SEPARATORS: &[char] = &[',', ';', '|'];

pub(super) struct StudentRow {
    pub student: Student,
    /// As it was typed; only a plan has the column.
    pub version: String,
    pub location: Location,
}

impl StudentRow {
    /// Who the row is about. Their wishes are read once they are known to be a student.
    pub(super) fn read(table: &Table<'_>, names: &NameColumns) -> Result<Self> {
        let location = table.location();
        let name = names.name(&table.row);
        let record = model::Student { id: student_number(table, &name)?, name, ..model::Student::default() };
        let student = Student::from_record(record, Origin::Row(location.clone()))
            .with_login(id_in(table, "login"))
            .with_email(given(table, "email").unwrap_or_default());
        Ok(Self { student, version: text(table, "version"), location })
    }

    pub(super) fn with_wishes(mut self, table: &Table<'_>, needs: &Needs<'_>) -> Result<Self> {
        self.student.record.room = given(table, "room");
        self.student.record.seat = given(table, "seat");
        let apart = text(table, "apart");
        let lists = apart.split([';', '|']).filter(|list| list.contains(','));
        self.student.apart_lists = lists.map(str::to_owned).collect();
        // A blank leaves a wish as an earlier plan had it.
        let wishes = [("needs", Wish::Needs), ("apart", Wish::Apart), ("room", Wish::Room), ("seat", Wish::Seat)];
        let denied = wishes.into_iter().filter(|(field, _)| text(table, field).eq_ignore_ascii_case("none"));
        self.student.denied = denied.map(|(_, wish)| wish).chain(needs.denied_in_row(table)).collect();
        let student = self
            .student
            .with_sitting(given(table, SITTING).unwrap_or_default())
            .with_needs(needs.in_row(table)?)
            .with_apart(apart.split(APART_SEPARATORS).filter(|value| !is_missing(&fold(value))))
            .with_subject(text(table, SUBJECT));
        Ok(Self { student, ..self })
    }
}

fn text(table: &Table<'_>, field: &str) -> String {
    table.text(table.column(field))
}

/// `None` if the cell is blank, or says that it is.
fn given(table: &Table<'_>, field: &str) -> Option<String> {
    Some(text(table, field)).filter(|text| !is_missing(text))
}

/// Without the `#` that Brightspace puts before each id, to keep it text. Empty if there is none.
fn id_in(table: &Table<'_>, field: &str) -> String {
    let id = given(table, field).unwrap_or_default();
    id.strip_prefix('#').map(str::to_owned).unwrap_or(id)
}

/// Empty if there is none.
fn student_number(table: &Table<'_>, name: &str) -> Result<String> {
    let number = id_in(table, "id");
    if let Some(whole) = number.strip_suffix(".0").filter(|whole| whole.parse::<u64>().is_ok()) {
        return Ok(whole.to_owned());
    }
    // As in 2.02E+09, which has lost its digits.
    let is_rounded = number.contains("E+") && number.replace(',', ".").parse::<f64>().is_ok();
    let written = table.column("id").map_or("", |column| table.row.cell(column));
    // A sheet of look-ups may run on below its students, in rows that are errors throughout.
    let is_lost = is_error(written) && (!name.is_empty() || table.column("name").is_none());
    if is_rounded || is_lost || is_date(&number) && table.is_from_a_sheet() {
        let message = format!("a spreadsheet has turned this id into {}", quote(written));
        let error = table.cell_fault(table.column("id"), message);
        return Err(error.with_hint("use the untouched export, or format the column as text before pasting"));
    }
    Ok(number)
}

/// As a workbook's date comes, which is what a spreadsheet makes of the id `3-12`.
fn is_date(id: &str) -> bool {
    let parts: Vec<Option<u32>> = id.split('-').map(|part| part.parse().ok()).collect();
    id.len() == "2026-03-12".len() && matches!(parts[..], [Some(1900..2100), Some(1..=12), Some(1..=31)])
}
