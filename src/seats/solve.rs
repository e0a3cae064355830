//! From a problem to a plan: capacity, then seats, then spread, then versions.

use super::assign::search::{Seating, Task, mixed_bound, search};
use super::assign::spread;
use super::assign::tally::Costs;
use super::assign::venue::Venue;
use super::assign::versions;
use super::capacity::graph::Graph;
use super::explain::cautions::cautions;
use super::explain::reasons;
use super::model::plan::{Assignment, ChosenSeat, RoomPlan, SeatPlan};
use super::model::problem::Problem;
use super::model::room::Room;
use super::replan::changes::changes;
use crate::base::Random;
use crate::base::words::count;
use crate::base::{Limits, Note, NoteKind, Notes, Result, Status};
use crate::seats::capacity::{self, Capacity};

/// With a roster the question is whether everyone fits, so a hard room's capacity first gets about a second.
const CAPACITY_WORK: u64 = 40_000_000;
/// The search's work before the slower proofs of impossibility are tried.
const FIRST_WORK: u64 = 20_000_000;

pub(crate) fn solve(problem: Problem, seed: u64, limits: &Limits) -> Result<SeatPlan> {
    let venue = &Venue::new(&problem)?;
    let graphs: Vec<Graph> =
        venue.shapes.iter().map(|shape| Graph::of_rule(shape, shape.room.settings.rule, 0.0)).collect::<Result<_>>()?;
    let mut capacities = vec![Capacity { bound: usize::MAX, ..Capacity::default() }; graphs.len()];
    let improve = |capacities: &mut [Capacity], work: u64, limits: &Limits| {
        let open: Vec<usize> = venue.rooms().filter(|&room| !capacities[room].is_proved()).collect();
        let solve = |&room: &usize| {
            let waiting = open.len() - open.partition_point(|&other| other < room);
            let share = if work == u64::MAX { limits.at_once(waiting) as f64 / waiting as f64 } else { 1.0 };
            capacity::most(&graphs[room], &venue.select(room, |_| true), work, &limits.portion(share))
        };
        for (&room, found) in open.iter().zip(limits.map(&open, solve)) {
            let bound = found.bound.min(capacities[room].bound);
            if found.seats.len() >= capacities[room].seats.len() {
                capacities[room] = found;
            }
            capacities[room].bound = bound;
        }
    };
    let total = |capacities: &[Capacity]| {
        capacities.iter().fold((0, 0), |(seats, bound), room| (seats + room.seats.len(), bound + room.bound))
    };
    if problem.students.is_some() || graphs.len() > 1 {
        improve(&mut capacities, CAPACITY_WORK, &limits.portion(0.4));
    }
    if problem.students.is_none() {
        improve(&mut capacities, u64::MAX, limits);
    } else if (total(&capacities).0 + 1..=total(&capacities).1).contains(&venue.people.len())
        && venue.subjects.len() == 1
    {
        improve(&mut capacities, u64::MAX, &limits.portion(0.7));
    }

    let (capacity, bound) = total(&capacities);
    let mut plan = SeatPlan {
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
        seed: problem.students.is_some().then_some(seed),
        rooms: problem.rooms.iter().zip(&capacities).map(|(room, found)| room_plan(room, found)).collect(),
        assignments: Vec::new(),
        changes: None,
        inputs: Vec::new(),
        problem: Problem { rooms: Vec::new(), students: None, settings: Default::default() },
    };
    if problem.students.is_some() {
        let most = |room: usize| match venue.subjects.len() {
            1 => capacities[room].seats.len(),
            _ => mixed_bound(venue, room, &graphs[room], capacities[room].bound),
        };
        let costs = &Costs::new(venue, &venue.rooms().map(most).collect::<Vec<_>>());
        let task = Task {
            venue,
            graphs: &graphs,
            capacities: &capacities,
            costs,
            ceiling: i64::MAX,
            work: FIRST_WORK,
            seed,
            limits,
        };
        match seat_everyone(task, &mut plan) {
            Ok(seating) => assign(task, &seating, &mut plan)?,
            Err((status, reason)) => (plan.status, plan.reason) = (status, Some(reason)),
        }
    } else {
        for (room, planned) in problem.rooms.iter().zip(&mut plan.rooms) {
            planned.spare =
                planned.seats.iter().rev().take(room.settings.spare).map(|seat| seat.label.clone()).collect();
        }
    }
    if plan.status.has_plan() {
        plan.warnings.extend(cautions(&problem, &plan));
    }
    let mut notes = Notes::default();
    notes.reason = plan.reason.take().map(|reason| Note::new(NoteKind::Unsorted, reason));
    notes.warnings = plan.warnings.drain(..).map(|warning| Note::new(NoteKind::Unsorted, warning)).collect();
    plan.set_notes(notes);
    Ok(SeatPlan { problem, ..plan })
}

fn chosen(room: &Room, seat: usize) -> ChosenSeat {
    let seat = &room.seats[seat];
    ChosenSeat { label: seat.label.clone(), x: seat.at.map(|at| at.x), y: seat.at.map(|at| at.y) }
}

fn room_plan(room: &Room, found: &Capacity) -> RoomPlan {
    RoomPlan {
        name: room.name.clone(),
        capacity: found.seats.len(),
        bound: found.bound,
        seats: found.seats.iter().map(|&seat| chosen(room, seat as usize)).collect(),
        spare: Vec::new(),
        fullest: None,
        pairs: found.pairs.iter().map(|pair| pair.map(|seat| room.seats[seat as usize].label.clone())).collect(),
    }
}

fn seat_everyone(task: Task<'_>, plan: &mut SeatPlan) -> Result<Seating, (Status, String)> {
    let impossible = |reason: Option<String>| reason.map_or(Ok(()), |reason| Err((Status::Impossible, reason)));
    impossible(reasons::by_counting(task))?;
    let mut outcome = search(task);
    if outcome.best.is_none() {
        impossible(reasons::by_trading_off(task))?;
        if outcome.floor < i64::MAX {
            outcome = search(Task { work: u64::MAX, ..task });
        }
    }
    let Some(mut seating) = outcome.best else {
        impossible((outcome.floor == i64::MAX).then(|| reasons::by_leaving_out(task)))?;
        let reason = "the search stopped with neither a seating nor a proof that there is none; raise --time-limit, add a room, or loosen a rule";
        return Err((Status::Unknown, reason.into()));
    };
    let (moves, fewest) = (seating.cost / task.costs.moving, outcome.floor / task.costs.moving);
    if moves > fewest {
        let moves = count(moves as usize, "student");
        plan.warnings.push(format!(
            "this plan moves {moves} to make room; no plan with fewer was found, but that is not proved"
        ));
    }
    if task.venue.problem.settings.spread {
        plan.least_distance_bound = spread::spread(task, &mut seating);
        plan.least_distance = spread::least_distance(task.venue, &seating.seat_of);
    }
    plan.status = Status::Optimal;
    Ok(seating)
}

fn assign(task: Task<'_>, seating: &Seating, plan: &mut SeatPlan) -> Result<()> {
    let (venue, problem) = (task.venue, task.venue.problem);
    let students = problem.students();
    let mut occupant = vec![None; venue.usable.len()];
    seating.seat_of.iter().enumerate().for_each(|(person, &seat)| occupant[seat] = Some(person));
    let mut version_of = vec![None; students.len()];
    let mut totals = vec![0; problem.settings.versions.unwrap_or(0) as usize];
    let random = &mut Random::new(task.seed);

    for (at, (room, planned)) in problem.rooms.iter().zip(&mut plan.rooms).enumerate() {
        let (range, graph) = (venue.seats_in(at), &task.graphs[at]);
        let student = |seat: u32| occupant[range.start + seat as usize].filter(|&person| person < students.len());
        let mut safe: Vec<u32> =
            seating.safe.iter().filter(|seat| range.contains(seat)).map(|seat| (seat - range.start) as u32).collect();
        if venue.subjects.len() == 1 {
            // Seats that nobody here wanted are still safe for a late add.
            safe = graph.greedy(
                safe.into_iter().chain(task.capacities[at].seats.iter().copied()).chain(venue.select(at, |_| true)),
            );
            safe.sort_unstable();
        }
        if safe != task.capacities[at].seats {
            planned.fullest = Some(planned.seats.iter().map(|seat| seat.label.clone()).collect());
            planned.seats = safe.iter().map(|&seat| chosen(room, seat as usize)).collect();
        }
        let is_spare = |&&seat: &&u32| {
            student(seat).is_none() && (problem.settings.keep || occupant[range.start + seat as usize].is_some())
        };
        planned.spare = safe
            .iter()
            .rev()
            .filter(is_spare)
            .take(room.settings.spare)
            .map(|&seat| room.seats[seat as usize].label.clone())
            .collect();

        if !totals.is_empty() {
            let (seats, people): (Vec<u32>, Vec<usize>) =
                safe.iter().filter_map(|&seat| Some((seat, student(seat)?))).unzip();
            let kept = |&person: &usize| {
                let place = students[person].earlier.as_ref().filter(|place| place.room == room.name)?;
                let stays = place.seat == room.seats[seating.seat_of[person] - range.start].label;
                (place.version? as usize).checked_sub(1).filter(|&version| stays && version < totals.len())
            };
            let (dealt, alike) =
                versions::deal(&venue.shapes[at], &seats, people.iter().map(kept).collect(), &mut totals, random)?;
            people.into_iter().zip(dealt).for_each(|(person, version)| version_of[person] = Some(version as u32 + 1));
            *plan.same_version_pairs.get_or_insert(0) += alike;
        }
    }
    for ((student, &seat), version) in students.iter().zip(&seating.seat_of).zip(version_of) {
        let (room, at) = venue.local(seat);
        let (room, ChosenSeat { label, x, y }) = (problem.rooms[room].name.clone(), chosen(&problem.rooms[room], at));
        let (id, name, email) = (student.id.clone(), student.name.clone(), student.email.clone());
        plan.assignments.push(Assignment { id, name, email, room, seat: label, x, y, version });
    }
    plan.changes = problem.settings.keep.then(|| changes(venue, task.graphs, &occupant, &plan.assignments));
    Ok(())
}
