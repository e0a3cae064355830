//! Finds rooms and seats by what people type: in any case, with or without accents, and as `SEAT` or `ROOM:SEAT`.

use super::index::RoomIndex;
use super::room::Room;
use crate::base::words::{fold, list, quote, suggest};
use crate::base::{Error, Result};
use index_vec::{IndexSlice, IndexVec};
use std::cell::OnceCell;
use std::collections::BTreeMap;

/// A mistyped label is compared with no more labels than this, so that a huge hall gives its error at once.
const MOST_COMPARED: usize = 5000;
/// No more colons than this are tried as the end of a room's name.
const MOST_COLONS: usize = 8;

/// The rooms' names, which are known before their seats have labels.
pub(crate) struct RoomNames {
    names: IndexVec<RoomIndex, String>,
    /// Most names are typed as they are spelt, so these are made when first needed.
    folded: OnceCell<IndexVec<RoomIndex, String>>,
}

/// `VALUE` for all rooms, or `ROOM:VALUE` for one.
pub(crate) struct Scoped<'a> {
    pub room: Option<RoomIndex>,
    pub value: &'a str,
}

impl RoomNames {
    pub(crate) fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self { names: names.into_iter().map(str::to_owned).collect(), folded: OnceCell::new() }
    }

    pub(crate) fn position(&self, typed: &str) -> Option<RoomIndex> {
        self.names.position(|name| name == typed).or_else(|| {
            let key = fold(typed);
            let folded = self.folded.get_or_init(|| self.names.iter().map(|name| fold(name)).collect());
            folded.position(|name| *name == key)
        })
    }

    pub(crate) fn find(&self, typed: &str) -> Result<RoomIndex> {
        self.position(typed).ok_or_else(|| {
            let hint = suggest(typed, self.names.iter().map(String::as_str));
            Error::not_found(format!("there is no room {}", quote(typed))).with_hint(hint)
        })
    }

    /// Splits `ROOM:VALUE`. A colon after an equals sign belongs to the value.
    pub(crate) fn scope<'a>(&self, typed: &'a str) -> Result<Scoped<'a>> {
        let start = typed.split_once('=').map_or(typed, |(start, _)| start);
        match start.rfind(':') {
            Some(colon) => Ok(Scoped { room: Some(self.find(&typed[..colon])?), value: &typed[colon + 1..] }),
            None => Ok(Scoped { room: None, value: typed }),
        }
    }
}

/// A seat that exists, with its label as its room spells it.
pub(crate) struct FoundSeat {
    pub room: RoomIndex,
    pub label: String,
}

/// Rooms whose seats have their labels.
pub(crate) struct Directory<'a> {
    pub rooms: &'a IndexSlice<RoomIndex, [Room]>,
    pub names: RoomNames,
    /// For each room, its labels by their folded form. Most exams name no seat, so they are listed when first needed.
    labels: IndexVec<RoomIndex, OnceCell<BTreeMap<String, &'a str>>>,
}

impl<'a> Directory<'a> {
    pub(crate) fn new(rooms: &'a [Room]) -> Self {
        Self {
            rooms: IndexSlice::new(rooms),
            names: RoomNames::new(rooms.iter().map(|room| room.name.as_str())),
            labels: rooms.iter().map(|_| OnceCell::new()).collect(),
        }
    }

    pub(crate) fn name(&self, room: RoomIndex) -> &'a str {
        &self.rooms[room].name
    }

    fn labels(&self, room: RoomIndex) -> &BTreeMap<String, &'a str> {
        let seats = self.rooms[room].seats.iter();
        self.labels[room].get_or_init(|| seats.map(|seat| (fold(&seat.label), seat.label.as_str())).collect())
    }

    /// The seat that is typed as `SEAT` or `ROOM:SEAT`. The first is looked for in `room`, or else in every room.
    pub(crate) fn seat(&self, room: Option<RoomIndex>, typed: &str) -> Result<FoundSeat> {
        let scoped = self.scope_of_seat(room, typed).map_or_else(|| self.names.scope(typed), Ok)?;
        self.seat_with_label(scoped.room.or(room), scoped.value)
    }

    /// Whether some seat is typed so.
    pub(crate) fn has_seat(&self, room: Option<RoomIndex>, typed: &str) -> bool {
        self.scope_of_seat(room, typed).is_some()
    }

    /// Splits `ROOM:SEAT` so that the seat exists, if that can be done. Either part may have colons of its own.
    fn scope_of_seat<'t>(&self, room: Option<RoomIndex>, typed: &'t str) -> Option<Scoped<'t>> {
        let split_at =
            |(colon, _)| Some(Scoped { room: Some(self.names.position(&typed[..colon])?), value: &typed[colon + 1..] });
        let splits = typed.match_indices(':').take(MOST_COLONS).filter_map(split_at);
        let whole = Scoped { room, value: typed };
        // A label of the room that was given comes before another room's name.
        let as_label_here = room.map(|_| Scoped { room, value: typed });
        as_label_here.into_iter().chain(splits).chain([whole]).find(|scoped| {
            let key = fold(scoped.value);
            self.rooms_among(scoped.room).any(|room| self.labels(room).contains_key(&key))
        })
    }

    /// The one seat that has this label, in `only` or else in any room.
    pub(crate) fn seat_with_label(&self, only: Option<RoomIndex>, label: &str) -> Result<FoundSeat> {
        let key = fold(label);
        let find = |room: RoomIndex| self.labels(room).get(&key).map(|&label| FoundSeat { room, label: label.into() });
        let mut found: Vec<FoundSeat> = self.rooms_among(only).filter_map(find).collect();
        if found.len() > 1 {
            let rooms = list(found.iter().map(|seat| self.name(seat.room)));
            let error = Error::ambiguous(format!("{rooms} each have a seat {}", quote(label)));
            return Err(error.with_hint(format!("name the room, as in {}:{label}", self.name(found[0].room))));
        }
        found.pop().ok_or_else(|| self.no_such_seat(only, label))
    }

    fn rooms_among(&self, only: Option<RoomIndex>) -> impl Iterator<Item = RoomIndex> {
        self.rooms.indices().filter(move |&room| only.is_none_or(|only| only == room))
    }

    fn no_such_seat(&self, only: Option<RoomIndex>, label: &str) -> Error {
        let place = only.map_or(String::new(), |room| format!(" in {}", self.name(room)));
        let known = self.rooms_among(only).flat_map(|room| self.labels(room).values().copied());
        Error::not_found(format!("there is no seat {}{place}", quote(label)))
            .with_hint(suggest(label, known.take(MOST_COMPARED)))
    }
}
