//! One room of a seat list: its seats so far, and what the next line's blanks are filled in from.

use super::oddities::{Oddities, Oddity};
use crate::base::words::{fold, quote};
use crate::base::{Phrase, Result, Setting, phrase};
use crate::read::seats::rooms::cells::without_decimal;
use crate::read::seats::rooms::dates::is_date;
use crate::read::table::Table;
use crate::seats::model::{Layout, ListedSeats, Point, Room};
use std::collections::BTreeMap;
use std::ops::Range;

/// What the labels start with of chairs that have no name.
const CHAIR: &str = "chair";

#[derive(Default)]
pub(super) struct List {
    name: String,
    building: String,
    pub listed: ListedSeats,
    /// The line of each label, without case.
    lines: BTreeMap<String, usize>,
    /// Where each row's latest seat is.
    last_in_row: BTreeMap<String, Point>,
    /// The numbers of each row's latest two seats.
    last_numbers: BTreeMap<String, [Option<u32>; 2]>,
    last_row: String,
    /// The `y` that was last given, or given to a new row.
    last_y: Option<f64>,
}

impl List {
    pub(super) fn new(name: &str, building: &str) -> Self {
        Self { name: name.to_owned(), building: building.to_owned(), ..Self::default() }
    }

    /// Gives the seats that the line adds. The file has had `seats_before`, in all its rooms.
    pub(super) fn add_line(
        &mut self,
        table: &Table<'_>,
        oddities: &mut Oddities,
        seats_before: usize,
    ) -> Result<Range<usize>> {
        let first = self.listed.seats.len();
        let (row, seat) = row_and_seat(table);
        let check_size =
            |more: usize| Room::check_size(seats_before + more).map_err(|error| error.located(&table.location()));
        let count = if row.is_empty() || seat.is_empty() { table.count(table.column("count"))? } else { None };
        let has_position = ["x", "y"].iter().any(|axis| !table.cell(table.column(axis)).is_empty());
        if seat.is_empty() || count.is_some_and(|count| count != 1 || !has_position) {
            let chairs = count.unwrap_or(1) as usize;
            check_size(chairs)?;
            oddities.note_if(count.is_none(), Oddity::NoSeat, table);
            for _ in 0..chairs {
                self.listed.add_movable_chair(if seat.is_empty() { CHAIR } else { &seat }.to_owned());
            }
        } else {
            check_size(1)?;
            self.note_oddities(table, &row, &seat, oddities);
            let is_out_of_order = self.turns_back(&row, &seat) && table.cell(table.column("x")).is_empty();
            oddities.note_if(is_out_of_order, Oddity::OutOfOrder, table);
            self.add_seat(table, &row, &seat)?;
        }
        Ok(first..self.listed.seats.len())
    }

    fn note_oddities(&self, table: &Table<'_>, row: &str, seat: &str, oddities: &mut Oddities) {
        let is_placed = ["x", "y"].iter().all(|axis| !table.cell(table.column(axis)).is_empty());
        let returns = row != self.last_row && self.last_in_row.contains_key(row);
        let has_count = matches!(table.count(table.column("count")), Ok(Some(2..)));
        oddities.note_if(returns && !is_placed, Oddity::RowReturns, table);
        oddities.note_if(row.is_empty() && !is_placed, Oddity::NoRow, table);
        let is_a_range = seat.strip_prefix("1-").is_some_and(|last| matches!(last.parse::<u32>(), Ok(2..)));
        oddities.note_if(is_a_range && !self.last_in_row.contains_key(row), Oddity::Range, table);
        oddities.note_if(has_count, Oddity::CountOfASeat, table);
        if let Some(date) = [row, seat].into_iter().find(|text| is_date(text)) {
            oddities.note_date(date, table);
        }
    }

    /// Whether the numbers of a row's seats have risen and now fall, or the other way round.
    fn turns_back(&mut self, row: &str, seat: &str) -> bool {
        let number = without_decimal(seat).parse().ok();
        let last = self.last_numbers.entry(row.to_owned()).or_default();
        let [first, second] = std::mem::replace(last, [last[1], number]);
        matches!((first, second, number), (Some(a), Some(b), Some(c)) if (a < b) != (b < c))
    }

    fn add_seat(&mut self, table: &Table<'_>, row: &str, seat: &str) -> Result<()> {
        let at = self.next_position(table, row)?;
        if !ListedSeats::is_in_reach(at) {
            return Err(table.fault("this seat is more than ten million units away").with_hint("check x and y"));
        }
        let label = format!("{}{}", without_decimal(row), without_decimal(seat));
        if let Some(line) = self.lines.insert(fold(&label), table.row.number) {
            let error = table.fault(format!("the label {} is also on line {line}", quote(&label)));
            return Err(error.with_advice(advice_on_repeat(row)));
        }
        self.listed.add_seat(label, row, at);
        Ok(())
    }

    /// A blank `x` is one past the row's last seat. A blank `y` is that seat's, or for a new row one past the last.
    fn next_position(&mut self, table: &Table<'_>, row: &str) -> Result<Point> {
        let x = coordinate(table, "x")?;
        let y = coordinate(table, "y")?;
        let neighbour = self.last_in_row.get(row);
        let usual = match neighbour {
            Some(neighbour) => Point { x: neighbour.x + 1.0, y: neighbour.y },
            None => Point { x: 0.0, y: self.last_y.map_or(0.0, |y| y + 1.0) },
        };
        let at = Point { x: x.unwrap_or(usual.x), y: y.unwrap_or(usual.y) };
        if neighbour.is_none() || y.is_some() {
            self.last_y = Some(at.y);
        }
        self.last_in_row.insert(row.to_owned(), at);
        row.clone_into(&mut self.last_row);
        Ok(at)
    }

    /// `None` if it has no seats.
    pub(super) fn into_room(mut self, names_building: bool) -> Option<Room> {
        self.number_the_chairs();
        if names_building && !self.building.is_empty() {
            self.name = format!("{} {}", self.building, self.name);
        }
        (!self.listed.seats.is_empty()).then(|| Room::new(self.name, Layout::List, self.listed.arrange()))
    }

    /// Adds to each movable chair's name the next number that makes a label which no other seat has. A chair whose
    /// name is its own needs none.
    fn number_the_chairs(&mut self) {
        let mut uses: BTreeMap<String, usize> = BTreeMap::new();
        for chair in self.listed.seats.iter().filter(|seat| seat.at.is_none()) {
            *uses.entry(fold(&chair.label)).or_default() += 1;
        }
        let mut last_numbers: BTreeMap<String, usize> = BTreeMap::new();
        for chair in self.listed.seats.iter_mut().filter(|seat| seat.at.is_none()) {
            let is_alone = chair.label != CHAIR && uses[&fold(&chair.label)] == 1;
            if is_alone && self.lines.insert(fold(&chair.label), 0).is_none() {
                continue;
            }
            let number = last_numbers.entry(fold(&chair.label)).or_default();
            let dash = if chair.label.ends_with(char::is_numeric) { "-" } else { "" };
            chair.label = loop {
                *number += 1;
                let label = format!("{}{dash}{number}", chair.label);
                if self.lines.insert(fold(&label), 0).is_none() {
                    break label;
                }
            };
        }
    }
}

/// With no column of rows, `C7` is seat 7 of row C.
fn row_and_seat(table: &Table<'_>) -> (String, String) {
    let mut seat = table.text(table.column("seat"));
    let row_length = seat.trim_end_matches(char::is_numeric).len();
    let row = match table.column("row") {
        None if row_length < seat.len() => seat.drain(..row_length).collect(),
        column => table.text(column),
    };
    (row, seat)
}

fn advice_on_repeat(row: &str) -> Phrase {
    let in_parts =
        phrase!["if a column parts rooms or sections, name it with ", Phrase::set(Setting::Column, "room=HEADER")];
    if row.is_empty() {
        "write the row on every line".into()
    } else if row.ends_with(char::is_numeric) {
        phrase!["a label is the row and the seat joined, so end each numbered row in a dash; ", in_parts]
    } else {
        in_parts
    }
}

/// Only an empty cell is filled in. One that says `n/a` would put its seat where it may not be.
fn coordinate(table: &Table<'_>, axis: &str) -> Result<Option<f64>> {
    let column = table.column(axis);
    let value = table.number(column)?;
    let cell = table.cell(column);
    if value.is_none() && !cell.is_empty() {
        let error = table.cell_fault(column, format!("{} is not a position", quote(cell)));
        return Err(error.with_hint("write a number, or empty the cell to put this seat next after the one before"));
    }
    Ok(value)
}
