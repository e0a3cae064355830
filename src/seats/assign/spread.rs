//! Makes the least distance between two students as large as possible.
//!
//! "At least D apart" is one more clash rule, so each try is an ordinary search, held to the moves and the fill that
//! were already reached. D grows by half until a try fails, and is then bisected over the distances that occur.

use super::search::search;
use super::task::{Seating, Task};
use super::venue::{ByRoom, Venue};
use crate::base::Limits;
use crate::seats::capacity::{self, Capacity, Graph, Node};
use crate::seats::model::{Point, RoomIndex, SLACK};
use index_vec::index_vec;

/// The work for one room's capacity, and for the search, in each try.
const CAPACITY_WORK: u64 = 6_000_000;
const SEARCH_WORK: u64 = 40_000_000;
/// The share of the time left that one try may take.
const TRY_SHARE: f64 = 0.5;
/// How the gap grows from try to try, until one fails.
const GROWTH: f64 = 1.5;
/// It starts at no less than the widest room over this, since two seats in one spot would never grow from 0.
const FINEST_PARTS: f64 = 1000.0;

/// The least distance between two people in one room, if any two share a room.
pub(crate) fn least_distance(venue: &Venue<'_>, seating: &Seating) -> Option<f64> {
    let mut points: ByRoom<Vec<Point>> = index_vec![Vec::new(); venue.rooms().len()];
    for &seat in &seating.seat_of {
        let (room, node) = venue.seats.local(seat);
        if let Some(point) = venue.room(room).point(node.in_room()) {
            points[room].push(point);
        }
    }
    let least = points.into_iter().map(least_among).fold(f64::INFINITY, f64::min);
    least.is_finite().then_some(least)
}

/// Infinite for fewer than two points.
fn least_among(mut points: Vec<Point>) -> f64 {
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    let mut least = f64::INFINITY;
    for (at, &point) in points.iter().enumerate() {
        for &other in &points[at + 1..] {
            // All the rest are further along, so none can be nearer.
            if other.x - point.x >= least {
                break;
            }
            least = least.min((other - point).length());
        }
    }
    least
}

/// Improves `best`, and gives a least distance that no plan can beat. That is `None` once no two share a room.
pub(crate) fn spread(task: Task<'_>, best: &mut Seating) -> Option<f64> {
    let task = Task { ceiling: task.costs.next_worse_fill(best.cost), work: SEARCH_WORK, ..task };
    let widest = task.graphs.iter().map(Graph::diagonal).fold(0.0, f64::max);
    let reached = least_distance(task.venue, best)?;
    let mut spread = Spread { task, best, reached, refuted: f64::INFINITY, abandoned: f64::INFINITY };
    spread.grow(widest)?;
    let Some(gaps) = distances(task.venue, spread.reached, spread.refuted.min(2.0 * widest)) else {
        return Some(spread.refuted.min(widest));
    };
    spread.close_in_on_plan(&gaps)?;
    spread.close_in_on_bound(&gaps)?;
    Some(spread.bound(&gaps))
}

/// What is known of the gaps. Its steps give `None` on finding a plan in which no two share a room, which ends it all.
struct Spread<'a> {
    task: Task<'a>,
    best: &'a mut Seating,
    /// The least distance of `best`.
    reached: f64,
    /// No plan reaches this.
    refuted: f64,
    /// The search gave up at this, so no plan is expected above it.
    abandoned: f64,
}

/// How the try of one gap ended.
enum Attempt {
    Found(Seating),
    Refuted,
    GaveUp,
}

#[derive(PartialEq, Eq)]
enum Question {
    Settled,
    Open,
}

impl Spread<'_> {
    fn grow(&mut self, widest: f64) -> Option<()> {
        let mut gap = self.reached;
        while self.refuted.is_infinite() && gap <= widest && !self.task.limits.is_over() {
            gap = (gap.max(self.reached) * GROWTH).max(widest / FINEST_PARTS) + 2.0 * SLACK;
            if self.ask(gap)? == Question::Open {
                self.abandoned = self.abandoned.min(gap);
            }
        }
        Some(())
    }

    /// Bisects below what was given up.
    fn close_in_on_plan(&mut self, gaps: &[f64]) -> Option<()> {
        while !self.task.limits.is_over()
            && let Some(gap) = middle(gaps, self.reached, self.abandoned.min(self.refuted))
        {
            if self.ask(gap)? == Question::Open {
                self.abandoned = gap;
            }
        }
        Some(())
    }

    /// Bisects above what was given up, where a proof may still be easy.
    fn close_in_on_bound(&mut self, gaps: &[f64]) -> Option<()> {
        let mut low = self.abandoned;
        while !self.task.limits.is_over()
            && let Some(gap) = middle(gaps, low, self.refuted)
        {
            if self.ask(gap)? == Question::Open {
                low = gap;
            }
            low = low.max(self.reached);
        }
        Some(())
    }

    /// Tries a gap, and records the plan or the proof that comes of it.
    fn ask(&mut self, gap: f64) -> Option<Question> {
        match attempt(self.task, gap, self.best) {
            Attempt::Found(seating) => {
                *self.best = seating;
                self.reached = least_distance(self.task.venue, self.best)?;
            }
            Attempt::Refuted => self.refuted = gap,
            Attempt::GaveUp => return Some(Question::Open),
        }
        Some(Question::Settled)
    }

    /// The largest of `gaps` that is not refuted.
    fn bound(&self, gaps: &[f64]) -> f64 {
        let largest = gaps.iter().copied().rfind(|&gap| gap < self.refuted - SLACK);
        largest.filter(|&gap| gap > self.reached + SLACK).unwrap_or(self.reached)
    }
}

/// The middle one of the `gaps` that lie strictly between `low` and `high`.
fn middle(gaps: &[f64], low: f64, high: f64) -> Option<f64> {
    let between: Vec<f64> = gaps.iter().copied().filter(|&gap| gap > low + SLACK && gap < high - SLACK).collect();
    between.get(between.len() / 2).copied()
}

/// Seeks a plan with everyone `gap` apart.
fn attempt(task: Task<'_>, gap: f64, best: &Seating) -> Attempt {
    let venue = task.venue;
    let mut counts: ByRoom<usize> = index_vec![0; venue.rooms().len()];
    for &seat in &best.seat_of {
        counts[venue.seats.room_of(seat)] += 1;
    }
    let limits = &task.limits.portion(TRY_SHARE);
    let rooms: Vec<RoomIndex> = venue.rooms().collect();
    let widened = limits.map(&rooms, |&room| widen(venue, room, gap, counts[room], limits));
    let Some((graphs, capacities)) = widened.into_iter().collect() else { return Attempt::GaveUp };
    let outcome = search(Task { graphs: &graphs, capacities: &capacities, limits, ..task });
    if outcome.is_refuted() {
        return Attempt::Refuted;
    }
    outcome.best.map_or(Attempt::GaveUp, Attempt::Found)
}

/// A room's clashes with the gap added, and whether it still holds `people`; `None` if the clashes are too many.
fn widen(venue: &Venue<'_>, room: RoomIndex, gap: f64, people: usize, limits: &Limits) -> Option<(Graph, Capacity)> {
    let graph = Graph::of_rule(&venue.seats.shapes[room], venue.room(room).settings.rule, gap).ok()?;
    let capacity = capacity::enough(&graph, &venue.seats.usable_in(room), people, CAPACITY_WORK, limits);
    Some((graph, capacity))
}

/// The distinct distances between seats of one room that lie between `above` and `below`, in order; `None` if the
/// pairs of seats are too many.
fn distances(venue: &Venue<'_>, above: f64, below: f64) -> Option<Vec<f64>> {
    let mut all = Vec::new();
    for room in &venue.problem.rooms {
        let distance = |a: Node, b: Node| room.distance(a.in_room(), b.in_room());
        let pairs = Graph::within(room, below, |a, b| a < b && (above..below).contains(&distance(a, b))).ok()?;
        for seat in pairs.seats() {
            all.extend(pairs.near(seat).iter().map(|&other| distance(seat, other)));
        }
        all.sort_unstable_by(f64::total_cmp);
        all.dedup_by(|later, earlier| *later - *earlier < SLACK);
    }
    Some(all)
}
