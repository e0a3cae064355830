//! The expected runs of a cycle of batters, for every lead-off at once, in double precision.
//!
//! The game is solved backward: innings from the last, and within one, each count of outs from two. At a fixed count
//! a slot's values depend on the next slot's, round the cycle, so the sweep goes round until what it started from has
//! a weight below 1e-14. That takes longer for a team that seldom makes an out; no horizon is fixed. Eight cycles go
//! side by side, and no lane's result depends on another's.

use super::game::Game;
use super::running::{OVER, START, STATES, plain_out};
use super::walk::MOST_BATTERS;
use crate::vector::vectorized;
use fearless_simd::{Level, f64x8, prelude::*};

pub(super) const LANES: usize = 8;

/// Batters in order; only the game's size counts.
pub(super) type Cycle = [u8; MOST_BATTERS];
type Lanes = [f64; LANES];
/// The states of a plane, and [`OVER`].
const PLANE: usize = OVER + 1;

/// A move as the sweep needs it: where its value is, among one slot's planes, and the runs that count.
#[derive(Clone, Copy)]
struct Link {
    to: usize,
    runs: f64,
}

pub(super) struct Scorer<'a> {
    game: &'a Game,
    level: Level,
    /// The steps beyond one lap that a sweep needs.
    settle: usize,
    /// By slot and edge.
    chances: Vec<Lanes>,
    /// The runs still to come in the game: by slot, by whether the home runs left are odd, by the runs left under the
    /// cap, and by state. With no runs left, and in state [`OVER`], they are the later innings' alone.
    values: Vec<Lanes>,
    /// For the plane in hand, by edge and then for each play between plate appearances.
    links: Vec<Link>,
    /// By home runs left and lead-off, the runs in the innings after this one.
    later: Vec<Vec<Lanes>>,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let mut rates = game.out_rates.clone();
        rates.sort_by(f64::total_cmp);
        let weights = rates.iter().cycle().scan(1.0, |weight, rate| Some(*weight).inspect(|_| *weight *= 1.0 - rate));
        // Under a run cap, four batters cannot reach base without a run or an out.
        let settle = weights
            .take(if game.run_cap.is_some() { 4 } else { usize::MAX })
            .take_while(|&weight| weight > 1e-14)
            .count();
        let values = vec![[0.0; LANES]; game.size() * 2 * (game.planes()[1] + 1) * PLANE];
        let later = vec![vec![[0.0; LANES]; game.size()]; game.planes()[0]];
        Self {
            game,
            level: Level::new(),
            settle,
            chances: vec![[0.0; LANES]; game.size() * game.edges.len()],
            values,
            links: Vec::new(),
            later,
        }
    }

    /// About how many multiplications one call of [`Self::score`] takes in each lane.
    pub(super) fn work(&self) -> usize {
        self.game.situations() / STATES * (self.game.size() + self.settle) * self.game.edges.len()
    }

    /// For each position, the runs of each of up to [`LANES`] cycles when that position leads off.
    pub(super) fn score(&mut self, cycles: &[Cycle]) -> &[Lanes] {
        for (slot, chances) in self.chances.chunks_exact_mut(self.game.edges.len()).enumerate() {
            for (lane, cycle) in cycles.iter().enumerate() {
                chances
                    .iter_mut()
                    .zip(&self.game.chances[usize::from(cycle[slot])])
                    .for_each(|(to, &from)| to[lane] = from);
            }
        }
        self.later.iter_mut().for_each(|later| later.fill([0.0; LANES]));
        let planes = self.game.planes()[1] + 1;
        for _ in 0..self.game.innings {
            for homers_left in 0..self.later.len() {
                let first = homers_left % 2 * planes * PLANE;
                for (values, &later) in self.values.chunks_exact_mut(2 * planes * PLANE).zip(&self.later[homers_left]) {
                    values[first..][..planes * PLANE].fill(later);
                }
                for runs_left in 1..planes {
                    self.link(homers_left, runs_left);
                    vectorized!(self.level, simd => self.sweep(simd, first + runs_left * PLANE));
                }
                for (values, later) in self.values.chunks_exact(2 * planes * PLANE).zip(&mut self.later[homers_left]) {
                    *later = values[first + (planes - 1) * PLANE + START];
                }
            }
        }
        &self.later[self.later.len() - 1]
    }

    fn link(&mut self, homers_left: usize, runs_left: usize) {
        let game = self.game;
        let link = |homers_left: usize, to: usize, runs: usize| {
            let (runs, plane) =
                game.run_cap.map_or((runs, runs_left), |_| (runs.min(runs_left), runs_left.saturating_sub(runs)));
            Link { to: (homers_left % 2 * (game.planes()[1] + 1) + plane) * PLANE + to, runs: f64::from(runs as u8) }
        };
        self.links.clear();
        for (state, edges) in game.from.iter().enumerate() {
            self.links.extend(game.edges[edges.clone()].iter().map(|edge| {
                match edge.is_home_run && game.home_run_cap.is_some() {
                    true if homers_left == 0 => link(0, plain_out(state), 0),
                    counted => link(homers_left - usize::from(counted), edge.to, edge.runs),
                }
            }));
        }
        self.links.extend(game.between.iter().rev().flatten().map(|play| link(homers_left, play.to, play.runs)));
    }

    /// Fills the plane that starts at `plane` in each slot's values.
    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, plane: usize) {
        let (game, size, values) = (self.game, self.game.size(), &mut self.values[..]);
        let (stride, (links, mut running)) = (values.len() / size, self.links.split_at(game.edges.len()));
        for outs in (0..3).rev() {
            let level = running;
            for slot in (0..size).rev().cycle().take(size + self.settle) {
                let (own, next) = (slot * stride, if slot + 1 == size { 0 } else { (slot + 1) * stride });
                running = level;
                for state in (8 * outs..8 * outs + 8).rev() {
                    let (mut sum, edges) = (f64x8::splat(simd, 0.0), game.from[state].clone());
                    for (link, chance) in links[edges.clone()].iter().zip(&self.chances[slot * links.len()..][edges]) {
                        sum += (f64x8::load_array_ref(simd, &values[next + link.to]) + link.runs)
                            * f64x8::load_array_ref(simd, chance);
                    }
                    for (play, link) in game.between[state].iter().zip(running) {
                        sum += (f64x8::load_array_ref(simd, &values[own + link.to]) + link.runs) * play.chance;
                    }
                    running = &running[game.between[state].len()..];
                    values[own + plane + state] = sum.to_array();
                }
            }
        }
    }
}
