//! The best regular pattern of seats. In a wide, regular hall it is often the best plan of all.
//!
//! With a period of 3, a rise of 2 and a shift of 1, one of the six phases is:
//!
//! ```text
//! S . . S . . S
//! . . . . . . .
//! . . S . . S .
//! ```

use crate::seats::capacity::graph::{Graph, Node};
use crate::seats::model::Point;
use index_vec::IndexVec;
use std::iter;

/// The sparsest lattice that is tried uses one cell in this many.
const LARGEST_AREA: usize = 400;
/// The shifts that are tried for each period and rise, of those that avoid a clash.
const SHIFTS_TRIED: usize = 4;
/// Positions closer than this are in the same row or column.
const LEVEL: f64 = 1e-6;

/// Every `period`th seat of every `rise`th row, each such row moved on by `shift`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lattice {
    period: usize,
    rise: usize,
    shift: usize,
}

/// A lattice laid on the room in one of its phases. The greatest has the most seats.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pattern {
    seats: usize,
    lattice: Lattice,
    phase: usize,
}

/// The seats of a room, each in the nearest cell of a grid.
struct Cells<'a> {
    graph: &'a Graph,
    columns: IndexVec<Node, usize>,
    rows: IndexVec<Node, usize>,
}

/// The seats of the best pattern that clash with no earlier one, and then any others that fit.
pub(super) fn best(graph: &Graph) -> Option<Vec<Node>> {
    let cells = Cells { graph, columns: lines(graph, |point| point.x), rows: lines(graph, |point| point.y) };
    let degree = graph.seats().map(|seat| graph.near(seat).len()).max()?;
    let inner_seat = graph.seats().find(|&seat| graph.near(seat).len() == degree)?;
    // A seat that clashes with `degree` others takes up about a quarter of that many cells.
    let mut areas = (degree / 4).max(2)..=(degree / 2 + 1).min(LARGEST_AREA);
    let pattern = areas.find_map(|area| cells.fullest_of_area(area, inner_seat))?;
    let on_pattern = graph.seats().filter(|&seat| cells.phase(seat, pattern.lattice) == pattern.phase);
    Some(graph.greedy(on_pattern.chain(graph.seats())))
}

/// Each seat's row or column, in units of the least gap between two of them.
fn lines(graph: &Graph, coordinate: impl Fn(&Point) -> f64) -> IndexVec<Node, usize> {
    let mut values: Vec<f64> = graph.points.iter().map(&coordinate).collect();
    values.sort_by(f64::total_cmp);
    let gaps = values.windows(2).map(|pair| pair[1] - pair[0]);
    let unit = gaps.filter(|&gap| gap > LEVEL).fold(f64::MAX, f64::min);
    graph.points.iter().map(|point| ((coordinate(point) - values[0]) / unit).round() as usize).collect()
}

impl Cells<'_> {
    /// Which of the lattice's `period * rise` phases has this seat.
    fn phase(&self, seat: Node, Lattice { period, rise, shift }: Lattice) -> usize {
        let row = self.rows[seat];
        let moved_on = row / rise % period * shift;
        row % rise * period + (self.columns[seat] % period + moved_on) % period
    }

    /// The fullest pattern that uses one cell in `area`, of those in which `inner_seat` has no clash.
    fn fullest_of_area(&self, area: usize, inner_seat: Node) -> Option<Pattern> {
        let is_safe = |&lattice: &Lattice| {
            let own = self.phase(inner_seat, lattice);
            self.graph.near(inner_seat).iter().all(|&other| self.phase(other, lattice) != own)
        };
        let mut best = None;
        for rise in (1..=area).filter(|&rise| area.is_multiple_of(rise)) {
            let period = area / rise;
            let lattices = (0..period).map(|shift| Lattice { period, rise, shift });
            for lattice in lattices.filter(is_safe).take(SHIFTS_TRIED) {
                best = best.max(self.fullest_phase(lattice));
            }
        }
        best
    }

    fn fullest_phase(&self, lattice: Lattice) -> Option<Pattern> {
        let mut counts = vec![0; lattice.period * lattice.rise];
        for seat in self.graph.seats() {
            counts[self.phase(seat, lattice)] += 1;
        }
        iter::zip(counts, 0..).map(|(seats, phase)| Pattern { seats, lattice, phase }).max()
    }
}
