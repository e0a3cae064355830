//! Applies the room flags, and finds rooms and seats by what people type.

use super::SeatsRequest;
use crate::base::words::{fold, list, quote, suggest};
use crate::base::{Error, Result, Setting};
use crate::read::TableReader;
use crate::request::{bad, dimensions};
use crate::seats::{Front, Room, RoomSettings, Rule, tag};
use std::collections::BTreeMap;

pub(super) struct Directory {
    names: Vec<String>,
    /// For each room, its labels by their folded form.
    labels: Vec<BTreeMap<String, String>>,
}

impl Directory {
    fn of_names(rooms: &[Room]) -> Self {
        Self { names: rooms.iter().map(|room| room.name.clone()).collect(), labels: Vec::new() }
    }

    pub(super) fn new(rooms: &[Room]) -> Self {
        let labels = |room: &Room| room.seats.iter().map(|seat| (fold(&seat.label), seat.label.clone())).collect();
        Self { labels: rooms.iter().map(labels).collect(), ..Self::of_names(rooms) }
    }

    pub(super) fn name(&self, room: usize) -> &str {
        &self.names[room]
    }

    pub(super) fn room(&self, typed: &str) -> Result<usize> {
        let typed_key = fold(typed);
        let exact = self.names.iter().position(|name| name == typed);
        exact.or_else(|| self.names.iter().position(|name| fold(name) == typed_key)).ok_or_else(|| {
            Error::new(format!("there is no room {}", quote(typed)))
                .with_hint(suggest(typed, self.names.iter().map(String::as_str)))
        })
    }

    /// Splits `ROOM:VALUE`. A colon after an equals sign belongs to the value.
    fn scope<'a>(&self, typed: &'a str) -> Result<(Option<usize>, &'a str)> {
        match typed.split('=').next().and_then(|start| start.rfind(':')) {
            Some(colon) => Ok((Some(self.room(&typed[..colon])?), &typed[colon + 1..])),
            None => Ok((None, typed)),
        }
    }

    /// The room and label of `SEAT` or `ROOM:SEAT`.
    pub(super) fn seat(&self, room: Option<usize>, typed: &str) -> Result<(usize, String)> {
        let (named, label) = self.scope(typed)?;
        let (room, key) = (named.or(room), fold(label));
        let rooms = (0..self.names.len()).filter(|&at| room.is_none_or(|room| room == at));
        let found: Vec<(usize, &String)> =
            rooms.clone().filter_map(|room| Some((room, self.labels[room].get(&key)?))).collect();
        match found[..] {
            [(room, label)] => Ok((room, label.clone())),
            [] => {
                let place = room.map_or(String::new(), |room| format!(" in {}", self.names[room]));
                let hint =
                    suggest(label, rooms.flat_map(|room| self.labels[room].values()).take(5000).map(String::as_str));
                Err(Error::new(format!("there is no seat {}{place}", quote(label))).with_hint(hint))
            }
            _ => Err(Error::new(format!(
                "{} each have a seat {}",
                list(found.iter().map(|&(room, _)| &self.names[room])),
                quote(label)
            ))
            .with_hint(format!("name the room, as in {}:{label}", self.names[found[0].0]))),
        }
    }
}

/// Sets each value on its room, or on all. One for a single room wins, whatever the order.
fn set(
    rooms: &mut [Room],
    flag: Setting,
    values: &[String],
    apply: impl Fn(&mut RoomSettings, &str) -> Result<()>,
) -> Result<()> {
    let names = Directory::of_names(rooms);
    let mut scoped: Vec<_> = values
        .iter()
        .map(|value| names.scope(value))
        .collect::<Result<_>>()
        .map_err(|error| error.for_setting(flag))?;
    scoped.sort_by_key(|(room, _)| room.is_some());
    for (only, value) in scoped {
        for (_, room) in rooms.iter_mut().enumerate().filter(|&(at, _)| only.is_none_or(|only| only == at)) {
            apply(&mut room.settings, value.trim()).map_err(|error| error.for_setting(flag))?;
        }
    }
    Ok(())
}

fn whole(text: &str) -> Result<usize> {
    text.parse::<u32>()
        .map(|number| number as usize)
        .map_err(|_| Error::new(format!("{} is not a whole number", quote(text))).with_hint("give N, or ROOM:N"))
}

impl SeatsRequest {
    /// Applies the room flags on top of the settings that the rooms have.
    pub(super) fn furnish(&self, rooms: &mut [Room], reader: &mut TableReader<'_>) -> Result<Directory> {
        set(rooms, Setting::Rule, &self.rule, |room, rule| {
            Rule::try_from(rule.to_owned()).map(|rule| room.rule = rule)
        })?;
        set(rooms, Setting::Pitch, &self.pitch, |room, pitch| {
            dimensions(Setting::Pitch, pitch, "0.55x0.9").map(|pitch| room.pitch = pitch.into())
        })?;
        set(rooms, Setting::Spare, &self.spare, |room, spare| whole(spare).map(|spare| room.spare = spare))?;
        set(rooms, Setting::FreeRows, &self.free_rows, |room, every| match whole(every)? {
            1 => Err(Error::new("1 would leave every row empty").with_hint("give 2 or more")),
            every => Ok(()).inspect(|()| room.free_rows = every),
        })?;
        set(rooms, Setting::Front, &self.front, |room, front| {
            room.front = match fold(front).as_str() {
                "top" => Front::Top,
                "bottom" => Front::Bottom,
                _ => {
                    return Err(Error::new(format!("{} is not a side", quote(front))).with_hint("choose top or bottom"));
                }
            };
            Ok(())
        })?;
        rooms.iter_mut().for_each(Room::label);

        let directory = Directory::new(rooms);
        // A list of seats may follow one room name, and may be parted by spaces unless a label has them.
        let seats = |room: Option<usize>, typed: &str| match directory.seat(room, typed) {
            Err(_) if typed.contains([' ', ',']) => {
                let first = typed.split(',').next().unwrap_or(typed);
                let (named, label) = directory.scope(first)?;
                let labels = label.split_whitespace().chain(typed.split(',').skip(1).map(str::trim));
                labels.map(|label| directory.seat(named.or(room), label)).collect()
            }
            found => found.map(|seat| vec![seat]),
        };
        for typed in &self.mend {
            for (room, label) in seats(None, typed).map_err(|error| error.for_setting(Setting::Mend))? {
                rooms[room].seats.iter_mut().filter(|seat| seat.label == label).for_each(|seat| seat.broken = false);
                rooms[room].settings.broken.remove(&label);
            }
        }
        for typed in &self.broken {
            for (room, label) in seats(None, typed).map_err(|error| error.for_setting(Setting::Broken))? {
                rooms[room].settings.broken.insert(label);
            }
        }
        for typed in &self.tag {
            let (only, value) = directory.scope(typed).map_err(|error| error.for_setting(Setting::Tag))?;
            let (name, file) =
                (value.split_once('=').filter(|(name, _)| !name.trim().is_empty())).ok_or_else(|| {
                    bad(Setting::Tag, format!("{} is not TAG=FILE", quote(typed)), "as in left=left-handed.txt")
                })?;
            for (line, typed) in reader.labels(file)? {
                for (room, label) in
                    seats(only, &typed).map_err(|error| error.in_file(file).at(format!("line {line}")))?
                {
                    rooms[room].settings.tagged.entry(tag(name)).or_default().insert(label);
                }
            }
        }
        Ok(directory)
    }
}
