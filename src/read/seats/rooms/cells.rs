//! Maps and grids are both cells on lines. This turns the cells that are seats into a room.

use super::extents::{in_steps, measured, without_double_spacing};
use crate::base::words::{fold, letters};
use crate::base::{Location, Note, NoteKind, Phrase, Result, phrase};
use crate::read::base_name;
use crate::read::table::{Look, Merged, Row, Sheet};
use crate::seats::model::{Layout, Pitch, Point, Room, Seat, tags};
use std::collections::BTreeSet;

/// A cell that holds something.
pub(super) struct Cell {
    /// From 1.
    pub line: usize,
    /// From 0.
    pub column: usize,
    pub text: String,
    /// How many columns and lines it covers, which is more than one if it is merged.
    pub width: usize,
    pub height: usize,
    /// Whether its row is hidden or crossed out.
    pub is_hidden: bool,
}

impl Cell {
    pub(super) fn new(line: usize, column: usize, text: impl Into<String>) -> Self {
        Self { line, column, text: text.into(), width: 1, height: 1, is_hidden: false }
    }

    pub(super) fn is_gap(&self) -> bool {
        self.text == "_"
    }

    pub(super) fn is_broken_seat(&self) -> bool {
        self.text.eq_ignore_ascii_case("x")
    }

    /// The tag that the cell gives its seat, if it is a map's symbol.
    fn tag(&self) -> Option<&'static str> {
        match self.text.as_str() {
            "L" | "l" => Some(tags::LEFT),
            "W" | "w" => Some(tags::WHEELCHAIR),
            _ => None,
        }
    }
}

/// Whether a map may be drawn with this character.
pub(in crate::read::seats) fn is_symbol(c: char) -> bool {
    matches!(c, '.' | 'x' | 'X' | 'L' | 'l' | 'W' | 'w' | '_')
}

/// `7` for the `7.0` that some exports make of it.
pub(super) fn without_decimal(text: &str) -> &str {
    text.strip_suffix(".0").unwrap_or(text)
}

pub(super) fn cells_of(rows: &[Row]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for row in rows {
        let is_hidden = row.look != Look::Plain;
        cells.extend(row.filled().map(|(column, text)| Cell { is_hidden, ..Cell::new(row.number, column, text) }));
    }
    cells
}

pub(super) fn cells_of_sheet(sheet: &Sheet) -> Vec<Cell> {
    let mut cells = cells_of(&sheet.rows);
    for &Merged { top, left, bottom, right } in &sheet.merged {
        if let Ok(at) = cells.binary_search_by_key(&(top, left), |cell| (cell.line, cell.column)) {
            cells[at].width = right.saturating_sub(left) + 1;
            cells[at].height = bottom.saturating_sub(top) + 1;
        }
    }
    cells
}

pub(super) fn check_size(cells: &[Cell]) -> Result<()> {
    Room::check_size(cells.len()).map_err(|error| error.with_hint("check that this is the right file"))
}

/// The file or sheet that a room is being read from.
pub(super) struct Source<'a> {
    pub file: &'a str,
    pub sheet: Option<&'a str>,
    /// The room's name.
    pub room: &'a str,
    /// The names, without case, of the rooms in a plan that is kept.
    pub earlier_rooms: &'a BTreeSet<String>,
}

impl Source<'_> {
    /// Whether the plan that is kept has this room with its building before it. It must not lose that name just
    /// because its namesake has been taken off the list.
    pub(super) fn was_named_in_full(&self, building: &str, room: &str) -> bool {
        !building.is_empty() && self.earlier_rooms.contains(&fold(&format!("{building} {room}")))
    }

    /// Where a cell is, as a spreadsheet or an editor would say.
    pub(super) fn place(&self, cell: &Cell) -> String {
        match self.sheet {
            Some(sheet) => format!("sheet {sheet}, cell {}{}", letters(cell.column), cell.line),
            None => format!("line {}, cell {}", cell.line, cell.column + 1),
        }
    }

    pub(super) fn location(&self) -> Location {
        Location::in_file(self.file)
    }

    pub(super) fn cell_location(&self, cell: &Cell) -> Location {
        self.location().at(self.place(cell))
    }

    /// A warning about the file or sheet, which may be many rooms.
    pub(super) fn file_warning(&self, kind: NoteKind, text: impl Into<Phrase>) -> Note {
        let sheet = self.sheet.map_or(String::new(), |sheet| format!(", sheet {sheet}"));
        Note::new(kind, phrase![format!("{}{sheet}: ", base_name(self.file)), text.into()]).located(self.location())
    }

    /// A warning about this room, which starts with its name.
    pub(super) fn warning(&self, kind: NoteKind, text: &str) -> Note {
        Note::new(kind, format!("{}: {text}", self.room)).with_room(self.room).located(self.location())
    }

    /// The room whose seats are in these cells, if there are any.
    pub(super) fn room_of(&self, mut cells: Vec<Cell>, layout: Layout) -> Option<Room> {
        cells.retain(|cell| !cell.is_gap());
        let columns = in_steps(&Vec::from_iter(cells.iter().map(|cell| cell.column..cell.column + cell.width)));
        let mut lines = in_steps(&Vec::from_iter(cells.iter().map(|cell| cell.line - 1..cell.line - 1 + cell.height)));
        if layout == Layout::Grid {
            lines = without_double_spacing(lines);
        }
        let is_uneven = columns.iter().chain(&lines).any(|steps| steps.len() > 1);
        let mut places = measured(&columns).zip(measured(&lines));
        let mut seats = Vec::new();
        for (row, line) in cells.chunk_by(|a, b| a.line == b.line).enumerate() {
            for (cell, ((x, width), (y, depth))) in line.iter().zip(&mut places) {
                let size = is_uneven.then_some(Pitch { width, depth });
                seats.push(Seat { at: Some(Point { x, y }), size, row, ..unplaced_seat(cell, layout) });
            }
        }
        (!seats.is_empty()).then(|| Room::new(self.room.to_owned(), layout, seats))
    }
}

fn unplaced_seat(cell: &Cell, layout: Layout) -> Seat {
    let broken = cell.is_broken_seat();
    // A grid's broken seats are all "x", but each needs a label of its own.
    let label = if broken { format!("x{}.{}", cell.line, cell.column + 1) } else { cell.text.replace('\n', " ") };
    let tag = cell.tag().filter(|_| layout == Layout::Map);
    Seat { label, tags: tag.into_iter().map(str::to_owned).collect(), broken, ..Seat::default() }
}
