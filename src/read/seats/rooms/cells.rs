//! Maps and grids are both cells on lines. This turns the cells that are seats into a room.

use crate::base::words::letters;
use crate::base::{Location, Note, NoteKind, Result};
use crate::read::table::Row;
use crate::seats::model::{Layout, Point, Room, Seat, tags};

/// A cell that holds something.
pub(super) struct Cell {
    /// From 1.
    pub line: usize,
    /// From 0.
    pub column: usize,
    pub text: String,
}

impl Cell {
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
pub(super) fn is_symbol(c: char) -> bool {
    matches!(c, '.' | 'x' | 'X' | 'L' | 'l' | 'W' | 'w' | '_')
}

pub(super) fn cells_of(rows: &[Row]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for row in rows {
        cells.extend(row.filled().map(|(column, text)| Cell { line: row.number, column, text: text.to_owned() }));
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
}

impl Source<'_> {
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

    /// A warning about this room, which starts with its name.
    pub(super) fn warning(&self, kind: NoteKind, text: &str) -> Note {
        Note::new(kind, format!("{}: {text}", self.room)).with_room(self.room).located(self.location())
    }

    /// The room whose seats are in these cells, if there are any. A double-spaced grid has 2 `lines_per_row`.
    pub(super) fn room_of(&self, cells: &[Cell], layout: Layout, lines_per_row: usize) -> Option<Room> {
        let mut seats = Vec::new();
        let mut row = 0;
        let mut last_y = None;
        for cell in cells.iter().filter(|cell| !cell.is_gap()) {
            let y = (cell.line - 1) / lines_per_row;
            if last_y.is_some_and(|last_y| last_y != y) {
                row += 1;
            }
            last_y = Some(y);
            seats.push(seat(cell, layout, Point { x: cell.column as f64, y: y as f64 }, row));
        }
        (!seats.is_empty()).then(|| Room::new(self.room.to_owned(), layout, seats))
    }
}

fn seat(cell: &Cell, layout: Layout, at: Point, row: usize) -> Seat {
    let broken = cell.is_broken_seat();
    // A grid's broken seats are all "x", but each needs a label of its own.
    let label = if broken { format!("x{}.{}", cell.line, cell.column + 1) } else { cell.text.clone() };
    let tag = cell.tag().filter(|_| layout == Layout::Map);
    Seat { label, at: Some(at), row, tags: tag.into_iter().map(str::to_owned).collect(), broken }
}
