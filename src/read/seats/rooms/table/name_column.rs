//! Which column of a table of rooms has their names.
//!
//! "Name" and "ID" are no headers of the schema's `room`. If they were, `--column name=#2`, given for a roster, would
//! rename the rooms too.

use crate::base::words::quote;
use crate::base::{Note, NoteKind, Phrase, Setting, phrase};
use crate::read::seats::rooms::cells::Source;
use crate::read::table::{Found, Schema, Table};
use crate::read::vocabulary::ROOMS;
use std::collections::BTreeSet;

pub(super) struct NameColumn {
    pub column: usize,
    /// Whether its contents chose it, and not its header.
    is_guess: bool,
}

impl NameColumn {
    pub(super) fn find(found: &Found, schema: &Schema<'_>) -> Option<Self> {
        if let Some(column) = found.column(schema, "room") {
            return Some(Self { column, is_guess: false });
        }
        let is_free = |at: usize| schema.fields.iter().all(|field| found.column(schema, field) != Some(at));
        let free: Vec<(usize, &str)> = found.header_row().filled().filter(|&(at, _)| is_free(at)).collect();
        let rank = |header: &str| {
            ROOMS.meanings_inside(header).iter().find(|meaning| meaning.term == "own name").map(|meaning| meaning.rank)
        };
        let headed = free.iter().filter_map(|&(at, header)| Some((is_serial(found, at), rank(header)?, at))).min();
        let distinct = free.iter().map(|&(at, _)| at).filter(|&at| is_distinct(found, at));
        match (headed, distinct.min_by_key(|&at| is_serial(found, at))) {
            // "No" over 1, 2, 3 only counts the lines, if there is another column of names.
            (Some((true, ..)), Some(column)) if !is_serial(found, column) => Some(Self { column, is_guess: true }),
            (Some((.., column)), _) => Some(Self { column, is_guess: false }),
            (None, column) => column.map(|column| Self { column, is_guess: true }),
        }
    }

    pub(super) fn warning(&self, table: &Table<'_>, source: &Source<'_>) -> Option<Note> {
        let header = quote(table.header.cell(self.column));
        let guess = format!("the rooms were named from the column {header}; for another, give ");
        let phrase = phrase![guess, Phrase::set(Setting::Column, "room=HEADER")];
        self.is_guess.then(|| source.file_warning(NoteKind::ColumnGuessed, phrase))
    }
}

fn is_serial(found: &Found, column: usize) -> bool {
    let numbers: Vec<usize> = found.cells_under(column).filter_map(|cell| cell.parse().ok()).collect();
    !numbers.is_empty() && numbers.iter().copied().eq(1..=numbers.len())
}

fn is_distinct(found: &Found, column: usize) -> bool {
    let mut seen = BTreeSet::new();
    found.cells_under(column).all(|cell| seen.insert(cell)) && !seen.is_empty()
}
