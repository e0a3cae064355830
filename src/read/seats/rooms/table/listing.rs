//! The lines of a table of rooms: which of them are rooms, what each is called, and what is doubtful about them.

use super::counts::Doubt;
use super::line::{Line, Listed};
use super::totals;
use crate::base::words::{fold, list, quote, thousands};
use crate::base::{Error, Location, Note, NoteKind, Phrase, Result, Setting, phrase};
use crate::read::TableReader;
use crate::read::seats::rooms::cells::Source;
use crate::read::vocabulary::{COMMON, ROOMS};
use crate::seats::model::{Problem, Room};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub(super) struct Listing {
    rooms: Vec<Listed>,
    /// The seats of all the rooms, and of those since the last total.
    seats: usize,
    subtotal: usize,
    /// How many rooms are above each line of totals.
    totals: Vec<usize>,
    /// A building is often written only beside its first room.
    building: String,
    /// Without case, the names of the rooms that have no seats. Closing a room must not rename its namesake.
    closed: BTreeSet<String>,
    /// Each line that is no room, with the reason.
    left_out: Vec<String>,
    first_left_out: Option<Location>,
}

impl Listing {
    pub(super) fn add(&mut self, line: Line) -> Result<()> {
        let Line { name, building, counts, shares_capacity, location } = line;
        let says_total = COMMON.mentions("total", &name)
            || ROOMS.is_about("all", &["room"], &name)
            || name.is_empty() && COMMON.mentions("total", &building);
        if !building.is_empty() {
            self.building = building;
        }
        match counts.size() {
            None if name.is_empty() => {}
            None => {
                self.closed.insert(fold(&name));
                self.leave_out(format!("{} (no seats)", quote(&name)), location);
            }
            Some(size) if says_total || name.is_empty() && self.is_sum(counts.capacity.unwrap_or(size.seats)) => {
                self.note_total();
                self.leave_out(format!("the total {}", counts.capacity.unwrap_or(size.seats)), location);
            }
            Some(mut size) => {
                if shares_capacity || totals::joins(&name, size.seats, &self.rooms) {
                    size.doubt = Some(Doubt::Shared);
                }
                self.seats = self.seats.saturating_add(size.seats);
                self.subtotal = self.subtotal.saturating_add(size.seats);
                self.check_limits().map_err(|error| error.located(&location))?;
                self.rooms.push(Listed { name, building: self.building.clone(), size, location });
            }
        }
        Ok(())
    }

    pub(super) fn note_total(&mut self) {
        self.subtotal = 0;
        self.totals.push(self.rooms.len());
    }

    fn is_sum(&self, seats: usize) -> bool {
        self.rooms.len() > 1 && (seats == self.seats || seats == self.subtotal)
    }

    fn leave_out(&mut self, what: String, location: Location) {
        self.left_out.push(what);
        self.first_left_out.get_or_insert(location);
    }

    /// This comes before any seat is made.
    fn check_limits(&self) -> Result<()> {
        if self.rooms.len() >= Problem::MOST_ROOMS {
            let error = Error::too_large(format!("has more than {} rooms, the limit", thousands(Problem::MOST_ROOMS)));
            return Err(error.with_hint("list only the rooms of this exam"));
        }
        Room::check_size(self.seats).map_err(|error| error.with_hint("check the numbers on this line"))
    }

    /// Whether there is just one room, which then gets this name.
    pub(super) fn name_the_only_room(&mut self, name: &str) -> bool {
        let [only] = self.rooms.as_mut_slice() else { return false };
        name.clone_into(&mut only.name);
        true
    }

    pub(super) fn rooms(mut self, reader: &mut TableReader<'_>, source: &Source<'_>) -> Result<Vec<Room>> {
        if self.rooms.is_empty() {
            let error = Error::malformed("is a table of rooms, but none of them has a seat");
            return Err(error.with_hint("give each room a line with its capacity, or its rows and columns"));
        }
        if let [above] = self.totals[..] {
            reader.warnings.extend(totals::settle_footer(&mut self.rooms, above, source));
        }
        reader.warnings.extend(totals::settle_unknown(&mut self.rooms, source));
        self.tell_namesakes_apart(source);
        self.check_names()?;
        if let Some(location) = self.first_left_out.take() {
            let text = format!("these lines are not rooms, and were left out: {}", list(&self.left_out));
            reader.warn(source.file_warning(NoteKind::PartLeftOut, text).located(location));
        }
        reader.warnings.extend(self.doubts(source));
        let room = |Listed { name, size, .. }| match size.width {
            Some(width) => Room::in_rows(name, size.seats, width),
            None => Room::of_capacity(name, size.seats),
        };
        Ok(self.rooms.into_iter().map(room).collect())
    }

    /// If two rooms have the same name, every room gets its building's before it, so that all are named alike.
    fn tell_namesakes_apart(&mut self, source: &Source<'_>) {
        let names: BTreeSet<String> = self.rooms.iter().map(|room| fold(&room.name)).collect();
        let were_named_so = self.rooms.iter().any(|room| source.was_named_in_full(&room.building, &room.name));
        if names.len() < self.rooms.len() || !names.is_disjoint(&self.closed) || were_named_so {
            for room in self.rooms.iter_mut().filter(|room| !room.building.is_empty() && !room.name.is_empty()) {
                room.name = format!("{} {}", room.building, room.name);
            }
        }
    }

    fn check_names(&self) -> Result<()> {
        let mut seen = BTreeMap::new();
        for Listed { name, location, .. } in &self.rooms {
            if name.is_empty() {
                let error = Error::malformed("this room has no name").located(location);
                return Err(error.with_hint("fill its name in, or remove the line"));
            }
            if let Some(first) = seen.insert(fold(name), location.place.as_deref().unwrap_or_default()) {
                let error = Error::malformed(format!("the room {} is also at {first}", quote(name))).located(location);
                return Err(error.with_hint(
                    "give each room one line, and add a column \"building\" if two have the same name; \
                     a list with a line for each seat has the columns row and seat",
                ));
            }
        }
        Ok(())
    }

    /// One warning for each kind of doubt, with its rooms.
    fn doubts(&self, source: &Source<'_>) -> Vec<Note> {
        let mut by_kind: BTreeMap<String, (Phrase, Vec<&Listed>)> = BTreeMap::new();
        for room in &self.rooms {
            if let Some(phrase) = room.size.doubt.as_ref().map(wording) {
                by_kind.entry(phrase.to_string()).or_insert((phrase, Vec::new())).1.push(room);
            }
        }
        let warning = |(phrase, rooms): (Phrase, Vec<&Listed>)| {
            let phrase = phrase![phrase, format!(": {}", list(rooms.iter().copied().map(with_seats)))];
            let note = source.file_warning(NoteKind::RoomsGuessed, phrase).located(rooms[0].location.clone());
            rooms.iter().fold(note, |note, room| note.with_room(&room.name))
        };
        by_kind.into_values().map(warning).collect()
    }
}

fn wording(doubt: &Doubt) -> Phrase {
    match doubt {
        Doubt::Disagrees(_) => phrase![
            "the capacity, rows or benches of some rooms disagree, so the fewest seats were taken (",
            Phrase::set(Setting::Column, "capacity="),
            " sets the capacity aside)",
        ],
        Doubt::Shared => "these may have the same seats as the rooms above them, and both were counted".into(),
        Doubt::OneToABench => "no column says \"seats per bench\", so each bench is one seat".into(),
        Doubt::SeatsInAll => phrase![
            "the seats were taken for those of the whole room (if they are of each row, give ",
            Phrase::set(Setting::Column, "per_row=HEADER"),
            ")",
        ],
        Doubt::BenchesInAll => phrase![
            "the benches were taken for those of the whole room (if they are of each row, give ",
            Phrase::set(Setting::Column, "columns=HEADER"),
            ")",
        ],
    }
}

fn with_seats(room: &Listed) -> String {
    match room.size.doubt {
        Some(Doubt::Disagrees(most)) => format!("{} has {}, not {most}", room.name, room.size.seats),
        _ => format!("{} has {}", room.name, room.size.seats),
    }
}
