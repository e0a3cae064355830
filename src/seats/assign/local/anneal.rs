//! Lowers one rank of a board's score by simulated annealing.
//!
//! A step swaps what two seats hold, and is kept if it lowers the *energy*, a weighted sum of the ranks, or by chance
//! if it raises it a little. Higher ranks may get worse on the way: a student steps beside another, who then moves on.
//! Their weight rises and falls in waves, so that the search keeps leaving valid seatings and coming back to them. The
//! board is left at the best score that was met.

use super::picks::Picks;
use crate::base::Random;
use crate::seats::assign::board::Board;
use crate::seats::assign::score::Rank;

/// A step that raises the energy by this much is kept about one time in three.
const TEMPERATURE: f64 = 0.17;
/// What a higher rank weighs through one wave, where the rank in hand weighs 1.
const HIGHER: [f64; 6] = [4.0, 1.5, 0.7, 1.0, 2.0, 4.0];
/// What the energy is multiplied by through one wave, when there is no higher rank.
const COOLING: [f64; 6] = [1.6, 0.7, 0.85, 1.0, 1.15, 1.3];
/// What a lower rank weighs in a careful pass.
const LOWER: f64 = 0.3;
/// The waves of a pass. Each stage of one is also cut off at so many steps.
const WAVES: usize = 4;
const LONGEST_STAGE: usize = 40_000;
const STEPS_BETWEEN_LOOKS: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
    /// It gives up little of the lower ranks, and so keeps what the start got right.
    Careful,
    Bold,
}

/// Stops after so many `steps`, or when the rank is down to `enough`.
pub(super) fn anneal(
    board: &mut Board<'_>,
    rank: Rank,
    enough: i32,
    manner: Manner,
    steps: usize,
    random: &mut Random,
) {
    if board.score()[rank] <= enough {
        return;
    }
    let mut picks = Picks::new(board.task, rank);
    let mut best = board.seating();
    // Saving the best takes a look at everyone, so it waits until the next step would lose it.
    let mut best_score = best.score;
    let stage_length = (steps / (WAVES * HIGHER.len())).clamp(1, LONGEST_STAGE);
    let mut weights = Weights::default();
    for step in 0..steps {
        if best_score[rank] <= enough || step % STEPS_BETWEEN_LOOKS == 0 && board.task.limits.is_over() {
            break;
        }
        if step % stage_length == 0 {
            weights = Weights::new(rank, manner, step / stage_length % HIGHER.len());
            picks.look_afresh(board, best_score);
        }
        let Some([from, to]) = picks.draw(board, best_score, random) else { continue };
        let before = weights.energy(board);
        board.swap(from, to);
        let rise = weights.energy(board) - before;
        if board.score() < best_score {
            best_score = board.score();
        } else if rise > 0.0 && random.unit() >= libm::exp(-rise / TEMPERATURE) {
            board.swap(from, to);
            continue;
        } else if best_score < best.score && best_score < board.score() {
            board.swap(from, to);
            best = board.seating();
            board.swap(from, to);
        }
        picks.note_swap(board, [from, to], best_score);
    }
    if best.score < board.score() {
        board.reseat(&best);
    }
}

#[derive(Default)]
struct Weights([f64; Rank::ALL.len()]);

impl Weights {
    fn new(own: Rank, manner: Manner, stage: usize) -> Self {
        Self(Rank::ALL.map(|rank| match rank {
            // It is not a count of people, and is put right afterwards.
            Rank::Distance => 0.0,
            Rank::Faults if own == Rank::Faults => COOLING[stage],
            _ if rank == own => 1.0,
            _ if rank < own => HIGHER[stage],
            _ if manner == Manner::Bold => 0.0,
            Rank::NeededSeats => LOWER / 4.0,
            _ => LOWER,
        }))
    }

    fn energy(&self, board: &Board<'_>) -> f64 {
        let score = board.score();
        let ranks: f64 = Rank::ALL.iter().zip(self.0).map(|(&rank, weight)| weight * f64::from(score[rank])).sum();
        ranks + self.0[Rank::Packets as usize] * board.scatter()
    }
}
