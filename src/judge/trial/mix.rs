//! Random inputs of every size and character. Even draws alone would seldom give a tie, a long inning or a full room.

use crate::base::Random;
use crate::judge::draw;
use crate::judge::input::{Case, HARDEST, Input, LONGEST_SIDE, MOST_POINTS, PLAYERS, case_counts};
use crate::judge::problem::Problem;

/// What an inning's results are drawn from.
const RESULTS: [&[u16]; 6] =
    [&[0, 1, 2, 3, 4], &[0, 0, 0, 1, 2, 3, 4], &[0, 0, 1, 1, 2], &[0, 1, 2, 3], &[0, 0, 4], &[1, 2, 3, 4]];
/// The greatest share of broken seats.
const MOST_BROKEN: f64 = 0.7;
/// One input in so many may have any size, and the others are small.
const LARGE_ONE_IN: usize = 4;

pub(super) struct Mix {
    problem: Problem,
    random: Random,
}

impl Mix {
    pub(super) fn new(problem: Problem, seed: u64) -> Self {
        Self { problem, random: Random::new(seed) }
    }

    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.random.below(most - least + 1)
    }

    /// From `least` to `most`, with each doubling as likely as the next.
    fn spread(&mut self, least: usize, most: usize) -> usize {
        let ratio = (most + 1) as f64 / least as f64;
        ((least as f64 * libm::pow(ratio, self.random.unit())) as usize).clamp(least, most)
    }

    fn inning(&mut self) -> Case {
        let results = RESULTS[self.random.below(RESULTS.len())];
        draw::inning(&mut self.random, results)
    }

    fn room(&mut self, rows: usize, columns: usize) -> Case {
        let broken = self.random.unit() * MOST_BROKEN;
        draw::room(&mut self.random, rows, columns, broken)
    }

    fn attack(&mut self, points: usize) -> Case {
        let difficulties: Vec<u16> = match self.random.below(6) {
            0 => vec![0, 1, 2],
            1 => vec![0, HARDEST],
            2 => (0..=20).collect(),
            3 => (HARDEST - 20..=HARDEST).collect(),
            _ => (0..=HARDEST).collect(),
        };
        draw::attack(&mut self.random, points, &difficulties)
    }

    /// So many cases, whose rooms have sides of `least` to `most` seats, or whose attacks have that many points.
    fn cases(&mut self, count: usize, least: usize, most: usize) -> Input {
        let problem = self.problem;
        let case = |_| match problem {
            Problem::Baseball => self.inning(),
            Problem::Cheating => {
                let rows = self.between(least, most);
                let columns = self.between(least, most);
                self.room(rows, columns)
            }
            Problem::Counterattack => {
                let points = self.between(least, most);
                self.attack(points)
            }
        };
        Input::new(problem, (0..count).map(case))
    }

    fn innings(&mut self, count: usize) -> Input {
        self.cases(count, PLAYERS, PLAYERS)
    }

    pub(super) fn small(&mut self) -> Input {
        if self.problem == Problem::Baseball {
            let count = self.between(2, 3);
            return self.innings(count);
        }
        let count = self.between(1, 12);
        self.cases(count, if self.problem == Problem::Cheating { 1 } else { 2 }, 6)
    }

    pub(super) fn any(&mut self) -> Input {
        if self.random.below(LARGE_ONE_IN) > 0 {
            return self.small();
        }
        let counts = case_counts(self.problem);
        let count = self.spread(*counts.start(), *counts.end());
        match self.problem {
            Problem::Baseball => self.innings(count),
            Problem::Cheating => self.cases(count, 1, LONGEST_SIDE),
            Problem::Counterattack => {
                let longest = self.spread(2, MOST_POINTS / count);
                self.cases(count, 2, longest)
            }
        }
    }

    /// Ever larger inputs, up to the largest case.
    pub(super) fn growing(&mut self) -> Vec<Input> {
        match self.problem {
            Problem::Baseball => [5, 10, 20, *case_counts(self.problem).end()].map(|count| self.innings(count)).into(),
            Problem::Cheating => (7..=LONGEST_SIDE).map(|side| self.cases(2, side, side)).collect(),
            Problem::Counterattack => {
                [50, 2000, 20_000, MOST_POINTS].map(|points| self.cases(1, points, points)).into()
            }
        }
    }

    /// Ever more of the largest cases, up to the judge's largest input. 17281 has only one case.
    pub(super) fn heaviest(&mut self) -> Vec<Input> {
        let most = *case_counts(self.problem).end();
        let cases = match self.problem {
            Problem::Baseball => return Vec::new(),
            Problem::Cheating => self.cases(most, LONGEST_SIDE, LONGEST_SIDE),
            // A hundred different ones would take 80 MB, even for a program that never gets this far.
            Problem::Counterattack => self.cases(5, MOST_POINTS, MOST_POINTS),
        };
        [5, 20, most].map(|count| cases.repeated(count)).into()
    }
}
