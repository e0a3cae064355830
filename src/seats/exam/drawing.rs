//! A room's seats from values: as the cells of a map, or each with a label and a position of its own.

use crate::base::words::{fold, quote};
use crate::base::{Error, Result};
use crate::seats::model::{self, ListedSeats, Point};
use std::collections::BTreeSet;

/// One seat of a room that is [listed](super::Room::of_seats) seat by seat.
#[derive(Debug, Clone)]
pub struct Seat {
    label: String,
    /// `None` for a movable chair.
    position: Option<Position>,
}

#[derive(Debug, Clone)]
struct Position {
    row: String,
    at: Point,
}

impl Seat {
    /// A seat in the row that has this name. Rows may curve, and positions are multiplied by the room's pitch.
    pub fn new(label: impl Into<String>, row: impl Into<String>, x: f64, y: f64) -> Self {
        Self { label: label.into(), position: Some(Position { row: row.into(), at: Point { x, y } }) }
    }

    /// A chair with no position, which clashes with nothing.
    pub fn movable(label: impl Into<String>) -> Self {
        Self { label: label.into(), position: None }
    }
}

fn check_size(seats: usize) -> Result<()> {
    model::Room::check_size(seats).map_err(|error| error.with_hint("split the room"))
}

pub(super) fn rectangle(rows: usize, columns: usize) -> Result<Vec<model::Seat>> {
    let seats = rows.saturating_mul(columns);
    check_size(seats)?;
    // Without columns, any number of rows is no seats.
    map(std::iter::repeat_n(std::iter::repeat_n(true, columns), rows.min(seats)))
}

/// The seats are labelled once the front is known.
pub(super) fn map(lines: impl IntoIterator<Item = impl IntoIterator<Item = bool>>) -> Result<Vec<model::Seat>> {
    let mut seats: Vec<model::Seat> = Vec::new();
    for (line, cells) in lines.into_iter().enumerate() {
        // A line with no seats is a walkway, not a row.
        let row = seats.last().map_or(0, |last| last.row + 1);
        for (column, _) in cells.into_iter().enumerate().filter(|&(_, is_seat)| is_seat) {
            let at = Point { x: column as f64, y: line as f64 };
            check_position(at)?;
            seats.push(model::Seat { at: Some(at), row, ..model::Seat::default() });
            check_size(seats.len())?;
        }
    }
    Ok(seats)
}

pub(super) fn list(seats: impl IntoIterator<Item = Seat>) -> Result<Vec<model::Seat>> {
    let mut listed = ListedSeats::default();
    let mut labels = BTreeSet::new();
    for Seat { label, position } in seats {
        let key = fold(&label);
        if key.is_empty() {
            return Err(Error::invalid("a seat has no label").with_hint("give each seat a label, such as C7"));
        }
        if !labels.insert(key) {
            let error = Error::invalid(format!("two seats have the label {}", quote(&label)));
            return Err(error.with_hint("give each seat a label of its own, such as its row and number"));
        }
        match position {
            Some(Position { row, at }) => {
                check_position(at).map_err(|error| error.about(&label))?;
                listed.add_seat(label, &row, at);
            }
            None => listed.add_movable_chair(label),
        }
        check_size(listed.seats.len())?;
    }
    Ok(listed.arrange())
}

fn check_position(at: Point) -> Result<()> {
    if ListedSeats::is_in_reach(at) {
        return Ok(());
    }
    Err(Error::invalid(format!("the position ({}, {}) is out of range", at.x, at.y))
        .with_hint("x and y are at most ten million units either way"))
}
