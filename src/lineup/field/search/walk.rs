//! The local search: two players trade places for an inning, for two, or for a stretch.
//!
//! It first seeks a rotation that reaches the bound, which is then proved with no other search. Last, it tidies the
//! best rotation without making it worse. It counts work and not time, so that a seed gives the same result.

use super::score::{Draft, Innings, Score, score_of_row, short_of_quotas};
use crate::base::{Limits, Meter, Random};
use crate::lineup::field::index::{Fielder, Grid, Place, Places};
use crate::lineup::field::task::Task;
use crate::lineup::model::{FieldArea, FieldPosition};
use index_vec::IndexVec;

/// What a breach, a second turn running and a plain inning cost while seeking.
const WEIGHTS: [f64; 3] = [1.3, 1.1, 1.0];
/// The temperature falls from the first to the second, in those units.
const SEEKING_HEAT: [f64; 2] = [0.24, 0.1];
const TIDYING_HEAT: [f64; 2] = [2.0, 0.2];
/// For each player and inning.
const TIDYING_TRADES: usize = 600;
/// An uneven bench is worse than an uneven infield.
const BENCH_WEIGHT: usize = 3;
/// With this charge for each pitcher, they have about two innings each.
const PITCHER_CHARGE: usize = 7;
/// The work of a trade for each inning, in the units of a [`Meter`].
const WORK_AN_INNING: usize = 2;

pub(super) struct Walk<'a> {
    task: &'a Task,
    meter: Meter<'a>,
    random: Random,
}

struct Trade {
    players: [Fielder; 2],
    /// The innings are `first`, and every `step`th up to `last`.
    first: usize,
    last: usize,
    step: usize,
}

impl Trade {
    fn innings(&self) -> impl Iterator<Item = usize> + use<> {
        (self.first..=self.last).step_by(self.step)
    }

    /// Making it again undoes it.
    fn make(&self, grid: &mut Grid<Place>) {
        let [one, other] = self.players;
        for inning in self.innings() {
            (grid[one][inning], grid[other][inning]) = (grid[other][inning], grid[one][inning]);
        }
    }

    /// The part of the score that it can change.
    fn score(&self, task: &Task, grid: &Grid<Place>) -> Score {
        let breaches = self.innings().map(|inning| short_of_quotas(task, grid, inning)).sum();
        let [one, other] = self.players.map(|player| score_of_row(task, player, &grid[player]));
        Score { breaches, ..Score::default() } + one + other
    }
}

impl<'a> Walk<'a> {
    pub(super) fn new(task: &'a Task, seed: u64, limits: &'a Limits) -> Self {
        Self { task, meter: Meter::new(limits), random: Random::new(seed) }
    }

    /// A fair bench if that is asked, and the others anywhere.
    pub(super) fn start(&mut self) -> Draft {
        let task = self.task;
        let mut grid: Grid<Place> = IndexVec::from_vec(vec![vec![task.bench(); task.innings]; task.open.len()]);
        let mut players = Vec::from_iter(task.players());
        for inning in 0..task.innings {
            self.random.shuffle(&mut players);
            players.sort_by_key(|&player| {
                let has_turn = task.turns.as_ref().is_some_and(|turns| turns.example[player][inning]);
                has_turn || task.open[player][inning] == Places::only(task.bench())
            });
            for (&player, place) in players.iter().zip(task.positions.indices()) {
                grid[player][inning] = place;
            }
        }
        Draft::new(task, grid)
    }

    /// The best draft that is met in so many `trades` for each player and inning. It stops at the `goal`.
    pub(super) fn seek(&mut self, mut draft: Draft, goal: Score, trades: usize) -> Draft {
        // If any rotation will do, wishes would only be in the way.
        let weights = if goal.plain == usize::MAX { [WEIGHTS[0], 0.0, 0.0] } else { WEIGHTS };
        let energy = |score: Score| {
            weights[0] * score.breaches as f64 + weights[1] * score.twice as f64 + weights[2] * score.plain as f64
        };
        let mut best = draft.clone();
        for heat in self.cooling(SEEKING_HEAT, trades) {
            let Some(trade) = self.trade().filter(|_| best.score > goal) else { break };
            let before = trade.score(self.task, &draft.grid);
            trade.make(&mut draft.grid);
            let after = trade.score(self.task, &draft.grid);
            if !self.accepts(energy(after) - energy(before), heat) {
                trade.make(&mut draft.grid);
                continue;
            }
            draft.score = draft.score + after - before;
            if draft.score < best.score {
                best.clone_from(&draft);
            }
        }
        best
    }

    /// Spreads the infield, the outfield, the bench and each position over the players, where that costs nothing.
    pub(super) fn tidy(&mut self, draft: &mut Draft) {
        let task = self.task;
        let areas = [FieldArea::Infield, FieldArea::Outfield, FieldPosition::Pitcher.into()];
        let [infield, outfield, pitcher] = areas.map(|area| task.places_in(&area));
        let unevenness = |row: &[Place]| {
            let innings = Innings::of(row);
            let parts = task.positions.indices().map(Places::only).chain([infield, outfield]);
            let squares: usize = parts.map(|places| innings.at(places).pow(2)).sum();
            let bench = innings.at(Places::only(task.bench())).pow(2);
            (squares + BENCH_WEIGHT * bench + PITCHER_CHARGE * innings.at(pitcher).min(1)) as f64
        };
        for heat in self.cooling(TIDYING_HEAT, TIDYING_TRADES) {
            let Some(trade) = self.trade() else { break };
            let rate = |grid: &Grid<Place>| trade.players.iter().map(|&player| unevenness(&grid[player])).sum::<f64>();
            let (before, was_uneven) = (trade.score(task, &draft.grid), rate(&draft.grid));
            trade.make(&mut draft.grid);
            let after = trade.score(task, &draft.grid);
            if after < before || after == before && self.accepts(rate(&draft.grid) - was_uneven, heat) {
                draft.score = draft.score + after - before;
            } else {
                trade.make(&mut draft.grid);
            }
        }
    }

    /// A temperature for each trade.
    fn cooling(&self, [hot, cold]: [f64; 2], trades: usize) -> impl Iterator<Item = f64> + use<> {
        let steps = trades * self.task.open.len() * self.task.innings;
        (0..steps).map(move |step| hot + (cold - hot) * step as f64 / steps as f64)
    }

    fn accepts(&mut self, rise: f64, heat: f64) -> bool {
        rise <= 0.0 || self.random.unit() < libm::exp(-rise / heat)
    }

    /// `None` once the time is over.
    fn trade(&mut self) -> Option<Trade> {
        let (players, innings) = (self.task.open.len(), self.task.innings);
        if players < 2 || !self.meter.allows(WORK_AN_INNING * innings) {
            return None;
        }
        let one = self.random.below(players);
        let other = (one + 1 + self.random.below(players - 1)) % players;
        let ends = [self.random.below(innings), self.random.below(innings)];
        let (first, last) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let (first, last, step) = match self.random.below(8) {
            0 => (first, last, 1),
            1 => (ends[0], innings - 1, 1),
            2 | 3 => (first, last, (last - first).max(1)),
            _ => (ends[0], ends[0], 1),
        };
        Some(Trade { players: [one, other].map(Fielder::new), first, last, step })
    }
}
