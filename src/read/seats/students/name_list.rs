//! A roster that is one name a line, with no known header. A name may hold a comma, as in "Lee, Ann", so the work is in
//! telling such a list from a table.

use super::cells::{is_code, is_name, most};
use super::labels::is_label;
use super::notes;
use super::sieve::{Flaw, flaw_of_name};
use crate::base::words::thousands;
use crate::base::{Error, Result};
use crate::read::TableReader;
use crate::read::seats::rooms::is_symbol;
use crate::read::table::{Document, Kind, Row, Schema, is_error, is_header, key};
use crate::read::vocabulary::{STUDENTS, is_east_asian};
use crate::seats::exam::Origin;
use crate::seats::{Student, model};

/// What may follow a name after a comma of its own, as a [`key`].
const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];

/// `None` if the file has columns, or is a list of ids.
pub(super) fn name_list(
    reader: &mut TableReader<'_>,
    document: &Document<'_>,
    schema: &Schema<'_>,
) -> Result<Option<Vec<Student>>> {
    let rows = match document.sheets() {
        [] => document.split(b'\t')?,
        [sheet] => sheet.rows.clone(),
        _ => return Ok(None),
    };
    let Some(lines) = rows.iter().map(line_of).collect::<Option<Vec<Row>>>() else { return Ok(None) };
    if most(&lines, |line| is_row_of_seats(line.cell(0))) {
        let error = Error::malformed("is a map of a room, not a list of students");
        return Err(error.with_hint("give it as a room").in_file(&document.file));
    }
    let flaws = flaws(&lines, schema, reader.is_switched_off("status"));
    let kept = lines.iter().zip(&flaws).filter(|(_, flaw)| flaw.is_none());
    let names: Vec<&str> = kept.map(|(line, _)| line.cell(0)).filter(|name| !name.is_empty()).collect();
    let is_id = |name: &&str| is_code(name) && name.is_ascii() && digits(name) > 2 || Kind::of(name) == Kind::Email;
    // People put a space after a name's comma, and programs put none between cells.
    let is_two_cells = |name: &&str| name.contains(',') && !name.contains(", ");
    let is_text = document.sheets().is_empty();
    if is_text && (names.iter().any(|name| has_columns(name)) || most(&names, is_two_cells)) || most(&names, is_id) {
        return Ok(None);
    }
    if names.len() > model::Student::MOST {
        let message = format!("has more than {} students, the limit", thousands(model::Student::MOST));
        return Err(Error::too_large(message).with_hint("split it").in_file(&document.file));
    }
    let remarks =
        lines.iter().zip(&flaws).filter_map(|(line, flaw)| Some(flaw.as_ref()?.remark(line.number, line.cell(0))));
    reader.warnings.extend(notes::of_remarks(&document.file, remarks.collect()));
    reader.warn_of_looks(&document.file, &rows);
    Ok(Some(names.into_iter().map(student).collect()))
}

/// "L. W." may be somebody's initials, but nobody's have two seats side by side.
fn is_row_of_seats(line: &str) -> bool {
    line.chars().all(|c| is_symbol(c) || c.is_whitespace()) && (line.contains("..") || line.contains("._"))
}

fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

fn student(name: &str) -> Student {
    let record = model::Student { name: name.replace(['\n', '\u{a0}'], " "), ..model::Student::default() };
    Student::from_record(record, Origin::Unrecorded)
}

/// The row's only cell, as the first of a row. `None` if it has several.
fn line_of(row: &Row) -> Option<Row> {
    let mut cells = row.filled();
    let (_, text) = cells.next().filter(|_| cells.next().is_none())?;
    Some(Row { number: row.number, cells: vec![text.trim_end_matches([',', ';'])].into(), ..Row::default() })
}

/// Why each line is no student: it is a title, a header, a fence round a pasted list, a count or a line to sign on.
fn flaws(lines: &[Row], schema: &Schema<'_>, seats_dropped: bool) -> Vec<Option<Flaw>> {
    // Those to be seated may all be called "Group 1", "Group 2" and so on.
    let are_labels = most(lines, |line| is_label(line.cell(0)));
    let flaw = |line: &Row| match line.cell(0) {
        text if text.starts_with("```") || is_error(text) || !are_labels && is_label(text) => Some(Flaw::NotAPerson),
        text => flaw_of_name(text).filter(|&flaw| flaw != Flaw::Dropped || !seats_dropped),
    };
    let mut flaws: Vec<Option<Flaw>> = lines.iter().map(flaw).collect();
    if has_title(lines) {
        flaws[0] = Some(Flaw::NotAPerson);
    }
    let mut kept = (0..lines.len()).filter(|&at| flaws[at].is_none());
    if let Some(first) = kept.next()
        && is_list_header(&lines[first], &kept.map(|at| lines[at].clone()).collect::<Vec<_>>(), schema)
    {
        flaws[first] = Some(Flaw::Header);
    }
    flaws
}

/// By a word such as "names" or "list" that the next line lacks, or else by being unlike the rest.
fn is_list_header(first: &Row, rest: &[Row], schema: &Schema<'_>) -> bool {
    let has_word =
        |line: &Row| ["name", "likely name", "likely list"].iter().any(|term| STUDENTS.mentions(term, line.cell(0)));
    // An East Asian full name is one word.
    let may_be_unlike = !first.cell(0).starts_with(is_east_asian) || !is_name(first.cell(0));
    has_word(first) && !rest.first().is_some_and(has_word) || may_be_unlike && is_header(schema, first, rest)
}

/// A first line is a title if it has a number and the names have none, or is set off from a list with no other gap.
fn has_title(lines: &[Row]) -> bool {
    let is_set_off = |above: &Row, line: &Row| line.number > above.number + 1;
    let has_number = |line: &Row| line.cell(0).contains(char::is_numeric);
    let [title, first, _, ..] = lines else { return false };
    let is_only_gap =
        is_set_off(title, first) && !lines[1..].array_windows().any(|[above, line]| is_set_off(above, line));
    // "Ada Reed 2" and "Bo Elm 3rd" are people, but "Period 3 Biology" and "Spring 2026" are not.
    let Some((start, end)) = title.cell(0).rsplit_once(' ') else { return has_number(title) && is_only_gap };
    let has_code = (digits(start) > 0 || digits(end) > 1) && !lines[1..].iter().any(has_number);
    has_number(title) && is_only_gap || has_code
}

/// Whether a line is several fields, and not one name.
fn has_columns(line: &str) -> bool {
    let pieces = line.split(',').filter(|piece| !SUFFIXES.contains(&key(piece).as_str())).count();
    let is_like_an_id = |piece: &str| piece.contains('@') || is_code(piece.trim());
    // These marks are also found in markup and formulas, as in "O&#39;Neil".
    let has_separator = line.contains([';', '|']) && !line.contains(['&', '=', '<']);
    pieces > 2 || has_separator || pieces == 2 && line.split(',').any(is_like_an_id)
}
