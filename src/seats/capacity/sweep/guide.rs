//! Drops the states of a sweep that can't beat a known seating, and then all but the most promising.
//!
//! A state's *promise* is its seats and all that the [bands](crate::seats::capacity::bands) can still gain from it. No
//! seating that goes on from the state has more. The sweep's own rules leave, after each stride, a state that leads to
//! a largest seating, so only the guide can lose the last such state. That state's promise is at least the capacity.
//! So the capacity is either found, or no more than the known seating, or no more than the promise of a state for which
//! there was no place. The greatest of those three is a bound, however few states are kept.

use super::state::{State, Step};
use crate::seats::capacity::bands::{Leg, Outlook, SEAT, Worth};
use crate::seats::capacity::graph::Node;
use std::cmp::Reverse;

pub(crate) struct Guide<'a> {
    outlook: &'a Outlook<'a>,
    /// The promise that a state needs.
    wanted: Worth,
    /// The most states that are kept.
    width: usize,
    /// The greatest promise of a state for which there was no place.
    passed_over: Worth,
    /// For each state that the stride began with, its promise, and then its node in each band.
    promises: Vec<Worth>,
    nodes: Vec<u32>,
    /// The way of each band through the stride.
    legs: Vec<Leg<'a>>,
}

impl<'a> Guide<'a> {
    /// For a sweep that looks for more than `known` seats, with at most `width` states.
    pub(crate) fn new(outlook: &'a Outlook<'a>, known: usize, width: usize) -> Self {
        let wanted = (known as Worth + 1) * SEAT;
        let promises = vec![outlook.promise()];
        Self { outlook, wanted, width, passed_over: 0, promises, nodes: vec![0; outlook.bands()], legs: Vec::new() }
    }

    /// After the sweep, no seating has more seats than this, unless it is the one that the sweep found.
    pub(crate) fn bound(&self) -> usize {
        (self.passed_over.max(self.wanted - SEAT) / SEAT) as usize
    }

    /// Drops the states that a stride through `seats` has reached in vain.
    pub(super) fn prune<const W: usize>(&mut self, seats: impl Iterator<Item = Node>, states: &mut Vec<State<W>>) {
        self.legs = self.outlook.legs(seats);
        states.retain_mut(|state| {
            state.promise = self.promise(state.step);
            state.promise >= self.wanted
        });
    }

    /// Keeps the most promising of `states`, in their order, and takes them as the start of the next stride.
    pub(super) fn narrow<const W: usize>(&mut self, states: &mut Vec<State<W>>) {
        if states.len() > self.width {
            let rank = |state: &State<W>| (Reverse(state.promise), Reverse(state.worth), state.blocked);
            let mut ranks: Vec<_> = states.iter().map(rank).collect();
            let (_, &mut first_out, _) = ranks.select_nth_unstable(self.width);
            states.retain(|state| rank(state) < first_out);
            let (Reverse(promise), ..) = first_out;
            self.passed_over = self.passed_over.max(promise);
        }
        self.follow(states);
    }

    /// Moves the bands on to where `states` are.
    fn follow<const W: usize>(&mut self, states: &[State<W>]) {
        let mut nodes = Vec::with_capacity(states.len() * self.outlook.bands());
        for Step { from, taken } in states.iter().map(|state| state.step) {
            let start = nodes.len();
            nodes.extend_from_slice(self.nodes_of(from));
            for leg in &self.legs {
                nodes[start + leg.band] = leg.end(nodes[start + leg.band], taken);
            }
        }
        self.nodes = nodes;
        self.promises = states.iter().map(|state| state.promise).collect();
    }

    fn promise(&self, Step { from, taken }: Step) -> Worth {
        let nodes = self.nodes_of(from);
        let fall: Worth = self.legs.iter().map(|leg| leg.fall(nodes[leg.band], taken)).sum();
        self.promises[from as usize] + taken.count_ones() as Worth * SEAT - fall
    }

    fn nodes_of(&self, state: u32) -> &[u32] {
        let bands = self.outlook.bands();
        &self.nodes[state as usize * bands..][..bands]
    }
}
