//! Splits a room's width into *cores*, each of which becomes a band.
//!
//! More people fit along a wall than in the open, and a band sees how many only if it reaches well away from that
//! wall. An aisle is almost two walls. So the room is first split at its aisles, and then each section evenly.

use crate::base::Point;
use crate::seats::capacity::graph::{Graph, Node};
use index_vec::IndexVec;

/// A line is an aisle if the clashes that cross it are less than this share of those on a line to either side.
const AISLE: f64 = 0.5;
/// Offsets that differ by no more than this are level.
const LEVEL: f64 = 1e-6;

/// Where the seats of a room lie across the direction of its sweep.
pub(crate) struct Layout {
    offsets: IndexVec<Node, f64>,
    /// The most that the offsets of two clashing seats differ by.
    reach: f64,
    /// One for each offset, in ascending order.
    lines: Vec<Line>,
}

/// The seats that are level with each other.
#[derive(Clone, Copy)]
struct Line {
    offset: f64,
    /// The clashes between a seat before this line and one on or beyond it.
    crossing: usize,
}

pub(crate) struct Cores {
    pub count: usize,
    pub(super) of_seat: IndexVec<Node, usize>,
}

impl Layout {
    /// For a sweep along `direction`.
    pub(crate) fn new(graph: &Graph, direction: Point) -> Self {
        let across = Point::new(-direction.y, direction.x);
        let offsets: IndexVec<Node, f64> = graph.points.iter().map(|point| point.dot(across)).collect();
        let mut seats: Vec<Node> = graph.seats().collect();
        seats.sort_by(|&a, &b| offsets[a].total_cmp(&offsets[b]));

        let mut reach = 0.0;
        let mut lines: Vec<Line> = Vec::new();
        let mut crossing = 0;
        for seat in seats {
            let offset = offsets[seat];
            if lines.last().is_none_or(|line| offset > line.offset + LEVEL) {
                lines.push(Line { offset, crossing });
            }
            let steps = graph.near(seat).iter().map(|&other| offsets[other] - offset);
            reach = steps.clone().fold(reach, f64::max);
            crossing += steps.clone().filter(|&step| step > 0.0).count();
            crossing -= steps.filter(|&step| step < 0.0).count();
        }
        Self { offsets, reach, lines }
    }

    /// Cores that are at most `depth` times as deep as the rule reaches.
    pub(crate) fn cores(&self, depth: f64) -> Cores {
        let mut starts = Vec::new();
        self.split(&self.lines, self.reach * depth, &mut starts);
        let core = |&offset: &f64| starts[1..].partition_point(|&start| start - LEVEL <= offset);
        Cores { count: starts.len(), of_seat: self.offsets.iter().map(core).collect() }
    }

    /// Adds the offsets at which the cores of `section` start.
    fn split(&self, section: &[Line], deepest: f64, starts: &mut Vec<f64>) {
        if let Some(aisle) = clearest_aisle(section, deepest) {
            self.split(&section[..aisle], deepest, starts);
            self.split(&section[aisle..], deepest, starts);
            return;
        }
        // The last band borrows next to nothing, so its core is deeper by the overlap.
        let first = section[0].offset;
        let span = section[section.len() - 1].offset - first - self.reach;
        let count = ((span / deepest - LEVEL).ceil() as usize).clamp(1, section.len());
        starts.extend((0..count).map(|core| first + span * core as f64 / count as f64));
    }
}

/// The line just beyond the aisle that the fewest clashes cross, of those at least `margin` from both sides.
fn clearest_aisle(section: &[Line], margin: f64) -> Option<usize> {
    let busiest_before = running_most(section.iter());
    let busiest_beyond = running_most(section.iter().rev());
    let last = section.len() - 1;
    let is_aisle = |&at: &usize| {
        let sides = [section[at - 1].offset - section[0].offset, section[last].offset - section[at].offset];
        let busiest = busiest_before[at].min(busiest_beyond[last - at]);
        sides.iter().all(|&side| side >= margin) && (section[at].crossing as f64) < AISLE * busiest as f64
    };
    (1..=last).filter(is_aisle).min_by_key(|&at| (section[at].crossing, at.abs_diff(section.len() / 2)))
}

/// For each line, the most clashes that cross it or an earlier one.
fn running_most<'a>(lines: impl Iterator<Item = &'a Line>) -> Vec<usize> {
    let mut most = 0;
    let so_far = |line: &Line| {
        most = line.crossing.max(most);
        most
    };
    lines.map(so_far).collect()
}
