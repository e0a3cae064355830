//! A coach's own table of actions.

use super::plan::{Action, AttackPlan, Problem, Route, Source, Step};
use super::route::{self, Move, Sweep, Timeline};
use crate::base::words::{count, list};
use crate::base::{Limits, Result, Status};
use serde::{Deserialize, Serialize};

pub(crate) const START: &str = "start";
pub(crate) const GOAL: &str = "goal";

/// Their numbers among the players.
const AT_START: u32 = 0;
const IN_GOAL: u32 = 1;

/// One action. Players are counted in [`Actions::names`]. It is saved as a list, since there may be millions.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "(u32, u32, u32, u32, f64)")]
pub(crate) struct Row {
    pub step: u32,
    pub from: u32,
    pub to: u32,
    pub arrives: u32,
    pub value: f64,
}

impl From<Row> for (u32, u32, u32, u32, f64) {
    fn from(Row { step, from, to, arrives, value }: Row) -> Self {
        (step, from, to, arrives, value)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Actions {
    /// `start`, `goal`, and then the players.
    pub names: Vec<String>,
    /// Whether the numbers are chances to multiply, and not difficulties to add.
    pub chances: bool,
    pub rows: Vec<Row>,
}

/// The rows in order of their spots.
struct Board<'a> {
    actions: &'a Actions,
    /// Each spot's step and player.
    spots: Vec<(u32, u32)>,
    first_move: Vec<usize>,
    moves: Vec<Move<f64>>,
}

impl Actions {
    pub(super) fn step(&self, Row { step: time, from, to, arrives, value }: Row) -> Step {
        let action = match (from, to) {
            (_, IN_GOAL) => Action::Shot,
            (AT_START, _) => Action::LongPass,
            _ if from == to => Action::Dribble,
            _ => Action::Pass,
        };
        let name = |player: u32| self.names.get(player as usize).cloned().unwrap_or_default();
        let (difficulty, success) = ((!self.chances).then_some(value), self.chances.then_some(value));
        Step { action, from: name(from), to: name(to), time: time.into(), arrives: arrives.into(), difficulty, success }
    }
}

impl<'a> Board<'a> {
    fn new(actions: &'a Actions) -> Self {
        let origin = |&Row { step, from, .. }: &Row| if from == AT_START { (0, AT_START) } else { (step, from) };
        let possible = actions.rows.iter().zip(0..).filter(|(row, _)| !actions.chances || row.value > 0.0);
        let mut order: Vec<((u32, u32), u32)> = possible.map(|(row, at)| (origin(row), at)).collect();
        order.sort_unstable();
        let arrivals = order
            .iter()
            .map(|&(_, at)| actions.rows[at as usize])
            .filter(|row| row.to != IN_GOAL)
            .map(|row| (row.arrives, row.to));
        let mut spots: Vec<(u32, u32)> =
            order.iter().map(|&(spot, _)| spot).chain(arrivals).chain([(0, AT_START)]).collect();
        spots.sort_unstable();
        spots.dedup();
        let a_move = |&(_, name): &(_, u32)| {
            let Row { from, to, arrives, value, .. } = actions.rows[name as usize];
            let spot =
                if to == IN_GOAL { route::GOAL } else { spots.partition_point(|&spot| spot < (arrives, to)) as u32 };
            Move {
                to: spot,
                cost: if actions.chances { -value.ln() } else { value },
                pass: from > IN_GOAL && to > IN_GOAL && from != to,
                name,
            }
        };
        let first_move =
            spots.iter().map(|&spot| order.partition_point(|&(other, _)| other < spot)).chain([order.len()]).collect();
        Self { actions, moves: order.iter().map(a_move).collect(), spots, first_move }
    }

    fn moves_from(&self, spot: usize) -> &[Move<f64>] {
        &self.moves[self.first_move[spot]..self.first_move[spot + 1]]
    }

    /// Why no route reaches the goal within the cap.
    fn stuck(&self, most_passes: Option<usize>) -> String {
        let (mut passes, mut to_goal) = (vec![usize::MAX; self.spots.len()], usize::MAX);
        passes[0] = 0;
        for spot in 0..self.spots.len() {
            let so_far = passes[spot];
            self.moves_from(spot).iter().for_each(|next| {
                let least = passes.get_mut(next.to as usize).unwrap_or(&mut to_goal);
                *least = so_far.saturating_add(next.pass.into()).min(*least);
            });
        }
        if let Some(most) = most_passes.filter(|_| to_goal < usize::MAX) {
            return format!(
                "every route to goal takes at least {}, and --max-passes is {most}; raise it to {to_goal}",
                count(to_goal, "pass")
            );
        }
        let reached = || {
            self.spots.iter().zip(&passes).skip(1).filter(|&(_, &passes)| passes < usize::MAX).map(|(spot, _)| *spot)
        };
        let Some((last, _)) = reached().next_back() else {
            return "the ball never leaves start; add a row from start to a player that can succeed".into();
        };
        let players =
            list(reached().filter(|&(step, _)| step == last).map(|(_, player)| &self.actions.names[player as usize]));
        format!(
            "the ball gets stuck at step {last} with {players}; add an action that can succeed from there, or a shot (to goal) on the way"
        )
    }
}

impl Timeline for Board<'_> {
    type Cost = f64;

    fn spots(&self) -> usize {
        self.spots.len()
    }

    fn carrier(&self, spot: u32) -> u32 {
        self.spots[spot as usize].1
    }

    fn moves(&self, spot: u32, sweep: &mut Sweep<'_, Self>) {
        self.moves_from(spot as usize).iter().for_each(|&next| sweep.take(next));
    }
}

pub(crate) fn solve(actions: Actions, max_passes: Option<usize>, top: usize, limits: &Limits) -> Result<AttackPlan> {
    let board = Board::new(&actions);
    let routes = |cap: Option<usize>| -> Result<Vec<Route>> {
        let steps = |found: route::Found<f64>| {
            Route::of(found.moves.iter().map(|&(_, row)| actions.step(actions.rows[row as usize])).collect())
        };
        Ok(route::cheapest(&board, cap, top, limits)?.into_iter().map(steps).collect())
    };
    // Counting passes multiplies the work, so it is done only if the cap binds.
    let mut found = routes(None)?;
    if found
        .iter()
        .any(|found| max_passes.is_some_and(|most| found.route.iter().filter(|step| step.is_pass()).count() > most))
    {
        found = routes(max_passes)?;
    }
    let reason = found.is_empty().then(|| board.stuck(max_passes));
    let status = if found.is_empty() { Status::Impossible } else { Status::Optimal };
    Ok(AttackPlan {
        status,
        reason,
        ..AttackPlan::new(Problem { max_passes, source: Source::Actions(actions) }, found)
    })
}
