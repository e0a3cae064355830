//! A room as a table with a seat in each cell: its label, or a map's symbol. People add titles, headings and notes such
//! as "Stage" to these, so most of the work is telling seats from the rest.

use super::cells::{Cell, Source, check_size, is_symbol};
use crate::base::words::{fold, list, quote};
use crate::base::{Error, NoteKind, Result};
use crate::read::TableReader;
use crate::seats::model::{Layout, Room};
use std::collections::BTreeMap;

/// A cell with more characters or more spaces than these is a note.
const LONGEST_LABEL: usize = 16;
const MOST_SPACES: usize = 2;
/// Where no cell has a digit, those up to this long are taken for labels.
const LONGEST_WITHOUT_DIGITS: usize = 3;

/// `None` if there are more other cells than seats, as in a sheet of notes.
pub(super) fn room(reader: &mut TableReader<'_>, cells: Vec<Cell>, source: &Source<'_>) -> Result<Option<Room>> {
    check_size(&cells)?;
    let style = Style::of(&cells);
    let (seats, mut others): (Vec<Cell>, Vec<Cell>) = cells.into_iter().partition(|cell| style.is_seat(cell));
    others.retain(|cell| !cell.is_gap());
    if seats.is_empty() || seats.len() < others.len() {
        return Ok(None);
    }
    if let Some(first) = others.first() {
        let left_out = list(others.iter().map(|cell| quote(&cell.text)));
        let text = format!("these are not seat labels, and were left out: {left_out}");
        reader.warn(source.warning(NoteKind::PartLeftOut, &text).located(source.location().at(source.place(first))));
    }
    if style.layout == Layout::Map {
        return Ok(source.room_of(&seats, Layout::Map, 1));
    }
    check_labels_differ(&seats, source)?;
    let lines_per_row = if is_double_spaced(&seats) { 2 } else { 1 };
    Ok(source.room_of(&seats, Layout::Grid, lines_per_row))
}

/// What this grid's seats look like. Titles and the headings of rows and columns differ from most labels: by a space,
/// or by having no letter.
struct Style {
    layout: Layout,
    has_labels: bool,
    spaces_are_usual: bool,
    bare_numbers_are_usual: bool,
    /// Where headings would be.
    first_line: Option<usize>,
    first_column: Option<usize>,
}

impl Style {
    fn of(cells: &[Cell]) -> Self {
        let count = |test: fn(&str) -> bool| cells.iter().filter(|cell| test(&cell.text)).count();
        let labels = count(is_label);
        let is_map = count(is_one_symbol) > labels && cells.iter().any(|cell| cell.text == ".");
        Self {
            layout: if is_map { Layout::Map } else { Layout::Grid },
            has_labels: labels > 0,
            // One or two cells with a space may be only titles.
            spaces_are_usual: labels > 2 && 2 * count(has_space) > labels,
            bare_numbers_are_usual: 2 * count(has_no_letter) > labels,
            first_line: cells.first().map(|cell| cell.line),
            first_column: cells.iter().map(|cell| cell.column).min(),
        }
    }

    fn is_seat(&self, cell: &Cell) -> bool {
        let text = cell.text.as_str();
        if self.layout == Layout::Map {
            is_one_symbol(text)
        } else if !self.has_labels {
            text.chars().count() <= LONGEST_WITHOUT_DIGITS
        } else if self.is_numbered_heading(cell) {
            false
        } else {
            cell.is_broken_seat() || is_label(text) && (self.spaces_are_usual || !has_space(text))
        }
    }

    fn is_numbered_heading(&self, cell: &Cell) -> bool {
        let is_on_the_edge = self.first_line == Some(cell.line) || self.first_column == Some(cell.column);
        is_on_the_edge && !self.bare_numbers_are_usual && has_no_letter(&cell.text)
    }
}

fn is_one_symbol(text: &str) -> bool {
    text.len() == 1 && text.chars().all(is_symbol)
}

/// A label is short and has a digit, and is neither an e-mail address nor a time.
fn is_label(text: &str) -> bool {
    text.chars().count() <= LONGEST_LABEL
        && text.matches(' ').count() <= MOST_SPACES
        && text.contains(char::is_numeric)
        && !text.contains(['@', ':'])
}

fn has_space(text: &str) -> bool {
    text.contains(' ')
}

fn has_no_letter(text: &str) -> bool {
    !text.contains(char::is_alphabetic)
}

fn check_labels_differ(seats: &[Cell], source: &Source<'_>) -> Result<()> {
    let mut seen = BTreeMap::new();
    for cell in seats.iter().filter(|cell| !cell.is_broken_seat()) {
        if let Some(first) = seen.insert(fold(&cell.text), cell) {
            return Err(Error::malformed(format!(
                "the label {} is also at {}",
                quote(&cell.text),
                source.place(first)
            ))
            .at(source.place(cell))
            .with_hint("give each seat a label of its own, such as its row and number"));
        }
    }
    Ok(())
}

/// A blank line is a walkway, unless every second line is blank.
fn is_double_spaced(seats: &[Cell]) -> bool {
    let steps = || seats.array_windows().map(|[before, cell]| cell.line - before.line);
    steps().all(|step| step % 2 == 0) && steps().any(|step| step == 2)
}
