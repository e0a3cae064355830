//! The search as a whole: good orders first, then the proof, and a local search if the proof is given up.

use super::exhaust::exhaust;
use super::leaders::{Leaders, Scored};
use super::local;
use crate::base::Limits;
use crate::lineup::model::{Cycle, Problem, Rules};
use crate::lineup::score::{Game, LANES, Scorer};
use fearless_simd::Level;

/// Up to this many batters, the proof is over too soon for a better first threshold to repay a descent.
const MOST_WITHOUT_DESCENT: usize = 9;
/// The share of the time left that the local search may use. The rest is for the bound.
const LOCAL_SHARE: f64 = 0.7;

/// How to search.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Effort {
    /// How many orders to give.
    pub top: usize,
    /// Whether to leave out the proof.
    pub quick: bool,
    pub seed: u64,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Found {
    /// The best first. There is always one.
    pub orders: Vec<Scored>,
    pub is_proved: bool,
}

/// The best orders of a problem whose rules `start` keeps.
pub(crate) fn best_orders(problem: &Problem, game: &Game, start: Cycle, effort: Effort, limits: &Limits) -> Found {
    best_orders_on(Level::new(), problem, game, start, effort, limits)
}

/// The same, with the screen on the instructions of `level`.
pub(super) fn best_orders_on(
    level: Level,
    problem: &Problem,
    game: &Game,
    start: Cycle,
    effort: Effort,
    limits: &Limits,
) -> Found {
    let rules = Rules::with_equals(problem, |one, other| one.rates == other.rates);
    let leaders = Leaders::new(&rules, effort.top);
    leaders.score(&mut Scorer::new(game), &first_guesses(game, start));
    // Under a cap there is no screen, and so no use for a threshold.
    if game.size() > MOST_WITHOUT_DESCENT && !game.caps.any() {
        local::descend(game, &leaders, start, limits);
    }
    let is_proved = !effort.quick && exhaust(game, &leaders, limits, level);
    if !is_proved {
        limits.report(0.0);
        local::search(game, &leaders, leaders.best()[0].order, effort.seed, &limits.portion(LOCAL_SHARE));
    }
    Found { orders: leaders.best(), is_proved }
}

/// One batch for the scorer: `start`, and the batters by how seldom they make an out, with each two neighbours swapped
/// in turn. These orders are good enough to give the screen a threshold from the start.
fn first_guesses(game: &Game, start: Cycle) -> Vec<Cycle> {
    let out_rates = &game.chain.out_rates;
    let mut sorted = Cycle::listed(game.size());
    sorted.sort_by(|&one, &other| out_rates[one].total_cmp(&out_rates[other]));

    let mut guesses = vec![start];
    for second in 1..game.size().min(LANES) {
        let mut guess = sorted;
        guess.swap(second - 1, second);
        guesses.push(guess);
    }
    guesses
}
