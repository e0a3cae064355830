//! Columns of a seat list or a table of rooms that were not read, though they look as if they were meant to count.

use super::cells::Source;
use crate::base::words::{list, quote};
use crate::base::{Note, NoteKind, Phrase, Setting, phrase};
use crate::read::vocabulary::ROOMS;

/// Whether a header has a word for one of these terms, or for what can be used.
pub(super) fn may_count(header: &str, terms: &[&str]) -> bool {
    terms.iter().chain(&["availability"]).any(|term| ROOMS.mentions(term, header))
}

/// Whether a cell says something such as "Closed for repairs".
pub(super) fn may_close(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && ROOMS.mentions("closed", cell)
}

pub(super) fn warning<'a>(source: &Source<'_>, headers: impl Iterator<Item = &'a str>) -> Option<Note> {
    let headers: Vec<String> = headers.map(quote).collect();
    let columns = match headers.len() {
        0 => return None,
        1 => format!("the column {} was", headers[0]),
        _ => format!("the columns {} were", list(headers)),
    };
    let phrase = phrase![
        columns,
        " not used, and changed no seat; ",
        Phrase::set(Setting::Column, "FIELD=HEADER"),
        " reads a field from one"
    ];
    Some(source.file_warning(NoteKind::PartLeftOut, phrase))
}
