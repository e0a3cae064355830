//! The rows of a table of students. Those that are no students are skipped, each with its reason on record.

use super::columns::{self, Columns, Purpose};
use super::guess::{Findings, guess_columns};
use super::names::NameColumns;
use super::notes::{self, Remark};
use super::row::StudentRow;
use super::sieve::{Flaw, Sieve, is_footer};
use super::wishes::{Needs, drop_other_places};
use crate::base::words::{fold, quote};
use crate::base::{Error, Note, NoteKind, Phrase, Result, Setting, phrase};
use crate::read::TableReader;
use crate::read::table::{Row, Table};
use crate::seats::Student;
use crate::seats::model::{self, Directory};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct StudentTable {
    pub rows: Vec<StudentRow>,
    /// Staff, and those who have dropped.
    pub left_out: Vec<Student>,
    /// Whether it has any column of wishes, even an empty one.
    pub has_wishes: bool,
    pub has_subjects: bool,
    pub has_sittings: bool,
}

/// Reads a table that is at its header. A roster or a table of needs is read against the exam's `rooms`.
pub(super) fn student_table(
    reader: &mut TableReader<'_>,
    mut table: Table<'_>,
    columns: &Columns<'_>,
    rooms: &Directory<'_>,
) -> Result<StudentTable> {
    let mut first_rows = table.look_ahead()?;
    first_rows.retain(|row| row.cells != table.header.cells);
    let mut gatherer = Gatherer::new(&mut table, &first_rows, columns.purpose, rooms)?;
    if !gatherer.needs.has_columns() || columns.purpose != Purpose::Wishes {
        table.check_required(&columns.schema())?;
    }
    while table.advance()? {
        gatherer.take_row(&mut table)?;
    }
    let Gatherer { mut read, needs, mut warnings, remarks, .. } = gatherer;
    read.has_wishes = needs.has_columns() || columns::WISHES.iter().any(|field| table.column(field).is_some());
    read.has_subjects = table.column(columns::SUBJECT).is_some();
    read.has_sittings = table.column(columns::SITTING).is_some();
    warnings.extend(notes::of_remarks(table.file(), remarks));
    reader.warnings.extend(warnings);
    reader.done(table);
    Ok(read)
}

/// How the rows are read, and what they have come to.
struct Gatherer<'r> {
    purpose: Purpose,
    names: NameColumns,
    needs: Needs<'r>,
    sieve: Sieve,
    /// Whether a row with an id but no name is a numbered line that nobody has filled in.
    has_spare_lines: bool,
    read: StudentTable,
    /// By sitting and id.
    lines_by_id: FxHashMap<[String; 2], usize>,
    warnings: Vec<Note>,
    remarks: Vec<Remark>,
}

impl<'r> Gatherer<'r> {
    /// Settles the table's columns, by its first `rows`.
    fn new(table: &mut Table<'_>, rows: &[Row], purpose: Purpose, rooms: &Directory<'r>) -> Result<Self> {
        let mut warnings = Vec::new();
        let mut needs = Needs::default();
        let mut findings = Findings::default();
        if purpose != Purpose::Plan {
            needs = Needs::of(table, rows, rooms);
        }
        if purpose == Purpose::Roster {
            warnings.extend(drop_other_places(table, rows, rooms));
            findings = guess_columns(table, &of_one_sitting(table, rows));
            findings.check(table)?;
            warnings.extend(findings.warnings(table));
        }
        let names = NameColumns::of(table, rows, findings.keeps_order_of_names);
        if purpose != Purpose::Plan {
            warnings.extend(needs.unused_columns(table, rows, &names, purpose == Purpose::Roster));
        }
        let sieve = Sieve::new(table, rows, &names);
        let (read, lines_by_id, remarks) = Default::default();
        let has_spare_lines = findings.ids_count_lines && names.all().next().is_some();
        Ok(Self { purpose, names, needs, sieve, has_spare_lines, read, lines_by_id, warnings, remarks })
    }

    fn take_row(&mut self, table: &mut Table<'_>) -> Result<()> {
        let row = StudentRow::read(table, &self.names)?;
        let record = &row.student.record;
        if record.name.is_empty() && (record.id.is_empty() || self.has_spare_lines) {
            return self.skip_nobody(table);
        }
        // Whoever has a row in a plan or a table of needs was put there on purpose.
        let flaw = match self.purpose {
            Purpose::Roster => self.sieve.flaw(table, record, &self.names),
            _ => is_footer(table, record).then_some(Flaw::NotAPerson),
        };
        if let Some(flaw) = flaw {
            self.remarks.push(flaw.remark(table.row.number, record.title()));
            if flaw.leaves_out() {
                table.skip(format!("{}, {}", quote(record.title()), flaw.reason()))?;
                self.read.left_out.push(row.student);
                return Ok(());
            }
        }
        let row = row.with_wishes(table, &self.needs)?;
        self.add(table, row)
    }

    /// A row with wishes or an error in it was meant to be somebody's.
    fn skip_nobody(&mut self, table: &mut Table<'_>) -> Result<()> {
        let fields = columns::WISHES.iter().chain(&["id", "name", "first", "last"]);
        let fields = fields.filter(|&&field| field != "id" || !self.has_spare_lines);
        let mut cells = fields.filter_map(|field| table.column(field)).map(|column| table.row.cell(column));
        if let Some(cell) = cells.find(|cell| !cell.is_empty()).filter(|_| self.purpose != Purpose::Plan) {
            let finding = "left out, having no name and no id";
            let (row, who) = (table.row.number, cell.to_owned());
            self.remarks.push(Remark { row, who, finding, kind: NoteKind::PartLeftOut, remedy: None });
        }
        table.skip("no name and no id")
    }

    fn add(&mut self, table: &Table<'_>, row: StudentRow) -> Result<()> {
        if let Some(last) = self.read.rows.last_mut().filter(|last| continues(table, &self.names, last, &row)) {
            last.student.add_wishes(row.student);
            return Ok(());
        }
        let id = &row.student.record.id;
        if !id.is_empty()
            && self.purpose != Purpose::Wishes
            && let Some(line) = self.lines_by_id.insert([fold(&row.student.sitting), fold(id)], table.row.number)
        {
            return Err(repeated_id(table, id, line));
        }
        self.read.rows.push(row);
        table.at_most(self.read.rows.len(), model::Student::MOST, "students")
    }
}

/// The rows of the largest sitting. Only within one do ids and e-mails show themselves by never repeating.
fn of_one_sitting(table: &Table<'_>, rows: &[Row]) -> Vec<Row> {
    let Some(column) = table.column(columns::SITTING) else { return rows.to_vec() };
    let mut sittings: BTreeMap<&str, Vec<Row>> = BTreeMap::new();
    for row in rows {
        sittings.entry(row.cell(column)).or_default().push(row.clone());
    }
    sittings.into_values().max_by_key(Vec::len).unwrap_or_default()
}

/// Whether `row` is a second line of the `last` student's, whose name is in a cell that is merged over both.
fn continues(table: &Table<'_>, names: &NameColumns, last: &StudentRow, row: &StudentRow) -> bool {
    let is_same_sitting = last.student.sitting == row.student.sitting;
    let (last, own) = (&last.student.record, &row.student.record);
    let is_merged = names.all().chain(table.column("id")).any(|column| table.row.continued.contains(&column));
    is_merged && is_same_sitting && (&last.id, &last.name, &last.subject) == (&own.id, &own.name, &own.subject)
}

fn repeated_id(table: &Table<'_>, id: &str, first_line: usize) -> Error {
    let column = Phrase::set(Setting::Column, "id=HEADER");
    let mut advice = phrase!["remove the repeated row, or name the right column with ", column];
    if table.column(columns::SITTING).is_none() {
        advice = phrase![advice, "; for several sittings, give ", Phrase::set(Setting::Sittings, "COLUMN")];
    }
    table.fault(format!("the id {} is also on row {first_line}", quote(id))).with_advice(advice)
}
