//! Opens one request's files, and keeps the record of how each was read.

use super::cell::is_error;
use super::cursor::{Doubts, Table};
use super::document::{Content, Document, base_name};
use super::find::{self, Found};
use super::header::Schema;
use super::options::{TableOptions, unused_column};
use super::row::{Look, Row};
use super::workbook::Sheet;
use crate::base::words::{fold, quote, suggest};
use crate::base::{Error, Files, Location, Note, NoteKind, Reading, Remedy, Result, Setting, phrase};
use crate::read::vocabulary::key;
use encoding_rs::{EUC_KR, Encoding};
use std::collections::BTreeSet;

pub(crate) struct TableReader<'a> {
    files: &'a dyn Files,
    options: &'a TableOptions,
    /// The choices of columns that some table had a use for.
    columns_used: BTreeSet<String>,
    /// Whether some workbook had the sheet that was asked for.
    sheet_found: bool,
    sheets_seen: Vec<String>,
    /// The columns of the table that is being read.
    unfinished: Option<Reading>,
    pub readings: Vec<Reading>,
    pub warnings: Vec<Note>,
}

impl<'a> TableReader<'a> {
    pub(crate) fn new(files: &'a dyn Files, options: &'a TableOptions) -> Self {
        Self {
            files,
            options,
            columns_used: BTreeSet::new(),
            sheet_found: false,
            sheets_seen: Vec::new(),
            unfinished: None,
            readings: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub(crate) fn warn(&mut self, warning: Note) {
        self.warnings.push(warning);
    }

    /// Warns of the hidden and crossed-out among `rows`, which were read, though not as a table.
    pub(in crate::read) fn warn_of_looks(&mut self, file: &str, rows: &[Row]) {
        let mut doubts = Doubts::default();
        for row in rows.iter().filter(|row| row.look != Look::Plain) {
            let first = row.filled().map(|(column, _)| column).find(|&column| !is_error(row.cell(column)));
            doubts.note(row, first.as_slice());
        }
        self.warnings.extend(doubts.warnings(file, &Row::default()));
    }

    /// Whether the user said that a field is in no column, for a file that is not read as a table.
    pub(in crate::read) fn is_switched_off(&mut self, field: &str) -> bool {
        let says_so = |given: &&String| given.strip_suffix('=').is_some_and(|typed| key(typed) == key(field));
        let Some(given) = self.options.column.iter().find(says_so) else { return false };
        self.columns_used.insert(given.clone());
        true
    }

    /// Opens a file of text or a workbook. JSON would pass for a list of names, or for a table with odd headers.
    pub(in crate::read) fn document(&mut self, file: &str) -> Result<Document<'a>> {
        let document = self.document_or_json(file)?;
        if document.is_json() {
            let error = Error::malformed("is JSON, not a table or a workbook");
            return Err(error.with_hint("export it as CSV or xlsx").in_file(file));
        }
        Ok(document)
    }

    /// Opens a file, whatever it holds.
    pub(in crate::read) fn document_or_json(&mut self, file: &str) -> Result<Document<'a>> {
        let input = self.files.open(file)?;
        let mut document = Document::open(file, input, self.options.encoding.as_deref())?;
        if let Some(encoding) = document.guessed_encoding {
            self.warn(encoding_guessed(file, encoding));
        }
        if let Content::Workbook(sheets) = &mut document.content {
            self.choose_sheets(sheets);
        }
        Ok(document)
    }

    /// Keeps the sheet that was asked for, if this workbook has it; else all that show.
    fn choose_sheets(&mut self, sheets: &mut Vec<Sheet>) {
        self.sheets_seen.extend(sheets.iter().map(|sheet| sheet.name.clone()));
        match self.options.sheet.as_deref().and_then(|asked| sheet_called(asked, sheets)) {
            Some(at) => {
                self.sheet_found = true;
                *sheets = vec![sheets.swap_remove(at)];
            }
            None => sheets.retain(|sheet| !sheet.hidden && !sheet.rows.is_empty()),
        }
    }

    /// Each sheet's or separator's best header, the best first.
    pub(in crate::read) fn headers(&self, document: &Document<'_>, schema: &Schema) -> Vec<Found> {
        find::headers(document, schema, &self.options.column)
    }

    /// Whether the document has a header with all that the schema requires.
    pub(in crate::read) fn fits(&self, document: &Document<'_>, schema: &Schema) -> bool {
        self.headers(document, schema).first().is_some_and(Found::is_whole)
    }

    /// Opens a file and finds its table.
    pub(in crate::read) fn table(&mut self, file: &str, schema: &Schema) -> Result<Table<'a>> {
        let document = self.document(file)?;
        self.table_in(document, schema)
    }

    /// Finds the table in a file that is open.
    pub(in crate::read) fn table_in(&mut self, document: Document<'a>, schema: &Schema) -> Result<Table<'a>> {
        let candidates = self.headers(&document, schema);
        let found = find::choose(&document, schema, candidates).map_err(|error| error.in_file(&document.file))?;
        self.open(document, schema, found)
    }

    /// Finds a table whose headers are unknown or absent. It may lack what the schema requires.
    pub(in crate::read) fn table_by_shape(&mut self, document: Document<'a>, schema: &Schema) -> Result<Table<'a>> {
        let found = find::by_shape(&document, schema, &self.options.column);
        let found = found.map_err(|error| error.in_file(&document.file))?;
        self.open(document, schema, found)
    }

    fn open(&mut self, document: Document<'a>, schema: &Schema, found: Found) -> Result<Table<'a>> {
        self.columns_used.extend(found.header.overrides_used.iter().cloned());
        self.unfinished = Some(found.reading(&document, schema));
        Table::open(document, schema, found)
    }

    /// Gives an error in a row its table's columns, since the cure may be to choose another.
    pub(crate) fn with_columns(&mut self, error: Error) -> Error {
        let is_at_fault = |reading: &Reading| error.file().is_some_and(|file| base_name(file) == reading.file);
        match self.unfinished.take().filter(is_at_fault) {
            Some(reading) => error.of_table(reading),
            None => error,
        }
    }

    /// Files the record of a table that has been read to its end.
    pub(in crate::read) fn done(&mut self, table: Table<'_>) {
        let (reading, warnings) = table.finish();
        self.unfinished = None;
        self.readings.push(reading);
        self.warnings.extend(warnings);
    }

    /// Fails if an override fitted no file, which would otherwise pass unnoticed.
    pub(crate) fn check_overrides(&self) -> Result<()> {
        if let Some(sheet) = &self.options.sheet
            && !self.sheet_found
        {
            let error = Error::not_found(format!("no file has a sheet {}", quote(sheet)));
            let hint = suggest(sheet, self.sheets_seen.iter().map(String::as_str));
            return Err(error.with_hint(hint).for_setting(Setting::Sheet));
        }
        match self.options.column.iter().find(|given| !self.columns_used.contains(*given)) {
            Some(unused) => Err(unused_column(unused, &self.readings)),
            None => Ok(()),
        }
    }
}

/// The place of a sheet, by its name or else by its number from 1.
fn sheet_called(asked: &str, sheets: &[Sheet]) -> Option<usize> {
    let by_name = sheets.iter().position(|sheet| fold(&sheet.name) == fold(asked));
    by_name.or_else(|| asked.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < sheets.len()))
}

fn encoding_guessed(file: &str, encoding: &'static Encoding) -> Note {
    // What the web calls EUC-KR, Korean Windows and its users call CP949.
    let name = if encoding == EUC_KR { "CP949" } else { encoding.name() };
    let guess = format!("{}: its encoding was guessed to be {name}; ", base_name(file));
    let remedy = phrase!["if names look wrong, give ", Setting::Encoding];
    Note::new(NoteKind::EncodingGuessed, phrase![guess, remedy.clone()])
        .located(Location::in_file(file))
        .with_remedy(Remedy::new(remedy))
}
