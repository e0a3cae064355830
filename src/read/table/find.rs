//! Finds where a document's table is: on which sheet or between which separators, and under which row.

use super::delimited::{self, NO_SEPARATOR};
use super::document::{Content, Document, base_name};
use super::header::{Header, Schema, usual_width};
use super::number;
use super::row::Row;
use super::workbook::{Sheet, Unmerged};
use crate::base::words::{list, quote};
use crate::base::{Error, Phrase, Reading, Result, Setting, phrase};
use std::cmp::Reverse;

/// These rows are looked at to find the header and to tell the decimal mark.
const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 256 << 10;
const SEPARATORS: [u8; 4] = *b",\t;|";

/// One way to take a document as rows.
#[derive(Clone, Copy)]
pub(super) enum Part {
    /// The sheet at this place in a workbook.
    Sheet(usize),
    /// Text with this separator.
    SplitAt(u8),
}

/// Where a document's header is.
pub(in crate::read) struct Found {
    pub(super) part: Part,
    pub(super) header: Header,
    /// The first rows of that part.
    pub(super) rows: Vec<Row>,
}

impl Found {
    /// Whether it has all that is required.
    pub(in crate::read) fn is_whole(&self) -> bool {
        self.header.missing.is_empty()
    }

    /// Whether it has all that is required, and how many fields it has.
    pub(in crate::read) fn rank(&self) -> (bool, usize) {
        self.header.rank()
    }

    /// The rows above the header, the header, and the first rows below it.
    pub(in crate::read) fn rows(&self) -> (&[Row], &Row, &[Row]) {
        let index = self.header.index;
        (&self.rows[..index], &self.rows[index], &self.rows[index + 1..])
    }

    /// The fields that it has, by their place in the schema, each with its first column.
    pub(in crate::read) fn columns(&self) -> impl Iterator<Item = (usize, usize)> {
        self.header.columns.iter().enumerate().filter_map(|(field, columns)| Some((field, *columns.first()?)))
    }

    /// Whether the user said which column a field is in.
    pub(in crate::read) fn is_chosen(&self, field: &str) -> bool {
        self.header.chosen.contains(&field)
    }

    fn fields(&self) -> usize {
        self.rank().1
    }

    pub(in crate::read) fn header_row(&self) -> &Row {
        &self.rows[self.header.index]
    }

    /// The column of a field of the schema that it was found with.
    pub(in crate::read) fn column(&self, schema: &Schema<'_>, field: &str) -> Option<usize> {
        self.header.columns[schema.fields.iter().position(|&name| name == field)?].first().copied()
    }

    /// A column's cells that are not empty, in the first rows below the header.
    pub(in crate::read) fn cells_under(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows[self.header.index + 1..].iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn sheet_name<'a>(&self, document: &'a Document<'_>) -> Option<&'a str> {
        match self.part {
            Part::Sheet(at) => Some(&document.sheets()[at].name),
            Part::SplitAt(_) => None,
        }
    }

    /// The record of the table, as far as its header.
    pub(super) fn reading(&self, document: &Document<'_>, schema: &Schema<'_>) -> Reading {
        let row = self.header_row();
        let source = |(&field, columns): (&&str, &Vec<usize>)| {
            (field.to_owned(), columns.first().map(|&at| row.cell(at).to_owned()))
        };
        Reading {
            file: base_name(&document.file).to_owned(),
            sheet: self.sheet_name(document).map(str::to_owned),
            headers: (0..row.cells.len()).map(|at| row.cell(at).to_owned()).collect(),
            columns: schema.fields.iter().zip(&self.header.columns).map(source).collect(),
            skipped: self.rows[..self.header.index].iter().map(|row| (row.number, "above the header".into())).collect(),
            joins_names: false,
        }
    }

    /// The decimal mark that most numbers in the first rows show, if any shows one.
    pub(super) fn decimal_mark(&self) -> Option<char> {
        let rows = &self.rows[self.header.index + 1..];
        let cells = rows.iter().flat_map(|row| self.header.columns.iter().flatten().map(|&at| row.cell(at)));
        let marks: Vec<char> = cells.filter_map(number::decimal_mark).collect();
        let commas = marks.iter().filter(|&&mark| mark == ',').count();
        (!marks.is_empty()).then_some(if 2 * commas > marks.len() { ',' } else { '.' })
    }
}

/// Each sheet's or separator's best header, the best first. `overrides` are the user's choices of columns.
pub(super) fn headers(document: &Document<'_>, schema: &Schema, overrides: &[String]) -> Vec<Found> {
    let mut found = Vec::new();
    for (part, mut rows) in samples(document) {
        if let Some(header) = Header::find(schema, &mut rows, overrides) {
            found.push(Found { part, header, rows });
        }
    }
    let is_lookalike = |found: &Found| (schema.is_lookalike)(found.header_row());
    if found.iter().any(|found| found.is_whole() && !is_lookalike(found)) {
        found.retain(|found| !is_lookalike(found));
    }
    // Of separators that match as many fields, the right one gives the most columns.
    found.sort_by_key(|found| Reverse((found.rank(), found.header_row().cells.len())));
    found
}

/// The table of a document whose headers are unknown or absent: on the one sheet that has columns, or between the
/// separators that part most rows alike.
pub(super) fn by_shape(document: &Document<'_>, schema: &Schema, overrides: &[String]) -> Result<Found> {
    let mut parts = samples(document);
    if parts.iter().any(|(_, rows)| usual_width(rows).0 > 1) {
        parts.retain(|(_, rows)| usual_width(rows).0 > 1);
    }
    // A comma may as well be in a name or a number.
    parts.sort_by_cached_key(|(part, rows)| Reverse((usual_width(rows).1, !matches!(part, Part::SplitAt(b',')))));
    let header_in =
        |(part, mut rows)| Header::by_shape(schema, &mut rows, overrides).map(|header| Found { part, header, rows });
    let found: Vec<Found> = parts.into_iter().filter_map(header_in).collect();
    check_one_sheet(document, schema, found.iter())?;
    found.into_iter().next().ok_or_else(|| no_rows(document))
}

/// The first rows of each part that the table could be in.
fn samples(document: &Document<'_>) -> Vec<(Part, Vec<Row>)> {
    match &document.content {
        Content::Workbook(sheets) => {
            let rows = |sheet: &Sheet| {
                Unmerged::new(sheet.rows.iter().cloned(), sheet.merged.clone()).take(SAMPLE_ROWS).collect()
            };
            let first_rows = sheets.iter().map(rows);
            (0..).map(Part::Sheet).zip(first_rows).collect()
        }
        Content::Text(head, _) => {
            let sample = &head[..head.len().min(SAMPLE_BYTES)];
            let present = SEPARATORS.into_iter().filter(|separator| sample.contains(separator));
            let separators = std::iter::once(NO_SEPARATOR).chain(present);
            separators.map(|separator| (Part::SplitAt(separator), first_rows(sample, separator))).collect()
        }
    }
}

/// The rows up to any fault. If this separator is chosen, the fault is met again as the table is read.
fn first_rows(sample: &[u8], separator: u8) -> Vec<Row> {
    let mut source = delimited::Rows::new(Box::new(sample), separator);
    let mut row = Row::default();
    let mut rows = Vec::new();
    while rows.len() < SAMPLE_ROWS && source.next(&mut row).unwrap_or(false) {
        rows.push(row.clone());
    }
    rows
}

/// The best of the `candidates`, if it is whole and no other sheet comes near it.
pub(super) fn choose(document: &Document<'_>, schema: &Schema, candidates: Vec<Found>) -> Result<Found> {
    let most_fields = candidates.first().map_or(0, Found::fields);
    let near = candidates.iter().filter(|found| found.is_whole() && 2 * found.fields() > most_fields);
    check_one_sheet(document, schema, near)?;
    let found = candidates.into_iter().next().ok_or_else(|| no_rows(document))?;
    if !found.is_whole() {
        return Err(lacks_columns(schema, &found.header.missing, found.header_row(), found.reading(document, schema)));
    }
    Ok(found)
}

fn check_one_sheet<'a>(
    document: &Document<'_>,
    schema: &Schema,
    rivals: impl Iterator<Item = &'a Found>,
) -> Result<()> {
    let sheets: Vec<&str> = rivals.filter_map(|found| found.sheet_name(document)).collect();
    if sheets.len() > 1 {
        let error = Error::ambiguous(format!("the sheets {} could each be {}", list(sheets), schema.what));
        return Err(error.with_advice(phrase!["choose one with ", Phrase::set(Setting::Sheet, "NAME")]));
    }
    Ok(())
}

fn no_rows(document: &Document<'_>) -> Error {
    // A fault in the very first row leaves no candidate, and is the better thing to report.
    let fault = document.split(NO_SEPARATOR).err();
    fault.unwrap_or_else(|| Error::malformed("has no rows").with_hint("export it again"))
}

/// The error for a table that is `missing` some entries of [`Schema::required`].
pub(super) fn lacks_columns(schema: &Schema, missing: &[&str], row: &Row, reading: Reading) -> Error {
    let place = match &reading.sheet {
        Some(sheet) => format!("sheet {sheet}, row {}", row.number),
        None => format!("line {}", row.number),
    };
    let field = missing.iter().flat_map(|any| any.split('|')).next().unwrap_or("FIELD");
    let missing = list(missing.iter().map(|any| any.replace('|', " or ")));
    let headers = list(row.filled().map(|(_, cell)| quote(cell)));
    let advice = phrase![
        if row.cell(0) == "#1" {
            "it seems to have no header; ".into()
        } else {
            format!("its headers are {headers}; ")
        },
        "add a header row if there is none, or name a column with ",
        Phrase::set(Setting::Column, format!("{field}=HEADER")),
    ];
    Error::malformed(format!("is not {}: it has no column for {missing}", schema.what))
        .at(place)
        .of_table(reading)
        .with_advice(advice)
}
