//! Rooms as a list of seats, in the layout of UC Berkeley's seating tool.
//!
//! Each line has a `row` and a `seat`, and perhaps `x` and `y`. A line that lacks either is a movable chair, or `count`
//! of them. A `room` column parts the list into rooms, and any other column of true and false is a tag.
//!
//! - `list`: one room's seats, and where each goes
//! - `oddities`: the lines that may not mean what they were taken for
//! - `tag_column`: the columns that are no field

mod list;
mod oddities;
mod tag_column;

use super::cells::{Source, without_decimal};
use super::unused;
use crate::base::words::{fold, quote};
use crate::base::{Error, Result};
use crate::read::TableReader;
use crate::read::table::{Document, Found, Schema, Table, is_error};
use crate::read::vocabulary::ROOMS;
use crate::seats::model::{Problem, Room};
use list::List;
use oddities::Oddities;
use std::collections::BTreeMap;
use tag_column::TagColumn;

const SCHEMA: Schema<'static> =
    Schema::new("a seat list", &ROOMS, &["row", "seat", "x", "y", "count", "room", "building"], &["seat"]);

/// The document's header, if it is a seat list. Where its seats have whole labels, as `C7` is, it needs no rows.
pub(super) fn header(reader: &TableReader<'_>, document: &Document<'_>) -> Option<Found> {
    let found = reader.headers(document, &SCHEMA).into_iter().next().filter(Found::is_whole)?;
    let is_label = |seat: &&str| seat.starts_with(char::is_alphabetic) && seat.ends_with(char::is_numeric);
    let (labels, others): (Vec<&str>, Vec<&str>) =
        found.cells_under(found.column(&SCHEMA, "seat")?).partition(is_label);
    let has_labels = labels.len() > others.len() && found.rank().1 > 1;
    (found.column(&SCHEMA, "row").is_some() || has_labels).then_some(found)
}

pub(super) fn rooms<'a>(
    reader: &mut TableReader<'a>,
    document: Document<'a>,
    source: &Source<'_>,
) -> Result<Vec<Room>> {
    let mut table = reader.table_in(document, &SCHEMA)?;
    // A block or a wing may as well be part of one room.
    let is_a_part = |column: usize| ROOMS.mentions("part of a room", table.header.cell(column));
    if table.column("room").is_none() || table.column("building").is_some_and(is_a_part) {
        table.assign("building", None);
    }
    let mut tag_columns = TagColumn::all_in(&table);
    let mut lists = Lists::default();
    let mut oddities = Oddities::default();
    while table.advance()? {
        if table.is_total(&[table.column("row"), table.column("seat")]) {
            table.skip("totals")?;
            continue;
        }
        check_no_errors(&table)?;
        let room = lists.room_of_line(&table, source)?;
        let added = lists.rooms[room].add_line(&table, &mut oddities, lists.seats)?;
        lists.seats += added.len();
        if !added.is_empty() {
            for column in &mut tag_columns {
                column.read_cell(&table, room, added.clone());
            }
        }
    }
    let unused = tag_columns.iter().filter(|column| column.is_missed()).map(|column| table.header.cell(column.column));
    reader.warnings.extend(unused::warning(source, unused));
    for column in tag_columns {
        reader.warnings.extend(column.idle_warning(source));
        if let Some(tag) = column.tag_read() {
            table.add_field(tag, column.column);
        }
        column.mark(&mut lists.rooms, lists.seats)?;
    }
    reader.warnings.extend(oddities.warnings(source));
    reader.done(table);
    lists.into_rooms(source)
}

/// Taken for a blank, an error would make a movable chair of a seat, or put it in the room above.
fn check_no_errors(table: &Table<'_>) -> Result<()> {
    let mut columns = SCHEMA.fields.iter().filter_map(|field| table.column(field));
    let Some(column) = columns.find(|&column| is_error(table.row.cell(column))) else { return Ok(()) };
    let error = table.cell_fault(column, format!("{} is a spreadsheet's error", quote(table.row.cell(column))));
    Err(error.with_hint("mend the formula, or type the value"))
}

/// The rooms so far, in the order of their first lines.
#[derive(Default)]
struct Lists {
    rooms: Vec<List>,
    /// By their names and their buildings', without case.
    places: BTreeMap<(String, String), usize>,
    /// A building is often written only on its first line.
    building: String,
    /// The room of the line above, which a line without one is in too.
    latest: Option<usize>,
    seats: usize,
}

impl Lists {
    fn room_of_line(&mut self, table: &Table<'_>, source: &Source<'_>) -> Result<usize> {
        let typed = table.text(table.column("room"));
        let building = table.text(table.column("building"));
        if !building.is_empty() {
            self.building = building;
        }
        if let (true, Some(latest)) = (typed.is_empty(), self.latest) {
            return Ok(latest);
        }
        let name = if typed.is_empty() { source.room } else { without_decimal(&typed) };
        let room = *self.places.entry((fold(name), fold(&self.building))).or_insert(self.rooms.len());
        if room == self.rooms.len() {
            self.rooms.push(List::new(name, &self.building));
            table.at_most(self.rooms.len(), Problem::MOST_ROOMS, "rooms")?;
        }
        self.latest = Some(room);
        Ok(room)
    }

    fn into_rooms(self, source: &Source<'_>) -> Result<Vec<Room>> {
        let has_namesakes = self.places.keys().zip(self.places.keys().skip(1)).any(|(one, next)| one.0 == next.0);
        let in_full =
            has_namesakes || self.places.keys().any(|(room, building)| source.was_named_in_full(building, room));
        let mut rooms: Vec<Room> = self.rooms.into_iter().filter_map(|list| list.into_room(in_full)).collect();
        match rooms.as_mut_slice() {
            [] => return Err(Error::malformed("has a header but no seats").with_hint("add a line for each seat")),
            // A file that is one room is named as any other is.
            [only] => source.room.clone_into(&mut only.name),
            several if several.len() == self.seats => {
                let error = Error::ambiguous("is read as a list of seats, but then each room has only one");
                return Err(error.with_hint("if the numbers are sizes, head them rows and columns, or capacity"));
            }
            _ => {}
        }
        Ok(rooms)
    }
}
