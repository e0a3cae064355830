//! Rooms and students as values, in the form that a saved plan has them. An editor reads its files into these, and
//! gives them back with its user's changes. A student who has an `earlier` seat keeps it if they can.

use super::flags::SeatsRequest;
use crate::base::words::quote;
use crate::base::{Error, Files, Limits, Result, Setting};
use crate::plan::Plan;
use crate::read::seats::{Context, EarlierPlan, Headers};
use crate::read::{self, TableOptions, TableReader};
use crate::request::run::Editable;
use crate::seats::exam::{Listing, Origin, Roster};
use crate::seats::model::{self, Directory, Layout};
use crate::seats::{Exam, Room, Student};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeSet;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Given {
    rooms: Vec<model::Room>,
    students: Vec<GivenStudent>,
}

#[derive(Serialize, Deserialize)]
struct GivenStudent {
    #[serde(flatten)]
    record: model::Student,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    sitting: String,
    /// Of one who was read, their place among those who were given, if they are one of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    given: Option<usize>,
}

impl Given {
    fn rooms(&self) -> impl Iterator<Item = Room> {
        self.rooms.iter().map(Room::saved)
    }

    /// A plan names a seat by its label alone. A map's labels are made anew, and the others are taken as given.
    fn check_labels(&self) -> Result<()> {
        for room in self.rooms.iter().filter(|room| room.layout != Layout::Map) {
            let mut labels = BTreeSet::new();
            if let Some(seat) = room.seats.iter().find(|seat| !labels.insert(&seat.label)) {
                let error = Error::invalid(format!("two seats have the label {}", quote(&seat.label)));
                return Err(error.about(&room.name).with_hint("give each seat its own").for_setting(Setting::Rooms));
            }
        }
        Ok(())
    }

    fn students(&self) -> impl Iterator<Item = Student> {
        self.students.iter().map(|given| Student::of_values(&given.record).with_sitting(&given.sitting))
    }
}

impl Editable for SeatsRequest {
    type Given = Given;

    fn table(&self) -> &TableOptions {
        &self.table
    }

    fn read(&self, given: Option<&Given>, reader: &mut TableReader<'_>) -> Result<Value> {
        let nothing = Given::default();
        let given = given.unwrap_or(&nothing);
        let mut exam = Exam::new(given.rooms());
        if !self.rooms.is_empty() {
            self.read_rooms(reader, &mut exam)?;
        }
        let rooms = if exam.rooms.is_empty() { Vec::new() } else { exam.resolve_rooms()?.rooms };
        let headers = Headers { subject: self.mix.as_deref(), sitting: self.sittings.as_deref() };
        let context = Context { rooms: Directory::new(&rooms), headers };
        let (roster, wishes) = self.students_and_wishes(reader, &context)?;
        let listed = roster.students.len();
        let mut listing = Listing::new(roster, given.students().collect());
        let wishes = wishes.map_or(Vec::new(), |wishes| wishes.students.raw);
        reader.warnings.extend(listing.settle(&wishes, &context.rooms)?);
        let students = listing.students.into_iter().zip(listing.known);
        let students = students.map(|(one, given)| GivenStudent { record: one.record, sitting: one.sitting, given });
        Ok(json!({ "rooms": rooms[given.rooms.len()..], "students": Vec::from_iter(students), "listed": listed }))
    }

    fn run_given(&self, given: &Given, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        given.check_labels()?;
        let mut exam = Exam::new(given.rooms());
        exam.roster = (!given.students.is_empty()).then(|| Roster::of(given.students()));
        self.run_on(exam, files, limits)
    }
}

impl SeatsRequest {
    /// Those in the roster or else the kept plan, and the table of needs.
    fn students_and_wishes(
        &self,
        reader: &mut TableReader<'_>,
        context: &Context<'_>,
    ) -> Result<(Roster, Option<Roster>)> {
        if let Some(file) = &self.roster {
            let roster = read::seats::roster(reader, file, self.needs.as_deref(), context);
            return roster.map_err(|error| error.for_setting(Setting::Roster));
        }
        let wishes = self.needs.as_ref().map(|file| read::seats::wishes(reader, file, None, context));
        let wishes = wishes.transpose().map_err(|error| error.for_setting(Setting::Needs))?;
        Ok((Roster::of(self.kept_students(reader)?), wishes.map(|table| table.roster)))
    }

    fn kept_students(&self, reader: &mut TableReader<'_>) -> Result<Vec<Student>> {
        let Some(file) = &self.keep else { return Ok(Vec::new()) };
        let sittings = match read::seats::earlier(reader, file, false) {
            Ok(EarlierPlan::Single(earlier)) => vec![(String::new(), earlier)],
            Ok(EarlierPlan::Sittings(sittings)) => sittings.list,
            Err(error) => return Err(error.for_setting(Setting::Keep)),
        };
        let mut students = Vec::new();
        for (sitting, earlier) in &sittings {
            let student = |record: &model::Student| Student::from_record(record.clone(), Origin::Unrecorded);
            students.extend(earlier.students().iter().map(|record| student(record).with_sitting(sitting)));
        }
        Ok(students)
    }
}
