//! What an exam office goes by: each student's subject, the packets, and the order of the roll.

use super::hall::Hall;
use super::seating::Sitter;
use crate::base::Verdict;
use crate::base::words::natural;
use crate::seats::model::plan::{Packet, SeatPlan};
use crate::seats::model::problem::Order;
use crate::seats::model::{Problem, Student};
use std::collections::BTreeMap;

pub(super) fn check_packets(plan: &SeatPlan, verdict: &mut Verdict) {
    // A plan may have been saved with neither packets nor subjects.
    let has_subjects = plan.assignments.iter().any(|given| given.subject.is_some());
    if plan.packets.is_empty() && !has_subjects {
        return;
    }
    let mut faults = Vec::new();
    for (student, given) in plan.problem.students().iter().zip(&plan.assignments) {
        if given.subject.as_deref() != plan.problem.settings.mix.as_ref().map(|_| student.subject_as_printed()) {
            faults.push(format!("the subject of {} is not the roster's", student.title()));
        }
    }
    if plan.packets != Packet::all(&plan.problem, &plan.assignments) {
        faults.push("the packets are not those of the students in each room".to_owned());
    }
    verdict.test("the subjects and the packets", faults);
}

/// Whether nothing but the roll decides where a student sits among those of their subject.
fn follows_roll(student: &Student) -> bool {
    let has_wishes = !student.needs.is_empty() || !student.apart.is_empty() || student.due_room().is_some();
    !has_wishes && student.earlier.is_none() && student.past.is_none()
}

/// In one room, each subject goes down the columns.
pub(super) fn check_order(problem: &Problem, hall: &Hall<'_>, sitters: &[Sitter<'_>], verdict: &mut Verdict) {
    let order = problem.settings.order;
    if order == Order::Shuffle {
        return;
    }
    let mut sitters: Vec<&Sitter<'_>> = sitters.iter().filter(|sitter| follows_roll(sitter.student)).collect();
    sitters.sort_by_key(|sitter| (&sitter.student.subject, hall.shape.down_the_columns(sitter.seat)));
    let place =
        |sitter: &Sitter<'_>| ((order == Order::Id).then(|| natural(sitter.student.id_or_name())), sitter.number);
    let out_of_order =
        sitters.array_windows().find(|[a, b]| a.student.subject == b.student.subject && place(a) > place(b));
    let fault = out_of_order.map(|[a, b]| format!("{} sits before {}", a.student.title(), b.student.title()));
    verdict.test(format!("{}: its students sit in order", hall.room.name), fault);
}

/// Each subject goes through the rooms in their order.
pub(super) fn check_rooms_in_order(plan: &SeatPlan, verdict: &mut Verdict) {
    let problem = &plan.problem;
    if problem.settings.order == Order::Shuffle || plan.assignments.len() != problem.students().len() {
        return;
    }
    let rooms: BTreeMap<&String, usize> = problem.rooms.iter().map(|room| &room.name).zip(0..).collect();
    let mut reached: BTreeMap<&String, Option<&usize>> = BTreeMap::new();
    let is_early = |&at: &usize| {
        let room = rooms.get(&plan.assignments[at].room);
        reached.insert(&problem.students()[at].subject, room).is_some_and(|before| before > room)
    };
    let early = problem.roll().into_iter().filter(|&at| follows_roll(&problem.students()[at])).find(is_early);
    let fault = early.map(|at| format!("{} is in an earlier room than the roll says", problem.students()[at].title()));
    verdict.test("the rooms are in the order of the roll", fault);
}
