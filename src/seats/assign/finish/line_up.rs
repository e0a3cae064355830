//! Puts the students in the order of the roll. The same seats stay in use, and each goes to the same subject.
//!
//! The nth student of a subject belongs in its nth seat, counted room by room and down the columns. One with a need, a
//! group or a past takes the nearest seat to that in which the plan is no worse. The others then close up in order.

use crate::base::Meter;
use crate::seats::assign::board::Board;
use crate::seats::assign::score::Rank;
use crate::seats::assign::task::{Seating, Task};
use crate::seats::assign::venue::{PersonId, SeatId, SubjectId, Venue, Wishes};
use crate::seats::model::problem::Order;
use index_vec::{IndexVec, index_vec};
use std::collections::BTreeMap;

/// How many places before and after their own are tried for one student.
const REACH: usize = 150;
/// A swap and its undoing take about as long as a look at so many seats.
const WORK_OF_A_TRY: usize = 40;

pub(super) fn line_up(task: Task<'_>, seating: &mut Seating) {
    let venue = task.venue;
    if venue.problem.settings.order == Order::Shuffle {
        return;
    }
    let mut rolls: IndexVec<SubjectId, Vec<PersonId>> = index_vec![Vec::new(); venue.subjects.len()];
    for person in venue.problem.roll().into_iter().map(PersonId::new) {
        // Whoever had a seat before is where they should be: in it, or near it.
        if venue.people[person].fixed.is_none() && venue.people[person].earlier_room.is_none() {
            rolls[venue.class_of(person).subject].push(person);
        }
    }
    let mut board = Board::of(task, seating);
    let mut meter = Meter::new(task.limits);
    for roll in &rolls {
        seat_the_choosy(&mut board, roll, &mut meter);
    }
    *seating = board.seating();

    let mut alike: BTreeMap<_, Vec<PersonId>> = BTreeMap::new();
    for &person in rolls.iter().flatten().filter(|&&person| can_take_any_seat_of_class(venue, person)) {
        alike.entry(venue.people[person].class).or_default().push(person);
    }
    for roll in alike.into_values() {
        let seats = in_line(venue, roll.iter().map(|&person| seating.seat_of[person]));
        for (person, seat) in roll.into_iter().zip(seats) {
            seating.seat_of[person] = seat;
        }
    }
}

fn can_take_any_seat_of_class(venue: &Venue<'_>, person: PersonId) -> bool {
    venue.people[person].groups.is_empty() && !venue.people[person].has_past()
}

fn in_line(venue: &Venue<'_>, seats: impl Iterator<Item = SeatId>) -> Vec<SeatId> {
    let mut seats = Vec::from_iter(seats);
    seats.sort_by_cached_key(|&seat| venue.seats.place_in_line(seat));
    seats
}

fn seat_the_choosy(board: &mut Board<'_>, roll: &[PersonId], meter: &mut Meter<'_>) {
    let venue = board.task.venue;
    let seats = in_line(venue, roll.iter().filter_map(|&person| board.seat_of(person)));
    let mut is_settled = vec![false; seats.len()];
    for (own, &person) in roll.iter().enumerate() {
        if can_take_any_seat_of_class(venue, person) && venue.class_of(person).wishes == Wishes::NONE {
            continue;
        }
        let outward = (0..REACH).flat_map(|steps| [Some(own + steps), own.checked_sub(steps + 1)]).flatten();
        let mut places = outward.filter(|&place| is_settled.get(place) == Some(&false));
        if let Some(place) = places.find(|&place| meter.allows(WORK_OF_A_TRY) && take(board, person, seats[place])) {
            is_settled[place] = true;
        }
    }
}

/// Swaps the person into the seat, unless that makes the plan worse.
fn take(board: &mut Board<'_>, person: PersonId, seat: SeatId) -> bool {
    let Some(now) = board.seat_of(person) else { return false };
    if now == seat {
        return true;
    }
    let ceiling = board.score().as_ceiling(Rank::Versions);
    board.swap(now, seat);
    let is_as_good = board.score().is_within(ceiling);
    if !is_as_good {
        board.swap(now, seat);
    }
    is_as_good
}
