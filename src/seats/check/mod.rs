//! Checks a seat plan against its own problem. It knows what the rules mean, and nothing of how plans are found: it
//! shares the model with the search, but keeps its own data structures, so that one bug cannot be in both.
//!
//! - `hall`: one room's seats by their labels, and which of them are near or clash
//! - `capacity`: a room's safe seats, and the proof that there can be no more
//! - `seating`: a room's students, against its rule and their wishes
//! - `papers`: the subjects, the packets and the order of the roll
//! - `claims`: what the plan says of all its rooms together

mod capacity;
mod claims;
mod hall;
mod papers;
mod seating;

use super::model::plan::{SeatPlan, SittingsPlan};
use crate::base::{Status, Verdict};
use hall::Hall;
use seating::{Seated, Seating};
use std::collections::{BTreeMap, BTreeSet};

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
    let mut repeats = 0;
    let mut least_distance = f64::INFINITY;
    for (room, planned) in problem.rooms.iter().zip(&plan.rooms) {
        let hall = Hall::new(room);
        capacity::check(&hall, planned, problem.settings.mix.is_some(), &mut verdict);
        if problem.students.is_some() && plan.status.has_plan() {
            let seating = Seating::new(problem, &hall, planned, by_room.remove(room.name.as_str()).unwrap_or_default());
            seating.check(&mut verdict);
            papers::check_order(problem, &hall, seating.sitters(), &mut verdict);
            repeats += seating.repeats();
            same_version_pairs += seating.same_version_pairs();
            if let Some(claimed) = plan.least_distance {
                least_distance = least_distance.min(seating.least_distance_within(claimed + claims::TOLERANCE));
            }
        }
    }
    claims::check_versions(plan, same_version_pairs, &mut verdict);
    claims::check_least_distance(plan, least_distance, &mut verdict);
    claims::check_repeats(plan, repeats, &mut verdict);
    claims::check_changes(plan, &mut verdict);
    papers::check_packets(plan, &mut verdict);
    papers::check_rooms_in_order(plan, &mut verdict);
    if !plan.assignments.is_empty() {
        verdict.leave("that the moves, the repeats, the fill, the packets and the versions are the best possible");
    }
    verdict
}

pub(crate) fn check_sittings(plan: &SittingsPlan) -> Verdict {
    let mut all = Verdict::default();
    for sitting in &plan.sittings {
        let own = check(&sitting.plan);
        let named = |text: String| format!("{}: {text}", sitting.name);
        all.checked.extend(own.checked.into_iter().map(named));
        all.faults.extend(own.faults.into_iter().map(named));
        all.not_checked.extend(own.not_checked.into_iter().map(named));
    }
    let mut faults = Vec::new();
    if plan.status != SittingsPlan::worst(&plan.sittings).map_or(Status::Optimal, |worst| worst.plan.status) {
        faults.push("the status is not that of the sittings".to_owned());
    }
    let names: BTreeSet<&String> = plan.sittings.iter().map(|sitting| &sitting.name).collect();
    if names.is_empty() || names.len() < plan.sittings.len() {
        faults.push("there are no sittings, or two with one name".to_owned());
    }
    all.test("the sittings", faults);
    all
}

fn seated_by_room(plan: &SeatPlan) -> BTreeMap<&str, Vec<Seated<'_>>> {
    let mut by_room: BTreeMap<&str, Vec<Seated<'_>>> = BTreeMap::new();
    for (number, (student, given)) in plan.problem.students().iter().zip(&plan.assignments).enumerate() {
        by_room.entry(&given.room).or_default().push(Seated { number, student, given });
    }
    by_room
}
