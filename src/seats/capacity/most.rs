//! The most seats without a clash: matching where that applies, else the sweep, else a plan and a bound.
//!
//! A part too wide to sweep is halved again and again. The halves together hold at least as many as the whole, so
//! their proved capacities add up to a bound, which tightens as larger pieces are proved. Meanwhile the plan improves
//! by clearing a small window and filling it exactly.

use super::graph::{Graph, sort_lengthwise};
use super::matching::Matching;
use super::sweep::Order;
use crate::base::Limits;
use crate::base::Random;

/// Sweeps broader than this are not tried first, since they are unlikely to end.
const HOPEFUL_BREADTH: f64 = 36.0;
/// A part whose breadth is this much less than the whole's costs little beside it.
const NARROWER: f64 = 3.0;

#[derive(Debug, Clone, Default)]
pub(in crate::seats) struct Capacity {
    pub seats: Vec<u32>,
    /// No set is larger than this.
    pub bound: usize,
    /// Disjoint clashing pairs, from the parts that were solved by matching.
    pub pairs: Vec<[u32; 2]>,
}

impl Capacity {
    pub(in crate::seats) fn is_proved(&self) -> bool {
        self.seats.len() == self.bound
    }
}

/// The most of `seats` that can be used at once, with about `work` steps for each hard part.
pub(in crate::seats) fn most(graph: &Graph, seats: &[u32], work: u64, limits: &Limits) -> Capacity {
    let mut all = Capacity::default();
    let parts = graph.parts(seats);
    let mut waiting = seats.len();
    for part in parts {
        waiting -= part.len();
        if part.len() == 1 {
            all.seats.push(part[0]);
            all.bound += 1;
            continue;
        }
        // A hard part may take most of the time, but leaves some for those after it.
        let share = (part.len() as f64 / (part.len() + waiting) as f64).sqrt();
        let found = connected(&graph.only(&part), work, &limits.portion(share));
        all.seats.extend(found.seats.iter().map(|&seat| part[seat as usize]));
        all.pairs.extend(found.pairs.iter().map(|pair| pair.map(|seat| part[seat as usize])));
        all.bound += found.bound;
    }
    all.seats.sort_unstable();
    all
}

/// Like [`most`], but stops as soon as it is known whether `enough` seats can be had.
pub(in crate::seats) fn enough(graph: &Graph, seats: &[u32], enough: usize, work: u64, limits: &Limits) -> Capacity {
    let mut tried = 0;
    loop {
        let found = most(graph, seats, tried, limits);
        if found.seats.len() >= enough || found.bound < enough || tried >= work || limits.is_over() {
            return found;
        }
        tried = tried.saturating_mul(8).max(20_000).min(work);
    }
}

fn connected(graph: &Graph, mut work: u64, limits: &Limits) -> Capacity {
    if let Some(sides) = graph.sides() {
        let matching = Matching::maximum(&sides);
        let seats = matching.seats(&sides);
        return Capacity { bound: seats.len(), seats, pairs: matching.pairs(&sides).map(Into::into).collect() };
    }
    let directions = [[0.0, 1.0], [1.0, 0.0], [0.0, -1.0], [-1.0, 0.0], [1.0, 1.0], [1.0, -1.0]];
    let plans = directions.iter().rev().map(|&direction| graph.greedy(graph.along(direction)));
    let seats = best_lattice(graph).into_iter().chain(plans).max_by_key(Vec::len).unwrap_or_default();
    let everything: Vec<u32> = graph.seats().collect();
    let mut best = Capacity { seats, bound: graph.cliques(&everything).len(), pairs: Vec::new() };
    if best.is_proved() || work == 0 {
        return best;
    }

    let order = Order::best(graph).filter(|order| order.breadth < HOPEFUL_BREADTH);
    let (mut pieces, mut random) = (Piece::new(graph, everything), Random::new(0));
    if let Some(order) = order {
        work /= 2;
        let (mut left, limits) = (work, limits.portion(0.6));
        from_halves(graph, &pieces.halves, order.breadth - NARROWER, &mut best, &mut left, &limits);
        if let Some(seats) = (!best.is_proved()).then(|| order.sweep(graph, &mut left, &limits)).flatten() {
            return Capacity { bound: seats.len(), seats, pairs: Vec::new() };
        }
    }
    let mut step = 2_000;
    while !best.is_proved() && work > 0 && !limits.is_over() {
        if let Some(seats) = pieces.tighten(graph, step, &mut work, limits) {
            best.seats = seats;
        }
        best.bound = best.bound.min(pieces.bound);
        let mut allowance = step.saturating_mul(graph.len() as u64 / 200 + 1).min(work);
        work -= allowance;
        while allowance > 0 && !best.is_proved() && !limits.is_over() {
            refill(graph, &mut best.seats, &mut random, &mut allowance, limits);
        }
        step = step.saturating_mul(4);
    }
    best
}

/// Sweeps the two halves, if they are no broader than `breadth`. Their sum is a bound, and where an aisle parts them,
/// their seats often reach it once a strip along the cut is filled again.
fn from_halves(
    graph: &Graph,
    halves: &[Piece],
    breadth: f64,
    best: &mut Capacity,
    work: &mut u64,
    limits: &Limits,
) -> Option<()> {
    let [first, second] = halves else { return None };
    let parts = [Region::new(graph, first.seats.clone(), breadth)?, Region::new(graph, second.seats.clone(), breadth)?];
    let given = *work / 2;
    let sweep = |part: &Region| {
        let mut left = given;
        (part.sweep(&mut left, limits), given - left)
    };
    // Threads take longer to start than a small room takes to sweep.
    let alone = limits.clone().with_threads(1);
    let swept = if parts.iter().all(|part| part.order.breadth < 18.0) { &alone } else { limits }.map(&parts, sweep);
    *work -= swept.iter().map(|(_, spent)| spent).sum::<u64>();
    let mut both = swept.into_iter().map(|(seats, _)| seats).collect::<Option<Vec<_>>>()?.concat();
    best.bound = best.bound.min(both.len());

    let is_first = graph.marks(&first.seats);
    let crosses =
        |&seat: &u32| graph.near(seat).iter().any(|&other| is_first[other as usize] != is_first[seat as usize]);
    let mut strip: Vec<u32> = graph.seats().filter(crosses).collect();
    while !best.is_proved() && strip.len() < graph.len() / 2 {
        let cleared = graph.marks(&strip);
        both.retain(|&seat| !cleared[seat as usize]);
        strip = graph.around(&strip);
        both.extend(Region::new(graph, graph.free_of(strip.clone(), &both), breadth)?.sweep(work, limits)?);
        if both.len() > best.seats.len() {
            best.seats.clone_from(&both);
        }
    }
    Some(())
}

/// Some seats of a room, ready to be swept on their own.
struct Region {
    seats: Vec<u32>,
    graph: Graph,
    order: Order,
}

impl Region {
    /// `None` if they are broader than `breadth`.
    fn new(room: &Graph, seats: Vec<u32>, breadth: f64) -> Option<Self> {
        let graph = room.only(&seats);
        Some(Self { order: Order::best(&graph).filter(|order| order.breadth < breadth)?, seats, graph })
    }

    fn sweep(&self, work: &mut u64, limits: &Limits) -> Option<Vec<u32>> {
        Some(self.order.sweep(&self.graph, work, limits)?.into_iter().map(|seat| self.seats[seat as usize]).collect())
    }
}

/// The best regular pattern: every `period`th seat of every `rise`th row, each such row moved on by `shift`.
fn best_lattice(graph: &Graph) -> Option<Vec<u32>> {
    let ranks = |axis: usize| {
        let mut values: Vec<f64> = graph.points.iter().map(|point| point[axis]).collect();
        values.sort_by(f64::total_cmp);
        let unit = values.windows(2).map(|pair| pair[1] - pair[0]).filter(|&gap| gap > 1e-6).fold(f64::MAX, f64::min);
        graph.points.iter().map(|point| ((point[axis] - values[0]) / unit).round() as usize).collect::<Vec<_>>()
    };
    let (columns, rows) = (ranks(0), ranks(1));
    // A seat that clashes with `degree` others takes up about a quarter of that many cells.
    let degree = graph.seats().map(|seat| graph.near(seat).len()).max()?;
    let middle = graph.seats().find(|&seat| graph.near(seat).len() == degree)?;
    let mut best: Option<(usize, [usize; 4])> = None;
    let class = |seat: u32, [period, rise, shift]: [usize; 3]| {
        let (column, row) = (columns[seat as usize], rows[seat as usize]);
        row % rise * period + (column % period + row / rise % period * shift) % period
    };
    for area in (degree / 4).max(2)..=(degree / 2 + 1).min(400) {
        for (rise, period) in (1..=area).filter(|rise| area % rise == 0).map(|rise| (rise, area / rise)) {
            let fits = |&lattice: &[usize; 3]| {
                graph.near(middle).iter().all(|&other| class(other, lattice) != class(middle, lattice))
            };
            for lattice in (0..period).map(|shift| [period, rise, shift]).filter(fits).take(4) {
                let mut counts = vec![0; area];
                graph.seats().for_each(|seat| counts[class(seat, lattice)] += 1);
                let fullest = (0..area).map(|phase| (counts[phase], [period, rise, lattice[2], phase])).max();
                best = best.max(fullest);
            }
        }
        if best.is_some() {
            break;
        }
    }
    let (_, [period, rise, shift, phase]) = best?;
    Some(graph.greedy(graph.seats().filter(|&seat| class(seat, [period, rise, shift]) == phase).chain(graph.seats())))
}

/// Clears the chosen seats near a random one, and fills the hole exactly.
fn refill(graph: &Graph, chosen: &mut Vec<u32>, random: &mut Random, work: &mut u64, limits: &Limits) {
    let [x, y] = graph.points[random.below(graph.len())];
    let distance =
        |&seat: &u32| (graph.points[seat as usize][0] - x).powi(2) + (graph.points[seat as usize][1] - y).powi(2);
    let cleared = (6 + random.below(24)).min(chosen.len());
    chosen.select_nth_unstable_by(cleared - 1, |a, b| distance(a).total_cmp(&distance(b)).then(a.cmp(b)));
    let hole = graph.around(&chosen[..cleared]);
    let mut spent = (hole.len() * (10 + graph.edge_count() / graph.len() / 4) + chosen.len() / 2) as u64;
    let hole = graph.free_of(hole, &chosen[cleared..]);
    // Sweeping the hole mirrored at random gives different fillings of the same size, so that the plan can drift.
    let (mut part, flip) = (graph.only(&hole), [random.below(2), random.below(2)].map(|flip| flip as f64 - 0.5));
    part.points.iter_mut().for_each(|point| *point = [point[0] * flip[0], point[1] * flip[1]]);
    let mut left = 100_000;
    if let Some(filling) = Order::best(&part).and_then(|order| order.sweep(&part, &mut left, limits)) {
        chosen.splice(..cleared, filling.into_iter().map(|seat| hole[seat as usize]));
    }
    spent += 100_000 - left;
    *work = work.saturating_sub(spent);
}

/// Sorts `seats` lengthwise, and finds the place near their middle that the fewest clashes cross, such as an aisle.
fn narrowest_cut(graph: &Graph, seats: &mut [u32]) -> usize {
    sort_lengthwise(seats, |seat| graph.points[seat as usize]);
    let (part, mut crossing) = (graph.only(seats), 0);
    let cuts = part.seats().map(|seat| {
        crossing += part.near(seat).iter().map(|&other| if other > seat { 1 } else { -1 }).sum::<isize>();
        (crossing, seat as usize + 1)
    });
    let (middle, off) = (seats.len() / 2, |cut: usize| cut.abs_diff(seats.len() / 2));
    let near_middle = cuts.filter(|&(_, cut)| off(cut) <= seats.len() / 8);
    near_middle.min_by_key(|&(crossing, cut)| (crossing, off(cut))).map_or(middle, |(_, cut)| cut)
}

/// Some seats, and the two halves that bound them until they are proved.
struct Piece {
    seats: Vec<u32>,
    bound: usize,
    proved: bool,
    halves: Vec<Piece>,
}

impl Piece {
    fn new(graph: &Graph, mut seats: Vec<u32>) -> Self {
        let mut halves = Vec::new();
        if seats.len() > 80 {
            let cut = narrowest_cut(graph, &mut seats);
            let (first, second) = seats.split_at(cut);
            halves = vec![Self::new(graph, first.to_vec()), Self::new(graph, second.to_vec())];
        }
        Self { bound: seats.len(), seats, proved: false, halves }
    }

    /// Tries `step` steps on each smallest piece that is not proved. Gives this piece's seats if it was proved now.
    fn tighten(&mut self, graph: &Graph, step: u64, work: &mut u64, limits: &Limits) -> Option<Vec<u32>> {
        if self.proved || *work == 0 || limits.is_over() {
            return None;
        }
        self.halves.iter_mut().for_each(|half| drop(half.tighten(graph, step, work, limits)));
        if !self.halves.is_empty() {
            self.bound = self.halves.iter().map(|half| half.bound).sum();
        }
        if !self.halves.iter().all(|half| half.proved) {
            return None;
        }
        let given = step.min(*work);
        let mut left = given;
        let found =
            Region::new(graph, self.seats.clone(), f64::INFINITY).and_then(|part| part.sweep(&mut left, limits));
        let edges: usize = self.seats.iter().map(|&seat| graph.near(seat).len()).sum();
        *work = work.saturating_sub(given - left + edges as u64);
        found.inspect(|found| (self.bound, self.proved) = (found.len(), true))
    }
}
