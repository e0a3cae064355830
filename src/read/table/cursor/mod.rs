//! A table whose header is known: its rows one at a time, its cells by field, and errors with their places.
//!
//! - `source`: the rows as they come
//! - `admit`: which rows are data
//! - `values`: a row's cells as text and numbers
//! - `places`: where a row or a cell is, for errors
//! - `doubts`: the error cells and hidden rows that were met

mod admit;
mod doubts;
mod places;
mod source;
mod values;

pub(super) use doubts::Doubts;

use super::document::Document;
use super::find::{Found, lacks_columns};
use super::header::{HeaderKind, Schema};
use super::row::Row;
use crate::base::words::thousands;
use crate::base::{Error, Note, Reading, Result};
use crate::read::vocabulary::COMMON;
use source::Source;

const MOST_COLUMNS: usize = 16_384;
const MOST_SKIPPED: usize = 100_000;
/// What a row of units has, unless it is in brackets.
const UNITS: &str = "m cm mm ft yd px metres meters s ms sec min seconds m/s km/h % # - count text unit units";

pub(in crate::read) struct Table<'a> {
    file: String,
    source: Source<'a>,
    /// The schema's fields, and the columns of each.
    fields: Vec<&'static str>,
    columns: Vec<Vec<usize>>,
    /// The first column of each field that has one.
    used: Vec<usize>,
    /// The fields whose columns the user chose.
    chosen: Vec<&'static str>,
    /// The columns that the user said are not to be read.
    declined: Vec<usize>,
    decimal_mark: Option<char>,
    reading: Reading,
    rows_read: usize,
    doubts: Doubts,
    /// Whether the row has been given out as data, and not skipped since.
    is_taken: bool,
    /// The rows above the header that are not blank.
    pub above: Vec<Row>,
    /// Where there is none, its cells are `#1`, `#2` and so on.
    pub header: Row,
    pub header_kind: HeaderKind,
    /// The row of units under the header, or else an empty one.
    pub units: Row,
    /// The row that [`Self::advance`] has reached.
    pub row: Row,
}

impl<'a> Table<'a> {
    /// Reads `document` from its start down to the header that was `found` in it.
    pub(super) fn open(document: Document<'a>, schema: &Schema, mut found: Found) -> Result<Self> {
        let reading = found.reading(&document, schema);
        let decimal_mark = found.decimal_mark();
        let mut source = Source::new(document.content, found.part);
        for _ in 0..found.header.index + usize::from(found.header.kind != HeaderKind::Absent) {
            source.next(&mut Row::default()).map_err(|error| error.in_file(&document.file))?;
        }
        let header = found.rows[found.header.index].clone();
        let below = found.rows.get(found.header.index + 1);
        let units = below.filter(|row| row.filled().all(|(_, cell)| is_unit(cell))).cloned().unwrap_or_default();
        found.rows.truncate(found.header.index);
        let table = Self {
            file: document.file,
            source,
            fields: schema.fields.to_vec(),
            used: first_columns(&found.header.columns),
            header_kind: found.header.kind,
            columns: found.header.columns,
            chosen: found.header.chosen,
            declined: found.header.declined,
            decimal_mark,
            reading,
            rows_read: 0,
            doubts: Doubts::default(),
            is_taken: false,
            above: found.rows,
            row: header.clone(),
            header,
            units,
        };
        if table.header.cells.len() > MOST_COLUMNS {
            let error = Error::too_large(format!("has more than {MOST_COLUMNS} columns, the limit"));
            return Err(error.located(&table.location()));
        }
        Ok(table)
    }

    /// The record of how it was read, and what was odd about its rows.
    pub(in crate::read) fn finish(mut self) -> (Reading, Vec<Note>) {
        self.reading.skipped.sort_by_key(|&(row, _)| row);
        (self.reading, self.doubts.warnings(&self.file, &self.header))
    }

    /// The next few thousand rows, by which to tell what the columns hold. They are still to be read.
    pub(in crate::read) fn look_ahead(&mut self) -> Result<Vec<Row>> {
        self.source.look_ahead().map_err(|error| error.in_file(&self.file))
    }

    /// Reads a field of the schema from another column, or from none.
    pub(in crate::read) fn assign(&mut self, field: &str, column: Option<usize>) {
        let Some(place) = self.fields.iter().position(|&name| name == field) else { return };
        self.columns[place] = Vec::from_iter(column);
        self.reading.columns[place].1 = column.map(|column| self.header.cell(column).to_owned());
        self.used = first_columns(&self.columns);
    }

    /// Records that nothing says which of `first` and `last` is the family name.
    pub(in crate::read) fn note_joined_names(&mut self) {
        self.reading.joins_names = true;
    }

    /// Adds a field that is not in the schema.
    pub(in crate::read) fn add_field(&mut self, name: &str, column: usize) {
        self.reading.columns.push((name.to_owned(), Some(self.header.cell(column).to_owned())));
        self.columns.push(vec![column]);
        self.used.push(column);
    }

    /// The file's name, as it was given.
    pub(in crate::read) fn file(&self) -> &str {
        &self.file
    }

    pub(in crate::read) fn is_from_a_sheet(&self) -> bool {
        self.reading.sheet.is_some()
    }

    /// Whether the user said which column a field is in, or that it is in none.
    pub(in crate::read) fn is_chosen(&self, field: &str) -> bool {
        self.chosen.contains(&field)
    }

    /// Whether the user said that a field is in no column.
    pub(in crate::read) fn is_switched_off(&self, field: &str) -> bool {
        self.is_chosen(field) && self.column(field).is_none()
    }

    pub(in crate::read) fn is_used(&self, column: usize) -> bool {
        self.columns.iter().flatten().any(|&used| used == column)
    }

    /// The columns that are not read, with their headers, but for those that the user has switched off.
    pub(in crate::read) fn unused(&self) -> impl Iterator<Item = (usize, &str)> {
        self.header.filled().filter(|(column, _)| !self.is_used(*column) && !self.declined.contains(column))
    }

    /// Fails unless it has the columns that `schema` requires.
    pub(in crate::read) fn check_required(&self, schema: &Schema<'_>) -> Result<()> {
        let missing = schema.missing(|field| self.column(field).is_some());
        if missing.is_empty() {
            return Ok(());
        }
        Err(lacks_columns(schema, &missing, &self.header, self.reading.clone()).in_file(&self.file))
    }

    /// Moves to the next row of data, if there is one.
    pub(in crate::read) fn advance(&mut self) -> Result<bool> {
        while self.next_row()? {
            if self.admit_row()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves to the next row, whatever it holds. A reader that takes it for data must then [`Self::admit_row`].
    pub(in crate::read) fn next_row(&mut self) -> Result<bool> {
        if std::mem::take(&mut self.is_taken) {
            self.doubts.note(&self.row, &self.used);
        }
        self.rows_read += 1;
        self.source.next(&mut self.row).map_err(|error| error.in_file(&self.file))
    }

    /// Records that this row is left out.
    pub(in crate::read) fn skip(&mut self, reason: impl Into<String>) -> Result<()> {
        self.is_taken = false;
        self.skip_row(self.row.number, reason)
    }

    /// Records that the row with this number is left out, which only later rows may have shown.
    pub(in crate::read) fn skip_row(&mut self, row: usize, reason: impl Into<String>) -> Result<()> {
        self.reading.skipped.push((row, reason.into()));
        self.at_most(self.reading.skipped.len(), MOST_SKIPPED, "rows that are not data")
    }

    /// Fails once the table has given more than `most` of something.
    pub(in crate::read) fn at_most(&self, count: usize, most: usize, what: &str) -> Result<()> {
        if count <= most {
            return Ok(());
        }
        let error = Error::too_large(format!("has more than {} {what}, the limit", thousands(most)));
        Err(error.located(&self.location()).with_hint("check that this is the right file, or split it"))
    }

    /// Whether the row is a spreadsheet's line of totals, by a label in any of `columns` or in its first cell.
    pub(in crate::read) fn is_total(&self, columns: &[Option<usize>]) -> bool {
        let first = self.row.filled().next().map(|(at, _)| at);
        let is_label = |&at: &usize| COMMON.means("total", self.row.cell(at));
        columns.iter().chain([&first]).flatten().any(is_label)
    }

    /// The column of a field of the schema, if the table has it.
    pub(in crate::read) fn column(&self, field: &str) -> Option<usize> {
        self.columns[self.fields.iter().position(|&name| name == field)?].first().copied()
    }
}

fn first_columns(columns: &[Vec<usize>]) -> Vec<usize> {
    columns.iter().filter_map(|columns| columns.first().copied()).collect()
}

fn is_unit(cell: &str) -> bool {
    let bracketed = cell.starts_with(['(', '[']) && cell.ends_with([')', ']']);
    bracketed || UNITS.split(' ').any(|unit| unit == cell)
}
