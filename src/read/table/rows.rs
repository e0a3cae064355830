//! A table whose header is known: its rows one at a time, its cells by field, and errors with their places.

use super::delimited::{self, NO_SEPARATOR};
use super::document::{Content, Document};
use super::header::Header;
use super::number::{self, Fault};
use super::{Row, Schema, is_missing, key};
use crate::base::Location;
use crate::base::words::{letters, list, quote};
use crate::base::{Error, Reading, Result};
use crate::read::{TableReader, base_name};
use std::io::{Cursor, Read};

/// How far down the header may be, in rows that are not blank.
const SEARCHED_ROWS: usize = 40;
const SAMPLE_BYTES: usize = 256 << 10;
const MOST_COLUMNS: usize = 16_384;
const MOST_SKIPPED: usize = 100_000;

/// Where a document's header is.
pub(in crate::read) struct Found {
    /// The sheet's place, or the separator.
    part: usize,
    header: Header,
    rows: Vec<Row>,
}

enum Source<'a> {
    Sheet(std::vec::IntoIter<Row>),
    Text(Box<delimited::Rows<'a>>),
}

pub(in crate::read) struct Table<'a> {
    file: String,
    source: Source<'a>,
    fields: Vec<&'static str>,
    columns: Vec<Vec<usize>>,
    decimal_mark: Option<char>,
    reading: Reading,
    rows_read: usize,
    pub above: Vec<Row>,
    pub header: Row,
    pub row: Row,
}

impl Found {
    pub(in crate::read) fn is_whole(&self) -> bool {
        self.header.missing.is_empty()
    }

    fn reading(&self, document: &Document<'_>, schema: &Schema<'_>) -> Reading {
        let row = &self.rows[self.header.index];
        let used = |(field, columns): (&super::Field, &Vec<usize>)| {
            (field.name.to_owned(), columns.first().map(|&at| row.cell(at).to_owned()))
        };
        Reading {
            file: base_name(&document.file).to_owned(),
            sheet: document.sheets().get(self.part).map(|sheet| sheet.name.clone()),
            headers: (0..row.cells.len()).map(|at| row.cell(at).to_owned()).collect(),
            columns: schema.fields.iter().zip(&self.header.columns).map(used).collect(),
            skipped: self.rows[..self.header.index].iter().map(|row| (row.number, "above the header".into())).collect(),
        }
    }

    /// Whether it has all that is required, and how many fields it has.
    pub(in crate::read) fn rank(&self) -> (bool, usize) {
        self.header.rank()
    }
}

impl<'a> TableReader<'a> {
    /// Each sheet's or separator's best header, the best first.
    pub(in crate::read) fn headers(&self, document: &Document<'_>, schema: &Schema) -> Vec<Found> {
        let parts: Vec<(usize, Vec<Row>)> = match &document.content {
            Content::Workbook(sheets) => sheets
                .iter()
                .map(|sheet| sheet.rows.iter().take(5 * SEARCHED_ROWS).cloned().collect())
                .enumerate()
                .collect(),
            Content::Text(head, _) => {
                let sample = &head[..head.len().min(SAMPLE_BYTES)];
                let used = b",\t;|".iter().filter(|separator| sample.contains(separator));
                [NO_SEPARATOR]
                    .iter()
                    .chain(used)
                    .map(|&separator| (separator.into(), first_rows(sample, separator)))
                    .collect()
            }
        };
        let mut found: Vec<Found> = (parts.into_iter())
            .filter_map(|(part, rows)| {
                let header = schema.find(&rows[..rows.len().min(SEARCHED_ROWS)], &self.options.column)?;
                Some(Found { part, header, rows })
            })
            .collect();
        found.sort_by_key(|found| std::cmp::Reverse((found.header.rank(), found.rows[found.header.index].cells.len())));
        found
    }

    pub(in crate::read) fn fits(&self, document: &Document<'_>, schema: &Schema) -> bool {
        self.headers(document, schema).first().is_some_and(Found::is_whole)
    }

    pub(in crate::read) fn table_in(&mut self, document: Document<'a>, schema: &Schema) -> Result<Table<'a>> {
        let found = self.headers(&document, schema);
        let found = self.choose(&document, schema, found).map_err(|error| error.in_file(&document.file))?;
        let (reading, Found { part, header, mut rows }) = (found.reading(&document, schema), found);
        self.used.extend(header.overrides_used);
        let used = || header.columns.iter().flatten();
        let marks =
            rows[header.index + 1..].iter().flat_map(|row| used().filter_map(|&at| number::decimal_mark(row.cell(at))));
        let (commas, points): (Vec<char>, Vec<char>) = marks.partition(|&mark| mark == ',');
        let decimal_mark = if commas.len() > points.len() { commas.first() } else { points.first() }.copied();

        let mut source = match document.content {
            Content::Workbook(mut sheets) => Source::Sheet(sheets.swap_remove(part).rows.into_iter()),
            Content::Text(head, rest) => {
                let input = Cursor::new(head).chain(rest.unwrap_or_else(|| Box::new(std::io::empty())));
                Source::Text(Box::new(delimited::Rows::new(Box::new(input), part as u8)))
            }
        };
        let mut row = Row::default();
        for _ in 0..=header.index {
            source.next(&mut row).map_err(|error| error.in_file(&document.file))?;
        }
        rows.truncate(header.index);
        let table = Table {
            file: document.file,
            source,
            fields: schema.fields.iter().map(|field| field.name).collect(),
            columns: header.columns,
            decimal_mark,
            reading,
            rows_read: 0,
            above: rows,
            header: row.clone(),
            row,
        };
        if table.header.cells.len() > MOST_COLUMNS {
            return Err(table.fault(format!("has more than {MOST_COLUMNS} columns, the limit")));
        }
        Ok(table)
    }

    fn choose(&self, document: &Document<'_>, schema: &Schema, found: Vec<Found>) -> Result<Found> {
        let sheets = document.sheets();
        let best = found.first().map_or(0, |found| found.rank().1);
        let rivals: Vec<&str> = (found.iter().filter(|found| found.is_whole() && found.rank().1 * 2 > best))
            .filter_map(|found| Some(sheets.get(found.part)?.name.as_str()))
            .collect();
        if rivals.len() > 1 {
            let error = Error::new(format!("the sheets {} could each be {}", list(rivals), schema.what));
            return Err(error.with_hint("choose one with --sheet NAME"));
        }
        let Some(found) = found.into_iter().next() else {
            document.split(NO_SEPARATOR)?;
            return Err(Error::new("has no rows").with_hint("export it again"));
        };
        let Some(first_missing) = found.header.missing.first() else { return Ok(found) };
        let row = &found.rows[found.header.index];
        let missing = list(found.header.missing.iter().map(|any| any.replace('|', " or ")));
        let field = first_missing.split('|').next().unwrap_or("FIELD");
        let seen = list(row.filled().map(|(_, cell)| quote(cell)));
        let sheet = sheets.get(found.part).map_or("line ".into(), |sheet| format!("sheet {}, row ", sheet.name));
        Err(Error::new(format!("is not {}: it has no column for {missing}", schema.what))
            .at(format!("{sheet}{}", row.number))
            .of_table(found.reading(document, schema))
            .with_hint(format!("its headers are {seen}; add a header row if there is none, or name a column with --column {field}=HEADER")))
    }

    /// Files the record of a table that has been read to its end.
    pub(in crate::read) fn done(&mut self, table: Table<'_>) {
        self.readings.push(table.reading);
    }
}

fn first_rows(sample: &[u8], separator: u8) -> Vec<Row> {
    let (mut rows, mut row) = (delimited::Rows::new(Box::new(sample), separator), Row::default());
    std::iter::from_fn(|| rows.next(&mut row).ok()?.then(|| row.clone())).take(5 * SEARCHED_ROWS).collect()
}

impl Source<'_> {
    fn next(&mut self, row: &mut Row) -> Result<bool> {
        match self {
            Self::Sheet(rows) => Ok(rows.next().map(|next| *row = next).is_some()),
            Self::Text(rows) => rows.next(row),
        }
    }
}

impl Table<'_> {
    /// Moves to the next row of data, past repeated headers, comments and code fences.
    pub(in crate::read) fn advance(&mut self) -> Result<bool> {
        while self.source.next(&mut self.row).map_err(|error| error.in_file(&self.file))? {
            self.rows_read += 1;
            let mut used = self.columns.iter().flatten().peekable();
            let lone = || self.row.filled().nth(1).is_none();
            if used.peek().is_some() && used.all(|&at| self.row.cell(at) == self.header.cell(at)) {
                self.skip("repeats the header")?;
            } else if self.row.cell(0).starts_with("```") || self.row.cell(0).starts_with("# ") && lone() {
                self.skip("a comment")?;
            } else if self.rows_read == 1 && self.row.filled().all(|(_, cell)| is_unit(cell)) {
                self.skip("units")?;
            } else {
                return self.check_shape().map(|()| true);
            }
        }
        Ok(false)
    }

    fn check_shape(&self) -> Result<()> {
        let width = self.header.cells.len();
        if self.reading.sheet.is_none() && (width..self.row.cells.len()).any(|at| !self.row.cell(at).is_empty()) {
            let error = self.fault(format!("has {} cells, but the header has {width}", self.row.cells.len()));
            return Err(
                error.with_hint("put quotes round a value that holds the separator, as in \"Lee, Ann\" or \"12,5\"")
            );
        }
        for (field, columns) in self.fields.iter().zip(&self.columns) {
            if let Some(other) =
                columns.iter().skip(1).find(|&&other| self.row.cell(other) != self.row.cell(columns[0]))
            {
                let (first, header) = (columns[0] + 1, quote(self.header.cell(*other)));
                let error = self.fault(format!("columns {first} and {} are both {header}, and differ here", other + 1));
                return Err(error.with_hint(format!("choose one, as in --column '{field}=#{first}'")));
            }
        }
        Ok(())
    }

    /// Records that this row is left out.
    pub(in crate::read) fn skip(&mut self, reason: impl Into<String>) -> Result<()> {
        self.reading.skipped.push((self.row.number, reason.into()));
        self.at_most(self.reading.skipped.len(), MOST_SKIPPED, "rows that are not data")
    }

    pub(in crate::read) fn at_most(&self, count: usize, most: usize, what: &str) -> Result<()> {
        if count <= most {
            return Ok(());
        }
        let error = self.fault(format!("has more than {} {what}, the limit", crate::base::words::thousands(most)));
        Err(error.with_hint("check that this is the right file, or split it"))
    }

    /// Whether the row is a spreadsheet's line of totals, by a label in any of `columns` or in its first cell.
    pub(in crate::read) fn is_total(&self, columns: &[Option<usize>]) -> bool {
        let labels = "total totals teamtotal teamtotals grandtotal sum average 합계 총계 계 평균 合計 計 総計 チーム計 チーム合計";
        let first = self.row.filled().next().map(|(at, _)| at);
        let is_label = |&at: &usize| labels.split(' ').any(|label| label == key(self.row.cell(at)));
        columns.iter().chain([&first]).flatten().any(is_label)
    }

    /// The column of a field of the schema, if the table has it.
    pub(in crate::read) fn column(&self, field: &str) -> Option<usize> {
        self.columns[self.fields.iter().position(|&name| name == field)?].first().copied()
    }

    pub(in crate::read) fn cell(&self, column: impl Into<Option<usize>>) -> &str {
        column.into().map_or("", |column| self.row.cell(column))
    }

    /// A cell as a name or label: on one line, and without the apostrophe that kept it from being a formula.
    pub(in crate::read) fn text(&self, column: Option<usize>) -> String {
        let cell = self.cell(column);
        let guarded =
            cell.strip_prefix('\'').filter(|rest| rest.trim_start_matches('\'').starts_with(['=', '+', '-', '@']));
        guarded.unwrap_or(cell).replace(['\n', '\t', '\u{a0}'], " ")
    }

    /// A number, or `None` if the cell is empty or says so.
    pub(in crate::read) fn number(&self, column: impl Into<Option<usize>>) -> Result<Option<f64>> {
        column.into().map_or(Ok(None), |column| self.parse(column, false))
    }

    /// A whole number that is not negative.
    pub(in crate::read) fn count(&self, column: Option<usize>) -> Result<Option<u32>> {
        let Some(at) = column else { return Ok(None) };
        match self.parse(at, true)? {
            Some(value) if value.fract() != 0.0 || !(0.0..=1e9).contains(&value) => {
                let error =
                    self.cell_fault(at, format!("{} is not a whole number from 0 to a billion", quote(self.cell(at))));
                Err(error.with_hint("this column holds counts, not rates"))
            }
            value => Ok(value.map(|value| value as u32)),
        }
    }

    fn parse(&self, column: usize, is_count: bool) -> Result<Option<f64>> {
        let cell = self.row.cell(column);
        let (problem, hint) = match number::parse(cell, self.decimal_mark, is_count) {
            Ok(value) => return Ok(Some(value)),
            Err(_) if is_missing(cell) => return Ok(None),
            Err(Fault::NotANumber) => ("is not a number", "write the number alone, without a unit or a note"),
            Err(Fault::Ambiguous) => (
                "could mean thousands or decimals",
                "write it without a thousands mark, or with another number of decimals",
            ),
        };
        Err(self.cell_fault(column, format!("{} {problem}", quote(cell))).with_hint(hint))
    }

    /// The value of a cell that must have one.
    pub(in crate::read) fn needed<T>(&self, column: Option<usize>, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| self.cell_fault(column, "has no value").with_hint("fill the cell in, or remove the row"))
    }

    /// An error in the table as a whole.
    pub(in crate::read) fn file_fault(&self, message: impl Into<String>) -> Error {
        Error::malformed(message).in_file(&self.file)
    }

    /// An error in this row.
    pub(in crate::read) fn fault(&self, message: impl Into<String>) -> Error {
        self.cell_fault(None, message)
    }

    pub(in crate::read) fn cell_fault(&self, column: impl Into<Option<usize>>, message: impl Into<String>) -> Error {
        Error::malformed(message).located(&self.cell_location(column))
    }

    /// Where this row is.
    pub(in crate::read) fn location(&self) -> Location {
        self.cell_location(None)
    }

    pub(in crate::read) fn cell_location(&self, column: impl Into<Option<usize>>) -> Location {
        let row = self.row.number;
        Location::in_file(&self.file).at(match (&self.reading.sheet, column.into()) {
            (Some(sheet), Some(at)) => format!("sheet {sheet}, cell {}{row} ({})", letters(at), self.header.cell(at)),
            (Some(sheet), None) => format!("sheet {sheet}, row {row}"),
            (None, Some(at)) => format!("line {row}, column {}", quote(self.header.cell(at))),
            (None, None) => format!("line {row}"),
        })
    }
}

fn is_unit(cell: &str) -> bool {
    let bracketed = cell.starts_with(['(', '[']) && cell.ends_with([')', ']']);
    bracketed || ["m", "s", "cm", "%", "#", "-", "count", "text", "unit", "units"].contains(&cell)
}
