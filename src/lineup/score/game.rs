//! A game as a Markov chain.
//!
//! A *situation* is the inning, the home runs used, the runs in this inning, and the bases and outs. The middle two
//! are tracked only under a cap. Running between plate appearances always leads to a later situation, so one pass in
//! order settles it.

use super::caps::Caps;
use super::chain::{Chain, Edge};
use crate::base::words::{count, thousands};
use crate::base::{Error, Result, Setting};
use crate::lineup::model::{BatterId, Problem, RunningModel, Wheel};
use crate::lineup::model::{FEWEST_BATTERS, MOST_BATTERS, MOST_INNINGS, MOST_NOT_HOME, OVER, START, STATES};

/// A team must make an out in at least this share of plate appearances, or innings hardly end.
const LEAST_OUT_RATE: f64 = 0.01;
/// 12,500 times the states.
const MOST_SITUATIONS: usize = 300_000;

/// The product saturates, since caps that are each allowed can pass 32 bits together.
fn has_too_many_situations(innings: usize, caps: Caps) -> bool {
    let home_run_counts = caps.home_runs.map_or(1, |cap| cap.saturating_add(1));
    [innings, home_run_counts, caps.run_counts()].into_iter().fold(STATES, usize::saturating_mul) > MOST_SITUATIONS
}

pub(crate) struct Game {
    pub innings: usize,
    /// The first so many are under the run cap.
    capped_innings: usize,
    wheel: Option<Wheel>,
    /// For each slot of a lap, the least chance of an out there. They are sorted, since the order is not known.
    pub(super) lap_out_rates: Vec<f64>,
    /// Whether the running is station to station, so that the outs alone decide when an inning ends.
    pub is_station: bool,
    pub caps: Caps,
    pub chain: Chain,
}

/// What makes a move.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Cause {
    /// The plate appearance ends by this edge.
    Batter(usize),
    /// Running between plate appearances, with this chance.
    Runner(f64),
}

/// A step from one situation to another.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Move {
    pub cause: Cause,
    /// Those that count under the cap.
    pub runs: usize,
    /// The next situation's number.
    pub to: usize,
}

#[derive(Clone, Copy)]
struct Situation {
    inning: usize,
    home_runs: usize,
    runs: usize,
    state: usize,
}

impl Game {
    /// The problem may come from a damaged plan, so nothing about it is taken on trust.
    pub(crate) fn new(problem: &Problem) -> Result<Self> {
        Self::of_any(problem.size(), problem)
    }

    /// The game of any `size` of the problem's batters.
    pub(crate) fn of_any(size: usize, problem: &Problem) -> Result<Self> {
        check_ranges(size, problem)?;
        let wheel = problem.wheel.then(|| Wheel::of(problem).ok_or_else(|| Error::invalid("a wheel needs two groups")));
        let chain = Chain::new(problem)?;
        let caps = Caps::within_reach(problem, &chain);
        let mut game = Self {
            innings: problem.innings,
            capped_innings: caps.runs.map_or(0, |_| problem.innings - problem.open_innings.unwrap_or(0)),
            wheel: wheel.transpose()?,
            lap_out_rates: Vec::new(),
            is_station: problem.running == RunningModel::Station,
            caps,
            chain,
        };
        let lap = game.lap(&problem.batters.indices().collect::<Vec<_>>());
        game.lap_out_rates = lap.iter().map(|&batter| game.chain.out_rates[batter]).collect();
        game.lap_out_rates.sort_by(f64::total_cmp);
        game.lap_out_rates.truncate(game.wheel.as_ref().map_or(size, Wheel::slots));
        if problem.run_cap.is_none() || problem.open_innings.is_some_and(|open| open > 0) {
            check_that_innings_end(problem, &game.lap_out_rates)?;
        }
        if has_too_many_situations(game.innings, caps) {
            return Err(caps_too_high(problem.innings, caps));
        }
        Ok(game)
    }

    /// The number of batters.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.chain.chances.len()
    }

    /// The number of slots in a lap.
    #[inline]
    pub(crate) fn slots(&self) -> usize {
        self.lap_out_rates.len()
    }

    /// Who bats in each slot under `order`. Only a wheel makes that differ from the order itself.
    pub(crate) fn lap(&self, order: &[BatterId]) -> Vec<BatterId> {
        self.wheel.as_ref().map_or_else(|| order.to_vec(), |wheel| wheel.lap(order))
    }

    pub(crate) fn capped_innings(&self) -> usize {
        self.capped_innings
    }

    /// Those without a run cap, which come last.
    pub(crate) fn open_innings(&self) -> usize {
        self.innings - self.capped_innings
    }

    /// The run cap of an inning, counted from 0.
    #[inline(always)]
    pub(crate) fn run_cap_in(&self, inning: usize) -> Option<usize> {
        self.caps.runs.filter(|_| inning < self.capped_innings)
    }

    /// The most runs that the last so many `innings` can bring, if all have a cap.
    pub(crate) fn most_runs(&self, innings: usize) -> Option<usize> {
        self.run_cap_in(self.innings - 1).map(|cap| cap * innings)
    }

    /// The number of situations, which also stands for the end of the game. The game starts in situation [`START`].
    #[inline]
    pub(crate) fn situations(&self) -> usize {
        self.innings * self.situations_an_inning()
    }

    #[inline]
    pub(crate) fn situations_an_inning(&self) -> usize {
        self.caps.home_run_counts() * self.caps.run_counts() * STATES
    }

    /// Under any order and from any situation, no more plate appearances than this come in the last so many `innings`
    /// on average.
    pub(crate) fn most_turns(&self, innings: usize) -> f64 {
        // By Wald's identity, the laps needed for the outs are bounded by the outs that a lap brings on average.
        let size = self.slots() as f64;
        let outs_a_lap: f64 = self.lap_out_rates.iter().sum();
        let laps = (3.0 * innings as f64 + size) / outs_a_lap + 1.0;
        let capped = self.most_runs(innings).map_or(f64::INFINITY, |runs| (runs + MOST_NOT_HOME * innings) as f64);
        (size * laps).min(capped)
    }

    /// Calls `visit` with each move from the situation with this number.
    #[inline]
    pub(crate) fn moves(&self, number: usize, mut visit: impl FnMut(Move)) {
        let from = self.situation(number);
        let cap = self.run_cap_in(from.inning);
        for play in &self.chain.between[from.state] {
            let edge = Edge { to: play.to, runs: play.runs, is_home_run: false };
            visit(self.take(from, cap, edge, Cause::Runner(play.chance)));
        }
        let none_left = Some(from.home_runs) == self.caps.home_runs;
        for at in self.chain.from[from.state].clone() {
            let edge = self.caps.apply(self.chain.edges[at], from.state, none_left);
            visit(self.take(from, cap, edge, Cause::Batter(at)));
        }
    }

    /// Calls `visit` with each way that a turn can go from the situation with this number under this run `cap`: the
    /// plate appearance, and then any running before the next. It is given as an edge, the share of that edge's
    /// chance, and the move.
    pub(crate) fn turns(&self, number: usize, cap: Option<usize>, mut visit: impl FnMut(usize, f64, Move)) {
        let from = self.situation(number);
        let capped = |edge| self.caps.apply(edge, from.state, Some(from.home_runs) == self.caps.home_runs);
        self.chain.turns(from.state, capped, |at, share, result| {
            visit(at, share, self.take(from, cap, result, Cause::Batter(at)))
        });
    }

    #[inline(always)]
    fn take(&self, from: Situation, cap: Option<usize>, edge: Edge, cause: Cause) -> Move {
        let mut runs = edge.runs;
        let mut next = Situation { home_runs: from.home_runs + usize::from(edge.is_home_run), state: edge.to, ..from };
        if let Some(cap) = cap {
            runs = runs.min(cap - from.runs);
            next.runs += runs;
        }
        if next.state == OVER || Some(next.runs) == cap {
            next = Situation { inning: from.inning + 1, runs: 0, state: START, ..next };
        }
        Move { cause, runs, to: self.number(next).min(self.situations()) }
    }

    #[inline(always)]
    fn number(&self, situation: Situation) -> usize {
        let Situation { inning, home_runs, runs, state } = situation;
        ((inning * self.caps.home_run_counts() + home_runs) * self.caps.run_counts() + runs) * STATES + state
    }

    #[inline(always)]
    fn situation(&self, number: usize) -> Situation {
        let above_state = number / STATES;
        let above_runs = above_state / self.caps.run_counts();
        Situation {
            inning: above_runs / self.caps.home_run_counts(),
            home_runs: above_runs % self.caps.home_run_counts(),
            runs: above_state % self.caps.run_counts(),
            state: number % STATES,
        }
    }
}

fn check_ranges(size: usize, problem: &Problem) -> Result<()> {
    let is_sound = (FEWEST_BATTERS..=MOST_BATTERS).contains(&size)
        && (1..=MOST_INNINGS).contains(&problem.innings)
        && problem.run_cap != Some(0)
        && problem.batters.iter().all(|batter| batter.rates.are_shares());
    if is_sound {
        return Ok(());
    }
    Err(Error::invalid("a game needs 4 to 20 batters whose rates add up to 1, and 1 to 100 innings"))
}

fn check_that_innings_end(problem: &Problem, out_rates: &[f64]) -> Result<()> {
    if out_rates.iter().sum::<f64>() >= LEAST_OUT_RATE * out_rates.len() as f64 {
        return Ok(());
    }
    // If the batters make outs enough, it is the running model that turns them into something else.
    let outs_by_rates: f64 = problem.batters.iter().map(|batter| 1.0 - batter.rates.on_base()).sum();
    if outs_by_rates >= LEAST_OUT_RATE * problem.size() as f64 {
        let message = "from some bases and outs, fewer than 1 in 100 plate appearances end in an out, the limit";
        let hint = "check outs_after in the rows for K and OUT_IN_PLAY";
        return Err(Error::invalid(message).with_hint(hint).for_setting(Setting::Running));
    }
    let message = "these batters never make an out, or less than once in a hundred times, so an inning would not end";
    Err(Error::invalid(message).with_hint("check the AB and H columns"))
}

/// Shows the sum that is over the limit.
fn caps_too_high(innings: usize, caps: Caps) -> Error {
    let mut factors = vec![count(innings, "inning")];
    let mut product = innings as u128;
    if let Some(cap) = caps.runs {
        factors.push(format!("the run cap of {}", thousands(cap)));
        product = product.saturating_mul(cap as u128);
    }
    if let Some(cap) = caps.home_runs {
        factors.push(format!("one more than the home-run cap of {}", thousands(cap)));
        product = product.saturating_mul(cap as u128 + 1);
    }
    let limit = thousands(MOST_SITUATIONS / STATES);
    let sum = format!("{} is {}", factors.join(" times "), thousands(product));
    let error = Error::too_large(format!("the caps are too high: {sum}, and the limit is {limit}"));
    error.with_hint("lower a cap, or leave out one that is never reached")
}
