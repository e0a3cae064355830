//! Scores a game with a run cap, by playing one inning forward from each lead-off and then chaining the innings.
//!
//! Every batter so far is out, on base or home. So the state and the count of batters tell the runs, which need no
//! table of their own, and the inning is over within five batters more than the cap.
//!
//! Under a home-run cap the inning runs on *tracks*, two for each count of home runs in it: on the open track another
//! is allowed, and on the closed one it is an out. An inning that starts with two left takes the open tracks for none
//! and one, and the closed track for two. The closed track for `n` home runs is number `2 * n`, and the open one
//! follows it.

use super::game::Game;
use super::lanes::{ByLeadOff, F64s, LANES, ZEROS, add, load, runs_as_f64};
use crate::lineup::model::{MOST_BATTERS, OVER, START, STATES, not_home};
use fearless_simd::{f64x8, prelude::*};

/// Two who are out and three on base.
const MOST_NOT_HOME: usize = 5;

/// The chance that the inning ends, by who leads off next.
type Ends = [F64s; MOST_BATTERS];

/// What happens on one track, in an inning from one lead-off.
#[derive(Clone, Copy)]
struct Track {
    runs: F64s,
    /// With no home run on the last play.
    ends: Ends,
    /// With one that counts toward the cap.
    home_run_ends: Ends,
}

impl Track {
    const EMPTY: Self = Self { runs: ZEROS, ends: [ZEROS; MOST_BATTERS], home_run_ends: [ZEROS; MOST_BATTERS] };
}

pub(super) struct Forward<'a> {
    game: &'a Game,
    cap: usize,
    /// By lead-off and track.
    tracks: Vec<Vec<Track>>,
    /// By track and state, the chance of being there when this batter comes up, and when the next does.
    now: Vec<[F64s; STATES]>,
    next: Vec<[F64s; STATES]>,
}

impl<'a> Forward<'a> {
    pub(super) fn new(game: &'a Game, cap: usize) -> Self {
        let most_home_runs = game.caps.home_runs.unwrap_or(0).min(cap + MOST_NOT_HOME);
        let tracks = 2 * most_home_runs + 1;
        let states = vec![[ZEROS; STATES]; tracks];
        Self { game, cap, tracks: vec![vec![Track::EMPTY; tracks]; game.size()], now: states.clone(), next: states }
    }

    pub(super) fn work(&self) -> usize {
        let size = self.game.size();
        // Adding into a table takes about three times as long as the backward sweep's sums.
        let playing = 3 * self.cap * self.game.chain.edges.len();
        let chaining = self.game.innings * self.game.caps.home_run_counts() * size;
        size * self.now.len() * (playing + chaining)
    }

    /// Adds every inning's runs to `later`, which goes by home runs left. `chances` go by position and edge.
    #[inline(always)]
    pub(super) fn add_innings<S: Simd>(&mut self, simd: S, chances: &[F64s], later: &mut [ByLeadOff]) {
        let size = self.game.size();
        for lead_off in 0..size {
            self.play_inning(simd, chances, lead_off);
        }
        for _ in 0..self.game.innings {
            // From the most left down, so that the rows with fewer still hold the later innings alone.
            for left in (0..later.len()).rev() {
                let mut sums = [ZEROS; MOST_BATTERS];
                for (sum, tracks) in sums.iter_mut().zip(&self.tracks) {
                    add_inning(simd, sum, tracks, left, later);
                }
                later[left].raw.copy_from_slice(&sums[..size]);
            }
        }
    }

    /// Fills the tracks of one lead-off.
    #[inline(always)]
    fn play_inning<S: Simd>(&mut self, simd: S, chances: &[F64s], lead_off: usize) {
        self.tracks[lead_off].fill(Track::EMPTY);
        // The inning starts on both tracks for no home runs.
        for states in self.now.iter_mut().take(2) {
            states[START] = [1.0; LANES];
        }
        for batters in 0..self.cap + MOST_NOT_HOME {
            for track in 0..self.now.len() {
                self.bat(simd, chances, lead_off, batters, track);
            }
            std::mem::swap(&mut self.now, &mut self.next);
        }
    }

    /// Plays one turn on one track, after so many other `batters`. It leaves the track's `now` empty.
    #[inline(always)]
    fn bat<S: Simd>(&mut self, simd: S, chances: &[F64s], lead_off: usize, batters: usize, track: usize) {
        let Game { chain, caps, .. } = self.game;
        let up = (lead_off + batters) % self.game.size();
        let on_deck = (lead_off + batters + 1) % self.game.size();
        let chances = &chances[up * chain.edges.len()..];
        let now = &mut self.now[track];
        let own = &mut self.tracks[lead_off][track];
        let is_closed = track.is_multiple_of(2);
        let mut runs = f64x8::splat(simd, 0.0);
        for state in 0..STATES {
            let mass = load(simd, &std::mem::take(&mut now[state]));
            if mass.simd_eq(0.0).all_true() {
                continue;
            }
            let runs_to_cap = self.cap + not_home(state) - batters;
            for play in &chain.between[state] {
                let mass = mass * play.chance;
                let is_over = play.to == OVER || play.runs >= runs_to_cap;
                runs += mass * runs_as_f64(play.runs.min(runs_to_cap));
                add(simd, if is_over { &mut own.ends[up] } else { &mut now[play.to] }, mass);
            }
            let edges = chain.from[state].clone();
            for (&edge, chance) in chain.edges[edges.clone()].iter().zip(&chances[edges]) {
                let mass = mass * load(simd, chance);
                let edge = caps.apply(edge, state, is_closed);
                runs += mass * runs_as_f64(edge.runs.min(runs_to_cap));
                if edge.to == OVER || edge.runs >= runs_to_cap {
                    let ends = if edge.is_home_run { &mut own.home_run_ends } else { &mut own.ends };
                    add(simd, &mut ends[on_deck], mass);
                } else if edge.is_home_run {
                    // It goes on along both tracks for one more home run.
                    for next in self.next[track + 1..].iter_mut().take(2) {
                        add(simd, &mut next[edge.to], mass);
                    }
                } else {
                    add(simd, &mut self.next[track][edge.to], mass);
                }
            }
        }
        add(simd, &mut own.runs, runs);
    }
}

/// Adds to `sum` the runs of an inning that starts with so many home runs `left`, and of the `later` innings.
#[inline(always)]
fn add_inning<S: Simd>(simd: S, sum: &mut F64s, tracks: &[Track], left: usize, later: &[ByLeadOff]) {
    for (used, open) in tracks[1..].iter().step_by(2).take(left).enumerate() {
        let after_other_play = runs_after(simd, &open.ends, &later[left - used]);
        let after_home_run = runs_after(simd, &open.home_run_ends, &later[left - used - 1]);
        add(simd, sum, after_other_play + after_home_run + load(simd, &open.runs));
    }
    if let Some(closed) = tracks.get(2 * left) {
        add(simd, sum, runs_after(simd, &closed.ends, &later[0]) + load(simd, &closed.runs));
    }
}

/// The runs after an inning that `ends` so.
#[inline(always)]
fn runs_after<S: Simd>(simd: S, ends: &Ends, later: &ByLeadOff) -> f64x8<S> {
    let mut sum = f64x8::splat(simd, 0.0);
    for (chance, runs) in ends.iter().zip(&later.raw) {
        sum += load(simd, chance) * load(simd, runs);
    }
    sum
}
