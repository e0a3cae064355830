//! Goes through a room stride by stride, and then traces the best state back to its seats.

use super::dominance::undominated;
use super::guide::Guide;
use super::mask::Mask;
use super::state::{STATES_PER_LOOK, STRIDE, State, Step};
use super::stride::{Reached, Stride};
use crate::base::{Limits, vectorized};
use crate::seats::capacity::graph::{Graph, Node};
use fearless_simd::Level;
use std::cmp::Reverse;

/// The most memory for the states of one stride, and for the trail that leads back to the seats.
const MOST_STATE_BYTES: usize = 48 << 20;
const MOST_TRAIL_BYTES: usize = 96 << 20;

/// A largest set of seats, by their places in a graph whose seats are in the sweep's order. It is `None` if the work,
/// the memory or the time runs out. With a guide, it is the largest among the states that the guide keeps.
pub(super) fn sweep<const W: usize>(
    graph: &Graph,
    mut guide: Option<&mut Guide<'_>>,
    work: &mut u64,
    limits: &Limits,
) -> Option<Vec<usize>> {
    let level = Level::new();
    let rules_out: Vec<Mask<W>> = graph.seats().map(|seat| later_clashes(graph, seat, seat)).collect();
    let mut states = vec![State::start()];
    let mut reached = Reached::default();
    let mut trail = Trail::default();

    for first in graph.seats().step_by(STRIDE) {
        let in_stride = (first.index()..graph.len()).take(STRIDE).map(Node::new);
        let seats: Vec<Mask<W>> = in_stride.clone().map(|seat| later_clashes(graph, seat, first)).collect();
        let mut stride =
            Stride { first: first.index(), seats: &seats, rules_out: &rules_out, reached: &mut reached, work: 0 };
        let is_done = decide_from_each(&mut stride, &states, trail.is_full(), *work, limits);
        *work = work.saturating_sub(stride.work);
        if !is_done {
            return None;
        }
        if let Some(guide) = &mut guide {
            guide.prune(in_stride, &mut reached.states);
        }
        reached.states.sort_unstable_by_key(|state| (Reverse(state.worth), state.blocked));
        states = vectorized!(level, simd => undominated(simd, &reached.states, limits))?;
        if let Some(guide) = &mut guide {
            guide.narrow(&mut states);
        }
        if states.is_empty() {
            return Some(Vec::new());
        }
        trail.push(&states);
        reached.clear();
    }
    Some(trail.seats_of_best())
}

/// The seats after `seat` that clash with it, counted from `origin`.
fn later_clashes<const W: usize>(graph: &Graph, seat: Node, origin: Node) -> Mask<W> {
    let later = graph.near(seat).iter().filter(|&&other| other > seat);
    later.fold(Mask::EMPTY, |mask, other| mask.flip(other.index() - origin.index()))
}

/// Carries each of `states` through the stride, and says whether the memory, the work and the time were enough.
fn decide_from_each<const W: usize>(
    stride: &mut Stride<'_, W>,
    states: &[State<W>],
    is_trail_full: bool,
    work: u64,
    limits: &Limits,
) -> bool {
    for (from, state) in states.iter().enumerate() {
        let step = Step { from: from as u32, taken: 0 };
        stride.decide(State { step, ..*state }, 0);
        let is_full = is_trail_full || size_of_val(&stride.reached.states[..]) > MOST_STATE_BYTES;
        let is_late = (from + 1).is_multiple_of(STATES_PER_LOOK) && limits.is_over();
        if is_full || stride.work > work || is_late {
            return false;
        }
    }
    true
}

/// For each stride, the step that led to each state that outlived it.
#[derive(Default)]
struct Trail {
    strides: Vec<Vec<Step>>,
    bytes: usize,
}

impl Trail {
    fn push<const W: usize>(&mut self, states: &[State<W>]) {
        self.strides.push(states.iter().map(|state| state.step).collect());
        self.bytes += states.len() * size_of::<Step>();
    }

    fn is_full(&self) -> bool {
        self.bytes > MOST_TRAIL_BYTES
    }

    /// The seats of the first state of the last stride, since states are kept best first.
    fn seats_of_best(&self) -> Vec<usize> {
        let mut seats = Vec::new();
        let mut state = 0;
        for (stride, steps) in self.strides.iter().enumerate().rev() {
            let step = steps[state];
            let taken = (0..STRIDE).filter(|bit| step.taken >> bit & 1 == 1);
            seats.extend(taken.map(|bit| stride * STRIDE + bit));
            state = step.from as usize;
        }
        seats
    }
}
