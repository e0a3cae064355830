//! A roster that is one name a line, with no header. A name may hold a comma, as in "Lee, Ann", so the work is in
//! telling such a list from a table whose header is missing.

use super::row::is_footer;
use crate::base::words::{quote, thousands};
use crate::base::{Error, Location, Note, NoteKind, Result};
use crate::read::table::{Document, Row, key};
use crate::read::{TableReader, base_name};
use crate::seats::exam::Origin;
use crate::seats::{Student, model};

/// What may follow a name after a comma of its own, as a header's [`key`].
const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];

/// `None` if the file has columns, which then need a header.
pub(super) fn name_list(reader: &mut TableReader<'_>, document: &Document<'_>) -> Result<Option<Vec<Student>>> {
    let rows = match document.sheets() {
        [] => document.split(b'\t')?,
        [sheet] => sheet.rows.clone(),
        _ => return Ok(None),
    };
    let mut students = Vec::new();
    for row in without_notes(reader, rows, &document.file) {
        let Some(name) = only_cell(&row).map(|cell| cell.trim_end_matches([',', ';'])) else { return Ok(None) };
        if has_columns(name) {
            return Ok(None);
        }
        if students.len() == model::Student::MOST {
            let message = format!("has more than {} students, the limit", thousands(model::Student::MOST));
            return Err(Error::too_large(message).with_hint("split it").in_file(&document.file));
        }
        if !name.is_empty() {
            let record = model::Student { name: name.replace(['\n', '\u{a0}'], " "), ..model::Student::default() };
            students.push(Student::from_record(record, Origin::Unrecorded));
        }
    }
    Ok(Some(students))
}

/// Leaves out a title, the fences round a pasted list, and a count below it, each with a warning.
fn without_notes(reader: &mut TableReader<'_>, rows: Vec<Row>, file: &str) -> Vec<Row> {
    let has_title = has_title(&rows);
    let mut kept = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        let text = row.cells.as_slice();
        if has_title && index == 0 || text.starts_with("```") || is_footer(&key(text)) {
            let line = format!("line {}", row.number);
            let text = format!("{}: {line}, {}, is not a student and was left out", base_name(file), quote(text));
            reader.warn(Note::new(NoteKind::PartLeftOut, text).located(Location::in_file(file).at(line)));
        } else {
            kept.push(row);
        }
    }
    kept
}

/// A first line with a number in it, set off from a list that has no other gap, is a title.
fn has_title(rows: &[Row]) -> bool {
    let is_set_off = |above: &Row, row: &Row| row.number > above.number + 1;
    let [title, first, _, ..] = rows else { return false };
    title.cells.as_slice().contains(char::is_numeric)
        && is_set_off(title, first)
        && !rows[1..].array_windows().any(|[above, row]| is_set_off(above, row))
}

fn only_cell(row: &Row) -> Option<&str> {
    let mut cells = row.filled();
    let (_, first) = cells.next()?;
    cells.next().is_none().then_some(first)
}

/// Whether a line is several fields, and not one name.
fn has_columns(line: &str) -> bool {
    let pieces = line.split(',').filter(|piece| !SUFFIXES.contains(&key(piece).as_str())).count();
    let is_like_an_id = |piece: &str| piece.contains('@') || piece.trim().parse::<u64>().is_ok();
    // These marks are also found in markup and formulas, as in "O&#39;Neil".
    let has_separator = line.contains([';', '|']) && !line.contains(['&', '=', '<']);
    pieces > 2 || has_separator || pieces == 2 && line.split(',').any(is_like_an_id)
}
