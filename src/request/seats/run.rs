//! Reads a request's files into an exam, in the order in which the exam resolves them, so that the fault which is
//! reported is the first one whether it is in a file or in a flag.

use super::flags::SeatsRequest;
use super::rooms::apply_room_flags;
use crate::base::words::quote;
use crate::base::{Error, Files, Limits, Result, Setting};
use crate::plan::Plan;
use crate::read::seats::{Context, EarlierPlan, Headers};
use crate::read::{self, TableReader};
use crate::request::run::{Request, Sealed};
use crate::seats::exam::{self, Edits, Options};
use crate::seats::model::Directory;
use crate::seats::{Exam, Room, Student};
use std::mem::take;

impl Sealed for SeatsRequest {}

impl Request for SeatsRequest {
    fn run(&self, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        self.run_on(Exam::new([]), files, limits)
    }
}

impl SeatsRequest {
    /// The exam may have rooms and students already.
    pub(super) fn run_on(&self, mut exam: Exam, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        let mut reader = TableReader::new(files, &self.table);
        exam.options = self.options();
        exam.seed = self.seed;
        exam.edits = self.edits()?;
        self.read_plans(&mut reader, &mut exam)?;
        self.read_rooms(&mut reader, &mut exam)?;
        let first_warnings = take(&mut reader.warnings);
        apply_room_flags(self, &mut reader, &mut exam)?;
        exam.tag_warnings = take(&mut reader.warnings);
        self.read_students(&mut reader, &mut exam)?;
        exam.student_warnings = take(&mut reader.warnings);
        if let Err(unused_override) = reader.check_overrides() {
            // What is wrong in the files comes first.
            if exam.sittings_column().is_none() {
                exam.validate()?;
            }
            return Err(unused_override);
        }
        let plan = match exam.sittings_column() {
            Some(_) => Plan::Sittings(exam.solve_sittings(limits)?),
            None => Plan::Seats(exam.solve(limits)?),
        };
        Ok(plan.with_inputs(reader.readings, first_warnings))
    }

    fn options(&self) -> Options {
        Options {
            apart: self.apart,
            reserved: (!self.reserve.is_empty()).then(|| self.reserve.clone()),
            fill: self.fill,
            spread: self.spread,
            versions: self.versions,
            mix: self.mix.clone(),
            door_list: self.door_list,
            title: self.title.clone(),
            order: self.order,
            print: self.print.clone(),
            sittings: self.sittings.clone().filter(|column| !column.is_empty()),
        }
    }

    fn edits(&self) -> Result<Edits> {
        let student = |typed: &String| match typed.split_once('=') {
            Some((id, name)) => Student::new(id.trim(), name.trim()),
            None => Student::new("", typed.trim()),
        };
        Ok(Edits {
            added: self.add.iter().map(student).collect(),
            dropped: self.drop.iter().map(|typed| typed.trim().to_owned()).collect(),
            swapped: pairs(&self.swap, Setting::Swap, "Ada=Bo")?,
            placed: pairs(&self.place, Setting::Place, "Ada=B3")?,
        })
    }

    fn read_plans(&self, reader: &mut TableReader<'_>, exam: &mut Exam) -> Result<()> {
        if let Some(file) = &self.keep {
            let plan = read::seats::earlier(reader, file, exam.options.sittings.is_some());
            match plan.map_err(|error| error.for_setting(Setting::Keep))? {
                EarlierPlan::Single(earlier) => exam.earlier = Some(earlier),
                EarlierPlan::Sittings(sittings) => exam.follow_sittings(sittings),
            }
        }
        for file in &self.avoid {
            match read::seats::earlier(reader, file, false).map_err(|error| error.for_setting(Setting::Avoid))? {
                EarlierPlan::Single(earlier) => exam.avoided.add(earlier),
                EarlierPlan::Sittings(sittings) => {
                    sittings.list.into_iter().for_each(|(_, one)| exam.avoided.add(one));
                }
            }
            // So that no more are read once there is too much.
            exam.avoided.check_size().map_err(|error| error.in_file(file))?;
        }
        Ok(())
    }

    pub(super) fn read_rooms(&self, reader: &mut TableReader<'_>, exam: &mut Exam) -> Result<()> {
        let earlier_rooms = exam.earlier_room_names();
        for file in &self.rooms {
            let rooms = read::seats::rooms(reader, file, &earlier_rooms);
            let rooms = rooms.map_err(|error| error.for_setting(Setting::Rooms))?;
            exam.rooms.extend(rooms.into_iter().map(Room::read));
            // These are tested after each file, to name it, and so that no more are read once there is too much.
            exam::check_names(&exam.rooms).map_err(|error| {
                error
                    .with_hint("a room is named after its file, its sheet or its line of a table; rename one")
                    .in_file(file)
            })?;
            if let Some(limit) = exam::limit_passed(&exam.rooms) {
                let error = Error::too_large(format!("brings the total past {limit}"));
                return Err(error.with_hint("give only the rooms of this exam").in_file(file));
            }
        }
        exam.take_earlier_rooms();
        exam::check_some(&exam.rooms).map_err(|error| error.with_hint("name at least one room's file"))
    }

    fn read_students(&self, reader: &mut TableReader<'_>, exam: &mut Exam) -> Result<()> {
        if self.roster.is_none() && self.needs.is_none() {
            return Ok(());
        }
        // The settings say which column has the subjects, which may be as in the earlier plan.
        let rooms = exam.resolve_rooms()?.rooms;
        let settings = exam.resolve_settings(&rooms)?;
        let sitting = exam.sittings_column().map(str::to_owned);
        let headers = Headers { subject: settings.mix.as_deref(), sitting: sitting.as_deref() };
        let context = Context { rooms: Directory::new(&rooms), headers };
        if let Some(file) = &self.roster {
            let roster = read::seats::roster(reader, file, self.needs.as_deref(), &context);
            let (roster, wishes) = roster.map_err(|error| error.for_setting(Setting::Roster))?;
            exam.roster = Some(roster);
            exam.wishes = wishes;
        } else if let Some(file) = &self.needs {
            exam.check_without_roster(&settings, true)?;
            let wishes = read::seats::wishes(reader, file, None, &context);
            exam.wishes = Some(wishes.map_err(|error| error.for_setting(Setting::Needs))?.roster);
        }
        Ok(())
    }
}

/// Each value split at its first equals sign.
fn pairs(values: &[String], setting: Setting, example: &str) -> Result<Vec<[String; 2]>> {
    let split = |typed: &String| match typed.split_once('=').map(|(left, right)| [left.trim(), right.trim()]) {
        Some(pair) if !pair.contains(&"") => Ok(pair.map(str::to_owned)),
        _ => Err(Error::invalid(format!("{} is not two things with = between", quote(typed)))
            .with_hint(format!("write it as in {example}"))
            .for_setting(setting)),
    };
    values.iter().map(split).collect()
}
