//! A bound on the seats that several subjects can use, by putting a price on each seat.
//!
//! Split each seat's worth of 1 into a price and the rest. In any seating a seat's price is paid once at most, and the
//! rests of one subject's seats weigh no more than the heaviest set without a clash. So the seats in use are at most
//! all the prices, plus that weight for each subject.
//!
//! This holds for any prices, and the sums are of whole numbers, so it is a proof. Good prices come from raising those
//! of the seats that the subjects want, and lowering the others (Lagrangian relaxation, with subgradient steps).

use super::diagram::Diagram;
use crate::base::{Limits, Meter};
use crate::seats::capacity::graph::{Graph, Node};
use crate::seats::capacity::sweep::Order;
use index_vec::{IndexVec, index_vec};

/// A seat's worth, in the unit of the sums.
const WORTH: i64 = 1 << 16;
const ROUNDS: usize = 400;
/// The first change of a price for each subject too many that wants the seat, and the rounds after which that is
/// halved.
const FIRST_STEP: f64 = 0.1;
const HALVED_AFTER: f64 = 10.0;
/// How much of a seat's demand is carried into the next round. The subjects all choose alike, so one round says little.
const MEMORY: f64 = 0.9;

/// `None` if the room is too wide for a diagram of so many states, or the time is over.
pub(crate) fn bound(
    graph: &Graph,
    seats: &[Node],
    subjects: usize,
    mut most_states: usize,
    limits: &Limits,
) -> Option<usize> {
    let mut meter = Meter::new(limits);
    let mut total = 0;
    for part in graph.parts(seats) {
        let part = graph.only(&part);
        let part = part.only(&Order::best(&part)?.seats);
        let mut diagram = Diagram::new(&part, most_states, &mut meter)?;
        most_states -= diagram.states;
        total += by_prices(&mut diagram, part.len(), subjects, &mut meter);
    }
    Some(total)
}

fn by_prices(diagram: &mut Diagram, seats: usize, subjects: usize, meter: &mut Meter<'_>) -> usize {
    let mut prices: IndexVec<Node, f64> = index_vec![0.0; seats];
    let mut demands = prices.clone();
    let mut least = seats;
    for round in 0..ROUNDS {
        if !meter.allows(diagram.states) {
            break;
        }
        let rests: IndexVec<Node, i64> = prices.iter().map(|price| WORTH - (price * WORTH as f64) as i64).collect();
        let paid: i64 = rests.iter().map(|rest| WORTH - rest).sum();
        let (weight, is_wanted) = diagram.heaviest(&rests);
        least = least.min(((paid + subjects as i64 * weight) / WORTH) as usize);

        let step = FIRST_STEP / (1.0 + round as f64 / HALVED_AFTER);
        for (seat, price) in prices.iter_mut_enumerated() {
            let excess = if is_wanted[seat] { subjects as f64 - 1.0 } else { -1.0 };
            demands[seat] = MEMORY * demands[seat] + (1.0 - MEMORY) * excess;
            *price = (*price + step * demands[seat]).clamp(0.0, 1.0);
        }
    }
    least
}
