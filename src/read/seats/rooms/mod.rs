//! Rooms. This file tells which kind of room a file or a sheet holds, and hands it to that kind's reader.
//!
//! - `map`: a text map of `.`, `x`, `L` and `W`
//! - `grid`: a table with a label, or a map's symbol, in each cell
//! - `spaced`: labels that are parted only by spaces
//! - `seat_list`: a table with a line for each seat
//! - `table`: a table with a line for each room
//! - `text_form`: tells a map from the grids in text
//! - `cells`: what maps and grids share, and how their cells become seats
//! - `extents`: where seats are that are drawn over merged cells
//! - `dates`: labels that a spreadsheet took for dates
//! - `unused`: columns that look meant to count, but don't
//! - `labels`: a list of labels, to give a tag to

mod cells;
mod dates;
mod extents;
mod grid;
mod labels;
mod map;
mod seat_list;
mod spaced;
mod table;
mod text_form;
mod unused;

pub(super) use cells::is_symbol;

pub(crate) use labels::labels;

use crate::base::words::{fold, list, quote};
use crate::base::{Error, Location, Note, NoteKind, Result, Setting, phrase};
use crate::read::table::{Document, Found};
use crate::read::vocabulary::ROOMS;
use crate::read::{TableReader, base_name};
use crate::seats::model::Room;
use cells::{Cell, Source, cells_of, cells_of_sheet};
use std::collections::BTreeSet;
use table::Guess;
use text_form::TextForm;

/// What spreadsheets call a workbook's first sheet, without case or spaces.
const DEFAULT_SHEET_NAMES: [&str; 6] = ["sheet1", "tabelle1", "feuil1", "hoja1", "시트1", "シート1"];

/// What a text or one sheet holds.
enum Held {
    /// Rooms whose seats are drawn or listed; none if it is no room.
    Drawn(Vec<Room>),
    /// Rooms that are given only by their sizes.
    Sized(Vec<Room>),
}

/// The rooms in a file. A map's seats get their labels once the front is known. `earlier_rooms` are the
/// names, without case, of those in a plan that is kept.
pub(crate) fn rooms(reader: &mut TableReader<'_>, file: &str, earlier_rooms: &BTreeSet<String>) -> Result<Vec<Room>> {
    let parts = reader.document(file)?.by_sheet();
    let is_alone = parts.len() == 1;
    let mut all = Vec::new();
    let mut seats = 0;
    for part in parts {
        let sheet = part.sheets().first().map(|sheet| sheet.name.clone());
        let name = sheet.as_deref().filter(|sheet| !(is_alone && is_default_name(sheet))).unwrap_or(stem(file));
        let source = Source { file, sheet: sheet.as_deref(), room: name, earlier_rooms };
        let held = held(reader, part, &source, is_alone).map_err(|error| error.in_file(file))?;
        let (Held::Drawn(rooms) | Held::Sized(rooms)) = &held;
        if rooms.is_empty() && !is_alone {
            reader.warn(sheet_left_out(file, name));
        }
        // A few cells can ask for many seats, so sheet after sheet of them is stopped here.
        seats += rooms.iter().map(|room| room.seats.len()).sum::<usize>();
        Room::check_size(seats).map_err(|error| error.with_hint("give only the rooms of this exam").in_file(file))?;
        all.push(held);
    }
    let rooms = without_sizes_of_the_drawn(all, reader, file);
    if rooms.is_empty() {
        return Err(no_seats().in_file(file));
    }
    Ok(rooms)
}

/// A workbook may list its rooms on one sheet and draw them on others. The drawing says more.
fn without_sizes_of_the_drawn(all: Vec<Held>, reader: &mut TableReader<'_>, file: &str) -> Vec<Room> {
    let mut drawn = BTreeSet::new();
    for held in &all {
        if let Held::Drawn(rooms) = held {
            drawn.extend(rooms.iter().map(|room| fold(&room.name)));
        }
    }
    let mut kept = Vec::new();
    let mut repeated = Vec::new();
    for held in all {
        match held {
            Held::Drawn(rooms) => kept.extend(rooms),
            Held::Sized(mut rooms) => {
                repeated.extend(rooms.extract_if(.., |room| drawn.contains(&fold(&room.name))).map(|room| room.name));
                kept.extend(rooms);
            }
        }
    }
    if !repeated.is_empty() {
        let text = format!("{}: their own sheets were read, not the table, for {}", base_name(file), list(repeated));
        reader.warn(Note::new(NoteKind::PartLeftOut, text).located(Location::in_file(file)));
    }
    kept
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
        "a table of rooms has room and capacity columns; a roster goes after ",
        Setting::Roster,
    ])
}

/// `is_alone` if the document is a whole file, and not one of several sheets.
fn held<'a>(reader: &mut TableReader<'a>, document: Document<'a>, source: &Source<'_>, is_alone: bool) -> Result<Held> {
    // A header may fit both, as "Room, Row, Seat, Capacity" does. Then the one with more fields is meant.
    let as_seats = seat_list::header(reader, &document).as_ref().map(Found::rank);
    match table::header(reader, &document) {
        Some(found) if Some(found.rank()) > as_seats => {
            return table::rooms(reader, document, &found, source).map(Held::Sized);
        }
        _ if as_seats.is_some() => return seat_list::rooms(reader, document, source).map(Held::Drawn),
        _ => {}
    }
    let Some(text) = document.text()? else {
        let cells = document.sheets().first().map_or(Vec::new(), cells_of_sheet);
        return grid_or_table(reader, cells, source, is_alone);
    };
    let room = match TextForm::of(&text) {
        TextForm::Map => map::room(reader, &text, source)?,
        TextForm::Separated(separator) => {
            return grid_or_table(reader, cells_of(&document.split(separator)?), source, is_alone);
        }
        TextForm::Spaced => {
            if let Some(guess) = Guess::of(&spaced::packed_cells(&text)) {
                return guess.rooms(reader, source).map(Held::Sized);
            }
            reader.warn(spaced::warning(source));
            grid::room(reader, spaced::cells(&text), source)?
        }
    };
    Ok(Held::Drawn(Vec::from_iter(room)))
}

fn grid_or_table(reader: &mut TableReader<'_>, cells: Vec<Cell>, source: &Source<'_>, is_alone: bool) -> Result<Held> {
    if is_only_names_of_rooms(&cells) {
        return Ok(Held::Drawn(Vec::new()));
    }
    match Guess::of(&cells) {
        Some(guess) if is_alone => guess.rooms(reader, source).map(Held::Sized),
        // Beside other sheets, names with numbers could be anything.
        Some(_) => Ok(Held::Drawn(Vec::new())),
        None => Ok(Held::Drawn(Vec::from_iter(grid::room(reader, cells, source)?))),
    }
}

/// Whether the cells are one column under a header such as "Room No".
fn is_only_names_of_rooms(cells: &[Cell]) -> bool {
    let Some(header) = cells.first() else { return false };
    cells.iter().all(|cell| cell.column == header.column) && ROOMS.means("room", &header.text)
}
