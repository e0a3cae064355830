//! From a problem to a plan: the capacity, then a seating or why there is none, and then the wishes.

use super::assign::{self, ByRoom, Filling, Improved, Outcome, Seating, Task, Venue, search};
use super::capacity::Capacity;
use super::explain::{self, Cause};
use super::model::plan::SeatPlan;
use super::model::{Problem, Settings};
use super::replan::changes::changes;
use crate::base::{Limits, Notes, Result, Status};

/// What came of trying to seat everyone.
enum Answer {
    Seated(Seating),
    Impossible(Cause),
    Unknown,
}

pub(crate) fn solve(problem: Problem, seed: u64, limits: &Limits) -> Result<SeatPlan> {
    let venue = &Venue::new(&problem)?;
    let graphs = &assign::clash_graphs(venue)?;
    let capacities = &assign::find_capacities(venue, graphs, limits);
    let mut plan = capacity_plan(&problem, capacities);
    let mut notes = Notes::default();
    if problem.students.is_some() {
        let filling = &Filling::new(venue, graphs, capacities);
        seat_students(Task::new(venue, graphs, capacities, filling, seed, limits), &mut plan, &mut notes)?;
    } else {
        set_spare_seats_aside(&problem, &mut plan);
    }
    if plan.status.has_plan() {
        notes.warnings.extend(explain::cautions(&problem, &plan));
    }
    plan.set_notes(notes);
    plan.problem = problem;
    Ok(plan)
}

/// The plan for the rooms alone. Its problem is left empty, since the search still borrows the real one.
fn capacity_plan(problem: &Problem, capacities: &ByRoom<Capacity>) -> SeatPlan {
    let capacity = capacities.iter().map(|room| room.seats.len()).sum();
    let bound = capacities.iter().map(|room| room.bound).sum();
    SeatPlan {
        status: if capacity == bound { Status::Optimal } else { Status::BestFound },
        reason: None,
        warnings: Vec::new(),
        remedies: Vec::new(),
        notes: Notes::default(),
        capacity,
        bound,
        least_distance: None,
        least_distance_bound: None,
        same_version_pairs: None,
        repeats: None,
        seed: None,
        rooms: problem.rooms.iter().zip(capacities).map(|(room, found)| assign::room_plan(room, found)).collect(),
        assignments: Vec::new(),
        packets: Vec::new(),
        changes: None,
        inputs: Vec::new(),
        problem: Problem { rooms: Vec::new(), students: None, settings: Settings::default() },
    }
}

/// With no students to place, the spare seats are the last of the safe ones.
fn set_spare_seats_aside(problem: &Problem, plan: &mut SeatPlan) {
    for (room, planned) in problem.rooms.iter().zip(&mut plan.rooms) {
        planned.spare = planned.seats.iter().rev().take(room.settings.spare).map(|seat| seat.label.clone()).collect();
    }
}

fn seat_students(task: Task<'_>, plan: &mut SeatPlan, notes: &mut Notes) -> Result<()> {
    plan.seed = Some(task.seed);
    match find_seating(task) {
        Answer::Seated(seating) => {
            plan.status = Status::Optimal;
            let Improved { mut seating, filling, doubts } = assign::improve(task, seating);
            assign::finish(Task { filling: &filling, ..task }, &mut seating, plan)?;
            if task.venue.problem.settings.keep {
                plan.changes = Some(changes(task, &seating, &plan.assignments));
            }
            notes.warnings.extend(doubts.into_iter().map(|doubt| explain::not_proved(doubt, plan, task.limits)));
        }
        Answer::Impossible(cause) => {
            plan.status = Status::Impossible;
            notes.reason = Some(explain::report(task.venue, &cause, explain::gentler_rule(task, &cause)));
        }
        Answer::Unknown => {
            plan.status = Status::Unknown;
            notes.reason = Some(explain::stopped(task.limits));
        }
    }
    Ok(())
}

/// Takes turns between proofs and searches, the cheapest first.
fn find_seating(task: Task<'_>) -> Answer {
    if let Some(cause) = explain::by_counting(task) {
        return Answer::Impossible(cause);
    }
    let mut outcome = search(Task { rounds: 1, ..task });
    if !matches!(outcome, Outcome::Found(_)) {
        // These are tried even if the search has its own proof, since they give a plainer reason.
        if let Some(cause) = explain::by_counting_closely(task).or_else(|| explain::by_trading_off(task)) {
            return Answer::Impossible(cause);
        }
        if matches!(outcome, Outcome::GaveUp) && !task.limits.is_over() {
            outcome = search(Task { rounds: usize::MAX, seed: task.seed.wrapping_add(1), ..task });
        }
    }
    match outcome {
        Outcome::Found(seating) => Answer::Seated(seating),
        Outcome::Refuted => Answer::Impossible(explain::by_leaving_out(task)),
        Outcome::GaveUp => Answer::Unknown,
    }
}
