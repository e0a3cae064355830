//! Scores a game with a run cap, by playing one inning forward from each lead-off and then chaining the innings.
//!
//! Every batter so far is out, on base or home. So the state and the count of batters tell the runs, which need no
//! table of their own, and the inning is over within five batters more than the cap.
//!
//! Under a home-run cap the inning runs on *tracks*, two for each count of home runs in it: on the open track another
//! is allowed, and on the closed one it is an out. An inning that starts with two left takes the open tracks for none
//! and one, and the closed track for two.

use super::exact::{F64s, LANES};
use super::game::Game;
use super::running::{OVER, START, STATES, not_home};
use super::walk::MOST_BATTERS;
use fearless_simd::{f64x8, prelude::*};

const NOTHING: F64s = [0.0; LANES];

/// What happens on one track, in an inning from one lead-off.
#[derive(Clone, Copy)]
struct Track {
    runs: F64s,
    /// The chance of each next lead-off: without a home run on the last play, and with one that counts.
    ends: [[F64s; MOST_BATTERS]; 2],
}

pub(super) struct Forward<'a> {
    game: &'a Game,
    cap: usize,
    /// By lead-off and track. The closed track for `n` home runs is `2 * n`, and the open one follows it.
    tracks: Vec<Vec<Track>>,
    /// By track and state, the chance of being there when this batter comes up, and when the next does.
    now: Vec<[F64s; STATES]>,
    next: Vec<[F64s; STATES]>,
}

#[inline(always)]
fn add<S: Simd>(simd: S, sum: &mut F64s, term: f64x8<S>) {
    *sum = (f64x8::load_array_ref(simd, sum) + term).to_array();
}

impl Track {
    const EMPTY: Self = Self { runs: NOTHING, ends: [[NOTHING; MOST_BATTERS]; 2] };

    /// The runs after the inning, given those from each next lead-off.
    #[inline(always)]
    fn after<S: Simd>(&self, simd: S, homers: usize, later: &[F64s]) -> f64x8<S> {
        let mut sum = f64x8::splat(simd, 0.0);
        for (chance, runs) in self.ends[homers].iter().zip(later) {
            sum += f64x8::load_array_ref(simd, chance) * f64x8::load_array_ref(simd, runs);
        }
        sum
    }
}

impl<'a> Forward<'a> {
    pub(super) fn new(game: &'a Game, cap: usize) -> Self {
        let tracks = 2 * game.home_run_cap.unwrap_or(0).min(cap + 5) + 1;
        let states = vec![[NOTHING; STATES]; tracks];
        Self { game, cap, tracks: vec![vec![Track::EMPTY; tracks]; game.size()], now: states.clone(), next: states }
    }

    pub(super) fn work(&self) -> usize {
        let (game, size) = (self.game, self.game.size());
        // Adding into a table takes about three times as long as the backward sweep's sums.
        size * self.now.len() * (3 * self.cap * game.edges.len() + game.innings * game.planes()[0] * size)
    }

    /// Adds every inning's runs to `later`, which goes by home runs left and lead-off.
    #[inline(always)]
    pub(super) fn add_innings<S: Simd>(&mut self, simd: S, chances: &[F64s], later: &mut [Vec<F64s>]) {
        let size = self.game.size();
        for lead_off in 0..size {
            self.tracks[lead_off].fill(Track::EMPTY);
            self.now.iter_mut().take(2).for_each(|states| states[START] = [1.0; LANES]);
            for batters in 0..self.cap + 5 {
                for track in 0..self.now.len() {
                    self.bat(simd, chances, lead_off, batters, track);
                }
                std::mem::swap(&mut self.now, &mut self.next);
            }
        }
        for _ in 0..self.game.innings {
            // From the most left down, so that the rows with fewer still hold the later innings alone.
            for left in (0..later.len()).rev() {
                let mut sums = [NOTHING; MOST_BATTERS];
                for (sum, tracks) in sums.iter_mut().zip(&self.tracks) {
                    for (used, open) in tracks[1..].iter().step_by(2).take(left).enumerate() {
                        let after =
                            open.after(simd, 0, &later[left - used]) + open.after(simd, 1, &later[left - used - 1]);
                        add(simd, sum, after + f64x8::load_array_ref(simd, &open.runs));
                    }
                    if let Some(closed) = tracks.get(2 * left) {
                        add(simd, sum, closed.after(simd, 0, &later[0]) + f64x8::load_array_ref(simd, &closed.runs));
                    }
                }
                later[left].copy_from_slice(&sums[..size]);
            }
        }
    }

    /// Plays one turn on one track, after `batters` others. It leaves the track's `now` empty.
    #[inline(always)]
    fn bat<S: Simd>(&mut self, simd: S, chances: &[F64s], lead_off: usize, batters: usize, track: usize) {
        let (game, size) = (self.game, self.game.size());
        let (slot, next_slot) = ((lead_off + batters) % size, (lead_off + batters + 1) % size);
        let (chances, now) = (&chances[slot * game.edges.len()..], &mut self.now[track]);
        let (Track { runs: all_runs, ends }, mut runs) = (&mut self.tracks[lead_off][track], f64x8::splat(simd, 0.0));
        for state in 0..STATES {
            let mass = f64x8::load_array_ref(simd, &std::mem::take(&mut now[state]));
            if mass.simd_eq(0.0).all_true() {
                continue;
            }
            let room = self.cap + not_home(state) - batters;
            for play in &game.between[state] {
                let (mass, is_over) = (mass * play.chance, play.to == OVER || play.runs >= room);
                runs += mass * f64::from(play.runs.min(room) as u8);
                add(simd, if is_over { &mut ends[0][slot] } else { &mut now[play.to] }, mass);
            }
            let edges = game.from[state].clone();
            for (&edge, chance) in game.edges[edges.clone()].iter().zip(&chances[edges]) {
                let mass = mass * f64x8::load_array_ref(simd, chance);
                let edge = game.under_cap(edge, state, track.is_multiple_of(2));
                runs += mass * f64::from(edge.runs.min(room) as u8);
                if edge.to == OVER || edge.runs >= room {
                    add(simd, &mut ends[usize::from(edge.is_home_run)][next_slot], mass);
                } else if edge.is_home_run {
                    for next in self.next[track + 1..].iter_mut().take(2) {
                        add(simd, &mut next[edge.to], mass);
                    }
                } else {
                    add(simd, &mut self.next[track][edge.to], mass);
                }
            }
        }
        add(simd, all_runs, runs);
    }
}
