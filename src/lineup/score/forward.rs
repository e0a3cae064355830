//! Scores a game with a run cap, by playing one inning forward from each lead-off and then chaining the innings.
//!
//! Under a home-run cap the inning runs on *tracks*, two for each count of home runs in it: on the open track another
//! is allowed, and on the closed one it is an out. An inning that starts with two left takes the open tracks for none
//! and one, and the closed track for two. The closed track for `n` home runs is number `2 * n`, and the open one
//! follows it.

use super::game::Game;
use super::inning::{Inning, Outcome, Sums};
use super::lanes::{ByLeadOff, F64s, LANES, ZEROS, add, load};
use crate::lineup::model::{BatterId, Cycle, Event, MOST_BATTERS, MOST_NOT_HOME, OVER, START, STATES};
use fearless_simd::{f64x8, prelude::*};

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

/// By state, the chance of being there.
type Masses = [F64s; STATES];

pub(super) struct Forward<'a> {
    game: &'a Game,
    inning: Inning,
    /// By position: who is there in each lane, and their factors.
    batters: Vec<[Option<BatterId>; LANES]>,
    factors: Vec<Vec<F64s>>,
    /// By lead-off and track: what has happened, and the masses as the next batter comes up.
    tracks: Vec<Vec<Track>>,
    masses: Vec<Vec<Masses>>,
}

impl<'a> Forward<'a> {
    pub(super) fn new(game: &'a Game, cap: usize) -> Self {
        let size = game.size();
        let most_home_runs = game.caps.home_runs.unwrap_or(0).min(cap + MOST_NOT_HOME);
        let tracks = 2 * most_home_runs + 1;
        let inning = Inning::new(game, cap);
        Self {
            game,
            batters: vec![[None; LANES]; size],
            factors: vec![vec![ZEROS; inning.factors.len()]; size],
            inning,
            tracks: vec![vec![Track::EMPTY; tracks]; size],
            masses: vec![vec![[ZEROS; STATES]; tracks]; size],
        }
    }

    pub(super) fn work(&self) -> usize {
        let size = self.game.size();
        let playing: usize = self.inning.turns.iter().flat_map(|sums| &sums[0]).map(|(_, terms)| terms.len()).sum();
        let chaining = self.game.innings * self.game.caps.home_run_counts() * size;
        size * (self.masses[0].len() * (playing + chaining) + 2 * self.inning.factors.len())
    }

    /// Adds every inning's runs to `later`, which goes by home runs left.
    #[inline(always)]
    pub(super) fn add_innings<S: Simd>(&mut self, simd: S, cycles: &[Cycle], later: &mut [ByLeadOff]) {
        let size = self.game.size();
        for position in 0..size {
            self.set_factors(simd, cycles, position);
        }
        self.play_innings(simd);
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

    /// One batch is often much like the last, so a position is worked out only if its batters have changed.
    #[inline(always)]
    fn set_factors<S: Simd>(&mut self, simd: S, cycles: &[Cycle], position: usize) {
        let batters = std::array::from_fn(|lane| cycles.get(lane).map(|cycle| cycle[position]));
        if std::mem::replace(&mut self.batters[position], batters) == batters {
            return;
        }
        let rate =
            |event: usize| batters.map(|batter| batter.map_or(0.0, |batter| self.game.chain.rates[batter][event]));
        let rates: [F64s; Event::ALL.len()] = std::array::from_fn(rate);
        for (factor, events) in self.factors[position].iter_mut().zip(&self.inning.factors) {
            let mut sum = f64x8::splat(simd, 0.0);
            for &(event, weight) in events {
                sum += load(simd, &rates[event]) * weight;
            }
            *factor = sum.to_array();
        }
    }

    /// Fills the tracks of every lead-off. Each batter bats in all their innings at once, which keeps their factors
    /// in cache.
    #[inline(always)]
    fn play_innings<S: Simd>(&mut self, simd: S) {
        let size = self.game.size();
        let longest = self.inning.turns.len();
        for (tracks, masses) in self.tracks.iter_mut().zip(&mut self.masses) {
            tracks.fill(Track::EMPTY);
            // The inning starts on both tracks for no home runs.
            for masses in masses.iter_mut().take(2) {
                masses[START] = [1.0; LANES];
            }
        }
        for turn in 0..size + longest - 1 {
            let batting = Batting { factors: &self.factors[turn % size], on_deck: (turn + 1) % size };
            for lead_off in (turn + 1).saturating_sub(longest)..size.min(turn + 1) {
                let batters = turn - lead_off;
                let tracks = &mut self.tracks[lead_off];
                // A home run leads to later tracks, so those go first. No more were hit than there were batters.
                for track in (0..tracks.len().min(2 * batters + 2)).rev() {
                    let sums = &self.inning.turns[batters][track % 2];
                    batting.bat(simd, sums, track, &mut tracks[track], &mut self.masses[lead_off]);
                }
            }
        }
    }
}

struct Batting<'a> {
    factors: &'a [F64s],
    on_deck: usize,
}

impl Batting<'_> {
    /// Plays one turn on one track. After the last turn of an inning, all its masses are zero again.
    #[inline(always)]
    fn bat<S: Simd>(&self, simd: S, sums: &Sums, track: usize, own: &mut Track, masses: &mut [Masses]) {
        let before = std::mem::replace(&mut masses[track], [ZEROS; STATES]);
        for (outcome, terms) in sums {
            let mut sum = f64x8::splat(simd, 0.0);
            for term in terms {
                sum += load(simd, &before[term.state as usize]) * load(simd, &self.factors[term.factor as usize]);
            }
            match *outcome {
                Outcome::Runs => add(simd, &mut own.runs, sum),
                Outcome::Reached { state: OVER, by_home_run: false } => add(simd, &mut own.ends[self.on_deck], sum),
                Outcome::Reached { state: OVER, by_home_run: true } => {
                    add(simd, &mut own.home_run_ends[self.on_deck], sum)
                }
                Outcome::Reached { state, by_home_run: false } => masses[track][state] = sum.to_array(),
                // It goes on along both tracks for one more home run.
                Outcome::Reached { state, by_home_run: true } => {
                    for later in masses[track + 1..].iter_mut().take(2) {
                        add(simd, &mut later[state], sum);
                    }
                }
            }
        }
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
