//! The room flags. Each is for all rooms, or for one as `ROOM:VALUE`, and becomes a change to the rooms that it is for.

use super::flags::SeatsRequest;
use crate::base::words::{fold, quote};
use crate::base::{Error, Result, Setting, phrase};
use crate::read::{self, TableReader};
use crate::request::dimensions::dimensions;
use crate::seats::exam::{Changes, check_free_rows};
use crate::seats::model::{Directory, FoundSeat, Pitch, RoomIndex, RoomNames, Scoped};
use crate::seats::{Exam, Front, Room, Rule};
use index_vec::IndexSlice;

type Rooms = IndexSlice<RoomIndex, [Room]>;

pub(super) fn apply_room_flags(request: &SeatsRequest, reader: &mut TableReader<'_>, exam: &mut Exam) -> Result<()> {
    change_settings(request, Rooms::from_slice_mut(&mut exam.rooms))?;
    if request.mend.is_empty() && request.broken.is_empty() && request.tag.is_empty() {
        return Ok(());
    }
    // A label alone may be in any room, so the rooms' labels are needed to say whose change it is.
    let labelled = exam.resolve_rooms()?.rooms;
    let directory = Directory::new(&labelled);
    let rooms = Rooms::from_slice_mut(&mut exam.rooms);
    for seat in all_seats(&directory, &request.mend).map_err(|error| error.for_setting(Setting::Mend))? {
        rooms[seat.room].changes.mended.push(seat.label);
    }
    for seat in all_seats(&directory, &request.broken).map_err(|error| error.for_setting(Setting::Broken))? {
        rooms[seat.room].changes.broken.push(seat.label);
    }
    for typed in &request.tag {
        tag_seats(typed, reader, &directory, rooms)?;
    }
    Ok(())
}

fn change_settings(request: &SeatsRequest, rooms: &mut Rooms) -> Result<()> {
    set(rooms, Setting::Rule, &request.rule, rule, |changes| &mut changes.rule)?;
    set(rooms, Setting::Pitch, &request.pitch, pitch, |changes| &mut changes.pitch)?;
    set(rooms, Setting::Spare, &request.spare, whole_number, |changes| &mut changes.spare)?;
    set(rooms, Setting::FreeRows, &request.free_rows, free_rows, |changes| &mut changes.free_rows)?;
    set(rooms, Setting::Front, &request.front, front, |changes| &mut changes.front)?;
    set(rooms, Setting::Columns, &request.columns, whole_number, |changes| &mut changes.columns)?;
    check_columns_count(rooms)
}

/// A width that changes no room would otherwise pass unnoticed.
fn check_columns_count(rooms: &Rooms) -> Result<()> {
    let mut given = rooms.iter().filter(|room| room.changes.columns.is_some()).peekable();
    let Some(first) = given.peek().map(|room| room.name()) else { return Ok(()) };
    if given.any(Room::is_shapeless) {
        return Ok(());
    }
    let error = Error::invalid(format!("{} has a shape of its own", quote(first)));
    Err(error.with_hint("this lays out only rooms that a table gives by their capacity").for_setting(Setting::Columns))
}

/// Sets each of a flag's values on its room, or on all. One for a single room wins, whatever the order.
fn set<T: Copy>(
    rooms: &mut Rooms,
    setting: Setting,
    values: &[String],
    parse: fn(&str) -> Result<T>,
    field: fn(&mut Changes) -> &mut Option<T>,
) -> Result<()> {
    let names = RoomNames::new(rooms.iter().map(Room::name));
    let scoped = values.iter().map(|value| names.scope(value)).collect::<Result<Vec<_>>>();
    let mut scoped = scoped.map_err(|error| error.for_setting(setting))?;
    scoped.sort_by_key(|scoped| scoped.room.is_some());
    for Scoped { room: only, value } in scoped {
        let value = parse(value.trim()).map_err(|error| error.for_setting(setting))?;
        for (index, room) in rooms.iter_mut_enumerated() {
            if only.is_none_or(|only| only == index) {
                *field(&mut room.changes) = Some(value);
            }
        }
    }
    Ok(())
}

fn rule(text: &str) -> Result<Rule> {
    Rule::try_from(text.to_owned())
}

fn pitch(text: &str) -> Result<Pitch> {
    dimensions(Setting::Pitch, text, "0.55x0.9").map(Pitch::from)
}

fn whole_number(text: &str) -> Result<usize> {
    match text.parse::<u32>() {
        Ok(number) => Ok(number as usize),
        Err(_) => Err(Error::invalid(format!("{} is not a whole number", quote(text))).with_hint("give N, or ROOM:N")),
    }
}

fn free_rows(text: &str) -> Result<usize> {
    check_free_rows(whole_number(text)?)
}

fn front(text: &str) -> Result<Front> {
    match fold(text).as_str() {
        "top" => Ok(Front::Top),
        "bottom" => Ok(Front::Bottom),
        _ => Err(Error::invalid(format!("{} is not a side", quote(text))).with_hint("choose top or bottom")),
    }
}

fn all_seats(directory: &Directory<'_>, lists: &[String]) -> Result<Vec<FoundSeat>> {
    let mut found = Vec::new();
    for typed in lists {
        found.extend(seats(directory, None, typed)?);
    }
    Ok(found)
}

/// One seat, or a list of them as in `north:A1,A2`. A list may follow one room's name, and may be parted by spaces
/// unless a label has them.
fn seats(directory: &Directory<'_>, room: Option<RoomIndex>, typed: &str) -> Result<Vec<FoundSeat>> {
    let whole = directory.seat(room, typed);
    if whole.is_err() && directory.names.position(typed).is_some() {
        let advice = phrase!["name its seats as ROOM:SEAT; to close the whole room, use ", Setting::Reserve];
        return Err(Error::not_found(format!("{} is a room, not a seat", quote(typed))).with_advice(advice));
    }
    if whole.is_ok() || !typed.contains([' ', ',']) {
        return Ok(vec![whole?]);
    }
    let mut pieces = typed.split(',');
    let first = pieces.next().unwrap_or(typed);
    let first = match directory.names.scope(first) {
        // The colon is a label's own.
        Err(_) if first.split_whitespace().all(|label| directory.has_seat(room, label)) => {
            Scoped { room, value: first }
        }
        scoped => scoped?,
    };
    let labels = first.value.split_whitespace().chain(pieces.map(str::trim));
    labels.map(|label| directory.seat(first.room.or(room), label)).collect()
}

/// Gives a tag to the seats in a file, as `TAG=FILE` or `ROOM:TAG=FILE` asks.
fn tag_seats(typed: &str, reader: &mut TableReader<'_>, directory: &Directory<'_>, rooms: &mut Rooms) -> Result<()> {
    let scoped = directory.names.scope(typed).map_err(|error| error.for_setting(Setting::Tag))?;
    let Some((tag, file)) = scoped.value.split_once('=').filter(|(tag, _)| !tag.trim().is_empty()) else {
        let error = Error::invalid(format!("{} is not TAG=FILE", quote(typed)));
        return Err(error.with_hint("as in left=left-handed.txt").for_setting(Setting::Tag));
    };
    for listed in read::seats::labels(reader, file, |typed| directory.has_seat(scoped.room, typed))? {
        for seat in seats(directory, scoped.room, &listed.typed).map_err(|error| error.located(&listed.location))? {
            rooms[seat.room].changes.tag_seat(tag, seat.label);
        }
    }
    Ok(())
}
