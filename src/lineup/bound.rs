//! A number of runs that no order can beat, for when they cannot all be covered.
//!
//! Let a manager send up any batter in any situation, but charge a price for each use and refund one of each price a
//! lap. A real order uses each batter once a lap, also after the game is over, so for it the prices cancel. The
//! manager's best is therefore a bound whatever the prices are (Lagrangian relaxation), and raising the prices of
//! overused batters makes it tighter. What stays is the worth of choosing a batter after seeing the bases.

use super::game::{Cause, Game};
use super::running::START;
use super::walk::{MOST_BATTERS, Rules};
use crate::base::Limits;

/// The situations that may be visited in all, which is about a second, and in one pass.
const WORK: usize = 8_000_000;
const MOST_KEPT: usize = 6_000_000;

type ByBatter = [f64; MOST_BATTERS];

struct Manager<'a> {
    game: &'a Game,
    rules: &'a Rules,
    /// By edge and batter.
    chances: Vec<ByBatter>,
    /// By plate appearance and situation, the runs to come less the prices.
    values: Vec<Vec<f64>>,
    /// By lap and batter.
    prices: Vec<ByBatter>,
}

/// No more runs than this come in `innings`. Each run takes a plate appearance or a runner on base, and by Wald's
/// identity the laps needed for the outs are bounded by the outs that a lap brings on average.
fn crude(game: &Game, innings: usize) -> f64 {
    let size = game.size() as f64;
    let laps = (3.0 * innings as f64 + size) / game.out_rates.iter().sum::<f64>() + 1.0;
    (3.0 + size * laps).min(game.run_cap.map_or(f64::INFINITY, |cap| (cap * innings) as f64))
}

/// `found` is the best that some order is known to score.
pub(super) fn bound(game: &Game, rules: &Rules, found: f64, limits: &Limits) -> f64 {
    let laps = (1.8 * (found + 5.0 * game.innings as f64) / game.size() as f64) as usize + 2;
    let (pass, mut bound) = ((laps * game.size() + 1).saturating_mul(game.situations() + 1), crude(game, game.innings));
    if pass > MOST_KEPT {
        return bound;
    }
    let of_edge =
        |edge: usize| std::array::from_fn(|batter| game.chances.get(batter).map_or(0.0, |chances| chances[edge]));
    let mut values = vec![vec![0.0; game.situations() + 1]; laps * game.size() + 1];
    for (situation, value) in values[laps * game.size()][..game.situations()].iter_mut().enumerate() {
        *value = crude(game, game.innings - situation / (game.situations() / game.innings));
    }
    let chances = (0..game.edges.len()).map(of_edge).collect();
    let mut manager = Manager { game, rules, chances, values, prices: vec![[0.0; MOST_BATTERS]; laps] };

    // The first prices are what each batter is worth to a manager who picks at random.
    manager.plan(true);
    manager.prices = manager.follow(true);
    for round in 0..(WORK / pass / 2).clamp(1, 150) {
        bound = bound.min(manager.plan(false));
        if limits.is_over() {
            break;
        }
        let (uses, step) = (manager.follow(false), 0.02 / (1.0 + round as f64 / 6.0));
        for (prices, uses) in manager.prices.iter_mut().zip(uses) {
            prices[..game.size()].iter_mut().zip(uses).for_each(|(price, uses)| *price += step * (uses - 1.0).min(2.0));
        }
    }
    bound.max(found) * (1.0 + 1e-9)
}

impl Manager<'_> {
    /// What each batter is worth here, before prices. Once the game is over, all are worth the same.
    fn worth(&self, turn: usize, situation: usize) -> (ByBatter, f64) {
        if situation == self.game.situations() {
            return ([self.values[turn + 1][situation]; MOST_BATTERS], 0.0);
        }
        let (mut worth, mut between) = ([0.0; MOST_BATTERS], 0.0);
        self.game.moves(situation, |how, runs, to| match how {
            Cause::Batter(edge) => {
                let value = runs as f64 + self.values[turn + 1][to];
                worth.iter_mut().zip(&self.chances[edge]).for_each(|(worth, chance)| *worth += chance * value);
            }
            Cause::Runner(chance) => between += chance * (runs as f64 + self.values[turn][to]),
        });
        (worth, between)
    }

    /// The chance that the plate appearance comes before any running.
    fn undisturbed(&self, situation: usize) -> f64 {
        let between =
            self.game.between.get(situation % self.game.between.len()).filter(|_| situation < self.game.situations());
        1.0 - between.into_iter().flatten().map(|play| play.chance).sum::<f64>()
    }

    /// The best batter that the pins allow in this turn, and their worth less their price.
    fn choose(&self, turn: usize, situation: usize, worth: &ByBatter) -> (usize, f64) {
        let (size, undisturbed) = (self.game.size(), self.undisturbed(situation));
        let allowed = (0..size).filter(|&batter| self.rules.slots[batter] >> (turn % size) & 1 == 1);
        let net = allowed.map(|batter| (batter, worth[batter] - undisturbed * self.prices[turn / size][batter]));
        net.fold((0, f64::NEG_INFINITY), |best, next| if next.1 > best.1 { next } else { best })
    }

    /// Works out the values backward, and gives the game's with the refunds.
    fn plan(&mut self, at_random: bool) -> f64 {
        let size = self.game.size();
        for turn in (0..self.values.len() - 1).rev() {
            for situation in (0..=self.game.situations()).rev() {
                let (worth, between) = self.worth(turn, situation);
                let own = if at_random {
                    worth.iter().take(size).sum::<f64>() / size as f64
                } else {
                    self.choose(turn, situation, &worth).1
                };
                self.values[turn][situation] = own + between;
            }
        }
        self.values[0][START] + self.prices.iter().flatten().sum::<f64>()
    }

    /// Plays the plan forward. Gives by lap how often each batter is used or, at random, what each is worth.
    fn follow(&self, at_random: bool) -> Vec<ByBatter> {
        let (size, end) = (self.game.size(), self.game.situations());
        let mut sums = vec![[0.0; MOST_BATTERS]; self.prices.len()];
        let mut now = vec![0.0; end + 1];
        now[START] = 1.0;
        for turn in 0..self.values.len() - 1 {
            let (mut next, sums) = (vec![0.0; end + 1], &mut sums[turn / size]);
            for situation in 0..=end {
                let mass = if now[situation] > 1e-9 { now[situation] } else { continue };
                let worth = self.worth(turn, situation).0;
                let (mean, chosen) =
                    (worth[..size].iter().sum::<f64>() / size as f64, self.choose(turn, situation, &worth).0);
                if at_random {
                    sums[..size]
                        .iter_mut()
                        .zip(worth)
                        .for_each(|(sum, worth)| *sum += mass * (worth - mean) / size as f64);
                } else {
                    sums[chosen] += mass * self.undisturbed(situation);
                }
                if situation == end {
                    next[end] += mass;
                    continue;
                }
                self.game.moves(situation, |how, _, to| match how {
                    Cause::Batter(edge) if at_random => {
                        next[to] += mass * self.chances[edge].iter().sum::<f64>() / size as f64
                    }
                    Cause::Batter(edge) => next[to] += mass * self.chances[edge][chosen],
                    Cause::Runner(chance) => now[to] += mass * chance,
                });
            }
            now = next;
        }
        sums
    }
}
