//! A good order without a proof: descend by swapping and moving batters, then shake the best order and descend again.

use super::exact::{Cycle, LANES, Scorer};
use super::game::Game;
use super::leaders::Leaders;
use crate::base::Limits;
use crate::base::Random;

/// The multiplications that each of the independent runs may use, which is about half a second.
const WORK: usize = 120_000_000;
const RUNS: [u64; 4] = [0, 1, 2, 3];

struct Climber<'a> {
    leaders: &'a Leaders<'a>,
    scorer: Scorer<'a>,
    limits: &'a Limits,
    random: Random,
    /// The batches of cycles that may still be scored.
    batches: usize,
}

/// One descent from `start`, to give the exhaustive search a threshold.
pub(super) fn descend(game: &Game, leaders: &Leaders<'_>, start: Cycle, limits: &Limits) {
    Climber::new(game, leaders, limits, 0).descend(start);
}

pub(super) fn search(game: &Game, leaders: &Leaders<'_>, start: Cycle, seed: u64, limits: &Limits) {
    limits.map(&RUNS, |run| {
        let mut climber = Climber::new(game, leaders, limits, seed.wrapping_mul(4).wrapping_add(*run));
        let mut best = (start, f64::NEG_INFINITY);
        for shake in (0..4 * game.size()).take_while(|_| !limits.is_over()) {
            let shaken = climber.shake(best.0, if shake == 0 { *run as usize * game.size() } else { 2 + shake % 4 });
            best = std::cmp::max_by(best, climber.descend(shaken), |a, b| a.1.total_cmp(&b.1));
            if climber.batches == 0 {
                break;
            }
        }
    });
}

impl<'a> Climber<'a> {
    fn new(game: &'a Game, leaders: &'a Leaders<'a>, limits: &'a Limits, seed: u64) -> Self {
        let scorer = Scorer::new(game);
        Self { batches: (WORK / scorer.work()).max(20), leaders, scorer, limits, random: Random::new(seed) }
    }

    /// The cycles that keep the rules and are one swap or one move away, shuffled. Groups often forbid moving one
    /// batter, so with them up to three in a row may move together.
    fn neighbours(&mut self, cycle: Cycle) -> Vec<Cycle> {
        let (rules, mut near) = (self.leaders.rules, Vec::new());
        let (size, longest) = (rules.size(), if rules.groups.is_empty() { 1 } else { 3 });
        for (first, last) in (0..size).flat_map(|first| (first + 1..size).map(move |last| (first, last))) {
            let mut change = |change: &dyn Fn(&mut [u8])| {
                let mut changed = cycle;
                change(&mut changed[first..=last]);
                near.extend((rules.shifts_of(&changed[..size]) != 0).then_some(changed));
            };
            change(&|part| part.swap(0, last - first));
            for moved in (1..=longest).filter(|&moved| moved < last - first) {
                change(&|part| part.rotate_left(moved));
                change(&|part| part.rotate_right(moved));
            }
        }
        self.random.shuffle(&mut near);
        near
    }

    fn shake(&mut self, cycle: Cycle, steps: usize) -> Cycle {
        (0..steps).fold(cycle, |cycle, _| self.neighbours(cycle).pop().unwrap_or(cycle))
    }

    fn descend(&mut self, start: Cycle) -> (Cycle, f64) {
        let mut best = (start, self.leaders.score(&mut self.scorer, &[start])[0]);
        let mut near = self.neighbours(start);
        while !near.is_empty() && self.batches > 0 && !self.limits.is_over() {
            self.batches -= 1;
            let batch = near.split_off(near.len().saturating_sub(LANES));
            let scored = batch.iter().copied().zip(self.leaders.score(&mut self.scorer, &batch));
            if let Some(better) = scored.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|found| found.1 > best.1 + 1e-10) {
                (best, near) = (better, self.neighbours(better.0));
            }
        }
        best
    }
}
