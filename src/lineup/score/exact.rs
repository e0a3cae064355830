//! The expected runs of a cycle of batters, for every lead-off at once, in double precision. Eight cycles go side by
//! side.

use super::backward::Backward;
use super::forward::Forward;
use super::game::Game;
use super::lanes::{ByLeadOff, F64s, ZEROS};
use crate::base::vectorized;
use crate::lineup::model::{Cycle, Position};
use fearless_simd::Level;
use index_vec::{IndexSlice, index_vec};

enum Method<'a> {
    /// Innings may go on for any number of batters.
    Backward(Backward<'a>),
    /// A run cap keeps them short.
    Forward(Forward<'a>),
}

pub(crate) struct Scorer<'a> {
    level: Level,
    method: Method<'a>,
    /// By home runs left, the runs in the innings that have been added so far, from the last.
    later: Vec<ByLeadOff>,
}

impl<'a> Scorer<'a> {
    pub(crate) fn new(game: &'a Game) -> Self {
        let method = match game.caps.runs {
            Some(cap) => Method::Forward(Forward::new(game, cap)),
            None => Method::Backward(Backward::new(game)),
        };
        Self { level: Level::new(), method, later: vec![index_vec![ZEROS; game.size()]; game.caps.home_run_counts()] }
    }

    /// About how many multiplications one call of [`Self::score`] takes in each lane.
    pub(crate) fn work(&self) -> usize {
        match &self.method {
            Method::Backward(method) => method.work(),
            Method::Forward(method) => method.work(),
        }
    }

    /// The runs of one order.
    pub(crate) fn runs_of(&mut self, order: Cycle) -> f64 {
        self.score(&[order])[Position::new(0)][0]
    }

    /// For each position, the runs of each of up to eight cycles when that position leads off.
    pub(crate) fn score(&mut self, cycles: &[Cycle]) -> &IndexSlice<Position, [F64s]> {
        let Self { level, method, later } = self;
        for runs in later.iter_mut() {
            runs.raw.fill(ZEROS);
        }
        match method {
            Method::Backward(method) => vectorized!(*level, simd => method.add_innings(simd, cycles, later)),
            Method::Forward(method) => vectorized!(*level, simd => method.add_innings(simd, cycles, later)),
        }
        // A game starts with all its home runs left.
        &later[later.len() - 1]
    }
}
