//! Local search: it betters a board by swaps, and proves nothing.
//!
//! - [`anneal`] lowers one rank by random swaps, of which [`picks`] draws the people and the seats.
//! - [`tidy`] tries every seat for those who had to move.

mod anneal;
mod picks;
mod tidy;

use super::board::Board;
use super::score::{Rank, Score};
use crate::base::Random;
use anneal::{Manner, anneal};
use std::ops::RangeInclusive;

/// The swaps that one pass tries: so many for each person, and so many besides.
const STEPS_PER_PERSON: usize = 20;
const EXTRA_STEPS: usize = 15_000;
/// A pass that fails is given this many times as long, and is no longer careful.
const BOLD_LENGTH: usize = 4;

fn steps(board: &Board<'_>) -> usize {
    STEPS_PER_PERSON * board.task.venue.people.len() + EXTRA_STEPS
}

/// Mends the faults, and then whatever else is above the task's ceiling. Says whether that worked. The work is about
/// `length` times the usual.
pub(super) fn repair(board: &mut Board<'_>, length: usize, random: &mut Random) -> bool {
    let ceiling = board.task.ceiling;
    let steps = steps(board);
    for rank in Rank::ALL {
        anneal(board, rank, ceiling[rank], Manner::Careful, steps, random);
        anneal(board, rank, ceiling[rank], Manner::Bold, steps.saturating_mul(BOLD_LENGTH * length), random);
        if board.score()[rank] > ceiling[rank] {
            return false;
        }
    }
    true
}

/// Lowers these `ranks` of a valid seating, one after another. None can go below `floor`.
pub(super) fn polish(board: &mut Board<'_>, ranks: RangeInclusive<Rank>, floor: Score, random: &mut Random) {
    let steps = steps(board);
    for rank in Rank::ALL.into_iter().filter(|rank| ranks.contains(rank)) {
        match rank {
            Rank::Distance => tidy::tidy(board),
            // These are seldom at their floor, and the start has them nearly right.
            Rank::Packets | Rank::Lateness | Rank::NeededSeats => {
                anneal(board, rank, floor[rank], Manner::Careful, steps, random);
            }
            _ => {
                anneal(board, rank, floor[rank], Manner::Careful, steps, random);
                anneal(board, rank, floor[rank], Manner::Bold, steps * BOLD_LENGTH, random);
            }
        }
    }
}
