//! The causes that counting shows, without any search. The plainest is that the rooms hold too few.

use super::cause::{COUNTING_WORK, Cause, Relief, TooManyStudents};
use super::fixed::fixed_seat;
use super::shortage::{group_too_large, no_such_seat, too_few_suitable_seats};
use crate::seats::assign::{Task, most_people};
use crate::seats::capacity::{self, Capacity, Graph};
use crate::seats::model::{RoomIndex, Rule};

/// The rules that may be offered instead, the strictest first.
const OTHER_RULES: [Rule; 4] = [Rule::Around, Rule::Diagonals, Rule::Sides, Rule::None];

pub(crate) fn by_counting(task: Task<'_>) -> Option<Cause> {
    fixed_seat(task.venue)
        .map(Cause::FixedSeat)
        .or_else(|| too_many_students(task).map(Cause::TooManyStudents))
        .or_else(|| no_such_seat(task.venue).map(Cause::NoSuchSeat))
        .or_else(|| too_few_suitable_seats(task).map(Cause::TooFewSuitableSeats))
        .or_else(|| group_too_large(task).map(Cause::GroupTooLarge))
}

fn too_many_students(task: Task<'_>) -> Option<TooManyStudents> {
    let Task { venue, graphs, capacities, .. } = task;
    let problem = venue.problem;
    let students = problem.students().len();
    let spare: usize = problem.rooms.iter().map(|room| problem.spare_in(room)).sum();
    let bound: usize = venue.rooms().map(|room| most_people(venue, room, &graphs[room], &capacities[room])).sum();
    if students + spare <= bound {
        return None;
    }
    let is_exact = !venue.is_mixed() && capacities.iter().all(Capacity::is_proved);
    let relief = if is_exact && students <= bound { Relief::NoSpareSeats } else { other_rule(task, students, spare) };
    Some(TooManyStudents { students, spare, bound, is_exact, relief })
}

fn other_rule(task: Task<'_>, students: usize, spare: usize) -> Relief {
    for rule in OTHER_RULES {
        let found: usize = task.venue.rooms().map(|room| seats_under(task, room, rule)).sum();
        let seats = found.saturating_sub(spare);
        if seats >= students {
            return Relief::Rule { rule, seats };
        }
    }
    Relief::MoreSeats
}

/// How many seats of a room are known to be safe together under `rule`.
fn seats_under(task: Task<'_>, room: RoomIndex, rule: Rule) -> usize {
    let seats = &task.venue.seats;
    let Ok(graph) = Graph::of_rule(&seats.shapes[room], rule, 0.0) else { return 0 };
    capacity::most(&graph, &seats.usable_in(room), COUNTING_WORK, task.limits).seats.len()
}
