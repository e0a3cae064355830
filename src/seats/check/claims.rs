//! What a plan says of all its rooms together: its totals, its status, its figures and its list of changes.

use crate::base::{Status, Verdict};
use crate::seats::model::plan::{Change, ChangeKind, SeatPlan};

/// How far a distance in a plan may be from the real one.
pub(super) const TOLERANCE: f64 = 1e-6;

fn check_that(holds: bool, claim: &str, fault: String, verdict: &mut Verdict) {
    verdict.test(claim, if holds { None } else { Some(fault) });
}

pub(super) fn check_totals(plan: &SeatPlan, verdict: &mut Verdict) {
    let capacity = plan.rooms.iter().map(|room| room.capacity).fold(0, usize::saturating_add);
    let bound = plan.rooms.iter().map(|room| room.bound).fold(0, usize::saturating_add);
    // With students, the status is about seating them, which needs no proof of the capacity.
    let claims_proof = plan.problem.students.is_none() && plan.status == Status::Optimal;
    let has_reason = plan.reason.is_some() || !plan.remedies.is_empty();
    let fits_status = (!claims_proof || capacity == bound) && !(has_reason && plan.status.has_plan());
    let agree = plan.capacity == capacity && plan.bound == bound && fits_status;
    check_that(
        agree,
        "the totals",
        "the capacity, its bound and the status don't agree with the rooms".into(),
        verdict,
    );
}

pub(super) fn check_everyone_is_seated(plan: &SeatPlan, verdict: &mut Verdict) {
    let has_roster = plan.problem.students.is_some();
    if plan.status.has_plan() {
        if has_roster || !plan.assignments.is_empty() {
            verdict.test("every student has one seat", assignment_faults(plan));
        }
    } else if has_roster && plan.assignments.is_empty() {
        verdict.leave("that no plan exists");
    } else {
        verdict.faults.push("the status says that there is no plan, but there is one".into());
    }
}

fn assignment_faults(plan: &SeatPlan) -> Vec<String> {
    let students = plan.problem.students();
    let mut faults = Vec::new();
    if students.len() != plan.assignments.len() {
        faults.push(format!("{} students have {} seats", students.len(), plan.assignments.len()));
    }
    for (student, given) in students.iter().zip(&plan.assignments) {
        if student.id != given.id || student.name != given.name || student.email != given.email {
            faults.push(format!("the id, name or e-mail of {} is not the roster's", student.title()));
        }
    }
    for given in &plan.assignments {
        if !plan.rooms.iter().any(|room| room.name == given.room) {
            faults.push(format!("there is no room {}", given.room));
        }
    }
    faults
}

/// `alike` is how many pairs of touching students really share a version.
pub(super) fn check_versions(plan: &SeatPlan, alike: usize, verdict: &mut Verdict) {
    let Some(versions) = plan.problem.settings.versions.filter(|_| plan.status.has_plan()) else {
        if plan.same_version_pairs.is_some() || plan.assignments.iter().any(|given| given.version.is_some()) {
            verdict.faults.push("the plan has versions, and its problem has none".into());
        }
        return;
    };
    let mut faults = Vec::new();
    for given in &plan.assignments {
        if given.version.is_none_or(|version| !(1..=versions).contains(&version)) {
            faults.push(format!("{} has no version from 1 to {versions}", given.name));
        }
    }
    if plan.same_version_pairs != Some(alike) {
        faults.push(format!("{alike} touching pairs share a version, which the plan does not say"));
    }
    verdict.test("the versions", faults);
}

/// `real` is how many students do have a seat or a neighbour again.
pub(super) fn check_repeats(plan: &SeatPlan, real: usize, verdict: &mut Verdict) {
    let is_due = plan.problem.settings.avoid && plan.status.has_plan();
    if is_due || plan.repeats.is_some() {
        let fault = format!("{real} have a seat or a neighbour again, which the plan does not say");
        check_that(plan.repeats == is_due.then_some(real), "the repeats", fault, verdict);
    }
}

pub(super) fn check_least_distance(plan: &SeatPlan, real: f64, verdict: &mut Verdict) {
    let Some(claimed) = plan.least_distance else { return };
    let is_wrong = (real - claimed).abs() > TOLERANCE;
    let exceeds_bound = plan.least_distance_bound.is_some_and(|bound| bound < claimed - TOLERANCE);
    let fault = format!("the least distance is not {claimed}, or exceeds its bound");
    check_that(!is_wrong && !exceeds_bound, "the least distance", fault, verdict);
    verdict.leave("the bound on the least distance");
}

/// Those who dropped out are not in the problem, so nothing can be said of them.
pub(super) fn check_changes(plan: &SeatPlan, verdict: &mut Verdict) {
    let Some(changes) = &plan.changes else { return };
    let listed = changes.iter().filter(|change| change.change != ChangeKind::Dropped);
    let seated = plan.problem.students().iter().zip(&plan.assignments);
    let real = seated.filter_map(|(student, given)| Change::new(student, Some(given)));
    let agree = listed.map(|change| Change { why: None, ..change.clone() }).eq(real);
    check_that(agree, "who was added or moved", "the list of changes is not the plan's".into(), verdict);
    verdict.leave("who was dropped, and why each move was needed");
}
