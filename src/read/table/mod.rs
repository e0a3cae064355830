//! The table reader that all three planners share.
//!
//! A [`Document`] is a file told apart by content: a workbook, or text in some encoding. A [`Table`] is a document
//! whose header has been found by a [`Schema`], and whose rows then stream by.

mod delimited;
mod document;
mod header;
mod number;
mod rows;
mod workbook;

pub(super) use document::{Content, Document, Row};
pub(super) use header::{Field, Schema, key};
pub(super) use number::{is_missing, truth};
pub(super) use rows::{Found, Table};

use super::TableReader;
use crate::base::words::{quote, suggest};
use crate::base::{Error, Files, Result, Setting};
use serde::{Deserialize, Serialize};

/// Overrides for what the table reader detects. Each applies to every file that has a use for it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Reading tables"))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TableOptions {
    /// The sheet of a workbook, by name or number
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub sheet: Option<String>,
    /// The encoding of text files, such as utf-8, cp949, shift-jis or windows-1252
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub encoding: Option<String>,
    /// Read a field from this header, from the Nth column as #N, or with nothing after = not at all; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "FIELD=HEADER"))]
    pub column: Vec<String>,
}

impl<'a> TableReader<'a> {
    pub(crate) fn new(files: &'a dyn Files, options: &'a TableOptions) -> Self {
        let (used, sheets_seen, readings, warnings) = Default::default();
        Self { files, options, used, sheets_seen, readings, warnings }
    }

    /// Opens a file and finds its table.
    pub(super) fn table(&mut self, file: &str, schema: &Schema) -> Result<Table<'a>> {
        let document = self.document(file)?;
        self.table_in(document, schema)
    }

    /// Fails if an override fitted no file, which would otherwise pass unnoticed.
    pub(crate) fn check_overrides(&self) -> Result<()> {
        if let Some(sheet) = self.options.sheet.as_ref().filter(|_| !self.used.contains("sheet")) {
            let hint = suggest(sheet, self.sheets_seen.iter().map(String::as_str));
            return Err(Error::new(format!("no file has a sheet {}", quote(sheet)))
                .with_hint(hint)
                .for_setting(Setting::Sheet));
        }
        let Some(unused) = self.options.column.iter().find(|column| !self.used.contains(*column)) else {
            return Ok(());
        };
        let fields = self.readings.iter().flat_map(|reading| &reading.columns).map(|(field, _)| field.as_str());
        let headers = self.readings.iter().flat_map(|reading| &reading.headers).map(String::as_str);
        let error = match unused.split_once('=') {
            None => Error::new(format!("{} is not FIELD=HEADER", quote(unused))).with_hint("as in name=Spieler"),
            Some((field, header)) if fields.clone().any(|known| key(known) == key(field)) => {
                Error::new(format!("no table has a column {}", quote(header))).with_hint(suggest(header, headers))
            }
            Some((field, _)) => {
                Error::new(format!("there is no field {}", quote(field))).with_hint(suggest(field, fields))
            }
        };
        Err(error.for_setting(Setting::Column))
    }
}
