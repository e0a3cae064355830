//! `bestplan seats`.

mod renumber;
mod rooms;

use super::{Request, TableOptions, bad, within};
use crate::base::Note;
use crate::base::words::{fold, list, quote, suggest, thousands};
use crate::base::{Error, Files, Limits, Result, Setting};
use crate::plan::Plan;
use crate::read::TableReader;
use crate::read::seats::earlier::Earlier;
use crate::read::seats::roster::{Entry, Roster, recognise};
use crate::seats::{self, Change, ChangeKind, DoorList, Fill, Layout, Problem, Room, Settings, Student, tag};
use renumber::renumber;
use rooms::Directory;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Rooms and perhaps a roster. A room option holds for all rooms, or for one as `ROOM:VALUE`.
///
/// ```
/// use bestplan::request::{Request, SeatsRequest};
/// use bestplan::{Limits, Plan};
/// use std::collections::BTreeMap;
///
/// let files = BTreeMap::from([("lab.txt", ".L..\n"), ("class.csv", "name,needs\nAda,left\nBo,\n")]);
/// let mut request = SeatsRequest::default();
/// request.rooms = vec!["lab.txt".into()];
/// request.roster = Some("class.csv".into());
/// let Plan::Seats(plan) = request.run(&files, &Limits::default())? else { unreachable!() };
/// assert_eq!([&plan.assignments[0].seat, &plan.assignments[1].seat], ["A2", "A4"]);
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SeatsRequest {
    /// Text maps, grids of seat labels, seat lists, or workbooks with a sheet for each room
    #[cfg_attr(feature = "cli", arg(value_name = "ROOM", required_unless_present = "keep"))]
    pub rooms: Vec<String>,
    /// The students, as their course system exports them
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
    pub roster: Option<String>,
    /// A second table with the columns needs, apart, room or seat, keyed by any id
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
    pub needs: Option<String>,
    /// An earlier .json or .csv plan: whoever can keeps their seat and version
    #[cfg_attr(feature = "cli", arg(long, value_name = "PLAN"))]
    pub keep: Option<String>,
    /// How far apart students who share an apart value sit; by default 3 seat widths
    #[cfg_attr(feature = "cli", arg(long, value_name = "D"))]
    pub apart: Option<f64>,
    /// A room or tag that is only for students who ask for it; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "ROOM|TAG"))]
    pub reserve: Vec<String>,
    /// How to share students among rooms; by default even
    #[cfg_attr(feature = "cli", arg(long))]
    pub fill: Option<Fill>,
    /// Make the least distance between two students as large as possible
    #[cfg_attr(feature = "cli", arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "false", hide_possible_values = true))]
    pub spread: Option<bool>,
    /// Deal N papers so that the nearest students get different ones; 0 for none
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub versions: Option<u32>,
    /// The rule holds only between students who share this column's value
    #[cfg_attr(feature = "cli", arg(long, value_name = "COLUMN"))]
    pub mix: Option<String>,
    /// What the printed door lists show; by default names
    #[cfg_attr(feature = "cli", arg(long, value_name = "BY"))]
    pub door_list: Option<DoorList>,
    /// A heading for the printed pages
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub title: Option<String>,
    /// The seed of the shuffle; by default a fresh one, which the plan records
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub seed: Option<u64>,
    /// Which seats clash: diagonals (the default), sides, around, distance=D or none
    #[cfg_attr(feature = "cli", arg(long, help_heading = ROOM_FLAGS))]
    pub rule: Vec<String>,
    /// Seat width and row depth, in the unit of D; by default 1x1
    #[cfg_attr(feature = "cli", arg(long, value_name = "WxD", help_heading = ROOM_FLAGS))]
    pub pitch: Vec<String>,
    /// Which side of the file is the front; by default top
    #[cfg_attr(feature = "cli", arg(long, value_name = "top|bottom", help_heading = ROOM_FLAGS))]
    pub front: Vec<String>,
    /// Take a seat out; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "SEAT", help_heading = ROOM_FLAGS))]
    pub broken: Vec<String>,
    /// Put a broken seat back in use; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "SEAT", help_heading = ROOM_FLAGS))]
    pub mend: Vec<String>,
    /// Tag the seats that a file lists; repeatable
    #[cfg_attr(feature = "cli", arg(long, value_name = "TAG=FILE", help_heading = ROOM_FLAGS))]
    pub tag: Vec<String>,
    /// Leave every Nth row empty for proctors
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = ROOM_FLAGS))]
    pub free_rows: Vec<String>,
    /// Keep N safe seats free for late adds, in each room
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = ROOM_FLAGS))]
    pub spare: Vec<String>,
    /// How to read the tables
    #[cfg_attr(feature = "cli", command(flatten))]
    pub table: TableOptions,
}

#[cfg(feature = "cli")]
const ROOM_FLAGS: &str = "Rooms (for all, or for one as ROOM:VALUE)";

impl Request for SeatsRequest {
    fn run(&self, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        let mut reader = TableReader::new(files, &self.table);
        let mut earlier = self
            .keep
            .as_deref()
            .map(|file| reader.earlier(file).map_err(|error| error.for_setting(Setting::Keep)))
            .transpose()?;
        let mut rooms =
            self.rooms(&mut reader, earlier.as_ref().and_then(|earlier| Some(&earlier.problem.as_ref()?.0)))?;
        reader.warnings.extend(earlier.as_mut().and_then(|earlier| renumber(earlier, &mut rooms)).map(Note::unsorted));
        let before = earlier.as_ref().and_then(|earlier| earlier.problem.as_ref());
        let directory = self.furnish(&mut rooms, &mut reader)?;
        let settings = self.settings(earlier.as_ref(), &rooms, &directory)?;
        if let Some((before, _)) = before {
            let is_turned = |room: &&Room| {
                room.layout == Layout::Map
                    && before.rooms.iter().any(|was| was.name == room.name && was.settings.front != room.settings.front)
            };
            if let Some(room) = rooms.iter().find(is_turned) {
                return Err(bad(
                    Setting::Front,
                    format!("turning {} round would give its seats other labels", room.name),
                    "plan afresh, without --keep",
                ));
            }
            let more = before.settings.versions.is_some_and(|versions| Some(versions) < settings.versions);
            reader.warnings.extend(more.then(|| "students who stay keep their versions, so the new ones go only to others; to deal all again, first save the plan with --versions 0").map(Note::unsorted));
        }
        let (students, dropped) = self.students(&mut reader, earlier.as_ref(), &settings, &rooms, &directory)?;
        reader.check_overrides()?;

        let seed = self.seed.or(before.and_then(|(_, seed)| *seed)).unwrap_or_else(|| limits.fresh_seed());
        let mut plan = seats::solve(Problem { rooms, students, settings }, seed, limits)?;
        if earlier.is_some() && plan.status.has_plan() {
            plan.changes
                .get_or_insert_default()
                .extend(dropped.iter().filter_map(|student| Change::new(student, None)));
        }
        let moves = plan.changes.iter().flatten().any(|change| change.change == ChangeKind::Moved);
        if moves && before.is_none() && self.needs.is_none() && self.roster.is_none() {
            reader.warnings.push(Note::unsorted(
                "a plan saved as a table holds no needs; if anyone who moved has some, give --needs again",
            ));
        }
        Ok(Plan::Seats(plan).with_inputs(reader.readings, reader.warnings))
    }
}

/// Every tag that some seat may have.
fn tags(rooms: &[Room]) -> BTreeSet<&str> {
    let own =
        rooms.iter().flat_map(|room| room.seats.iter().flat_map(|seat| &seat.tags).chain(room.settings.tagged.keys()));
    own.map(String::as_str).chain(["left", "wheelchair", "aisle", "front", "back"]).collect()
}

impl SeatsRequest {
    fn rooms(&self, reader: &mut TableReader<'_>, before: Option<&Problem>) -> Result<Vec<Room>> {
        let mut rooms = before.filter(|_| self.rooms.is_empty()).map_or(Vec::new(), |before| before.rooms.clone());
        let earlier_rooms = before.map_or(&[][..], |before| &before.rooms);
        // A new room takes the rule and pitch that all the earlier ones shared.
        let shared = earlier_rooms.first().map(|room| &room.settings).filter(|first| {
            earlier_rooms.iter().all(|room| (room.settings.rule, room.settings.pitch) == (first.rule, first.pitch))
        });
        for file in &self.rooms {
            for mut room in reader.rooms(file).map_err(|error| error.for_setting(Setting::Rooms))? {
                if rooms.iter().any(|other| fold(&other.name) == fold(&room.name)) {
                    let error = Error::new(format!("there is already a room {}", quote(&room.name)));
                    return Err(error.with_hint("a room is named after its file or sheet; rename one").in_file(file));
                }
                match (earlier_rooms.iter().find(|earlier| fold(&earlier.name) == fold(&room.name)), shared) {
                    (Some(earlier), _) => room.settings = earlier.settings.clone(),
                    (None, Some(shared)) => (room.settings.rule, room.settings.pitch) = (shared.rule, shared.pitch),
                    (None, None) => {}
                }
                rooms.push(room);
            }
            if rooms.len() > Problem::MOST_ROOMS
                || rooms.iter().map(|room| room.seats.len()).sum::<usize>() > Room::MOST_SEATS
            {
                let (most_rooms, seats) = (thousands(Problem::MOST_ROOMS), thousands(Room::MOST_SEATS));
                return Err(Error::new(format!(
                    "brings the total past {most_rooms} rooms or {seats} seats, the limit"
                ))
                .in_file(file));
            }
        }
        if rooms.is_empty() {
            Err(Error::new("there is no room to sit in").with_hint("name at least one room's file"))
        } else {
            Ok(rooms)
        }
    }

    fn settings(&self, earlier: Option<&Earlier>, rooms: &[Room], directory: &Directory) -> Result<Settings> {
        let before = earlier
            .and_then(|earlier| earlier.problem.as_ref())
            .map_or(Settings::default(), |(problem, _)| problem.settings.clone());
        let dealt = earlier
            .filter(|earlier| earlier.problem.is_none())
            .and_then(|earlier| earlier.students.iter().filter_map(|who| who.earlier.as_ref()?.version).max());
        let mut settings = Settings {
            apart: self.apart.or(before.apart).map(|apart| within(Setting::Apart, apart, 0.0..=1e9)).transpose()?,
            fill: self.fill.unwrap_or(before.fill),
            spread: self.spread.unwrap_or(before.spread),
            versions: Some(within(
                Setting::Versions,
                self.versions.or(before.versions).or(dealt).unwrap_or(0),
                0..=1000,
            )?)
            .filter(|&versions| versions > 0),
            mix: self.mix.clone().or(before.mix).filter(|column| !column.is_empty()),
            door_list: self.door_list.unwrap_or(before.door_list),
            title: self.title.clone().or(before.title),
            keep: earlier.is_some(),
            ..before
        };
        if !self.reserve.is_empty() {
            (settings.reserved_rooms, settings.reserved_tags) = Default::default();
        }
        for typed in self.reserve.iter().filter(|typed| !typed.is_empty()) {
            match (directory.room(typed), tags(rooms)) {
                (Ok(room), _) => settings.reserved_rooms.push(directory.name(room).to_owned()),
                (_, tags) if tags.contains(tag(typed).as_str()) => settings.reserved_tags.push(tag(typed)),
                (_, tags) => {
                    let hint = suggest(typed, rooms.iter().map(|room| room.name.as_str()).chain(tags));
                    return Err(bad(Setting::Reserve, format!("{} is neither a room nor a tag", quote(typed)), hint));
                }
            }
        }
        if settings.mix.is_some() && (settings.spread || settings.versions.is_some()) {
            return Err(bad(
                Setting::Mix,
                "cannot be combined with --spread or --versions",
                "different subjects already sit side by side",
            ));
        }
        Ok(settings)
    }

    /// The students, each with any earlier place, and those who have dropped out since.
    fn students(
        &self,
        reader: &mut TableReader<'_>,
        earlier: Option<&Earlier>,
        settings: &Settings,
        rooms: &[Room],
        directory: &Directory,
    ) -> Result<(Option<Vec<Student>>, Vec<Student>)> {
        let mut before = earlier.map_or(Vec::new(), |earlier| earlier.students.clone());
        let mut lost = Vec::new();
        for student in &mut before {
            let who = student.title().to_owned();
            let Some(place) = &mut student.earlier else { continue };
            let room = Some(&place.room).filter(|room| !room.is_empty()).map(|room| directory.room(room)).transpose();
            match room.and_then(|room| directory.seat(room, &place.seat)) {
                Ok((room, seat)) => (place.room, place.seat) = (directory.name(room).to_owned(), seat),
                Err(_) => lost.push(format!("{} {} ({who})", place.room, place.seat)),
            }
        }
        reader.warnings.extend(
            (!lost.is_empty())
                .then(|| format!("the earlier plan has seats that these rooms don't: {}", list(lost)))
                .map(Note::unsorted),
        );

        let (needs, mix) = (self.needs.as_deref(), settings.mix.as_deref());
        let idle = [
            (Setting::Needs, needs.is_some()),
            (Setting::Mix, mix.is_some()),
            (Setting::Spread, settings.spread),
            (Setting::Versions, settings.versions.is_some()),
        ];
        let roster = match (&self.roster, idle.iter().find(|(_, given)| *given)) {
            (Some(file), _) => reader.roster(file, needs, mix).map_err(|error| error.for_setting(Setting::Roster))?,
            (None, Some((flag, _))) if before.is_empty() => {
                return Err(bad(*flag, "needs students", "add --roster FILE"));
            }
            (None, _) if before.is_empty() => return Ok((None, Vec::new())),
            (None, _) if self.mix.is_some() => {
                return Err(bad(Setting::Mix, "needs the roster that has the column", "add --roster FILE"));
            }
            (None, _) => {
                let mut roster = Roster::from(before.clone());
                needs.map_or(Ok(()), |file| {
                    reader.needs(file, &mut roster, mix).map_err(|error| error.for_setting(Setting::Needs))
                })?;
                roster
            }
        };
        let known = tags(rooms);
        let mut students: Vec<Student> =
            roster.entries.into_iter().map(|entry| resolve(entry, &known, directory)).collect::<Result<_>>()?;
        reader.warnings.extend(pair_up(&mut students).map(Note::unsorted));
        let matched = recognise(&students, &before);
        let mut before: Vec<Option<Student>> = before.into_iter().map(Some).collect();
        for (student, was) in students.iter_mut().zip(matched) {
            let Some(was) = was.and_then(|at| before[at].take()) else { continue };
            student.earlier = was.earlier;
            if !roster.has_wishes {
                (student.needs, student.apart) = (was.needs, was.apart);
                if let Some(Ok(room)) = was.room.as_deref().map(|room| directory.room(room)) {
                    (student.room, student.seat) =
                        (was.room, was.seat.filter(|seat| directory.seat(Some(room), seat).is_ok()));
                }
            }
        }
        Ok((Some(students), before.into_iter().flatten().collect()))
    }
}

/// An `apart` value that only one student has, and that is another's id, makes a pair of the two. Any other such value
/// does nothing, which is worth a warning.
fn pair_up(students: &mut [Student]) -> Option<String> {
    let mut holders: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (at, student) in students.iter().enumerate() {
        student.apart.iter().for_each(|value| holders.entry(value.clone()).or_default().push(at));
    }
    holders.retain(|_, holders| holders.len() == 1);
    let ids: BTreeMap<String, usize> =
        students.iter().zip(0..).filter(|_| !holders.is_empty()).map(|(student, at)| (fold(&student.id), at)).collect();
    let mut lone = Vec::new();
    for (value, own) in holders.iter().map(|(value, holders)| (value, holders[0])) {
        let Some(&other) = ids.get(value).filter(|&&other| other != own) else {
            lone.push(quote(value));
            continue;
        };
        let pair = format!("{} and {}", fold(&students[own.min(other)].id), fold(&students[own.max(other)].id));
        for at in [own, other] {
            students[at].apart.retain(|known| known != value && *known != pair);
            students[at].apart.push(pair.clone());
        }
    }
    (!lone.is_empty()).then(|| format!("only one student has the apart value {}, so it keeps nobody apart", list(lone)))
}

/// Turns what a row says into tags, a room and a seat that exist.
fn resolve(Entry { mut student, origin, .. }: Entry, known: &BTreeSet<&str>, directory: &Directory) -> Result<Student> {
    let placed = |error: Error| error.located(&origin);
    let mut room = student.room.as_deref().map(|room| directory.room(room)).transpose().map_err(placed)?;
    let mut needs = BTreeSet::new();
    for need in &student.needs {
        let words: Vec<String> = need.split(' ').map(tag).collect();
        if known.contains(tag(need).as_str()) {
            needs.insert(tag(need));
        } else if words.iter().all(|word| known.contains(word.as_str())) {
            needs.extend(words);
        } else if let Ok(named) = directory.room(need) {
            room = room.or(Some(named));
        } else if let Some(near) =
            known.iter().find(|known| strsim::damerau_levenshtein(known, need) <= known.len() / 4)
        {
            return Err(placed(
                Error::new(format!("no seat has the tag {}", quote(need)))
                    .with_hint(format!("did you mean {}?", quote(near))),
            ));
        } else {
            needs.insert(tag(need));
        }
    }
    if let Some(typed) = &student.seat {
        let (found, label) = directory.seat(room, typed).map_err(placed)?;
        (room, student.seat) = (Some(found), Some(label));
    }
    (student.needs, student.room) = (needs.into_iter().collect(), room.map(|room| directory.name(room).to_owned()));
    Ok(student)
}
