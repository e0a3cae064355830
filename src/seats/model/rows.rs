//! Puts seats that were listed in any order into the order that a [`Room`](super::Room) keeps them in: row by row
//! from the top, each row from one end to the other, and the movable chairs last.

use super::geometry::{Point, SLACK};
use super::room::Seat;
use index_vec::IndexVec;
use std::cmp::Ordering;
use std::collections::BTreeMap;

index_vec::define_index_type! {
    /// A row as its list names it. Two of them that are level make one row of the room.
    struct ListedRow = u32;
}

/// Seats as they are listed, each in a named row.
#[derive(Default)]
pub(crate) struct ListedSeats {
    pub seats: Vec<Seat>,
    rows_by_name: BTreeMap<String, ListedRow>,
    /// The positions of each row's seats.
    rows: IndexVec<ListedRow, Vec<Point>>,
}

impl ListedSeats {
    /// How far from the origin a seat may be, each way.
    const FARTHEST: f64 = 1e7;

    pub(crate) fn is_in_reach(at: Point) -> bool {
        at.x.abs() <= Self::FARTHEST && at.y.abs() <= Self::FARTHEST
    }

    pub(crate) fn add_seat(&mut self, label: String, row_name: &str, at: Point) {
        let row = *self.rows_by_name.entry(row_name.to_owned()).or_insert_with(|| self.rows.push(Vec::new()));
        self.rows[row].push(at);
        self.seats.push(Seat { label, at: Some(at), row: row.index(), ..Seat::default() });
    }

    pub(crate) fn add_movable_chair(&mut self, label: String) {
        self.seats.push(Seat { label, ..Seat::default() });
    }

    /// The seats in a room's order, with their rows numbered from the top.
    pub(crate) fn arrange(self) -> Vec<Seat> {
        let Self { mut seats, rows, .. } = self;
        let numbers = number_from_the_top(&rows);
        let runs_along_x: IndexVec<ListedRow, bool> = rows.iter().map(|row| runs_along_x(row)).collect();
        let order = |seat: &Seat| {
            let row = ListedRow::new(seat.row);
            match seat.at {
                Some(at) if runs_along_x[row] => (numbers[row], at.x),
                Some(_) => (numbers[row], 0.0),
                None => (usize::MAX, 0.0),
            }
        };
        seats.sort_by(|a, b| order(a).partial_cmp(&order(b)).unwrap_or(Ordering::Equal));
        for seat in seats.iter_mut().filter(|seat| seat.at.is_some()) {
            seat.row = numbers[ListedRow::new(seat.row)];
        }
        seats
    }
}

/// Each row's number by its mean `y`. Rows that are level share one.
fn number_from_the_top(rows: &IndexVec<ListedRow, Vec<Point>>) -> IndexVec<ListedRow, usize> {
    let mean_y = |row: &Vec<Point>| row.iter().map(|at| at.y).sum::<f64>() / row.len() as f64;
    let depths: IndexVec<ListedRow, f64> = rows.iter().map(mean_y).collect();
    let mut from_the_top: Vec<ListedRow> = rows.indices().collect();
    from_the_top.sort_by(|&a, &b| depths[a].total_cmp(&depths[b]));

    let mut numbers = index_vec::index_vec![0; rows.len()];
    for &[above, row] in from_the_top.array_windows() {
        let is_lower = depths[row] - depths[above] > SLACK;
        numbers[row] = numbers[above] + usize::from(is_lower);
    }
    numbers
}

/// A row that is much wider than deep is put in order of `x`. Others, such as a horseshoe, keep the order of the list.
fn runs_along_x(row: &[Point]) -> bool {
    let span = |axis: fn(&Point) -> f64| {
        row.iter().map(axis).fold(f64::MIN, f64::max) - row.iter().map(axis).fold(f64::MAX, f64::min)
    };
    row.len() == 1 || span(|at| at.x) > 2.0 * span(|at| at.y)
}
