//! Which other rule would seat everyone. One is offered only if a seating under it has been found.

use super::fixed::fixed_seat;
use crate::seats::assign::{self, ByRoom, Filling, Outcome, Task, Venue, search};
use crate::seats::capacity::{self, Capacity};
use crate::seats::explain::cause::{COUNTING_WORK, Cause};
use crate::seats::model::{Problem, Rule};

/// The rules that may be offered, the strictest first. `cross` seats no more than `sides`, and is easier to copy under
/// than `diagonals`.
const RULES: [Rule; 4] = [Rule::Around, Rule::Diagonals, Rule::Sides, Rule::None];
const ROUNDS: usize = 1;

#[derive(Clone, Copy)]
pub(crate) struct Gentler {
    pub rule: Rule,
    /// How many seats one subject is known to have under it, spare ones among them.
    pub seats: usize,
}

pub(crate) fn gentler_rule(task: Task<'_>, cause: &Cause) -> Option<Gentler> {
    if matches!(cause, Cause::FixedSeat(_) | Cause::NoSuchSeat(_) | Cause::GroupTooLarge(_) | Cause::GroupsTooMany(_)) {
        return None;
    }
    let mut eased = task.venue.problem.clone();
    let is_new = |&rule: &Rule| task.venue.problem.rooms.iter().any(|room| room.settings.rule != rule);
    RULES.into_iter().filter(is_new).take_while(|_| !task.limits.is_over()).find_map(|rule| {
        for room in &mut eased.rooms {
            room.settings.rule = rule;
        }
        Some(Gentler { rule, seats: seats_if_all_fit(task, &eased)? })
    })
}

fn seats_if_all_fit(task: Task<'_>, problem: &Problem) -> Option<usize> {
    let venue = &Venue::new(problem).ok().filter(|venue| fixed_seat(venue).is_none())?;
    let graphs = &assign::clash_graphs(venue).ok()?;
    let most = |room| capacity::most(&graphs[room], &venue.seats.usable_in(room), COUNTING_WORK, task.limits);
    let capacities: &ByRoom<Capacity> = &venue.rooms().map(most).collect();
    let filling = &Filling::new(venue, graphs, capacities);
    let outcome = search(Task { venue, graphs, capacities, filling, rounds: ROUNDS, ..task });
    matches!(outcome, Outcome::Found(_)).then(|| capacities.iter().map(|room| room.seats.len()).sum())
}
