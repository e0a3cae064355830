//! The best routes through a table of actions: each player at each step is a spot, and each row is a move.

use super::sweep::{self, Found, GOAL, Move, Sweep, Timeline};
use crate::attack::model::{Action, Actions, Party, Route, Row};
use crate::base::{Limits, Result};

/// Who has the ball at which step. Spots sort by time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub step: u32,
    pub holder: Party,
}

impl Spot {
    /// Every opening action leaves from here, whatever its step.
    const START: Self = Self { step: 0, holder: Party::START };

    fn before(row: &Row) -> Self {
        if row.from == Party::START { Self::START } else { Self { step: row.step, holder: row.from } }
    }

    /// `None` after a shot.
    fn after(row: &Row) -> Option<Self> {
        (row.to != Party::GOAL).then_some(Self { step: row.arrives, holder: row.to })
    }
}

/// A row that can succeed, and the spot that it leaves. Those of one spot sort as they are listed, which settles ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Departure {
    spot: Spot,
    row: u32,
}

/// The rows in order of their spots.
pub(super) struct Board<'a> {
    actions: &'a Actions,
    pub spots: Vec<Spot>,
    /// Where each spot's moves begin, and then where the last spot's end.
    first_move: Vec<usize>,
    /// Each is labelled with its row.
    moves: Vec<Move<f64>>,
}

impl<'a> Board<'a> {
    pub(super) fn new(actions: &'a Actions) -> Self {
        let departures = departures(actions);
        let spots = spots(actions, &departures);
        let moves_before = |&spot: &Spot| departures.partition_point(|departure| departure.spot < spot);
        let first_move = spots.iter().map(moves_before).chain([departures.len()]).collect();
        let moves = departures.iter().map(|departure| move_of(actions, departure.row, &spots)).collect();
        Self { actions, spots, first_move, moves }
    }

    pub(super) fn moves_from(&self, spot: usize) -> &[Move<f64>] {
        &self.moves[self.first_move[spot]..self.first_move[spot + 1]]
    }

    pub(super) fn routes(&self, max_passes: Option<usize>, top: usize, limits: &Limits) -> Result<Vec<Route>> {
        // Counting passes multiplies the work, so it is done only if the cap binds.
        let uncapped = self.search(None, top, limits)?;
        if uncapped.iter().any(|route| route.has_too_many_passes(max_passes)) {
            return self.search(max_passes, top, limits);
        }
        Ok(uncapped)
    }

    fn search(&self, max_passes: Option<usize>, top: usize, limits: &Limits) -> Result<Vec<Route>> {
        let found = sweep::cheapest(self, max_passes, top, limits)?;
        Ok(found.into_iter().map(|found| self.route(&found)).collect())
    }

    fn route(&self, found: &Found<f64>) -> Route {
        let rows = found.moves.iter().map(|taken| &self.actions.rows[taken.label as usize]);
        Route::of(rows.map(|row| self.actions.step(row)).collect())
    }
}

fn departures(actions: &Actions) -> Vec<Departure> {
    let possible = actions.rows.iter().zip(0..).filter(|(row, _)| !actions.chances || row.value > 0.0);
    let mut departures: Vec<Departure> =
        possible.map(|(row, number)| Departure { spot: Spot::before(row), row: number }).collect();
    departures.sort_unstable();
    departures
}

/// Every spot that the ball leaves or comes to, in order.
fn spots(actions: &Actions, departures: &[Departure]) -> Vec<Spot> {
    let left = departures.iter().map(|departure| departure.spot);
    let reached = departures.iter().filter_map(|departure| Spot::after(&actions.rows[departure.row as usize]));
    let mut spots: Vec<Spot> = left.chain(reached).chain([Spot::START]).collect();
    spots.sort_unstable();
    spots.dedup();
    spots
}

fn move_of(actions: &Actions, number: u32, spots: &[Spot]) -> Move<f64> {
    let row = &actions.rows[number as usize];
    Move {
        to: Spot::after(row).map_or(GOAL, |after| spots.partition_point(|&spot| spot < after) as u32),
        // The greatest product of chances is the least sum of their negative logarithms.
        cost: if actions.chances { -libm::log(row.value) } else { row.value },
        is_pass: row.action() == Action::Pass,
        label: number,
    }
}

impl Timeline for Board<'_> {
    type Cost = f64;

    fn spots(&self) -> usize {
        self.spots.len()
    }

    fn carrier(&self, spot: u32) -> u32 {
        self.spots[spot as usize].holder.raw()
    }

    fn moves(&self, spot: u32, sweep: &mut Sweep<'_, Self>) {
        for &next in self.moves_from(spot as usize) {
            sweep.take(next);
        }
    }
}
