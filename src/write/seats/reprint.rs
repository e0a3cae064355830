//! What a kept plan's pages no longer say rightly, and so which rooms' to print again.

use crate::seats::model::Student;
use crate::seats::{Assignment, SeatPlan};
use std::collections::BTreeSet;

/// A student whose paper or name is another now, whether or not they moved.
pub(super) struct Amendment<'a> {
    pub given: &'a Assignment,
    /// Such as `version 2 to 1`.
    pub what: String,
}

pub(super) fn amendments(plan: &SeatPlan) -> Vec<Amendment<'_>> {
    let seated = plan.problem.students().iter().zip(&plan.assignments);
    seated.filter_map(|(student, given)| Some(Amendment { given, what: amended(student, given)? })).collect()
}

fn amended(student: &Student, given: &Assignment) -> Option<String> {
    let was = student.earlier.as_ref()?;
    let number = |version: Option<u32>| version.map_or(String::new(), |version| version.to_string());
    let differences = [
        was.subject.as_ref().map(|subject| from_to("subject", subject, student.subject_as_printed())),
        (was.version != given.version).then(|| from_to("version", &number(was.version), &number(given.version))),
        was.name.as_ref().map(|name| from_to("name", name, &given.name)),
    ];
    differences.into_iter().flatten().reduce(|all, next| format!("{all}; {next}"))
}

fn from_to(what: &str, was: &str, now: &str) -> String {
    let [was, now] = [was, now].map(|text| if text.is_empty() { "none" } else { text });
    format!("{what} {was} to {now}")
}

/// Which pages to print again, in a sentence or two. `None` if the plan follows no other.
pub(super) fn advice(plan: &SeatPlan) -> Option<String> {
    plan.changes.as_ref()?;
    let rooms = rooms_changed(plan);
    let notice = if plan.rooms.len() > 1 { ", and the notice" } else { "" };
    let own = match rooms.as_slice() {
        [] => "Every room has the students and papers that it had.".to_owned(),
        rooms => format!("Print again the pages of {}{notice}.", rooms.join(", ")),
    };
    let table = " The kept plan is a table: edits made in it are not listed, so print their rooms again too.";
    Some(own + if plan.problem.settings.keeps_table { table } else { "" })
}

/// In the order given. A room that is gone has no pages.
fn rooms_changed(plan: &SeatPlan) -> Vec<&str> {
    let places = plan.changes.iter().flatten().flat_map(|change| [&change.from, &change.to]).flatten();
    let amended = amendments(plan).into_iter().map(|amendment| &amendment.given.room);
    let changed: BTreeSet<&String> = places.map(|[room, _]| room).chain(amended).collect();
    plan.rooms.iter().filter(|room| changed.contains(&room.name)).map(|room| room.name.as_str()).collect()
}
