//! Checks a seat plan against its own problem. It knows what the rules mean, and nothing of how plans are found: it
//! shares the model with the search, but keeps its own data structures, so that one bug cannot be in both.
//!
//! - `hall`: one room's seats by their labels, and which of them are near or clash
//! - `capacity`: a room's safe seats, and the proof that there can be no more
//! - `seating`: a room's students, against its rule and their wishes
//! - `claims`: what the plan says of all its rooms together

mod capacity;
mod claims;
mod hall;
mod seating;

use super::model::plan::SeatPlan;
use crate::base::Verdict;
use hall::Hall;
use seating::{Seated, Seating};
use std::collections::BTreeMap;

pub(crate) fn check(plan: &SeatPlan) -> Verdict {
    let problem = &plan.problem;
    let mut verdict = Verdict::default();
    if !problem.rooms.iter().map(|room| &room.name).eq(plan.rooms.iter().map(|room| &room.name)) {
        verdict.faults.push("the plan's rooms are not those of its problem".into());
        return verdict;
    }
    claims::check_totals(plan, &mut verdict);
    claims::check_everyone_is_seated(plan, &mut verdict);

    let mut by_room = seated_by_room(plan);
    let mut same_version_pairs = 0;
    let mut least_distance = f64::INFINITY;
    for (room, planned) in problem.rooms.iter().zip(&plan.rooms) {
        let hall = Hall::new(room);
        capacity::check(&hall, planned, problem.settings.mix.is_some(), &mut verdict);
        if problem.students.is_some() && plan.status.has_plan() {
            let seating = Seating::new(problem, &hall, planned, by_room.remove(room.name.as_str()).unwrap_or_default());
            seating.check(&mut verdict);
            same_version_pairs += seating.same_version_pairs();
            if let Some(claimed) = plan.least_distance {
                least_distance = least_distance.min(seating.least_distance_within(claimed + claims::TOLERANCE));
            }
        }
    }
    claims::check_versions(plan, same_version_pairs, &mut verdict);
    claims::check_least_distance(plan, least_distance, &mut verdict);
    claims::check_changes(plan, &mut verdict);
    if !plan.assignments.is_empty() {
        verdict.leave("that the moves, the fill and the versions are the best possible");
    }
    verdict
}

fn seated_by_room(plan: &SeatPlan) -> BTreeMap<&str, Vec<Seated<'_>>> {
    let mut by_room: BTreeMap<&str, Vec<Seated<'_>>> = BTreeMap::new();
    for (student, given) in plan.problem.students().iter().zip(&plan.assignments) {
        by_room.entry(&given.room).or_default().push(Seated { student, given });
    }
    by_room
}
