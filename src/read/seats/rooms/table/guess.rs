//! Tells a table of rooms from a grid of labels where no header does.
//!
//! Seat numbers count on from their neighbours, and a grid's labels are all of one sort. So a column of numbers that
//! follow from nothing beside them holds sizes, and so do one or two beside a column of names:
//!
//! ```text
//! 101,42      N1,4,3      but not      1,2,3      A,1,2
//! 102,36      N2,5,6                   4,5,6      B,3,4
//! ```

use super::counts::{Counts, SIZES};
use super::line::Line;
use super::listing::Listing;
use crate::base::words::{list, quote};
use crate::base::{Error, NoteKind, Result, Setting, phrase};
use crate::read::TableReader;
use crate::read::seats::rooms::cells::{Cell, Source, without_decimal};
use crate::read::vocabulary::{COMMON, ROOMS};
use crate::seats::model::Room;
use std::collections::{BTreeMap, BTreeSet};
use unicode_normalization::UnicodeNormalization;

/// No room of a table has more seats, or more rows or columns, than these.
const MOST_SEATS: usize = 5000;
const MOST_ROWS: usize = 30;
/// A table with more columns of numbers than this is a grid.
const MOST_NUMBER_COLUMNS: usize = 8;
/// A table that lies on its side has a line of names and one or two of sizes.
const MOST_LINES_SIDEWAYS: usize = 3;
/// Odd seats may be on one side and even ones on the other.
const LONGEST_STEP: usize = 2;

/// A line's cells by their columns.
type Cells<'a> = BTreeMap<usize, &'a Cell>;

/// Cells that look like a table of rooms.
pub(in crate::read::seats::rooms) struct Guess<'a> {
    /// The lines that have a number and something else.
    body: Vec<Cells<'a>>,
    others: Vec<Cells<'a>>,
    /// The columns that most lines fill, without a first one that only counts the lines.
    columns: Vec<usize>,
    is_sideways: bool,
}

fn number(cell: &Cell) -> Option<usize> {
    let digits: String = without_decimal(&cell.text).nfkc().collect();
    digits.parse::<u32>().ok().map(|number| number as usize)
}

fn has_digit(cell: &Cell) -> bool {
    cell.text.contains(char::is_numeric)
}

fn is_most(some: usize, all: usize) -> bool {
    2 * some > all
}

impl<'a> Guess<'a> {
    pub(in crate::read::seats::rooms) fn of(cells: &'a [Cell]) -> Option<Self> {
        let cells = || cells.iter().filter(|cell| !cell.is_gap() && !cell.is_broken_seat());
        let upright = Self::new(cells().map(|cell| (cell.line, cell.column, cell)), false);
        if upright.has_loose_numbers() || upright.has_names_beside_numbers() {
            return Some(upright);
        }
        if upright.body.len() + upright.others.len() > MOST_LINES_SIDEWAYS {
            return None;
        }
        let sideways = Self::new(cells().map(|cell| (cell.column, cell.line, cell)), true);
        (sideways.body.len() > sideways.others.len() && sideways.has_loose_numbers()).then_some(sideways)
    }

    /// Each cell comes after its line and its column.
    fn new(cells: impl Iterator<Item = (usize, usize, &'a Cell)>, is_sideways: bool) -> Self {
        let mut lines: BTreeMap<usize, Cells<'a>> = BTreeMap::new();
        for (line, column, cell) in cells {
            lines.entry(line).or_default().insert(column, cell);
        }
        let is_body = |line: &Cells<'_>| line.len() > 1 && line.values().any(|cell| number(cell).is_some());
        let (body, others): (Vec<_>, Vec<_>) = lines.into_values().partition(is_body);
        let mut filled: BTreeMap<usize, usize> = BTreeMap::new();
        for &column in body.iter().flat_map(Cells::keys) {
            *filled.entry(column).or_default() += 1;
        }
        filled.retain(|_, lines| is_most(*lines, body.len()));
        let mut guess = Self { body, others, columns: filled.into_keys().collect(), is_sideways };
        if guess.columns.len() > 2 && guess.counts_from_one(guess.columns[0]) && guess.is_names(guess.columns[1]) {
            guess.columns.remove(0);
        }
        guess
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &'a Cell> {
        self.body.iter().filter_map(move |line| line.get(&column).copied())
    }

    fn numbers(&self, column: usize) -> Vec<usize> {
        self.cells(column).filter_map(number).collect()
    }

    fn counts_from_one(&self, column: usize) -> bool {
        self.numbers(column).first() == Some(&1) && self.counts_on(column)
    }

    fn counts_on(&self, column: usize) -> bool {
        self.numbers(column).array_windows().all(|&[above, below]| below.checked_sub(above) == Some(1))
    }

    fn is_numbers(&self, column: usize) -> bool {
        is_most(self.numbers(column).len(), self.body.len())
    }

    /// The columns of numbers after the first column, or none if the cells have not the shape of a table.
    fn sizes(&self) -> Vec<usize> {
        let columns = self.columns.iter().skip(1).copied().filter(|&column| self.is_numbers(column));
        let sizes: Vec<usize> = columns.take(MOST_NUMBER_COLUMNS + 1).collect();
        let other_lines = self.others.iter().filter(|line| line.len() > 1).count();
        if sizes.len() > MOST_NUMBER_COLUMNS || other_lines > self.body.len() { Vec::new() } else { sizes }
    }

    fn has_loose_numbers(&self) -> bool {
        let is_loose = |column: usize| {
            let loose = (0..self.body.len()).filter(|&line| self.is_loose(line, column)).count();
            is_most(loose, self.body.len())
        };
        self.sizes().into_iter().any(is_loose) && !self.numbers_make_a_run()
    }

    /// Whether a cell could be a size, and does not count on from a cell beside, above or below it.
    fn is_loose(&self, line: usize, column: usize) -> bool {
        let at = |line: usize| self.body.get(line)?.get(&column);
        let Some(own @ ..=MOST_SEATS) = at(line).and_then(|cell| number(cell)) else { return false };
        let before = self.body[line].range(..column).next_back().map(|(_, cell)| cell);
        let after = self.body[line].range(column + 1..).next().map(|(_, cell)| cell);
        let neighbours = [before, after, line.checked_sub(1).and_then(at), at(line + 1)].into_iter().flatten();
        !neighbours.filter_map(|cell| number(cell)).any(|other| (1..=LONGEST_STEP).contains(&own.abs_diff(other)))
    }

    /// Whether the numbers are a grid's in some odd order: all different, and with few missing between them.
    fn numbers_make_a_run(&self) -> bool {
        let mut numbers: Vec<usize> =
            self.body.iter().flat_map(Cells::values).filter_map(|cell| number(cell)).collect();
        numbers.sort_unstable();
        let are_all_numbers = self.columns.iter().all(|&column| self.is_numbers(column));
        are_all_numbers && numbers.array_windows().all(|&[low, high]| (1..=LONGEST_STEP).contains(&(high - low)))
    }

    fn has_names_beside_numbers(&self) -> bool {
        let sizes = self.sizes();
        let are_small = |&column: &usize| self.numbers(column).iter().all(|&number| number <= MOST_SEATS);
        // After several columns of labels, numbers that count on are the headings of rows.
        let are_headings = self.columns.len() > sizes.len() + 1 && sizes.iter().all(|&column| self.counts_on(column));
        (1..=2).contains(&sizes.len()) && sizes.iter().all(are_small) && !are_headings && self.is_names(self.columns[0])
    }

    /// Whether a column is of another sort than the numbers after it, and is not the headings of a grid's rows.
    fn is_names(&self, column: usize) -> bool {
        if self.is_numbers(column) {
            let later = self.body.iter().flat_map(|line| line.range(column + 1..));
            let usual = median(later.filter_map(|(_, cell)| number(cell)).collect());
            return self.numbers(column).iter().all(|&name| name > usual.saturating_mul(2) && name > MOST_ROWS);
        }
        let is_heading = |text: &str| {
            text.chars().count() <= 2 && !text.contains(char::is_numeric)
                || ROOMS.mentions("row", text)
                || ROOMS.mentions("fixture", text)
        };
        is_most(self.cells(column).filter(|cell| !is_heading(&cell.text)).count(), self.body.len())
    }

    /// The rooms, if there is just one way to take the columns.
    pub(in crate::read::seats::rooms) fn rooms(
        &self,
        reader: &mut TableReader<'_>,
        source: &Source<'_>,
    ) -> Result<Vec<Room>> {
        let (names, sizes) = self.plain_reading().ok_or_else(|| self.refusal(source))?;
        let mut listing = Listing::default();
        for cells in &self.body {
            let size = |at: usize| number(cells.get(sizes.get(at)?)?);
            let counts = match sizes.len() {
                1 => Counts { capacity: size(0), ..Counts::default() },
                _ => Counts { rows: size(0), columns: size(1), capacity: size(2), ..Counts::default() },
            };
            let name = cells.get(&names).map_or("", |cell| without_decimal(&cell.text).trim_end_matches(':'));
            let location = cells.values().next().map_or(source.location(), |cell| source.cell_location(cell));
            listing.add(Line {
                name: name.to_owned(),
                building: String::new(),
                counts,
                shares_capacity: false,
                location,
            })?;
        }
        let meaning = ["the capacity", "rows and columns", "rows, columns and the capacity"][sizes.len() - 1];
        let mut text = format!("no header is known, so column {} was taken for the names of rooms", names + 1);
        text += &format!(" and {} for {meaning}", list(sizes.iter().map(|column| column + 1)));
        if !self.others.is_empty() {
            let firsts = self.others.iter().filter_map(|line| line.values().next()).map(|cell| quote(&cell.text));
            text += &format!(", leaving out the lines that start with {}", list(firsts));
        }
        reader.warn(source.file_warning(NoteKind::RoomsGuessed, text + "; a header such as room,capacity settles it"));
        listing.rooms(reader, source)
    }

    /// The column of names and those of sizes.
    fn plain_reading(&self) -> Option<(usize, Vec<usize>)> {
        let names = self.columns.iter().copied().find(|&column| self.is_distinct(column))?;
        let sizes: Vec<usize> = self.sizes().into_iter().filter(|&column| column > names).collect();
        let are_rows = |column: usize| {
            let counts_things =
                |header: &Cell| ["benches", "capacity"].iter().any(|term| ROOMS.mentions(term, &header.text));
            self.numbers(column).iter().all(|&number| number <= MOST_ROWS) && !self.headers(column).any(counts_things)
        };
        let is_product = |line: &&Cells<'_>| {
            let size = |at: usize| line.get(&sizes[at]).and_then(|cell| number(cell)).unwrap_or(0);
            size(0).saturating_mul(size(1)) == size(2)
        };
        let is_plain = match sizes[..] {
            // Numbers that count on are more likely the ids of a roster.
            [capacity] if self.body.len() > 1 && self.counts_on(capacity) => false,
            [capacity] => !self.is_headed_otherwise(capacity),
            [rows, columns] => are_rows(rows) && are_rows(columns),
            [_, _, _] => is_most(self.body.iter().filter(is_product).count(), self.body.len()),
            _ => false,
        };
        (is_plain && !self.may_lie_sideways(names) && !self.has_other_names(names, &sizes)).then_some((names, sizes))
    }

    /// Whether a header says that a column's numbers are something else than a capacity, such as rows or a floor.
    fn is_headed_otherwise(&self, column: usize) -> bool {
        let terms = ["rows", "columns", "per_bench", "building", "fixture"];
        self.headers(column).any(|header| terms.iter().any(|term| ROOMS.means(term, &header.text)))
    }

    fn headers(&self, column: usize) -> impl Iterator<Item = &'a Cell> {
        self.others.iter().filter(|line| line.len() > 1).filter_map(move |line| line.get(&column).copied())
    }

    /// Whether the names may be along a line, or the headers down the column of `names`.
    fn may_lie_sideways(&self, names: usize) -> bool {
        let is_of_names = |line: &Cells<'_>| line.len() > 1 && line.values().all(|cell| has_digit(cell));
        let is_header = |cell: &Cell| SIZES.iter().any(|field| ROOMS.means(field, &cell.text));
        self.is_sideways || self.others.iter().any(is_of_names) || self.cells(names).any(is_header)
    }

    /// Whether a column between the names and the sizes could as well be the names.
    fn has_other_names(&self, names: usize, sizes: &[usize]) -> bool {
        let mut between = self.columns.iter().filter(|&column| *column > names && Some(column) < sizes.first());
        between.any(|&column| self.is_distinct(column) && self.cells(column).all(has_digit))
    }

    fn is_distinct(&self, column: usize) -> bool {
        let mut seen = BTreeSet::new();
        self.cells(column).all(|cell| COMMON.means("total", &cell.text) || seen.insert(&cell.text))
    }

    fn refusal(&self, source: &Source<'_>) -> Error {
        let first = self.body.first().and_then(|line| line.values().next());
        Error::ambiguous("looks like a table of rooms and not a grid of seats, but its headers are not known")
            .located(&first.map_or(source.location(), |cell| source.cell_location(cell)))
            .with_advice(phrase![
                "give each room a line, under the headers room and capacity, or room, rows and columns; ",
                "in a grid, give each label a letter; a roster goes after ",
                Setting::Roster,
            ])
    }
}

fn median(mut numbers: Vec<usize>) -> usize {
    numbers.sort_unstable();
    numbers.get(numbers.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}
