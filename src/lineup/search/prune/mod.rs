//! Proves the best orders by bounds, which rule out nearly all the others in bulk.
//!
//! The bounds come from the [`Expansion`], whose module has the argument. An order is left out only if a true bound on it
//! is below a mark, and the last mark is the last of the leaders.
//!
//! - [`lattice`]: a first bound on every order, by who has batted.
//! - [`passes`]: lowers the bound over all splits, down to the best order.
//! - [`split`]: the orders that start with one set of batters. [`half`] walks its heads or its tails, and [`meeting`]
//!   puts them together.
//! - [`survivors`]: scores what is left.
//! - [`budget`]: what it all costs.

mod budget;
mod half;
mod lattice;
mod meeting;
mod passes;
mod split;
mod survivors;
#[cfg(test)]
mod tests;

pub(super) use passes::Reached;

use super::leaders::Leaders;
use crate::base::Limits;
use crate::lineup::expansion::Expansion;
use crate::lineup::score::Game;
use budget::{Budget, Costs};
use fearless_simd::Level;
use half::Bounds;
use lattice::{Lattice, Ways};
use passes::Passes;

/// With more doubt than the first of these, as a share of the runs, the bounds prove nothing. With more than the second,
/// they are no closer than the manager's.
const MOST_DOUBT_FOR_PROOF: f64 = 0.008;
const MOST_DOUBT: f64 = 0.03;

pub(super) fn may_prove(expansion: &Expansion) -> bool {
    expansion.usual_doubt() <= MOST_DOUBT_FOR_PROOF * expansion.average.runs
}

/// A search by bounds that has not begun.
pub(super) struct Pruning<'a> {
    game: &'a Game,
    leaders: &'a Leaders<'a>,
    ways: Ways,
    pub costs: Costs,
}

/// How far to go.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// Whether a close bound is enough.
    pub is_quick: bool,
    /// The work allowed after setting up.
    pub work: u64,
    pub level: Level,
}

impl<'a> Pruning<'a> {
    pub(super) fn new(game: &'a Game, leaders: &'a Leaders<'a>) -> Self {
        let ways = Ways::new(leaders.rules);
        let costs = Costs::new(game, leaders.rules, ways.orders(), ways.links);
        Self { game, leaders, ways, costs }
    }

    /// `None` if there is no expansion, or none of use.
    pub(super) fn expand(&self, level: Level, limits: &Limits) -> Option<Expansion> {
        let is_of_use = |expansion: &Expansion| expansion.usual_doubt() <= MOST_DOUBT * expansion.average.runs;
        Expansion::new(self.game, level, limits).filter(is_of_use)
    }

    /// Offers the leaders every order that it cannot rule out. `None` if time runs out before there is a bound.
    pub(super) fn run(&self, expansion: &Expansion, aim: Aim, limits: &Limits) -> Option<Reached> {
        let Self { game, leaders, .. } = *self;
        let lattice = Lattice::new(expansion, leaders.rules, &self.ways, limits)?;
        let bounds = Bounds { expansion, lattice: &lattice, rules: leaders.rules };
        let budget = Budget::new(self.costs, aim.work, limits);
        Some(Passes { game, leaders, bounds, budget: &budget, limits, level: aim.level }.run(aim.is_quick))
    }
}
