//! A table of rooms, with a line for each:
//!
//! ```text
//! Block,Room No,Rows,Columns,Capacity
//! North,101,5,8,
//! South,101,,,42
//! ```
//!
//! - `counts`: the numbers on a line, and how many seats they make
//! - `line`: what is kept of each
//! - `listing`: the lines together, and how they become rooms with names of their own
//! - `totals`: the lines that are sums of others
//! - `name_column`: the column of names, where no header says "room"
//! - `guess`: such a table whose headers are unknown or missing

mod counts;
mod guess;
mod line;
mod listing;
mod name_column;
mod totals;

pub(super) use guess::Guess;

use super::cells::{Source, without_decimal};
use super::unused;
use crate::base::{Phrase, Result, Setting, phrase};
use crate::read::TableReader;
use crate::read::table::{Document, Found, Schema, Table};
use crate::read::vocabulary::ROOMS;
use crate::seats::model::Room;
use counts::{Counts, FIELDS, SIZES};
use line::Line;
use listing::Listing;
use name_column::NameColumn;
use std::collections::BTreeSet;

const SCHEMA: Schema<'static> = Schema::new(
    "a table of rooms",
    &ROOMS,
    &FIELDS,
    // A capacity, or benches, or both rows and their width.
    &["capacity|benches|rows", "capacity|benches|columns|per_row"],
);

/// The document's header, if it is a table of rooms.
pub(super) fn header(reader: &TableReader<'_>, document: &Document<'_>) -> Option<Found> {
    let found = reader.headers(document, &SCHEMA).into_iter().next().filter(Found::is_whole)?;
    let sizes = SIZES.iter().filter_map(|field| found.column(&SCHEMA, field));
    let (numbers, others): (Vec<&str>, Vec<&str>) =
        sizes.flat_map(|column| found.cells_under(column)).partition(|cell| cell.starts_with(char::is_numeric));
    // A grid may have "Capacity" or "Seats" in a title too, but alone or beside a number.
    let headings = || found.header_row().filled().map(|(_, heading)| heading);
    let is_a_title = headings().count() == 1 || headings().any(|heading| heading.parse::<f64>().is_ok());
    let (_, fields) = found.rank();
    let has_rooms = found.column(&SCHEMA, "room").is_some() && !is_a_title;
    let has_sizes = numbers.len() > others.len() && (fields > 1 || !is_a_title);
    (has_rooms || has_sizes).then_some(found)
}

pub(super) fn rooms<'a>(
    reader: &mut TableReader<'a>,
    document: Document<'a>,
    found: &Found,
    source: &Source<'_>,
) -> Result<Vec<Room>> {
    let names = NameColumn::find(found, &SCHEMA);
    let mut table = reader.table_in(document, &SCHEMA)?;
    if let (Some(names), None) = (&names, table.column("room")) {
        table.assign("room", Some(names.column));
    }
    let mut listing = Listing::default();
    let mut closing = BTreeSet::new();
    while table.advance()? {
        if table.is_total(&[table.column("room"), table.column("building")]) {
            listing.note_total();
            table.skip("totals")?;
        } else {
            closing.extend(table.row.filled().filter(|(_, cell)| unused::may_close(cell)).map(|(column, _)| column));
            listing.add(line(&table)?)?;
        }
    }
    if names.is_none() && !listing.name_the_only_room(source.room) {
        let advice = phrase!["add a column \"room\", or name one with ", Phrase::set(Setting::Column, "room=HEADER")];
        return Err(table.file_fault("has sizes of rooms, but no column of their names").with_advice(advice));
    }
    reader.warnings.extend(names.and_then(|names| names.warning(&table, source)));
    let may_count = |at: usize, header: &str| closing.contains(&at) || unused::may_count(header, SIZES);
    let unused = table.unused().filter(|&(at, header)| may_count(at, header));
    reader.warnings.extend(unused::warning(source, unused.map(|(_, header)| header)));
    reader.done(table);
    listing.rooms(reader, source)
}

fn line(table: &Table<'_>) -> Result<Line> {
    let count = |field: &str| size_in(table, table.column(field));
    // Some systems put 0 for a shape that nobody entered.
    let positive = |field: &str| -> Result<_> { Ok(count(field)?.filter(|&count| count > 0)) };
    let counts = Counts {
        capacity: count("capacity")?,
        rows: positive("rows")?,
        columns: positive("columns")?,
        per_row: positive("per_row")?,
        benches: positive("benches")?,
        per_bench: positive("per_bench")?,
    };
    let name = without_decimal(&table.text(table.column("room"))).to_owned();
    let is_merged = |field: &str| table.column(field).is_some_and(|column| table.row.continued.contains(&column));
    let building = table.text(table.column("building"));
    Ok(Line { name, building, counts, shares_capacity: is_merged("capacity"), location: table.location() })
}

fn size_in(table: &Table<'_>, column: Option<usize>) -> Result<Option<usize>> {
    let cell = table.cell(column);
    let is_a_word = cell.contains(char::is_alphabetic) && !cell.contains(char::is_numeric);
    let hint = "write a number, or remove the line if it is a second header or starts another table";
    let count = table.count(column).map_err(|error| if is_a_word { error.with_hint(hint) } else { error })?;
    Ok(count.map(|count| count as usize))
}
