//! The best order when every result is known beforehand (Baekjoon 17281).
//!
//! No inning is played out. It ends at the third out, its runs are its hits minus the runners left on base, and only
//! the last three hits decide who is left. So an order needs, for each inning, the outs nearest after the lead-off
//! and the three hits nearest before the last out. Both are "the three smallest distances round the order", which
//! takes only byte minima and maxima, for 64 orders at once.

use super::walk::{Rules, Stretch, members};
use crate::base::vectorized;
use crate::base::{Error, Result};
use fearless_simd::{Level, prelude::*, u8x64};
use std::ops::ControlFlow::Continue;

const PLAYERS: usize = 9;
/// The walk fills the first slots; every way to fill the rest has a lane of its own.
const HEAD: usize = 4;
const TAIL: usize = PLAYERS - HEAD;
const TAILS: usize = 120;
const LANES: usize = 64;
/// Slots are counted in fours, which leaves two low bits for the bases of a hit.
const SLOT: u8 = 4;
const LAP: u8 = SLOT * PLAYERS as u8;

/// A game in which each player's result in each inning is known, and player 1 bats fourth.
///
/// ```
/// use bestplan::lineup::KnownGame;
/// let game = KnownGame::new(vec![[4, 0, 0, 0, 1, 1, 1, 0, 0], [0; 9]])?;
/// let best = game.best_order();
/// assert_eq!((best.runs, best.order[3]), (4, 0));
/// assert_eq!(best.runs_by_inning, [4, 0]);
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct KnownGame {
    innings: Vec<[u8; PLAYERS]>,
}

/// The best order of a [`KnownGame`]; of equal ones, the first in lexicographic order.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct KnownOrder {
    /// The player in each slot, counted from 0.
    pub order: [usize; PLAYERS],
    /// The runs of the whole game.
    pub runs: u32,
    /// The runs of each inning.
    pub runs_by_inning: Vec<u32>,
}

/// An inning's players, those who make an out first.
struct Inning {
    players: [u8; PLAYERS],
    results: [u8; PLAYERS],
    outs: usize,
}

impl KnownGame {
    /// The most innings that a game may have.
    pub const MOST_INNINGS: usize = 1_000_000;

    /// Takes each inning's results by player: 0 for an out, 1 to 4 for a hit of that many bases.
    ///
    /// # Errors
    /// If a result is above 4, an inning has no out, or there are too many innings.
    pub fn new(innings: Vec<[u8; PLAYERS]>) -> Result<Self> {
        if innings.len() > Self::MOST_INNINGS {
            return Err(Error::new(format!("a game has at most {} innings", Self::MOST_INNINGS)));
        }
        match innings.iter().position(|results| !results.contains(&0) || results.iter().any(|&result| result > 4)) {
            Some(bad) => Err(Error::new(format!("inning {} needs results from 0 to 4, with at least one 0", bad + 1))),
            None => Ok(Self { innings }),
        }
    }

    /// Scores all 40,320 orders and gives the best.
    pub fn best_order(&self) -> KnownOrder {
        self.best_order_with(Level::new())
    }

    fn best_order_with(&self, level: Level) -> KnownOrder {
        let innings: Vec<Inning> = self.innings.iter().map(Inning::new).collect();
        let mut tails: Vec<[u8; TAIL]> = Vec::with_capacity(TAILS);
        let mut tail_slots = [[[0; LANES]; TAIL]; TAILS.div_ceil(LANES)];
        let ranks = Rules::free(TAIL);
        _ = ranks.walk(Stretch::whole(&ranks), &mut |tail, _| {
            for (at, &rank) in tail.iter().enumerate() {
                tail_slots[tails.len() / LANES][usize::from(rank)][tails.len() % LANES] = (HEAD + at) as u8 * SLOT;
            }
            tails.push(std::array::from_fn(|at| tail[at]));
            Continue(())
        });

        let mut rules = Rules::free(PLAYERS);
        rules.slots.fill(!(1 << 3) & ((1 << PLAYERS) - 1));
        rules.slots[0] = 1 << 3;
        let mut best = (None, [0; PLAYERS]);
        _ = rules.walk(Stretch { length: HEAD, ..Stretch::whole(&rules) }, &mut |head, _| {
            let rest = head.iter().fold(rules.everyone(), |rest, &player| rest ^ 1 << player);
            let mut slots = [[0; LANES]; PLAYERS];
            for (at, &player) in head.iter().enumerate() {
                slots[usize::from(player)] = [at as u8 * SLOT; LANES];
            }
            for (tails, tail_slots) in tails.chunks(LANES).zip(&tail_slots) {
                members(rest).zip(tail_slots).for_each(|(player, lanes)| slots[player] = *lanes);
                let runs = vectorized!(level, simd => score(simd, &innings, &slots));
                let most = runs[..tails.len()].iter().copied().max();
                if most > best.0 {
                    let lane = runs.iter().position(|&runs| Some(runs) == most).unwrap_or(0);
                    best.0 = most;
                    (0..PLAYERS).for_each(|player| best.1[usize::from(slots[player][lane] / SLOT)] = player);
                }
            }
            Continue(())
        });
        KnownOrder { order: best.1, runs: best.0.unwrap_or(0), runs_by_inning: self.play(&best.1) }
    }

    /// Plays one order out, batter by batter: the scalar twin of [`score`].
    fn play(&self, order: &[usize; PLAYERS]) -> Vec<u32> {
        let mut batters = order.iter().cycle();
        let inning = |results: &[u8; PLAYERS]| {
            let (mut outs, mut bases, mut runs) = (0, 0u32, 0);
            while outs < 3 {
                match batters.next().map_or(0, |&player| results[player]) {
                    0 => outs += 1,
                    hit => {
                        let moved = (bases | 1) << hit;
                        runs += (moved >> 4).count_ones();
                        bases = moved & 0b1110;
                    }
                }
            }
            runs
        };
        self.innings.iter().map(inning).collect()
    }
}

impl Inning {
    fn new(results: &[u8; PLAYERS]) -> Self {
        let mut players: [u8; PLAYERS] = std::array::from_fn(|player| player as u8);
        players.sort_unstable_by_key(|&player| results[usize::from(player)]);
        let outs = results.iter().filter(|&&result| result == 0).count();
        Self { players, results: players.map(|player| results[usize::from(player)]), outs }
    }
}

/// Brings a difference of slots, which may have gone below zero, back into one lap.
#[inline(always)]
fn round<S: Simd>(distance: u8x64<S>) -> u8x64<S> {
    distance.min(distance + LAP)
}

#[inline(always)]
fn keep_smallest<S: Simd>([first, second, third]: [u8x64<S>; 3], value: u8x64<S>) -> [u8x64<S>; 3] {
    let loser = first.max(value);
    [first.min(value), second.min(loser), third.min(second.max(loser))]
}

/// The runs of 64 orders, given as each player's slot in each lane.
#[inline(always)]
fn score<S: Simd>(simd: S, innings: &[Inning], slots: &[[u8; LANES]; PLAYERS]) -> [u32; LANES] {
    let (zero, none) = (u8x64::splat(simd, 0), u8x64::splat(simd, u8::MAX));
    let mut total = [0; LANES];
    let mut lead_off = zero;
    // An inning has at most 24 runs, so ten of them fit a byte.
    for innings in innings.chunks(10) {
        let mut runs = zero;
        for inning in innings {
            let mut outs = [none; 3];
            for &player in &inning.players[..inning.outs] {
                outs = keep_smallest(outs, round(u8x64::load_array_ref(simd, &slots[usize::from(player)]) - lead_off));
            }
            // With one or two players who make an out, the inning goes round first and ends on the nearest.
            let (laps, reach) = match inning.outs {
                1 => (2, outs[0]),
                2 => (1, outs[0]),
                _ => (0, outs[2]),
            };
            let last_out = round(lead_off + reach - LAP);
            lead_off = round(last_out + SLOT - LAP);

            let mut last = [none; 3];
            for (&player, &bases) in inning.players.iter().zip(&inning.results).skip(inning.outs) {
                let slot = u8x64::load_array_ref(simd, &slots[usize::from(player)]);
                last = keep_smallest(last, round(last_out + (bases - 1) - slot));
            }
            let hits = (reach >> 2) + laps * PLAYERS as u8 - 2;
            // A runner stays on base if their own hit and the later ones add up to three bases at most.
            let (one, two) = (last[0] & 3, (last[0] & 3) + (last[1] & 3));
            let stays = [one.simd_lt(3), two.simd_lt(2), (two | (last[2] & 3)).simd_eq(0)];
            let mut left_on = zero;
            for stays in stays {
                left_on -= stays.select(none, zero);
            }
            runs += hits.saturating_sub(left_on);
        }
        for (total, runs) in total.iter_mut().zip(runs.to_array()) {
            *total += u32::from(runs);
        }
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn every_instruction_set_gives_the_same_order() {
        let mut random = Random::new(7);
        for outs in [1, 2, 3, 6] {
            let inning = |_| {
                let mut results = std::array::from_fn(|at| if at < outs { 0 } else { 1 + random.below(4) as u8 });
                random.shuffle(&mut results);
                results
            };
            let game = KnownGame::new((0..12).map(inning).collect()).unwrap();
            let best = game.best_order();
            assert_eq!(best.runs, best.runs_by_inning.iter().sum::<u32>());
            assert_eq!(best, game.best_order_with(Level::baseline()));
        }
    }
}
