//! The causes that counting shows, without any search. The plainest is that the rooms hold too few.

use super::fixed::fixed_seat;
use super::groups::groups;
use super::shortage::{no_such_seat, too_few_suitable_seats};
use crate::seats::assign::{Task, most_of_a_mixed_crowd, most_people};
use crate::seats::capacity::Capacity;
use crate::seats::explain::cause::{Cause, TooManyStudents};

pub(crate) fn by_counting(task: Task<'_>) -> Option<Cause> {
    fixed_seat(task.venue)
        .map(Cause::FixedSeat)
        .or_else(|| too_many_students(task).map(Cause::TooManyStudents))
        .or_else(|| no_such_seat(task.venue).map(Cause::NoSuchSeat))
        .or_else(|| too_few_suitable_seats(task).map(Cause::TooFewSuitableSeats))
        .or_else(|| groups(task))
}

/// It takes longer, so it waits until a search has failed.
pub(crate) fn by_counting_closely(task: Task<'_>) -> Option<Cause> {
    more_than(task, most_of_a_mixed_crowd(task)?).map(Cause::TooManyStudents)
}

fn too_many_students(task: Task<'_>) -> Option<TooManyStudents> {
    let Task { venue, graphs, capacities, .. } = task;
    more_than(task, venue.rooms().map(|room| most_people(venue, room, &graphs[room], &capacities[room])).sum())
}

fn more_than(Task { venue, capacities, .. }: Task<'_>, bound: usize) -> Option<TooManyStudents> {
    let problem = venue.problem;
    let students = problem.students().len();
    let spare: usize = problem.rooms.iter().map(|room| problem.spare_in(room)).sum();
    let is_exact = !venue.is_mixed() && capacities.iter().all(Capacity::is_proved);
    (students + spare > bound).then_some(TooManyStudents { students, spare, bound, is_exact })
}
