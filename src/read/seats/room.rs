//! Rooms: a text map, a grid of seat labels, or a seat list.

use super::seat_list;
use crate::base::Note;
use crate::base::words::{fold, letters, list, quote, thousands};
use crate::base::{Error, Result};
use crate::read::table::{Document, Row};
use crate::read::{TableReader, base_name};
use crate::seats::{Layout, Room, Seat};
use std::collections::BTreeMap;

/// A cell that holds something: its line from 1, its column from 0, and its text.
type Cell = (usize, usize, String);

fn is_symbol(c: char) -> bool {
    matches!(c, '.' | 'x' | 'X' | 'L' | 'l' | 'W' | 'w' | '_')
}

fn is_one_symbol(text: &str) -> bool {
    text.len() == 1 && text.chars().all(is_symbol)
}

fn is_label(text: &str) -> bool {
    text.chars().count() <= 16
        && text.matches(' ').count() < 3
        && text.contains(char::is_numeric)
        && !text.contains(['@', ':'])
}

fn cells_of(rows: &[Row]) -> Vec<Cell> {
    rows.iter().flat_map(|row| row.filled().map(|(column, cell)| (row.number, column, cell.to_owned()))).collect()
}

impl<'a> TableReader<'a> {
    /// The room in a file, or one for each sheet. A map's seats get their labels once the front is known.
    pub(crate) fn rooms(&mut self, file: &str) -> Result<Vec<Room>> {
        let parts = self.document(file)?.by_sheet();
        let stem = base_name(file)
            .rsplit_once('.')
            .map_or(base_name(file), |(stem, _)| if stem.is_empty() { file } else { stem });
        let (alone, mut rooms) = (parts.len() == 1, Vec::new());
        for part in parts {
            let sheet = part.sheets().first().map(|sheet| sheet.name.clone());
            let unnamed = |name: &&str| {
                alone
                    && ["sheet1", "tabelle1", "feuil1", "hoja1", "시트1", "シート1"]
                        .contains(&fold(name).replace(' ', "").as_str())
            };
            let name = sheet.as_deref().filter(|name| !unnamed(name)).unwrap_or(stem).to_owned();
            match self.room(part, &name).map_err(|error| error.in_file(file))? {
                Some((layout, seats)) => rooms.push(Room { name, layout, settings: Default::default(), seats }),
                None if !alone => self.warnings.push(Note::unsorted(format!(
                    "{}: the sheet {} is not a room, and was left out",
                    base_name(file),
                    quote(&name)
                ))),
                None => {}
            }
        }
        if rooms.is_empty() {
            return Err(Error::new("has no seats").in_file(file).with_hint(
                "a room is a map of . x L W and _, a grid of labels such as C7, or a list with row and seat columns; a roster goes after --roster",
            ));
        }
        Ok(rooms)
    }

    fn room(&mut self, document: Document<'a>, name: &str) -> Result<Option<(Layout, Vec<Seat>)>> {
        if self.fits(&document, &seat_list::SEAT_LIST) {
            return self.seat_list(document).map(|seats| Some((Layout::List, seats)));
        }
        let sheet = document.sheets().first();
        let Some(text) = document.text()? else {
            return self.grid(
                sheet.map_or(Vec::new(), |sheet| cells_of(&sheet.rows)),
                name,
                sheet.map(|sheet| sheet.name.as_str()),
            );
        };
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let parted = |separator: &u8| {
            let cells = |line: &str| line.split(char::from(*separator)).filter(|cell| !cell.trim().is_empty()).count();
            let several = lines.iter().filter(|line| cells(line) > 1).count();
            several > 0 && 2 * several >= lines.iter().filter(|line| line.split_whitespace().nth(1).is_some()).count()
        };
        let symbols = text.chars().filter(|&c| is_symbol(c)).count();
        let drawn = |line: &&str| line.chars().all(|c| is_symbol(c) || c.is_whitespace());
        if let Some(&separator) = b"\t,;|".iter().find(|separator| parted(separator)) {
            self.grid(cells_of(&document.split(separator)?), name, None)
        } else if lines.iter().any(drawn) || 2 * symbols > text.chars().filter(|c| !c.is_whitespace()).count() {
            self.map(&text, name).map(|cells| seats(&cells, Layout::Map, 1))
        } else if lines.iter().all(|line| line.split_whitespace().nth(1).is_none()) {
            self.grid(cells_of(&document.split(if text.contains(',') { b',' } else { b'\t' })?), name, None)
        } else {
            self.warnings.push(Note::unsorted(format!("{name}: its labels are parted by spaces, so they were placed by their position in the line; check the map")));
            self.grid(spaced(&text), name, None)
        }
    }

    fn map(&mut self, text: &str, name: &str) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let stray = line.trim_end().chars().position(|c| !is_symbol(c) && (c == '\t' || !c.is_whitespace()));
            let worded = line.chars().filter(|&c| c.is_alphabetic() && !is_symbol(c)).count()
                > 2.max(2 * line.matches('.').count());
            match stray {
                None => cells.extend(
                    line.chars().enumerate().filter(|&(_, c)| is_symbol(c)).map(|(at, c)| (number, at, c.into())),
                ),
                Some(_) if worded || line.starts_with("```") => {
                    self.warnings.push(Note::unsorted(format!(
                        "{name}: line {number}, {}, is not a row of seats and was left out",
                        quote(line)
                    )));
                }
                Some(at) => {
                    let found = line
                        .chars()
                        .nth(at)
                        .map_or(String::new(), |c| if c == '\t' { "a tab".into() } else { quote(&c.to_string()) });
                    let error = Error::new(format!("expected a seat, found {found}")).at_column(number, at + 1);
                    return Err(error.with_hint(
                        "a map has . seat, x broken, L left-handed, W wheelchair, and _ or a space for no seat",
                    ));
                }
            }
            check_size(cells.len())?;
        }
        Ok(cells)
    }

    fn grid(&mut self, cells: Vec<Cell>, name: &str, sheet: Option<&str>) -> Result<Option<(Layout, Vec<Seat>)>> {
        check_size(cells.len())?;
        let symbols = cells.iter().filter(|cell| is_one_symbol(&cell.2)).count();
        let labels = cells.iter().filter(|cell| is_label(&cell.2)).count();
        let layout =
            if symbols > labels && cells.iter().any(|cell| cell.2 == ".") { Layout::Map } else { Layout::Grid };
        // Titles and the headings of rows and columns differ from most labels: by a space, or by having no letter.
        let is_usual = |test: &dyn Fn(&str) -> bool| 2 * cells.iter().filter(|cell| test(&cell.2)).count() > labels;
        let (spaced, bare) = (|text: &str| text.contains(' '), |text: &str| !text.contains(char::is_alphabetic));
        let (spaces_are_usual, numbers_are_usual) = (labels > 2 && is_usual(&spaced), is_usual(&bare));
        let corner = [cells.first().map(|cell| cell.0), cells.iter().map(|cell| cell.1).min()];
        let is_seat = |(line, column, text): &Cell| match layout {
            Layout::Map => is_one_symbol(text),
            _ if labels == 0 => text.chars().count() <= 3,
            _ if bare(text) && !numbers_are_usual && (corner[0] == Some(*line) || corner[1] == Some(*column)) => false,
            _ => text.eq_ignore_ascii_case("x") || is_label(text) && (spaces_are_usual || !spaced(text)),
        };
        let (cells, mut notes): (Vec<Cell>, Vec<Cell>) = cells.into_iter().partition(is_seat);
        notes.retain(|note| note.2 != "_");
        if cells.is_empty() || cells.len() < notes.len() {
            return Ok(None);
        } else if !notes.is_empty() {
            self.warnings.push(Note::unsorted(format!(
                "{name}: these are not seat labels, and were left out: {}",
                list(notes.iter().map(|note| quote(&note.2)))
            )));
        }

        let place = |&(line, column, _): &Cell| match sheet {
            Some(sheet) => format!("sheet {sheet}, cell {}{line}", letters(column)),
            None => format!("line {line}, cell {}", column + 1),
        };
        let mut seen = BTreeMap::new();
        for cell in cells.iter().filter(|cell| layout == Layout::Grid && !cell.2.eq_ignore_ascii_case("x")) {
            if let Some(first) = seen.insert(fold(&cell.2), cell) {
                let error =
                    Error::new(format!("the label {} is also at {}", quote(&cell.2), place(first))).at(place(cell));
                return Err(error.with_hint("give each seat a label of its own, such as its row and number"));
            }
        }
        let first = cells[0].0;
        let mut lines: Vec<usize> = cells.iter().map(|cell| cell.0).collect();
        lines.dedup();
        let double_spaced = lines.len() > 1
            && lines.iter().all(|line| (line - first) % 2 == 0)
            && lines.windows(2).any(|pair| pair[1] - pair[0] == 2);
        Ok(seats(&cells, layout, if double_spaced && layout == Layout::Grid { 2 } else { 1 }))
    }
}

pub(super) fn check_size(seats: usize) -> Result<()> {
    if seats <= Room::MOST_SEATS {
        return Ok(());
    }
    Err(Error::new(format!("has more than {} seats, the limit", thousands(Room::MOST_SEATS)))
        .with_hint("check that this is the right file"))
}

fn seats(cells: &[Cell], layout: Layout, line_step: usize) -> Option<(Layout, Vec<Seat>)> {
    let mut seats: Vec<Seat> = Vec::new();
    for (line, column, text) in cells.iter().filter(|cell| cell.2 != "_") {
        let at = [*column as f64, ((line - 1) / line_step) as f64];
        let row = seats.last().map_or(0, |last| last.row + usize::from(last.at.is_some_and(|last| last.y != at[1])));
        let broken = text.eq_ignore_ascii_case("x");
        let tag = match text.as_str() {
            "L" | "l" if layout == Layout::Map => Some("left".to_owned()),
            "W" | "w" if layout == Layout::Map => Some("wheelchair".to_owned()),
            _ => None,
        };
        let label = if broken { format!("x{line}.{}", column + 1) } else { text.clone() };
        seats.push(Seat { label, at: Some(at.into()), row, tags: tag.into_iter().collect(), broken });
    }
    (!seats.is_empty()).then_some((layout, seats))
}

/// Labels parted by spaces, each in the cell that its position suggests. Tabs stop every eight characters.
fn spaced(text: &str) -> Vec<Cell> {
    let mut words: Vec<Cell> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let mut at = 0;
        for piece in line.split_inclusive(char::is_whitespace) {
            words.extend(Some(piece.trim()).filter(|word| !word.is_empty()).map(|word| (number, at, word.to_owned())));
            at += piece.chars().count();
            at = if piece.ends_with('\t') { at.next_multiple_of(8) } else { at };
        }
    }
    let neighbours = || words.windows(2).filter(|pair| pair[0].0 == pair[1].0);
    let mut steps: Vec<usize> = neighbours().map(|pair| pair[1].1 - pair[0].1).collect();
    steps.sort_unstable();
    let step = steps.get(steps.len() / 2).copied().unwrap_or(1) as f64;
    let mut last: Option<(usize, usize, usize)> = None;
    let place = |(line, at, word): Cell| {
        let end = at + word.chars().count();
        let column = match last.filter(|last| last.0 == line) {
            // A blank as wide as a label is a gap.
            Some((_, last_end, column)) => column + 1 + ((at - last_end) as f64 / step) as usize,
            None => (at as f64 / step).round() as usize,
        };
        last = Some((line, end, column));
        (line, column, word)
    };
    words.into_iter().map(place).collect()
}

impl TableReader<'_> {
    /// The seat labels in a file, however they are laid out, each with its line.
    pub(crate) fn labels(&mut self, file: &str) -> Result<Vec<(usize, String)>> {
        let document = self.document(file)?;
        let mut cells: Vec<Cell> = document.sheets().iter().flat_map(|sheet| cells_of(&sheet.rows)).collect();
        for (number, line) in (1..).zip(document.text()?.unwrap_or_default().lines()) {
            cells.extend(
                line.split([',', ';', '\t']).map(|label| (number, 0, label.trim().trim_matches('"').to_owned())),
            );
        }
        let is_heading =
            |text: &str| ["", "seat", "seats", "label", "```", "좌석", "座席"].contains(&fold(text).as_str());
        Ok(cells.into_iter().filter(|cell| !is_heading(&cell.2)).map(|(line, _, label)| (line, label)).collect())
    }
}
