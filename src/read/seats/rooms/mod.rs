//! Rooms. This file tells which kind of room a file or a sheet holds, and hands it to that kind's reader.
//!
//! - `map`: a text map of `.`, `x`, `L` and `W`
//! - `grid`: a table with a label, or a map's symbol, in each cell
//! - `spaced`: labels that are parted only by spaces
//! - `seat_list`: a table with a line for each seat
//! - `cells`: what maps and grids share, and how their cells become seats
//! - `labels`: a list of labels, to give a tag to

mod cells;
mod grid;
mod labels;
mod map;
mod seat_list;
mod spaced;

pub(crate) use labels::labels;

use crate::base::words::{fold, quote};
use crate::base::{Error, Location, Note, NoteKind, Result, Setting, phrase};
use crate::read::table::Document;
use crate::read::{TableReader, base_name};
use crate::seats::model::{Layout, Room};
use cells::{Source, cells_of, is_symbol};

/// What spreadsheets call a workbook's first sheet, without case or spaces.
const DEFAULT_SHEET_NAMES: [&str; 6] = ["sheet1", "tabelle1", "feuil1", "hoja1", "시트1", "シート1"];

/// What may part a grid's cells, in the order in which they are tried.
const SEPARATORS: [u8; 4] = *b"\t,;|";

/// The room in a file, or one for each sheet. A map's seats get their labels once the front is known.
pub(crate) fn rooms(reader: &mut TableReader<'_>, file: &str) -> Result<Vec<Room>> {
    let parts = reader.document(file)?.by_sheet();
    let is_alone = parts.len() == 1;
    let mut rooms = Vec::new();
    for part in parts {
        let sheet = part.sheets().first().map(|sheet| sheet.name.clone());
        let name = sheet.as_deref().filter(|sheet| !(is_alone && is_default_name(sheet))).unwrap_or(stem(file));
        let source = Source { file, sheet: sheet.as_deref(), room: name };
        match room(reader, part, &source).map_err(|error| error.in_file(file))? {
            Some(room) => rooms.push(room),
            None if is_alone => {}
            None => reader.warn(sheet_left_out(file, name)),
        }
    }
    if rooms.is_empty() {
        return Err(no_seats().in_file(file));
    }
    Ok(rooms)
}

fn is_default_name(sheet: &str) -> bool {
    DEFAULT_SHEET_NAMES.contains(&fold(sheet).replace(' ', "").as_str())
}

/// A file's name without its folder and ending.
fn stem(file: &str) -> &str {
    match base_name(file).rsplit_once('.') {
        Some(("", _)) => file,
        Some((stem, _)) => stem,
        None => base_name(file),
    }
}

fn sheet_left_out(file: &str, sheet: &str) -> Note {
    let text = format!("{}: the sheet {} is not a room, and was left out", base_name(file), quote(sheet));
    Note::new(NoteKind::PartLeftOut, text).located(Location::in_file(file).at(format!("sheet {sheet}")))
}

fn no_seats() -> Error {
    Error::malformed("has no seats").with_advice(phrase![
        "a room is a map of . x L W and _, a grid of labels such as C7, or a list with row and seat columns; ",
        "a roster goes after ",
        Setting::Roster,
    ])
}

/// `None` if the document, which is a text or one sheet, is not a room.
fn room<'a>(reader: &mut TableReader<'a>, document: Document<'a>, source: &Source<'_>) -> Result<Option<Room>> {
    if reader.fits(&document, &seat_list::SCHEMA) {
        let seats = seat_list::seats(reader, document)?;
        return Ok(Some(Room::new(source.room.to_owned(), Layout::List, seats)));
    }
    let Some(text) = document.text()? else {
        let cells = document.sheets().first().map_or(Vec::new(), |sheet| cells_of(&sheet.rows));
        return grid::room(reader, cells, source);
    };
    match TextForm::of(&text) {
        TextForm::Map => map::room(reader, &text, source),
        TextForm::Separated(separator) => grid::room(reader, cells_of(&document.split(separator)?), source),
        TextForm::Spaced => {
            reader.warn(spaced::warning(source));
            grid::room(reader, spaced::cells(&text), source)
        }
    }
}

/// How a text draws its room.
enum TextForm {
    Map,
    /// A grid whose cells are parted by this character.
    Separated(u8),
    /// A grid whose labels are parted by spaces.
    Spaced,
}

impl TextForm {
    fn of(text: &str) -> Self {
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let spaced_lines = lines.iter().filter(|line| line.split_whitespace().nth(1).is_some()).count();
        // A comma in a title is no separator: one must part at least half as many lines as spaces do.
        let is_separator = |&separator: &u8| {
            let parted_lines = lines.iter().filter(|line| is_parted_by(line, separator)).count();
            parted_lines > 0 && 2 * parted_lines >= spaced_lines
        };
        if let Some(separator) = SEPARATORS.into_iter().find(is_separator) {
            Self::Separated(separator)
        } else if lines.iter().any(|line| is_all_symbols(line)) || is_mostly_symbols(text) {
            Self::Map
        } else if spaced_lines == 0 {
            // There is one label on each line, which empty cells may have moved along.
            Self::Separated(if text.contains(',') { b',' } else { b'\t' })
        } else {
            Self::Spaced
        }
    }
}

/// Whether there is something on both sides of a separator.
fn is_parted_by(line: &str, separator: u8) -> bool {
    line.split(char::from(separator)).filter(|piece| !piece.trim().is_empty()).nth(1).is_some()
}

fn is_all_symbols(line: &str) -> bool {
    line.chars().all(|c| is_symbol(c) || c.is_whitespace())
}

fn is_mostly_symbols(text: &str) -> bool {
    let symbols = text.chars().filter(|&c| is_symbol(c)).count();
    2 * symbols > text.chars().filter(|c| !c.is_whitespace()).count()
}
