//! Bounds the steps of all the terms beyond the second order, if each order is smaller than the one before.
//!
//! The next order comes from a batter's departure acting on the last, carried back through the average game. In steps,
//! that is a linear map for each lag and batter. With the signs of its entries left out and the batters assigned to the
//! lags at their worst, it takes a bound `r` on one order's steps to a bound `next(r)` on the next's.
//!
//! Suppose that `next(second + rest) <= rest`, with room to spare. If the true rest passed `rest` by a factor above 1,
//! it would be within that factor times `next(second + rest)`, and so pass it by less. So `rest` is a bound.

use crate::base::Limits;
use crate::lineup::expansion::average::Average;
use crate::lineup::expansion::tables::{Table, Turn, range_over_orders};

/// Each guess is this many times what the last one led to.
const ROOM_TO_SPARE: f64 = 1.04;
const MOST_GUESSES: usize = 30;
/// Keeps every step of a guess above zero.
const LEAST_STEP: f64 = 1e-14;

pub(super) struct Feedback<'a> {
    average: &'a Average,
    /// By link of the tree, by lag and by batter: the flows that the link's step in the first inning is a sum over.
    /// Later innings are the same, moved along.
    flows: Vec<Vec<Table>>,
}

impl<'a> Feedback<'a> {
    pub(super) fn new(average: &'a Average, limits: &Limits) -> Option<Self> {
        let flows = limits.map(&average.tree.links, |&link| (!limits.is_over()).then(|| flows_of(average, link)));
        Some(Self { average, flows: flows.into_iter().collect::<Option<_>>()? })
    }

    /// A bound on the steps of the rest, given one on those of the `second` order.
    pub(super) fn rest(&self, second: &Table, limits: &Limits) -> Option<Table> {
        let least = self.average.layout.values(|_| LEAST_STEP);
        let mut guess = self.average.zeros();
        for _ in 0..MOST_GUESSES {
            let mut both = second.clone();
            both.add(&guess);
            let next = self.next(&both, limits);
            if next.numbers().zip(guess.numbers()).all(|(next, guess)| next < guess || next == 0.0) {
                return Some(next);
            }
            if limits.is_over() {
                break;
            }
            guess = next;
            guess.scale(ROOM_TO_SPARE);
            guess.add(&least);
        }
        None
    }

    fn next(&self, steps: &Table, limits: &Limits) -> Table {
        let Average { layout, ref tree, .. } = *self.average;
        let size = self.average.size();
        let from_inning: Vec<Table> = (0..layout.innings).map(|inning| layout.moved_up(steps, inning)).collect();
        let sums = limits.map(&self.flows, |flows| {
            flows.iter().flat_map(|flows| from_inning.iter().map(|steps| flows.size_dot(steps))).collect::<Vec<f64>>()
        });
        let mut terms = vec![layout.zeros(); size * size];
        for (&(row, _), sums) in tree.links.iter().zip(&sums) {
            for (term, by_inning) in terms.iter_mut().zip(sums.chunks(layout.innings)) {
                for (inning, &sum) in by_inning.iter().enumerate() {
                    *layout.cell(term, row, inning) = sum;
                }
            }
        }
        let mut next = range_over_orders(layout, size, |lag, batter| &terms[lag * size + batter.index()]).high;
        next.add(&layout.values(|_| self.cut_off(steps)));
        next
    }

    /// What the games that were not followed to their end can add to a step. A step is two games, a departure moves
    /// a mass of at most 2, and no value is more than all the steps together.
    fn cut_off(&self, steps: &Table) -> f64 {
        let still_going = self.average.going.last().copied().unwrap_or(1.0);
        4.0 * still_going * self.average.most_turns * steps.numbers().sum::<f64>()
    }
}

fn flows_of(average: &Average, (row, parent): (usize, usize)) -> Vec<Table> {
    let layout = average.layout;
    let mut step = layout.zeros();
    *layout.cell(&mut step, row, 0) = 1.0;
    *layout.cell(&mut step, parent, 0) = -1.0;
    layout.start_next_innings(&mut step);

    let mut masses = average.over_laps(&step, average.laps(), Turn::push);
    let mut all = Vec::new();
    for _ in 0..average.size() {
        for departure in &average.departures {
            let mut flows = departure.pushed(&masses);
            average.tree.turn_into_flows(&mut flows);
            all.push(flows);
        }
        masses = average.turn.pushed(&masses);
    }
    all
}
