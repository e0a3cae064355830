//! After the search has proved that there is no plan: which one thing, left out, would allow a plan, and which
//! things have no part in the clash.

use crate::seats::assign::{Filling, Outcome, Task, Venue, search};
use crate::seats::explain::cause::{Cause, Condition, Fixed, WishesClash};
use crate::seats::model::{Problem, Student};

/// The rounds of one trial. One that finds no plan in them proves nothing, and is not reported.
const TRIAL_ROUNDS: usize = 2;
/// No more fixed seats than this are tried one by one.
const MOST_FIXED_TRIED: usize = 20;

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
    let mut clash = WishesClash { asked: Vec::new(), culprits: Vec::new(), fixed: Vec::new() };
    for condition in venue.tags.ids().map(Condition::Need).chain(OTHER_CONDITIONS) {
        let eased = without(venue, venue.problem, condition);
        if eased == *venue.problem {
            continue;
        }
        clash.asked.push(condition);
        if has_plan(task, &eased) {
            clash.culprits.push(condition);
        }
    }
    narrow(task, &mut clash);
    Cause::WishesClash(clash)
}

/// Drops each condition without which there is still no plan.
fn narrow(task: Task<'_>, clash: &mut WishesClash) {
    let venue = task.venue;
    let mut core = venue.problem.clone();
    let mut conditions = clash.asked.clone();
    conditions.sort_by_key(|&condition| condition != Condition::Reserved);
    for condition in conditions {
        let eased = match condition {
            Condition::FixedSeats => with_each(&core, free_seat_and_room),
            _ => without(venue, &core, condition),
        };
        if !clash.culprits.contains(&condition) && is_refuted(task, &eased) {
            core = eased;
            clash.asked.retain(|&other| other != condition);
        } else if condition == Condition::Reserved {
            // A need or a request opens reserved seats, so dropping one could cause a clash of its own.
            return;
        }
    }
    if clash.asked.contains(&Condition::FixedSeats) {
        let fixed = fixed_in_clash(task, core);
        let are_to_blame = || has_plan(task, &freeing(venue.problem, &fixed, free_seat));
        if !clash.culprits.contains(&Condition::FixedSeats) || are_to_blame() {
            clash.fixed = fixed;
        }
    }
}

/// Some fixed seats with which `core` has no plan though the rest are free, or none if there are too many to tell.
fn fixed_in_clash(task: Task<'_>, mut core: Problem) -> Vec<Fixed> {
    let mut suspects = Vec::from_iter(task.venue.fixed_seats().map(|(person, seat)| Fixed { person, seat }));
    let mut can_free = |fixed: &[Fixed]| {
        let eased = freeing(&core, fixed, free_seat_and_room);
        let is_still_refuted = is_refuted(task, &eased);
        if is_still_refuted {
            core = eased;
        }
        is_still_refuted
    };
    // What was just placed is the likeliest cause, so the others are first tried all at once.
    let is_placed = |fixed: &Fixed| task.venue.problem.students()[fixed.person.index()].placed.is_some();
    let (placed, others): (Vec<Fixed>, Vec<Fixed>) = suspects.iter().copied().partition(is_placed);
    if !placed.is_empty() && can_free(&others) {
        suspects = placed;
    }
    if suspects.len() > MOST_FIXED_TRIED {
        return Vec::new();
    }
    suspects.retain(|&fixed| !can_free(&[fixed]));
    suspects
}

/// No condition changes which seats clash, so the task's graphs and capacities serve for the eased problem too.
fn trial(task: Task<'_>, eased: &Problem) -> Outcome {
    let Ok(venue) = &Venue::new(eased) else { return Outcome::GaveUp };
    let filling = &Filling::new(venue, task.graphs, task.capacities);
    search(Task { venue, filling, rounds: TRIAL_ROUNDS, ..task })
}

pub(super) fn has_plan(task: Task<'_>, eased: &Problem) -> bool {
    matches!(trial(task, eased), Outcome::Found(_))
}

fn is_refuted(task: Task<'_>, eased: &Problem) -> bool {
    !task.limits.is_over() && matches!(trial(task, eased), Outcome::Refuted)
}

fn without(venue: &Venue<'_>, problem: &Problem, condition: Condition) -> Problem {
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

/// The problem with the students of these seats changed.
fn freeing(problem: &Problem, fixed: &[Fixed], free: fn(&mut Student)) -> Problem {
    let mut eased = problem.clone();
    if let Some(students) = &mut eased.students {
        for fixed in fixed {
            free(&mut students[fixed.person.index()]);
        }
    }
    eased
}

/// Leaves no request for the room that named the seat.
fn free_seat_and_room(student: &mut Student) {
    if student.seat.is_some() {
        student.room = None;
    }
    free_seat(student);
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
