//! Bounds the sum over the rest of a game of small errors, one for each turn, whatever the order.
//!
//! A manager who may send up any batter at any time can only collect more than an order does. But he would always send
//! the batter with the largest error. So each batter has a *price*, and the prices add up to zero: an order pays them
//! all back with each lap, and is never ahead by more than the positive ones together.

use crate::base::{Limits, larger, smaller};
use crate::lineup::expansion::average::Average;
use crate::lineup::expansion::tables::Table;
use crate::lineup::model::BatterId;
use index_vec::{IndexSlice, IndexVec};

/// By situation, the most that the `errors` of the turns to come add up to. `None` if time runs out.
pub(super) fn drift(average: &Average, errors: &IndexSlice<BatterId, [Table]>, limits: &Limits) -> Option<Table> {
    let layout = average.layout;
    let ones = layout.values(|_| 1.0);
    let visits = &average.visits;
    let usual: IndexVec<BatterId, f64> = errors.iter().map(|error| visits.dot(error) / visits.dot(&ones)).collect();
    let mean = usual.iter().sum::<f64>() / usual.len() as f64;
    let mut net = errors.to_vec();
    for (net, usual) in net.iter_mut().zip(&usual) {
        net.add_times(&ones, mean - usual);
    }

    // A crude bound is taken back a turn at a time. It stays a bound, and the game's end wears the crudeness off.
    let crude = average.most_turns * net.iter().map(Table::largest).fold(0.0, f64::max);
    let mut most = layout.values(|_| crude);
    let mut with_batter = layout.zeros();
    for _ in &average.going {
        if limits.is_over() {
            return None;
        }
        let mut with_any = layout.values(|_| f64::MIN);
        for (turn, net) in average.turns.iter().zip(&net) {
            turn.pull(&most, &mut with_batter);
            with_batter.add(net);
            with_any.merge(&with_batter, larger);
        }
        most.merge(&with_any, smaller);
    }
    let most_ahead = usual.iter().map(|usual| (usual - mean).max(0.0)).sum();
    most.add_times(&ones, most_ahead);
    Some(most)
}
