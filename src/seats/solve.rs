//! From a problem to a plan: capacity, then seats, then spread, then versions.

use super::assign::{self, ByRoom, Costs, Seating, Task, Venue, search};
use super::capacity::{Capacity, Graph};
use super::explain::{self, Cause};
use super::model::plan::SeatPlan;
use super::model::{Problem, Settings};
use super::replan::changes::changes;
use crate::base::{Limits, Notes, Result, Status};

/// The search's work before the slower proofs of impossibility are tried.
const FIRST_WORK: u64 = 20_000_000;

/// What came of trying to seat everyone.
enum Answer {
    /// No seating costs less than `floor`.
    Seated {
        seating: Seating,
        floor: i64,
    },
    Impossible(Cause),
    Unknown,
}

pub(crate) fn solve(problem: Problem, seed: u64, limits: &Limits) -> Result<SeatPlan> {
    let venue = &Venue::new(&problem)?;
    let graphs = &clash_graphs(venue)?;
    let capacities = &assign::find_capacities(venue, graphs, limits);
    let mut plan = capacity_plan(&problem, capacities);
    let mut notes = Notes::default();
    if problem.students.is_some() {
        let costs = &Costs::new(venue, &room_sizes(venue, graphs, capacities));
        let task = Task { venue, graphs, capacities, costs, ceiling: i64::MAX, work: FIRST_WORK, seed, limits };
        seat_students(task, &mut plan, &mut notes)?;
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

fn clash_graphs(venue: &Venue<'_>) -> Result<ByRoom<Graph>> {
    venue.seats.shapes.iter().map(|shape| Graph::of_rule(shape, shape.room.settings.rule, 0.0)).collect()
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
        seed: None,
        rooms: problem.rooms.iter().zip(capacities).map(|(room, found)| assign::room_plan(room, found)).collect(),
        assignments: Vec::new(),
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

/// How many people each room counts for when they are shared out. For several subjects, only a bound is known.
fn room_sizes(venue: &Venue<'_>, graphs: &ByRoom<Graph>, capacities: &ByRoom<Capacity>) -> ByRoom<usize> {
    if venue.is_mixed() {
        venue.rooms().map(|room| assign::most_people(venue, room, &graphs[room], &capacities[room])).collect()
    } else {
        capacities.iter().map(|room| room.seats.len()).collect()
    }
}

fn seat_students(task: Task<'_>, plan: &mut SeatPlan, notes: &mut Notes) -> Result<()> {
    plan.seed = Some(task.seed);
    match find_seating(task) {
        Answer::Seated { seating, floor } => {
            plan.status = Status::Optimal;
            let moves = task.costs.moves(seating.cost);
            if moves > task.costs.moves(floor) {
                notes.warnings.push(explain::moves_not_proved(moves, task.limits));
            }
            finish(task, seating, plan)?;
        }
        Answer::Impossible(cause) => {
            plan.status = Status::Impossible;
            notes.reason = Some(explain::report(task.venue, &cause));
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
    let mut outcome = search(task);
    if outcome.best.is_none() {
        // This is tried even if the search has its own proof, since it gives a plainer reason.
        if let Some(cause) = explain::by_trading_off(task) {
            return Answer::Impossible(cause);
        }
        if !outcome.is_refuted() {
            outcome = search(Task { work: u64::MAX, ..task });
        }
    }
    match outcome.best {
        Some(seating) => Answer::Seated { seating, floor: outcome.floor },
        None if outcome.is_refuted() => Answer::Impossible(explain::by_leaving_out(task)),
        None => Answer::Unknown,
    }
}

/// Spreads the seating if that is asked for, and writes it into the plan.
fn finish(task: Task<'_>, mut seating: Seating, plan: &mut SeatPlan) -> Result<()> {
    let settings = &task.venue.problem.settings;
    if settings.spread {
        plan.least_distance_bound = assign::spread(task, &mut seating);
        plan.least_distance = assign::least_distance(task.venue, &seating);
    }
    assign::record_seating(task, &seating, plan)?;
    if settings.keep {
        plan.changes = Some(changes(task, &seating, &plan.assignments));
    }
    Ok(())
}
