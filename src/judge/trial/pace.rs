//! Tells a slow program from one that hangs, by its own speed so far.
//!
//! Inputs are graded in levels, each twice the work of the one below for the classic method. A program that took 1 s
//! at level 3 is expected to take 4 s at level 5. It is given that input only if 4 s are left, and is then waited for
//! for 5 + 5 x 4 s, whatever the deadline. So running out of time never makes a hang.

use crate::judge::input::{Case, Input};
use crate::judge::problem::Problem;
use std::collections::BTreeMap;
use std::time::Duration;

/// For the first run, in which a program may still have to be compiled or read from a cold disk.
const FIRST_PATIENCE: Duration = Duration::from_secs(10);
/// Covers the stalls of a busy machine.
const LEAST_PATIENCE: Duration = Duration::from_secs(5);
const LEAST_BRIEF_PATIENCE: Duration = Duration::from_millis(200);
/// How many times slower than expected a run may be.
const MARGIN: u32 = 5;
const BRIEF_MARGIN: u32 = 2;
/// Some programs clear tables of the full size for each case, however small it is.
const WORK_OF_ANY_CASE: f64 = 0.25;

/// The classic method's work, where 1 is at most what it takes to start a program.
fn work(problem: Problem, case: &Case) -> f64 {
    match problem {
        Problem::Baseball => {
            let outs = case.values().filter(|&result| result == 0).count();
            let batters = 27.0 / outs as f64;
            batters / 32.0
        }
        Problem::Cheating => {
            let pairs_of_masks = case.rows.len() << (2 * case.columns());
            WORK_OF_ANY_CASE + pairs_of_masks as f64 / 100_000.0
        }
        Problem::Counterattack => WORK_OF_ANY_CASE + case.points() as f64 / 5000.0,
    }
}

fn level(input: &Input) -> u32 {
    let work: f64 = input.cases.iter().map(|case| work(input.problem, case)).sum();
    (1 + work as u64).ilog2()
}

#[derive(Default)]
pub(super) struct Pace {
    /// The slowest right answer at each level.
    slowest: BTreeMap<u32, Duration>,
}

impl Pace {
    pub(super) fn record(&mut self, input: &Input, time: Duration) {
        let slowest = self.slowest.entry(level(input)).or_default();
        *slowest = time.max(*slowest);
    }

    fn expected(&self, input: &Input) -> Option<Duration> {
        let level = level(input);
        let (nearest, _) = self.slowest.range(..=level).next_back()?;
        let slowest = self.slowest.range(..=level).map(|(_, &time)| time).max()?;
        Some(slowest.saturating_mul(1 << (level - nearest)))
    }

    /// The lowest level is always allowed, so that there is always something to try.
    pub(super) fn has_time_for(&self, input: &Input, left: Duration) -> bool {
        level(input) == 0 || self.expected(input).is_none_or(|expected| expected <= left)
    }

    /// How long to wait before calling it a hang.
    pub(super) fn patience(&self, input: &Input) -> Duration {
        self.expected(input).map_or(FIRST_PATIENCE, |expected| LEAST_PATIENCE + expected * MARGIN)
    }

    /// How long to wait before suspecting one.
    pub(super) fn brief_patience(&self, input: &Input) -> Duration {
        self.expected(input).map_or(FIRST_PATIENCE, |expected| LEAST_BRIEF_PATIENCE + expected * BRIEF_MARGIN)
    }
}
