//! Bytes to models. One [`TableReader`] serves a whole request, and keeps the record of what it read.

pub(crate) mod attack;
pub(crate) mod judge;
pub(crate) mod lineup;
mod plan;
pub(crate) mod seats;
mod table;
pub(crate) mod text;

pub use table::TableOptions;

use crate::base::{Files, Note, Reading};
use std::collections::BTreeSet;

pub(crate) struct TableReader<'a> {
    files: &'a dyn Files,
    options: &'a TableOptions,
    /// The overrides that some file had a use for.
    used: BTreeSet<String>,
    sheets_seen: Vec<String>,
    pub readings: Vec<Reading>,
    pub warnings: Vec<Note>,
}

impl TableReader<'_> {
    pub(crate) fn warn(&mut self, warning: Note) {
        self.warnings.push(warning);
    }
}

/// A file's name without its folder.
pub(crate) fn base_name(path: &str) -> &str {
    if path == "-" { "stdin" } else { path.rsplit(['/', '\\']).next().unwrap_or(path) }
}
