//! The caps on an inning's runs and on a game's home runs.
//!
//! A cap that no game comes near changes nothing in the ninth decimal, and costs much, so it is dropped.

use super::chain::{Chain, Edge};
use crate::lineup::model::{Problem, after_plain_out};

/// The natural logarithm of a chance that is taken for none, about 1e-16.
const LOG_OF_NO_CHANCE: f64 = -37.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Caps {
    pub runs: Option<usize>,
    pub home_runs: Option<usize>,
}

impl Caps {
    /// Those of the problem's caps that a team of its best batter could reach.
    pub(super) fn within_reach(problem: &Problem, chain: &Chain) -> Self {
        let mut not_out: f64 = 0.0;
        let mut home_run_before_out: f64 = 0.0;
        for (batter, &out) in problem.batters.iter().zip(&chain.out_rates) {
            let home_run = batter.rates.home_run;
            not_out = not_out.max(1.0 - out);
            home_run_before_out = home_run_before_out.max(home_run / (home_run + out));
        }
        // The cap on home runs matters only once there is one more than it allows.
        let is_passed = |cap: &usize| !is_out_of_reach(cap.saturating_add(1), home_run_before_out, 3 * problem.innings);
        let has_capped_inning = problem.open_innings.unwrap_or(0) < problem.innings;
        Self {
            runs: problem.run_cap.filter(|&cap| has_capped_inning && !is_out_of_reach(cap, not_out, 3)),
            home_runs: problem.home_run_cap.filter(is_passed),
        }
    }

    pub(crate) fn any(self) -> bool {
        self.runs.is_some() || self.home_runs.is_some()
    }

    /// How many counts of an inning's runs are told apart.
    #[inline]
    pub(super) fn run_counts(self) -> usize {
        self.runs.unwrap_or(1)
    }

    /// How many counts of a game's home runs are told apart.
    #[inline]
    pub(crate) fn home_run_counts(self) -> usize {
        self.home_runs.map_or(1, |cap| cap + 1)
    }

    /// `edge` from `state` under the home-run cap. It is a home run only if it counts toward one, and an out if
    /// `none_left`.
    #[inline(always)]
    pub(super) fn apply(&self, edge: Edge, state: usize, none_left: bool) -> Edge {
        let counts = edge.is_home_run && self.home_runs.is_some();
        if counts && none_left {
            Edge { to: after_plain_out(state), runs: 0, is_home_run: false }
        } else {
            Edge { is_home_run: counts, ..edge }
        }
    }
}

/// Whether there is next to no chance of `count` or more successes before so many `failures`.
fn is_out_of_reach(count: usize, success: f64, failures: usize) -> bool {
    // In floating point, since a damaged plan may have any count.
    let log_ways: f64 = (1..failures).map(|failure| libm::log((count as f64 + failure as f64) / failure as f64)).sum();
    success < 1.0 && log_ways + count as f64 * libm::log(success) < LOG_OF_NO_CHANCE
}
