//! A number of runs that no order can beat, for when there is no closer bound: the batters differ too much, the game
//! is too large, or time is short.
//!
//! Let a manager send up any batter in any situation, but charge a price for each use and refund one of each price a
//! lap. A real order uses each batter once a lap, also after the game is over, so for it the prices cancel. The
//! manager's best is therefore a bound whatever the prices are (Lagrangian relaxation), and raising the prices of
//! overused batters makes it tighter. What stays is the worth of choosing a batter after seeing the bases.

use crate::base::{Limits, Meter};
use crate::lineup::model::{BatterId, MOST_BATTERS, Rules, START, STATES, Slot};
use crate::lineup::score::{Cause, Game};

/// The situations that may be visited in all, which is about a second, and in one pass.
const WORK: usize = 8_000_000;
const LONGEST_PASS: usize = 6_000_000;
/// A game with passes no longer than this has its first round even when time is over, in a quarter of a second at most.
const LONGEST_LATE_PASS: usize = 250_000;
const MOST_ROUNDS: usize = 150;
/// The manager plans for this many times the plate appearances of a usual game. A crude bound serves for the rest.
const HORIZON: f64 = 1.8;
/// The runs by which a price moves for each use too many: at first, and half as far after so many rounds.
const FIRST_STEP: f64 = 0.02;
const ROUNDS_TO_HALF_STEP: f64 = 6.0;
/// More uses too many than this raise a price no faster.
const MOST_OVERUSE: f64 = 2.0;
/// A situation with less chance is not followed. That touches only the prices, so the bound stays true.
const NEGLIGIBLE: f64 = 1e-9;
const ROUNDING_MARGIN: f64 = 1e-9;

/// Of a fixed length, so that sums over it become vector instructions. The batters who aren't there have zeros.
type ByBatter = [f64; MOST_BATTERS];

/// `found` is the best that some order is known to score.
pub(super) fn upper_bound(game: &Game, rules: &Rules, found: f64, limits: &Limits) -> f64 {
    // Besides its runs, an inning has three outs and a couple of runners left on.
    let plate_appearances = found + 5.0 * game.innings as f64;
    let laps = (HORIZON * plate_appearances / game.size() as f64) as usize + 2;
    let pass = (laps * game.size() + 1).saturating_mul(game.situations() + 1);
    let mut bound = crude_bound(game, game.innings);
    if pass > if limits.is_over() { LONGEST_LATE_PASS } else { LONGEST_PASS } {
        return bound;
    }
    let mut manager = Manager::new(game, rules, laps, limits);
    // A round is two passes. If time runs out, the bound so far stands.
    manager.lower(&mut bound, (WORK / pass / 2).clamp(1, MOST_ROUNDS), limits);
    bound.max(found) * (1.0 + ROUNDING_MARGIN)
}

/// No more runs than this come in `innings`, since each takes a plate appearance or a runner on base.
fn crude_bound(game: &Game, innings: usize) -> f64 {
    let capped = game.caps.runs.map_or(f64::INFINITY, |cap| (cap * innings) as f64);
    (3.0 + game.most_turns(innings)).min(capped)
}

/// How the manager picks each batter.
#[derive(Clone, Copy, PartialEq)]
enum Picks {
    AtRandom,
    Best,
}

/// The runs to come from some situation, before this turn's price.
struct Worth {
    /// Those that come by the plate appearance, for each batter who might be sent up.
    batting: ByBatter,
    /// Those that come if running is first.
    running: f64,
}

struct Choice {
    batter: BatterId,
    /// Their worth less their price.
    net: f64,
}

/// A *turn* is a plate appearance, counted from the first of the game.
struct Manager<'a> {
    game: &'a Game,
    rules: &'a Rules,
    /// By edge.
    chances: Vec<ByBatter>,
    /// By turn and situation, the runs to come less the prices.
    values: Vec<Vec<f64>>,
    /// By lap.
    prices: Vec<ByBatter>,
    meter: Meter<'a>,
}

impl<'a> Manager<'a> {
    fn new(game: &'a Game, rules: &'a Rules, laps: usize, limits: &'a Limits) -> Self {
        let mut chances = vec![[0.0; MOST_BATTERS]; game.chain.edges.len()];
        for (batter, own) in game.chain.chances.iter_enumerated() {
            for (by_batter, &chance) in chances.iter_mut().zip(own) {
                by_batter[batter.index()] = chance;
            }
        }
        let turns = laps * game.size();
        let mut values = vec![vec![0.0; game.situations() + 1]; turns + 1];
        for (situation, value) in values[turns][..game.situations()].iter_mut().enumerate() {
            let innings_played = situation / game.situations_an_inning();
            *value = crude_bound(game, game.innings - innings_played);
        }
        Self { game, rules, chances, values, prices: vec![[0.0; MOST_BATTERS]; laps], meter: Meter::new(limits) }
    }

    /// This and the steps below give `None` if time runs out.
    fn lower(&mut self, bound: &mut f64, rounds: usize, limits: &Limits) -> Option<()> {
        // The first prices are what each batter is worth to a manager who picks at random.
        self.plan(Picks::AtRandom)?;
        self.prices = self.follow(Picks::AtRandom)?;
        for round in 0..rounds {
            *bound = bound.min(self.plan(Picks::Best)?);
            if limits.is_over() {
                break;
            }
            self.reprice(FIRST_STEP / (1.0 + round as f64 / ROUNDS_TO_HALF_STEP))?;
        }
        Some(())
    }

    fn count_turn(&mut self) -> Option<()> {
        self.meter.allows(self.game.situations()).then_some(())
    }

    /// Raises the prices of the batters whom the plan uses more than once in a lap, and lowers the others'.
    fn reprice(&mut self, step: f64) -> Option<()> {
        let uses = self.follow(Picks::Best)?;
        for (prices, uses) in self.prices.iter_mut().zip(uses) {
            for (price, uses) in prices[..self.game.size()].iter_mut().zip(uses) {
                *price += step * (uses - 1.0).min(MOST_OVERUSE);
            }
        }
        Some(())
    }

    /// Works out the values backward, and gives the game's with the refunds.
    fn plan(&mut self, picks: Picks) -> Option<f64> {
        for turn in (0..self.values.len() - 1).rev() {
            self.count_turn()?;
            for situation in (0..=self.game.situations()).rev() {
                let worth = self.worth(turn, situation);
                let batting = match picks {
                    Picks::AtRandom => self.mean(&worth.batting),
                    Picks::Best => self.choose(turn, situation, &worth.batting).net,
                };
                self.values[turn][situation] = batting + worth.running;
            }
        }
        let refunds: f64 = self.prices.iter().flatten().sum();
        Some(self.values[0][START] + refunds)
    }

    /// Plays the plan forward. Gives by lap how often each batter is used or, at random, what each is worth.
    fn follow(&mut self, picks: Picks) -> Option<Vec<ByBatter>> {
        let mut sums = vec![[0.0; MOST_BATTERS]; self.prices.len()];
        let mut masses = vec![0.0; self.game.situations() + 1];
        masses[START] = 1.0;
        for turn in 0..self.values.len() - 1 {
            self.count_turn()?;
            masses = self.follow_turn(picks, turn, masses, &mut sums[turn / self.game.size()]);
        }
        Some(sums)
    }

    /// From the chance of each situation `now`, adds to the lap's `sums` and gives the chances at the next turn.
    fn follow_turn(&self, picks: Picks, turn: usize, mut now: Vec<f64>, sums: &mut ByBatter) -> Vec<f64> {
        let size = self.game.size();
        let end = self.game.situations();
        let mut next = vec![0.0; end + 1];
        for situation in 0..=end {
            let mass = if now[situation] > NEGLIGIBLE { now[situation] } else { continue };
            let worth = self.worth(turn, situation).batting;
            let chosen = self.choose(turn, situation, &worth).batter.index();
            if picks == Picks::AtRandom {
                let mean = self.mean(&worth);
                for (sum, worth) in sums[..size].iter_mut().zip(worth) {
                    *sum += mass * (worth - mean) / size as f64;
                }
            } else {
                sums[chosen] += mass * self.undisturbed(situation);
            }
            if situation == end {
                next[end] += mass;
                continue;
            }
            self.game.moves(situation, |step| match step.cause {
                Cause::Batter(edge) if picks == Picks::AtRandom => {
                    next[step.to] += mass * self.chances[edge].iter().sum::<f64>() / size as f64;
                }
                Cause::Batter(edge) => next[step.to] += mass * self.chances[edge][chosen],
                Cause::Runner(chance) => now[step.to] += mass * chance,
            });
        }
        next
    }

    /// Once the game is over, all batters are worth the same.
    fn worth(&self, turn: usize, situation: usize) -> Worth {
        if situation == self.game.situations() {
            return Worth { batting: [self.values[turn + 1][situation]; MOST_BATTERS], running: 0.0 };
        }
        let mut worth = Worth { batting: [0.0; MOST_BATTERS], running: 0.0 };
        self.game.moves(situation, |step| match step.cause {
            Cause::Batter(edge) => {
                let value = step.runs as f64 + self.values[turn + 1][step.to];
                for (worth, chance) in worth.batting.iter_mut().zip(&self.chances[edge]) {
                    *worth += chance * value;
                }
            }
            Cause::Runner(chance) => worth.running += chance * (step.runs as f64 + self.values[turn][step.to]),
        });
        worth
    }

    /// The best batter that the pins allow in this turn.
    fn choose(&self, turn: usize, situation: usize, worth: &ByBatter) -> Choice {
        let slot = Slot::new(turn % self.game.size());
        let prices = &self.prices[turn / self.game.size()];
        // A batter is paid for only if the plate appearance takes place.
        let undisturbed = self.undisturbed(situation);
        let mut best = Choice { batter: BatterId::new(0), net: f64::NEG_INFINITY };
        for (batter, slots) in self.rules.slots.iter().enumerate() {
            let net = worth[batter] - undisturbed * prices[batter];
            if slots.contains(slot) && net > best.net {
                best = Choice { batter: BatterId::new(batter), net };
            }
        }
        best
    }

    /// The chance that the plate appearance comes before any running.
    fn undisturbed(&self, situation: usize) -> f64 {
        if situation < self.game.situations() { self.game.chain.undisturbed[situation % STATES] } else { 1.0 }
    }

    fn mean(&self, by_batter: &ByBatter) -> f64 {
        let size = self.game.size();
        by_batter[..size].iter().sum::<f64>() / size as f64
    }
}
