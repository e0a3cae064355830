//! Makes the least distance between two students as large as possible.
//!
//! "At least D apart" is one more clash rule, so each try is an ordinary search, held to the moves and the fill that
//! were already reached. D grows by half until a try fails, and is then bisected over the distances that occur.

use super::search::{Outcome, Seating, Task, search};
use super::venue::Venue;
use crate::seats::capacity;
use crate::seats::capacity::graph::Graph;
use crate::seats::model::{Point, SLACK};

/// The work for one room's capacity and for the search, in each try.
const WORK: [u64; 2] = [6_000_000, 40_000_000];

/// The least distance between two of `seats` in one room, if any two share a room.
pub(in crate::seats) fn least_distance(venue: &Venue<'_>, seats: &[usize]) -> Option<f64> {
    let point =
        |&seat: &usize| Some(venue.local(seat)).and_then(|(room, at)| Some((room, venue.shapes[room].room.point(at)?.into())));
    let mut points: Vec<(usize, [f64; 2])> = seats.iter().filter_map(point).collect();
    points.sort_by(|a, b| a.0.cmp(&b.0).then(a.1[0].total_cmp(&b.1[0])));
    let mut least = f64::INFINITY;
    for (at, &(room, [x, y])) in points.iter().enumerate() {
        for &(other_room, other) in &points[at + 1..] {
            if other_room != room || other[0] - x >= least {
                break;
            }
            least = least.min(Point { x: other[0] - x, y: other[1] - y }.length());
        }
    }
    Some(least).filter(|least| least.is_finite())
}

/// Improves `best`, and gives a least distance that no plan can beat.
pub(in crate::seats) fn spread(task: Task<'_>, best: &mut Seating) -> Option<f64> {
    let venue = task.venue;
    let task = Task { ceiling: (best.cost / task.costs.fill + 1) * task.costs.fill, work: WORK[1], ..task };
    let widest = task.graphs.iter().map(|graph| Point::from(graph.extent()).length()).fold(0.0, f64::max);
    // No plan reaches `refuted`. The search also gave up at `abandoned`, and tries nothing above it again.
    let (mut refuted, mut abandoned) = (f64::INFINITY, f64::INFINITY);
    let mut reached = least_distance(venue, &best.seat_of)?;
    let mut gap = reached;
    while refuted.is_infinite() && gap <= widest && !task.limits.is_over() {
        gap = (gap.max(reached) * 1.5).max(widest / 1000.0) + 2.0 * SLACK;
        match attempt(task, gap, best) {
            Some(true) => reached = least_distance(venue, &best.seat_of)?,
            Some(false) => refuted = gap,
            None => abandoned = abandoned.min(gap),
        }
    }
    let Some(mut gaps) = distances(venue, reached, refuted.min(2.0 * widest)) else { return Some(refuted.min(widest)) };
    // First close in on the best plan; then, above what was given up, on the bound.
    let mut bound_from = abandoned;
    for seeking_plan in [true, false] {
        while !task.limits.is_over() {
            let (low, high) = if seeking_plan { (reached, abandoned.min(refuted)) } else { (bound_from, refuted) };
            let open: Vec<f64> = gaps.iter().copied().filter(|&gap| gap > low + SLACK && gap < high - SLACK).collect();
            let Some(&gap) = open.get(open.len() / 2) else { break };
            match attempt(task, gap, best) {
                Some(true) => reached = least_distance(venue, &best.seat_of)?,
                Some(false) => refuted = gap,
                None if seeking_plan => abandoned = gap,
                None => bound_from = gap,
            }
            bound_from = if seeking_plan { abandoned } else { bound_from.max(reached) };
        }
    }
    gaps.retain(|&gap| gap < refuted - SLACK);
    Some(gaps.last().map_or(reached, |&last| if last > reached + SLACK { last } else { reached }))
}

/// Seeks a plan with everyone `gap` apart: found, proved impossible, or neither.
fn attempt(task: Task<'_>, gap: f64, best: &mut Seating) -> Option<bool> {
    let venue = task.venue;
    let mut counts = vec![0; venue.rooms().len()];
    best.seat_of.iter().for_each(|&seat| counts[venue.room_of(seat)] += 1);
    let limits = &task.limits.portion(0.5);
    let solve = |&room: &usize| {
        let shape = &venue.shapes[room];
        let graph = Graph::of_rule(shape, shape.room.settings.rule, gap).ok()?;
        let found = capacity::enough(&graph, &venue.select(room, |_| true), counts[room], WORK[0], limits);
        Some((graph, found))
    };
    let rooms = limits.map(&venue.rooms().collect::<Vec<_>>(), solve);
    let (graphs, capacities): (Vec<_>, Vec<_>) = rooms.into_iter().collect::<Option<_>>()?;
    match search(Task { graphs: &graphs, capacities: &capacities, limits, ..task }) {
        Outcome { best: Some(found), .. } => Some(true).inspect(|_| *best = found),
        Outcome { floor, .. } => (floor == i64::MAX).then_some(false),
    }
}

/// The distinct distances between seats of one room that lie between `above` and `below`, in order.
fn distances(venue: &Venue<'_>, above: f64, below: f64) -> Option<Vec<f64>> {
    let mut all = Vec::new();
    for room in &venue.problem.rooms {
        let between = |a: usize, b: usize| a < b && (above..below).contains(&room.distance(a, b));
        let graph = Graph::within(room, below, between).ok()?;
        all.extend(
            graph.seats().flat_map(|a| graph.near(a).iter().map(move |&b| room.distance(a as usize, b as usize))),
        );
        all.sort_unstable_by(f64::total_cmp);
        all.dedup_by(|a, b| *a - *b < SLACK);
    }
    Some(all)
}
