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
    game: &'a Game,
    level: Level,
    method: Method<'a>,
    /// By position and edge.
    chances: Vec<F64s>,
    /// By home runs left, the runs in the innings that have been added so far, from the last.
    later: Vec<ByLeadOff>,
}

impl<'a> Scorer<'a> {
    pub(crate) fn new(game: &'a Game) -> Self {
        let method = match game.caps.runs {
            Some(cap) => Method::Forward(Forward::new(game, cap)),
            None => Method::Backward(Backward::new(game)),
        };
        Self {
            game,
            level: Level::new(),
            method,
            chances: vec![ZEROS; game.size() * game.chain.edges.len()],
            later: vec![index_vec![ZEROS; game.size()]; game.caps.home_run_counts()],
        }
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
        self.load_chances(cycles);
        let Self { level, method, chances, later, .. } = self;
        for runs in later.iter_mut() {
            runs.raw.fill(ZEROS);
        }
        match method {
            Method::Backward(method) => vectorized!(*level, simd => method.add_innings(simd, chances, later)),
            Method::Forward(method) => vectorized!(*level, simd => method.add_innings(simd, chances, later)),
        }
        // A game starts with all its home runs left.
        &later[later.len() - 1]
    }

    fn load_chances(&mut self, cycles: &[Cycle]) {
        let chain = &self.game.chain;
        for (position, chances) in self.chances.chunks_exact_mut(chain.edges.len()).enumerate() {
            for (lane, cycle) in cycles.iter().enumerate() {
                for (lanes, &chance) in chances.iter_mut().zip(&chain.chances[cycle[position]]) {
                    lanes[lane] = chance;
                }
            }
        }
    }
}
