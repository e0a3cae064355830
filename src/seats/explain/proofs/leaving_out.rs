//! After the search has proved that there is no plan: which one thing, left out, would allow a plan.

use crate::seats::assign::{Filling, Outcome, Task, Venue, search};
use crate::seats::explain::cause::{Cause, Condition, WishesClash};
use crate::seats::model::{Problem, Student};

/// The rounds of one trial. One that finds no plan in them proves nothing, and is not reported.
const TRIAL_ROUNDS: usize = 2;

/// The conditions besides the needs.
const OTHER_CONDITIONS: [Condition; 5] = [
    Condition::ApartGroups,
    Condition::FixedSeats,
    Condition::RoomRequests,
    Condition::Reserved,
    Condition::SpareSeats,
];

pub(crate) fn by_leaving_out(task: Task<'_>) -> Cause {
    let venue = task.venue;
    let mut clash = WishesClash { asked: Vec::new(), culprits: Vec::new() };
    for condition in venue.tags.ids().map(Condition::Need).chain(OTHER_CONDITIONS) {
        let eased = without(venue, condition);
        if eased == *venue.problem {
            continue;
        }
        clash.asked.push(condition);
        if has_plan(task, &eased) {
            clash.culprits.push(condition);
        }
    }
    Cause::WishesClash(clash)
}

/// No condition changes which seats clash, so the task's graphs and capacities serve for the eased problem too.
pub(super) fn has_plan(task: Task<'_>, eased: &Problem) -> bool {
    let Ok(venue) = &Venue::new(eased) else { return false };
    let filling = &Filling::new(venue, task.graphs, task.capacities);
    matches!(search(Task { venue, filling, rounds: TRIAL_ROUNDS, ..task }), Outcome::Found(_))
}

fn without(venue: &Venue<'_>, condition: Condition) -> Problem {
    let problem = venue.problem;
    match condition {
        Condition::Need(tag) => with_each(problem, |student| student.needs.retain(|need| need != venue.tags.name(tag))),
        Condition::ApartGroups => with_each(problem, |student| student.apart.clear()),
        Condition::FixedSeats => with_each(problem, free_seat),
        Condition::RoomRequests => with_each(problem, drop_room_request),
        Condition::Reserved => without_reserving(problem),
        Condition::SpareSeats => without_spare_seats(problem),
    }
}

/// The problem with every student changed.
fn with_each(problem: &Problem, change: impl Fn(&mut Student)) -> Problem {
    let mut eased = problem.clone();
    for student in eased.students.iter_mut().flatten() {
        change(student);
    }
    eased
}

fn free_seat(student: &mut Student) {
    student.seat = None;
    student.placed = None;
}

fn drop_room_request(student: &mut Student) {
    // The room of a fixed seat is part of that seat's name.
    if student.seat.is_none() {
        student.room = None;
    }
}

pub(super) fn without_reserving(problem: &Problem) -> Problem {
    let mut eased = problem.clone();
    eased.settings.reserved_rooms.clear();
    eased.settings.reserved_tags.clear();
    eased
}

fn without_spare_seats(problem: &Problem) -> Problem {
    let mut eased = problem.clone();
    for room in &mut eased.rooms {
        room.settings.spare = 0;
    }
    eased
}
