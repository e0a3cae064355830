//! Scores a game without a run cap, backward: innings from the last, and within one, each count of outs from two.
//!
//! At a fixed count a slot's values depend on the next slot's, round the cycle, so the sweep goes round until what it
//! started from has a weight below 1e-14. That takes longer for a team that seldom makes an out; no horizon is fixed.

use super::exact::{F64s, LANES};
use super::game::{Edge, Game};
use super::running::{OVER, START};
use fearless_simd::{f64x8, prelude::*};

/// The states, and [`OVER`].
const PLANE: usize = OVER + 1;

/// A move as the sweep needs it: where its value is, among one slot's two planes, and its runs.
#[derive(Clone, Copy)]
struct Link {
    to: usize,
    runs: f64,
}

pub(super) struct Backward<'a> {
    game: &'a Game,
    /// The steps beyond one lap that a sweep needs.
    settle: usize,
    /// The runs still to come in the game: by slot, by whether the home runs left are odd, and by state. In state
    /// [`OVER`] they are the later innings' alone.
    values: Vec<[F64s; 2 * PLANE]>,
    /// By edge, for the plane in hand.
    links: Vec<Link>,
}

impl<'a> Backward<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let mut rates = game.out_rates.clone();
        rates.sort_by(f64::total_cmp);
        let weights = rates.iter().cycle().scan(1.0, |weight, rate| Some(*weight).inspect(|_| *weight *= 1.0 - rate));
        let settle = weights.take_while(|&weight| weight > 1e-14).count();
        Self { game, settle, values: vec![[[0.0; LANES]; 2 * PLANE]; game.size()], links: Vec::new() }
    }

    pub(super) fn work(&self) -> usize {
        self.game.innings * self.game.planes()[0] * (self.game.size() + self.settle) * self.game.edges.len()
    }

    /// Adds every inning's runs to `later`, which goes by home runs left and lead-off.
    #[inline(always)]
    pub(super) fn add_innings<S: Simd>(&mut self, simd: S, chances: &[F64s], later: &mut [Vec<F64s>]) {
        for _ in 0..self.game.innings {
            for (homers_left, later) in later.iter_mut().enumerate() {
                let plane = homers_left % 2 * PLANE;
                for (values, &later) in self.values.iter_mut().zip(&*later) {
                    values[plane..][..PLANE].fill(later);
                }
                self.link(homers_left);
                self.sweep(simd, chances, plane);
                for (values, later) in self.values.iter().zip(later) {
                    *later = values[plane + START];
                }
            }
        }
    }

    fn link(&mut self, homers_left: usize) {
        let game = self.game;
        self.links.clear();
        for (state, edges) in game.from.iter().enumerate() {
            self.links.extend(game.edges[edges.clone()].iter().map(|&edge| {
                let Edge { to, runs, is_home_run } = game.under_cap(edge, state, homers_left == 0);
                Link { to: (homers_left - usize::from(is_home_run)) % 2 * PLANE + to, runs: f64::from(runs as u8) }
            }));
        }
    }

    /// Fills the plane that starts at `plane` in each slot's values.
    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, chances: &[F64s], plane: usize) {
        let (game, size, values, links) = (self.game, self.game.size(), &mut self.values[..], &self.links[..]);
        for outs in (0..3).rev() {
            for slot in (0..size).rev().cycle().take(size + self.settle) {
                let next = if slot + 1 == size { 0 } else { slot + 1 };
                for state in (8 * outs..8 * outs + 8).rev() {
                    let (mut sum, edges) = (f64x8::splat(simd, 0.0), game.from[state].clone());
                    for (link, chance) in links[edges.clone()].iter().zip(&chances[slot * links.len()..][edges]) {
                        sum += (f64x8::load_array_ref(simd, &values[next][link.to]) + link.runs)
                            * f64x8::load_array_ref(simd, chance);
                    }
                    for play in &game.between[state] {
                        sum += (f64x8::load_array_ref(simd, &values[slot][plane + play.to])
                            + f64::from(play.runs as u8))
                            * play.chance;
                    }
                    values[slot][plane + state] = sum.to_array();
                }
            }
        }
    }
}
