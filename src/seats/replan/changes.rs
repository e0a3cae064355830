//! Who was added or moved since the earlier plan, and why each move was needed.

use crate::seats::assign::venue::Venue;
use crate::seats::capacity::graph::Graph;
use crate::seats::model::plan::{Assignment, Change};
use crate::seats::model::problem::Student;

/// `occupant` has the person in each seat.
pub(in crate::seats) fn changes(
    venue: &Venue<'_>,
    graphs: &[Graph],
    occupant: &[Option<usize>],
    given: &[Assignment],
) -> Vec<Change> {
    let mut seat_of = vec![None; venue.people.len()];
    (0..)
        .zip(occupant)
        .filter_map(|(seat, person)| Some((seat, (*person)?)))
        .for_each(|(seat, person)| seat_of[person] = Some(seat));
    let students = venue.problem.students();
    let who = |person: usize| students.get(person).map_or("a spare seat", Student::title);
    let why = |person: usize| {
        let Some(seat) = venue.people[person].earlier else { return "the old seat is gone".into() };
        let (room, at) = venue.local(seat);
        let near = graphs[room].near(at as u32).iter().filter_map(|&other| occupant[seat - at + other as usize]);
        let mut clashing =
            near.filter(|&other| other != person && venue.class_of(other).subject == venue.class_of(person).subject);
        if venue.people[person].fixed.is_some() {
            "they have a fixed seat".into()
        } else if !venue.usable[seat] {
            "the old seat is out of use".into()
        } else if !venue.suits(venue.class_of(person), seat) {
            "the old seat is reserved, or not what they need".into()
        } else if let Some(other) = occupant[seat] {
            format!("the old seat is for {}", who(other))
        } else if let Some(other) = clashing.next() {
            format!("the old seat clashes with {}", who(other))
        } else if let Some(other) = venue.mate_near(person, seat, &seat_of) {
            format!("the old seat is too near {}", who(other))
        } else {
            "to make room".into()
        }
    };
    let change = |(person, (student, given)): (usize, (&Student, &Assignment))| {
        let change = Change::new(student, Some(given))?;
        Some(Change { why: change.from.is_some().then(|| why(person)), ..change })
    };
    students.iter().zip(given).enumerate().filter_map(change).collect()
}
