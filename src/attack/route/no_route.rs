//! Why a table has no route to goal. One forward pass finds the fewest passes to each spot, and so how far the ball
//! can get.

use super::sweep::GOAL;
use super::table::{Board, Spot};
use crate::attack::model::Party;

/// The fewest passes to a spot that no route comes to.
const UNREACHED: usize = usize::MAX;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum NoRoute {
    /// There are routes, but each has more passes than are allowed.
    TooFewPassesAllowed { allowed: usize, needed: usize },
    /// No opening action can succeed.
    NeverStarts,
    /// The last step that the ball can get to, and who can have it there.
    Stuck { step: u32, holders: Vec<Party> },
}

struct FewestPasses {
    to_spot: Vec<usize>,
    to_goal: usize,
}

impl NoRoute {
    /// The cause, for a board on which the search found nothing.
    pub(super) fn of(board: &Board<'_>, max_passes: Option<usize>) -> Self {
        let fewest = FewestPasses::on(board);
        if let Some(allowed) = max_passes
            && fewest.to_goal != UNREACHED
        {
            return Self::TooFewPassesAllowed { allowed, needed: fewest.to_goal };
        }
        let reached: Vec<&Spot> = (board.spots.iter().zip(&fewest.to_spot))
            .filter(|&(spot, &passes)| spot.holder.is_player() && passes != UNREACHED)
            .map(|(spot, _)| spot)
            .collect();
        let Some(last) = reached.last() else { return Self::NeverStarts };
        let holders = reached.iter().filter(|spot| spot.step == last.step).map(|spot| spot.holder).collect();
        Self::Stuck { step: last.step, holders }
    }
}

impl FewestPasses {
    fn on(board: &Board<'_>) -> Self {
        let mut fewest = Self { to_spot: vec![UNREACHED; board.spots.len()], to_goal: UNREACHED };
        fewest.to_spot[0] = 0;
        for spot in 0..board.spots.len() {
            let so_far = fewest.to_spot[spot];
            if so_far == UNREACHED {
                continue;
            }
            for next in board.moves_from(spot) {
                let known = if next.to == GOAL { &mut fewest.to_goal } else { &mut fewest.to_spot[next.to as usize] };
                *known = (*known).min(so_far + usize::from(next.is_pass));
            }
        }
        fewest
    }
}
