//! What reasons call people, seats, needs and conditions.

use crate::base::words::{list, quote};
use crate::base::{Phrase, Setting};
use crate::seats::assign::{PersonId, SeatId, Subject, SubjectId, Tags, Venue};
use crate::seats::explain::cause::{Condition, Fixed};
use crate::seats::model::RoomIndex;

/// The names of those of `people` who are students.
pub(super) fn students<'a>(venue: &Venue<'a>, people: &[PersonId]) -> Vec<&'a str> {
    people.iter().filter_map(|&person| venue.people[person].student()).map(|student| student.title()).collect()
}

/// A seat as a note holds it.
pub(super) fn room_and_label(venue: &Venue<'_>, seat: SeatId) -> [String; 2] {
    [venue.room(venue.seats.room_of(seat)).name.clone(), venue.seats.label(seat).to_owned()]
}

/// `fixed to B3 in Hall`, or `placed at B3 in Hall`.
pub(super) fn fixed_to(venue: &Venue<'_>, fixed: Fixed) -> String {
    let [room, label] = room_and_label(venue, fixed.seat);
    format!("{} {label} in {room}", if is_placed(venue, fixed) { "placed at" } else { "fixed to" })
}

fn is_placed(venue: &Venue<'_>, fixed: Fixed) -> bool {
    venue.people[fixed.person].student().is_some_and(|student| student.placed.is_some())
}

/// ` in Hall`, or nothing if any room will do.
pub(super) fn in_room(venue: &Venue<'_>, room: Option<RoomIndex>) -> String {
    room.map_or(String::new(), |room| format!(" in {}", venue.room(room).name))
}

/// ` taking "maths"`, or nothing if there is only one subject, or for spare seats.
pub(super) fn taking(venue: &Venue<'_>, subject: SubjectId) -> String {
    match venue.subjects[subject] {
        Subject::Paper(_) if venue.is_mixed() => {
            let taker = venue.people.iter().find(|person| venue.classes[person.class].subject == subject);
            let name = taker.and_then(|person| person.student()).map_or("", |student| student.subject_as_printed());
            format!(" taking {}", quote(name))
        }
        _ => String::new(),
    }
}

/// `a left-handed, aisle seat`.
pub(super) fn kind_of_seat(venue: &Venue<'_>, needs: Tags) -> String {
    let tags = venue.tags.ids().filter(|&tag| needs.has(tag)).map(|tag| venue.tags.name(tag));
    let words: Vec<&str> = tags.map(|tag| if tag == "left" { "left-handed" } else { tag }).collect();
    let words = words.join(", ");
    let article = if words.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    format!("{article} {words} seat")
}

/// The verb for so many people.
pub(super) fn need(people: usize) -> &'static str {
    if people == 1 { "needs" } else { "need" }
}

/// `the placing of Ada at B3 in Hall`, or `the fixed seat of Ada at B3 in Hall`.
fn fixed_seat(venue: &Venue<'_>, fixed: Fixed) -> String {
    let [room, label] = room_and_label(venue, fixed.seat);
    let what = if is_placed(venue, fixed) { "placing" } else { "fixed seat" };
    format!("the {what} of {} at {label} in {room}", venue.people[fixed.person].title())
}

/// `fixed` are the fixed seats that are meant, if not all are.
pub(super) fn condition(venue: &Venue<'_>, condition: Condition, fixed: &[Fixed]) -> Phrase {
    match condition {
        Condition::Need(tag) => format!("the need for {}", kind_of_seat(venue, Tags::only(tag))).into(),
        Condition::ApartGroups => "the apart groups".into(),
        Condition::FixedSeats if fixed.is_empty() => "the fixed seats".into(),
        Condition::FixedSeats => list(fixed.iter().map(|&fixed| fixed_seat(venue, fixed))).into(),
        Condition::RoomRequests => "the room requests".into(),
        Condition::Reserved => Setting::Reserve.into(),
        Condition::SpareSeats => Setting::Spare.into(),
    }
}
