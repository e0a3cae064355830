//! Makes the least distance between two students as large as possible.
//!
//! "At least D apart" is one more clash rule, so each try is an ordinary search, held to the moves and repeats that
//! were already reached and to as many people in each room. D grows by half until a try fails, and is then bisected
//! over the distances that occur.

use crate::base::{Limits, Random};
use crate::seats::assign::board::Board;
use crate::seats::assign::local::polish;
use crate::seats::assign::score::{Rank, Score};
use crate::seats::assign::search::search;
use crate::seats::assign::task::{Outcome, Seating, Task};
use crate::seats::assign::venue::{ByRoom, Venue};
use crate::seats::capacity::{self, Capacity, Graph, Node};
use crate::seats::model::{Point, RoomIndex, SLACK};
use index_vec::index_vec;

/// The work for one room's capacity, and the rounds of the search, in each try.
const CAPACITY_WORK: u64 = 6_000_000;
const ROUNDS: usize = 2;
/// The share of the time left that one try may take.
const TRY_SHARE: f64 = 0.5;
/// How the gap grows from try to try, until one fails.
const GROWTH: f64 = 1.5;
/// It starts at no less than the widest room over this, since two seats in one spot would never grow from 0.
const FINEST_PARTS: f64 = 1000.0;

/// The least distance between two people in one room, if any two share a room.
pub(super) fn least_distance(venue: &Venue<'_>, seating: &Seating) -> Option<f64> {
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
pub(super) fn spread(task: Task<'_>, best: &mut Seating) -> Option<f64> {
    let filling = &task.filling.as_in(task.venue, best.seat_of.as_raw_slice());
    let ceiling = Board::of(Task { filling, ..task }, best).score().as_ceiling(Rank::Unevenness);
    let bound = widest_gap(Task { filling, ceiling, rounds: ROUNDS, ..task }, best);
    // The tries scored it by their own quotas.
    best.score = Board::of(task, best).score();
    bound
}

fn widest_gap(task: Task<'_>, best: &mut Seating) -> Option<f64> {
    let widest = task.graphs.iter().map(Graph::diagonal).fold(0.0, f64::max);
    let reached = least_distance(task.venue, best)?;
    let mut spread = Spread { task, best, reached, refuted: f64::INFINITY, abandoned: f64::INFINITY };
    spread.grow(widest)?;
    let Some(gaps) = distances(task, spread.reached, spread.refuted.min(2.0 * widest)) else {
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
        match attempt(self.task, gap) {
            Outcome::Found(seating) => {
                *self.best = seating;
                self.reached = least_distance(self.task.venue, self.best)?;
            }
            Outcome::Refuted => self.refuted = gap,
            Outcome::GaveUp => return Some(Question::Open),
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
fn attempt(task: Task<'_>, gap: f64) -> Outcome {
    let limits = &task.limits.portion(TRY_SHARE);
    let Some(graphs) = &graphs(Task { limits, ..task }, gap) else { return Outcome::GaveUp };
    let rooms: Vec<RoomIndex> = task.venue.rooms().collect();
    let capacities = limits.map(&rooms, |&room| holds_quota(task, room, &graphs[room], limits)).into();
    let task = Task { graphs, capacities: &capacities, limits, ..task };
    let outcome = search(task);
    let Outcome::Found(seating) = &outcome else { return outcome };
    let mut board = Board::of(task, seating);
    polish(&mut board, Rank::Distance..=Rank::NeededSeats, Score::default(), &mut Random::new(task.seed));
    Outcome::Found(board.seating())
}

/// The rooms' clashes with the gap added; `None` if they are too many, or the time runs out.
pub(super) fn graphs(task: Task<'_>, gap: f64) -> Option<ByRoom<Graph>> {
    let shapes = task.venue.seats.shapes.as_raw_slice();
    let graphs = task.limits.map(shapes, |shape| Graph::of_rule(shape, shape.room.settings.rule, gap, task.limits));
    graphs.into_iter().collect()
}

/// A room's capacity, as far as it takes to tell whether it still holds its quota.
fn holds_quota(task: Task<'_>, room: RoomIndex, graph: &Graph, limits: &Limits) -> Capacity {
    capacity::enough(graph, &task.venue.seats.usable_in(room), task.filling.quota[room], CAPACITY_WORK, limits)
}

/// The distinct distances between seats of one room that lie between `above` and `below`, in order; `None` if the
/// pairs of seats are too many, or the time runs out.
fn distances(task: Task<'_>, above: f64, below: f64) -> Option<Vec<f64>> {
    let mut all = Vec::new();
    for room in &task.venue.problem.rooms {
        let distance = |a: Node, b: Node| room.distance(a.in_room(), b.in_room());
        let is_between = |a: Node, b: Node| a < b && (above..below).contains(&distance(a, b));
        let pairs = Graph::within(room, below, is_between, task.limits)?;
        for seat in pairs.seats() {
            all.extend(pairs.near(seat).iter().map(|&other| distance(seat, other)));
        }
        all.sort_unstable_by(f64::total_cmp);
        all.dedup_by(|later, earlier| *later - *earlier < SLACK);
    }
    Some(all)
}
