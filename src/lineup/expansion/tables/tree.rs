//! Writes values as *steps* between situations that are much alike, and masses as *flows* along those steps.
//!
//! The situations form a tree with the end of the game at its root. A situation's step is its value less its parent's,
//! and its flow is the mass on it and on all below it. So masses times values are flows times steps, whatever the tree.
//!
//! The point is that an order moves the values of alike situations together. It may add 0.2 runs from the first pitch,
//! but it adds nearly the same with a runner on first as with one on second. A range of steps is therefore far
//! narrower than a range of values, and moving a runner by one base is a flow along one step.

use super::layout::Layout;
use super::table::Table;
use crate::base::vectorized;
use crate::lineup::model::{START, STATES, bases_in, outs_in, state_of};

const THIRD_BASE: u8 = 0b100;

pub(crate) struct Tree {
    layout: Layout,
    /// Each row and its parent, children before parents. The last row's parent is the last end row.
    pub links: Vec<(usize, usize)>,
}

impl Tree {
    pub(crate) fn new(layout: Layout) -> Self {
        let parents: Vec<usize> = (0..layout.rows).map(|row| parent(layout, row)).collect();
        let depth = |row: usize| std::iter::successors(Some(row), |&row| parents.get(row).copied()).count();
        let mut links: Vec<(usize, usize)> = parents.iter().copied().enumerate().collect();
        links.sort_by_cached_key(|&(row, _)| std::cmp::Reverse(depth(row)));
        Self { layout, links }
    }

    pub(crate) fn turn_into_flows(&self, masses: &mut Table) {
        let layout = self.layout;
        let (within_inning, [(top, _)]) = self.links.split_at(self.links.len() - 1) else { return };
        vectorized!(masses.level, simd => {
            for &(row, parent) in within_inning {
                for at in 0..layout.width {
                    let below = masses.quads[row * layout.width + at].load(simd);
                    let parent = &mut masses.quads[parent * layout.width + at];
                    parent.set(parent.load(simd) + below);
                }
            }
        });
        // All the earlier innings hang below the start of the next, and flow on through its outs.
        let start = layout.rows - layout.rows_an_end() + START;
        for inning in 1..layout.innings {
            let earlier = layout.get(masses, *top, inning - 1);
            for row in [start, start + 8, *top] {
                *layout.cell(masses, row, inning) += earlier;
            }
        }
    }
}

/// The lead runner moves up a base. With the bases empty, the inning has a run less, or else an out more. After the
/// second out comes one more home run used, and last the next inning.
fn parent(layout: Layout, row: usize) -> usize {
    let state = row % STATES;
    let bases = bases_in(state);
    let outs = outs_in(state);
    let with = |bases: u8, outs: usize| row - state + state_of(bases, outs);
    let runs = row % layout.rows_an_end() / STATES;
    let is_next_run_counted = (runs + 1) * STATES < layout.rows_an_end();
    match bases.checked_ilog2().map(|base| 1 << base) {
        Some(THIRD_BASE) if is_next_run_counted => with(bases - THIRD_BASE, outs) + STATES,
        Some(THIRD_BASE) => with(bases - THIRD_BASE, outs),
        Some(lead) => with(bases + lead, outs),
        None if runs > 0 => row - STATES,
        None if outs < 2 => with(0, outs + 1),
        None if row + layout.rows_an_end() < layout.rows => row + layout.rows_an_end(),
        None => layout.rows + layout.ends - 1,
    }
}
