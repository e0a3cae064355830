//! A game in which every result is known, and the search through its orders.
//!
//! A walk fills the first slots, the *head*. Every way to fill the rest, a *tail*, has a lane of its own.

use super::kernel::{Inning, LANES, Orders, PLAYERS, SLOT, score};
use crate::base::{Error, Result, vectorized};
use crate::lineup::model::{BatterId, Batters, Rules, Slot, Slots, Stretch, walk};
use fearless_simd::Level;
use std::ops::ControlFlow::Continue;

const HEAD: usize = 4;
const TAIL: usize = PLAYERS - HEAD;
/// The orders of [`TAIL`] players.
const TAILS: usize = 120;
/// The first player must bat here.
const CLEAN_UP: Slot = Slot::from_usize_unchecked(3);
const HOME_RUN: u8 = 4;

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

/// Up to 64 tails: the slot in each lane of the lowest player who is left for the tail, of the next, and so on.
struct TailBlock {
    slots: [[u8; LANES]; TAIL],
    lanes_used: usize,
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
            return Err(Error::too_large(format!("a game has at most {} innings", Self::MOST_INNINGS)));
        }
        let is_sound = |results: &[u8; PLAYERS]| results.contains(&0) && results.iter().all(|&hit| hit <= HOME_RUN);
        if let Some(bad) = innings.iter().position(|results| !is_sound(results)) {
            return Err(Error::invalid(format!("inning {} needs results from 0 to 4, with at least one 0", bad + 1)));
        }
        Ok(Self { innings })
    }

    /// Scores all 40,320 orders and gives the best.
    pub fn best_order(&self) -> KnownOrder {
        self.best_order_on(Level::new())
    }

    fn best_order_on(&self, level: Level) -> KnownOrder {
        let innings: Vec<Inning> = self.innings.iter().map(Inning::new).collect();
        let blocks = tail_blocks();
        let rules = clean_up_rule();
        let mut most_runs = None;
        let mut order = [0; PLAYERS];
        // Heads and tails both come in lexicographic order, so the first of the best is the one that stays.
        _ = walk(&rules, Stretch { length: HEAD, ..Stretch::whole(&rules) }, &mut |head, _| {
            for block in &blocks {
                let orders = orders_of(head, block);
                let runs = vectorized!(level, simd => score(simd, &innings, &orders));
                let most = runs[..block.lanes_used].iter().copied().max();
                if most > most_runs {
                    let lane = runs.iter().position(|&runs| Some(runs) == most).unwrap_or(0);
                    most_runs = most;
                    order = order_in_lane(&orders, lane);
                }
            }
            Continue(())
        });
        KnownOrder { order, runs: most_runs.unwrap_or(0), runs_by_inning: self.play(&order) }
    }

    /// Plays one order out, batter by batter: what [`score`] does without playing.
    fn play(&self, order: &[usize; PLAYERS]) -> Vec<u32> {
        let mut batters = order.iter().copied().cycle();
        self.innings.iter().map(|results| play_inning(results, &mut batters)).collect()
    }
}

fn play_inning(results: &[u8; PLAYERS], batters: &mut impl Iterator<Item = usize>) -> u32 {
    let mut outs = 0;
    let mut runs = 0;
    // Bit 0 is the batter, the next three are the bases, and those above have scored.
    let mut bases = 0u32;
    while outs < 3 {
        match batters.next().map_or(0, |player| results[player]) {
            0 => outs += 1,
            hit => {
                let moved = (bases | 1) << hit;
                runs += (moved >> 4).count_ones();
                bases = moved & 0b1110;
            }
        }
    }
    runs
}

fn clean_up_rule() -> Rules {
    let mut rules = Rules::free(PLAYERS);
    rules.slots.raw.fill(Slots::below(PLAYERS).without(CLEAN_UP));
    rules.slots[BatterId::new(0)] = Slots::only(CLEAN_UP);
    rules
}

fn tail_blocks() -> [TailBlock; TAILS.div_ceil(LANES)] {
    let mut blocks = std::array::from_fn(|_| TailBlock { slots: [[0; LANES]; TAIL], lanes_used: 0 });
    let ranks = Rules::free(TAIL);
    let mut tails = 0;
    _ = walk(&ranks, Stretch::whole(&ranks), &mut |tail, _| {
        let block: &mut TailBlock = &mut blocks[tails / LANES];
        for (slot, rank) in (HEAD..).zip(tail) {
            block.slots[rank.index()][block.lanes_used] = slot as u8 * SLOT;
        }
        block.lanes_used += 1;
        tails += 1;
        Continue(())
    });
    blocks
}

#[inline]
fn orders_of(head: &[BatterId], block: &TailBlock) -> Orders {
    let mut orders = [[0; LANES]; PLAYERS];
    let mut rest = Batters::below(PLAYERS);
    for (slot, &player) in head.iter().enumerate() {
        orders[player.index()] = [slot as u8 * SLOT; LANES];
        rest = rest.without(player);
    }
    for (player, slots) in rest.iter().zip(&block.slots) {
        orders[player.index()] = *slots;
    }
    orders
}

fn order_in_lane(orders: &Orders, lane: usize) -> [usize; PLAYERS] {
    let mut order = [0; PLAYERS];
    for (player, slots) in orders.iter().enumerate() {
        order[usize::from(slots[lane] / SLOT)] = player;
    }
    order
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
            assert_eq!(best, game.best_order_on(Level::baseline()));
        }
    }
}
