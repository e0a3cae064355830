//! The expected runs of a cycle of batters, for every lead-off at once, in double precision.
//!
//! Eight cycles go side by side, and no lane's result depends on another's.

use super::backward::Backward;
use super::forward::Forward;
use super::game::Game;
use super::walk::MOST_BATTERS;
use crate::base::vectorized;
use fearless_simd::Level;

pub(super) const LANES: usize = 8;

/// Batters in order; only the game's size counts.
pub(super) type Cycle = [u8; MOST_BATTERS];
pub(super) type F64s = [f64; LANES];

enum Method<'a> {
    /// Innings may go on for any number of batters.
    Backward(Backward<'a>),
    /// A run cap keeps them short.
    Forward(Forward<'a>),
}

pub(super) struct Scorer<'a> {
    game: &'a Game,
    level: Level,
    method: Method<'a>,
    /// By slot and edge.
    chances: Vec<F64s>,
    /// By home runs left and lead-off, the runs in the innings that have been added so far, from the last.
    later: Vec<Vec<F64s>>,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        Self {
            game,
            level: Level::new(),
            method: match game.run_cap {
                Some(cap) => Method::Forward(Forward::new(game, cap)),
                None => Method::Backward(Backward::new(game)),
            },
            chances: vec![[0.0; LANES]; game.size() * game.edges.len()],
            later: vec![vec![[0.0; LANES]; game.size()]; game.planes()[0]],
        }
    }

    /// About how many multiplications one call of [`Self::score`] takes in each lane.
    pub(super) fn work(&self) -> usize {
        match &self.method {
            Method::Backward(method) => method.work(),
            Method::Forward(method) => method.work(),
        }
    }

    /// For each position, the runs of each of up to [`LANES`] cycles when that position leads off.
    pub(super) fn score(&mut self, cycles: &[Cycle]) -> &[F64s] {
        let Self { game, level, method, chances, later } = self;
        for (slot, chances) in chances.chunks_exact_mut(game.edges.len()).enumerate() {
            for (lane, cycle) in cycles.iter().enumerate() {
                chances.iter_mut().zip(&game.chances[usize::from(cycle[slot])]).for_each(|(to, &from)| to[lane] = from);
            }
        }
        later.iter_mut().for_each(|later| later.fill([0.0; LANES]));
        match method {
            Method::Backward(method) => vectorized!(*level, simd => method.add_innings(simd, chances, later)),
            Method::Forward(method) => vectorized!(*level, simd => method.add_innings(simd, chances, later)),
        }
        &later[later.len() - 1]
    }
}
