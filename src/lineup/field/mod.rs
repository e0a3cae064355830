//! The fielding rotation: who plays where in each inning.
//!
//! Wishes rank: the rules, then the fewest innings on the bench that follow another, then the most innings at preferred
//! positions. Among rotations that are equal in those, the seed picks one that shares the field out evenly.
//!
//! - [`terms`]: the players, positions and rules as they were given.
//! - [`task`]: the same as sets and counts, by the numbers in [`index`].
//! - [`turns`]: what a fair bench comes to.
//! - [`circulation`]: the flow that it and the bound are found by.
//! - [`search`]: the best rotation with its proof, or that there is none.
//! - [`explain`]: the reason for that, its remedies, and the warnings.
//! - [`listed`]: the coach's own rotation.
//! - [`check`](mod@check): a saved rotation against its rules.

mod check;
mod circulation;
mod explain;
mod index;
mod listed;
mod search;
mod task;
mod terms;
mod turns;

pub(super) use check::check;

use super::model::{Fielding, Problem};
use crate::base::{Limits, Note, NoteKind, Status};
use circulation::Stop;
use search::Best;
use std::collections::BTreeMap;
use task::Task;
use terms::Terms;

/// A rotation that keeps the rules.
pub(super) struct Rotated {
    pub fielding: Fielding,
    pub is_proved: bool,
    pub warnings: Vec<Note>,
}

/// Why there is none.
pub(super) struct NoRotation {
    /// `Impossible` or `Unknown`.
    pub status: Status,
    pub reason: Note,
}

/// `None` if the problem asks for no rotation.
pub(super) fn rotate(problem: &Problem, seed: u64, limits: &Limits) -> Option<Result<Rotated, NoRotation>> {
    let terms = Terms::of(problem)?;
    if let Some(innings) = &terms.rules.listed {
        let broken =
            |words| NoRotation { status: Status::Impossible, reason: Note::new(NoteKind::FieldRulesClash, words) };
        let kept = |fielding| Rotated { fielding, is_proved: false, warnings: Vec::new() };
        return Some(listed::judge(problem, &terms.rules, innings).map(kept).map_err(broken));
    }
    Some(match Task::new(&terms, limits).and_then(|task| search::best_rotation(&task, seed, limits)) {
        Ok(best) => {
            let fielding = named(&terms, &best);
            let warnings = explain::warnings(&terms, &fielding, &best, limits);
            Ok(Rotated { fielding, is_proved: best.is_bench_proved && best.preferred == best.bound, warnings })
        }
        Err(Stop::Impossible) => {
            Err(NoRotation { status: Status::Impossible, reason: explain::impossible(&terms, limits) })
        }
        Err(Stop::OutOfTime) => Err(NoRotation { status: Status::Unknown, reason: explain::out_of_time(limits) }),
    })
}

/// Whether any rotation keeps the rules, as one does if there are none. `None` if the time ran out.
pub(super) fn is_possible(problem: &Problem, limits: &Limits) -> Option<bool> {
    Terms::of(problem).map_or(Some(true), |terms| search::has_rotation(&terms, usize::MAX, limits))
}

fn named(terms: &Terms<'_>, best: &Best) -> Fielding {
    let mut innings = vec![BTreeMap::new(); terms.innings];
    for (player, row) in terms.players.iter().zip(&best.grid) {
        for (inning, place) in innings.iter_mut().zip(row) {
            if let Some(&position) = terms.positions.get(place.index()) {
                inning.insert(position, player.name.clone());
            }
        }
    }
    Fielding { innings, preferred: best.preferred, bound: best.bound }
}
