//! A room as a list of seats, in the layout of UC Berkeley's seating tool.

use super::room::check_size;
use crate::base::Result;
use crate::base::words::{fold, quote};
use crate::read::TableReader;
use crate::read::table::{Document, Field, Schema, truth};
use crate::seats::{Seat, tag};
use std::collections::BTreeMap;

pub(super) const SEAT_LIST: Schema<'static> = Schema {
    what: "a seat list",
    fields: &[
        Field::new("row", "열|列"),
        Field::new("seat", "seat number|좌석|座席"),
        Field::new("x", ""),
        Field::new("y", ""),
        Field::new("count", ""),
    ],
    required: &["row", "seat"],
    section: None,
};

const FARTHEST: f64 = 1e7;

impl<'a> TableReader<'a> {
    pub(super) fn seat_list(&mut self, document: Document<'a>) -> Result<Vec<Seat>> {
        let mut table = self.table_in(document, &SEAT_LIST)?;
        let columns @ [row, number, x, y, count] = ["row", "seat", "x", "y", "count"].map(|field| table.column(field));
        let others = table.header.filled().filter(|&(at, _)| !columns.contains(&Some(at)));
        // Each other column, with the seats that it marks, or the first of its cells that is neither true nor false.
        let mut tags: Vec<(usize, String, Result<Vec<usize>>)> =
            others.map(|(at, name)| (at, tag(name), Ok(Vec::new()))).collect();
        let (mut seats, mut lines, mut rows) = (Vec::<Seat>::new(), BTreeMap::new(), BTreeMap::new());
        let (mut last_in_row, mut last_y, mut chairs) = (BTreeMap::<String, [f64; 2]>::new(), None, 0);
        let mut answers = vec![0; tags.len()];

        while table.advance()? {
            let (name, first) = (table.text(row), seats.len());
            if table.is_total(&[row, number]) {
                table.skip("totals")?;
            } else if table.cell(number).is_empty() {
                let more = table.needed(number, table.count(count)?)? as usize;
                check_size(seats.len() + more).map_err(|error| table.cell_fault(count, error.message()))?;
                seats.extend(
                    (chairs + 1..=chairs + more)
                        .map(|chair| Seat { label: format!("chair{chair}"), ..Seat::default() }),
                );
                chairs += more;
            } else {
                let (same_row, next_row) = (last_in_row.get(&name).copied(), last_y.map_or(0.0, |y: f64| y + 1.0));
                let given = [table.number(x)?, table.number(y)?];
                let at = [
                    given[0].unwrap_or(same_row.map_or(0.0, |at| at[0] + 1.0)),
                    given[1].unwrap_or(same_row.map_or(next_row, |at| at[1])),
                ];
                let whole = |text: String| text.strip_suffix(".0").map_or(text.clone(), str::to_owned);
                let label = whole(name.clone()) + &whole(table.text(number));
                if at.iter().any(|value| value.abs() > FARTHEST) {
                    return Err(table
                        .fault("this seat is more than ten million units away")
                        .with_hint("check x and y"));
                } else if let Some(line) = lines.insert(fold(&label), table.row.number) {
                    let error = table.fault(format!("the label {} is also on line {line}", quote(&label)));
                    return Err(error
                        .with_hint("a label is the row and the seat joined; with numbered rows, end each in a dash"));
                }
                let next = rows.len();
                seats.push(Seat {
                    label,
                    at: Some(at.into()),
                    row: *rows.entry(name.clone()).or_insert(next),
                    ..Seat::default()
                });
                check_size(seats.len()).map_err(|error| table.fault(error.message()))?;
                last_y = Some(at[1]).filter(|_| same_row.is_none() || given[1].is_some()).or(last_y);
                last_in_row.insert(name, at);
            }
            for ((column, _, marked), answers) in tags.iter_mut().zip(&mut answers).filter(|_| seats.len() > first) {
                let cell = table.cell(*column);
                *answers += usize::from(truth(cell).is_some() && cell.starts_with(char::is_alphabetic));
                match (truth(cell), marked.as_mut()) {
                    (Some(true), Ok(marked)) => marked.extend(first..seats.len()),
                    (None, Ok(_)) => {
                        *marked = Err(table.cell_fault(*column, format!("{} is neither true nor false", quote(cell))))
                    }
                    _ => {}
                }
            }
        }
        for ((_, tag, marked), answers) in tags.into_iter().zip(answers) {
            match marked {
                Ok(marked) if tag == "broken" => marked.into_iter().for_each(|seat| seats[seat].broken = true),
                Ok(marked) => marked.into_iter().for_each(|seat| seats[seat].tags.push(tag.clone())),
                Err(error) if 2 * answers >= seats.len() => {
                    return Err(error.with_hint("write TRUE or FALSE, or leave it blank"));
                }
                Err(_) => {}
            }
        }
        if seats.is_empty() {
            return Err(table.file_fault("has a header but no seats").with_hint("add a line for each seat"));
        }
        self.done(table);
        arrange(&mut seats, rows.len());
        Ok(seats)
    }
}

/// Numbers the rows from the top, and puts each row's seats in order from one end to the other.
fn arrange(seats: &mut [Seat], rows: usize) {
    let mut members: Vec<Vec<[f64; 2]>> = vec![Vec::new(); rows];
    seats.iter().for_each(|seat| seat.at.into_iter().for_each(|at| members[seat.row].push(at.into())));
    let depth = |row: usize| members[row].iter().map(|at| at[1]).sum::<f64>() / members[row].len() as f64;
    let mut order: Vec<(f64, usize)> = (0..rows).map(|row| (depth(row), row)).collect();
    order.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut rank, mut level) = (vec![0; rows], 0);
    for (at, &(depth, row)) in order.iter().enumerate() {
        level += usize::from(at > 0 && depth - order[at - 1].0 > 1e-9);
        rank[row] = level;
    }
    // A row that is wider than deep runs along x. Others, such as a horseshoe, keep the order of the file.
    let span = |row: &Vec<[f64; 2]>, axis: usize| {
        row.iter().map(|at| at[axis]).fold(f64::MIN, f64::max) - row.iter().map(|at| at[axis]).fold(f64::MAX, f64::min)
    };
    let along_x: Vec<bool> = members.iter().map(|row| span(row, 0) > 2.0 * span(row, 1) || row.len() == 1).collect();
    let key = |seat: &Seat| {
        seat.at.map_or((usize::MAX, 0.0), |at| (rank[seat.row], if along_x[seat.row] { at.x } else { 0.0 }))
    };
    seats.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal));
    seats.iter_mut().filter(|seat| seat.at.is_some()).for_each(|seat| seat.row = rank[seat.row]);
}
