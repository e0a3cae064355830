//! What each attacker can make of the ball at each later moment, if it is played to them now.
//!
//! The sweep goes backward, so "now" only ever gets earlier. That gives the defenders longer to close each player
//! down, and changes nothing at the moments by which they had got there already. So one table serves the whole sweep,
//! and only its first few seconds are worked out again. Every cost is the negative logarithm of a chance.

use crate::attack::model::chances::{Model, Press, Shot, dribble, keep};
use crate::attack::model::{Attacker, Holding, Moment};
use index_vec::{IndexVec, index_vec};

/// How a route is to end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    Shot,
    Keep,
}

/// A dribble up to some moment, which may be no later.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spell {
    pub cost: f64,
    pub until: Moment,
}

impl Spell {
    fn after(self, dribble_cost: f64) -> Self {
        Self { cost: dribble_cost + self.cost, ..self }
    }
}

/// One player with the ball at one moment.
pub(super) struct Cell {
    press: Press,
    /// `None` where the aim is to keep the ball.
    shots: Option<Shots>,
    recorded_risk: f64,
    risk: f64,
    /// Of ending the route here and now. `None` once the defenders have moved, until it is needed.
    end_cost: Option<f64>,
    /// The same before anyone reacts, which is the least that it can be. `None` if even that is too much.
    least_end_cost: Option<f64>,
    /// What pressure adds to a pass.
    pub hurry_cost: f64,
    /// Of dribbling to the next moment; infinite if the player cannot have the ball then.
    pub dribble_cost: f64,
    /// The cheapest way to end the route without another pass.
    pub finish: Spell,
    /// The dribble to the next moment that is the best one to pass at, for some count of passes left.
    pub to_best_pass: Spell,
}

struct Shots {
    at_once: Shot,
    of_cross: Shot,
    /// Of heading a cross before anyone reacts, which is the least that it can cost.
    least_header_cost: f64,
}

pub(super) struct Carries<'a> {
    model: &'a Model<'a>,
    /// By player, and then by moment.
    cells: Vec<Option<Cell>>,
    /// For each cell and each count of passes left, the cheapest way to dribble on, pass and finish.
    onward: Vec<f64>,
    lists: usize,
    /// The cells from this moment on are worked out.
    first: Moment,
    /// For each player, the cells from this moment on will change no more.
    settled: IndexVec<Attacker, Moment>,
}

/// Even a hopeless shot has a finite cost, so that every clip has a route.
#[inline]
pub(super) fn cost_of(chance: f64) -> f64 {
    -libm::log(chance.max(f64::MIN_POSITIVE))
}

impl Cell {
    fn new(model: &Model<'_>, holding: Holding, aim: Aim, ceiling: Option<f64>) -> Option<Self> {
        let press = Press::none_yet(model, holding)?;
        let shots = (aim == Aim::Shot).then(|| {
            let of_cross = Shot::of(model, &press, true);
            let at_once = Shot::of(model, &press, model.has_high_ball(holding));
            Shots { at_once, of_cross, least_header_cost: cost_of(of_cross.chance(model, &press)) }
        });
        let worth = match &shots {
            Some(shots) => shots.at_once.chance(model, &press),
            None => keep::value(model, model.place(holding)?),
        };
        let risk = dribble::recorded_risk(model, &press);
        let end_cost = cost_of(worth);
        let is_of_use = ceiling.is_none_or(|ceiling| end_cost < ceiling);
        Some(Self {
            press,
            shots,
            recorded_risk: risk,
            risk,
            end_cost: Some(end_cost),
            least_end_cost: is_of_use.then_some(end_cost),
            hurry_cost: 0.0,
            dribble_cost: f64::INFINITY,
            finish: Spell { cost: end_cost, until: holding.moment },
            to_best_pass: Spell { cost: 0.0, until: holding.moment },
        })
    }

    fn end_cost(&mut self, model: &Model<'_>) -> f64 {
        let Some(shots) = &self.shots else { return self.least_end_cost.unwrap_or(f64::INFINITY) };
        *self.end_cost.get_or_insert_with(|| cost_of(shots.at_once.chance(model, &self.press)))
    }

    #[inline]
    fn keeper_is_moving(&self, model: &Model<'_>) -> bool {
        self.shots.as_ref().is_some_and(|shots| shots.at_once.keeper_is_moving(model, &self.press))
    }

    /// Whether no earlier pass would change any cost.
    fn is_settled(&self, model: &Model<'_>) -> bool {
        self.press.is_complete(model) && !self.keeper_is_moving(model)
    }

    /// Says whether any cost may have changed.
    #[inline]
    fn date_back(&mut self, model: &Model<'_>, since: Moment) -> bool {
        let keeper_moves = self.keeper_is_moving(model);
        let presser_moves = self.press.date_back(model, since);
        if presser_moves {
            self.risk = self.recorded_risk + dribble::added_risk(model, &self.press);
            self.hurry_cost = cost_of(self.press.unhurried(model));
        }
        if presser_moves || keeper_moves {
            self.end_cost = None;
        }
        presser_moves || keeper_moves
    }

    /// The cost of heading a cross at goal, if that is below `allowance`.
    #[inline]
    pub(super) fn header_cost(&self, model: &Model<'_>, allowance: f64) -> Option<f64> {
        let shots = self.shots.as_ref().filter(|shots| shots.least_header_cost < allowance)?;
        Some(cost_of(shots.of_cross.chance(model, &self.press)))
    }
}

impl<'a> Carries<'a> {
    /// `lists` is how many counts of passes left the sweep tells apart.
    pub(super) fn new(model: &'a Model<'a>, aim: Aim, ceiling: Option<f64>, lists: usize) -> Self {
        let clip = model.clip;
        let holdings = |player| clip.span.moments().map(move |moment| Holding { player, moment });
        let cells: Vec<Option<Cell>> = clip
            .attackers
            .indices()
            .flat_map(holdings)
            .map(|holding| Cell::new(model, holding, aim, ceiling))
            .collect();
        let first = clip.span.last + 1;
        let settled = index_vec![first; clip.attackers.len()];
        Self { model, onward: vec![f64::INFINITY; cells.len() * lists], cells, lists, first, settled }
    }

    #[inline]
    fn index(&self, holding: Holding) -> usize {
        let span = self.model.clip.span;
        holding.player.index() * span.count() + holding.moment.since(span.first)
    }

    /// `None` where the player cannot have the ball.
    #[inline]
    pub(super) fn cell(&self, holding: Holding) -> Option<&Cell> {
        self.model.clip.span.contains(holding.moment).then(|| self.cells[self.index(holding)].as_ref())?
    }

    /// By passes left, for a holding that has a cell.
    #[inline]
    pub(super) fn onward(&self, holding: Holding) -> &[f64] {
        &self.onward[self.index(holding) * self.lists..][..self.lists]
    }

    /// Works out the cells from `first` on, for a ball that is played at `since`. `passing` gives the cheapest way to
    /// pass at once and finish, with so many passes left.
    pub(super) fn date_back(&mut self, since: Moment, first: Moment, passing: impl Fn(Holding, usize) -> f64) {
        if first >= self.first {
            return;
        }
        for player in self.model.clip.attackers.indices() {
            self.date_player_back(player, since, first, &passing);
        }
        self.first = first;
    }

    fn date_player_back(
        &mut self,
        player: Attacker,
        since: Moment,
        first: Moment,
        passing: &impl Fn(Holding, usize) -> f64,
    ) {
        // Once one cell has changed, so may all that lead up to it.
        let mut is_stale = false;
        let mut is_settled = true;
        for moment in (first.index()..self.settled[player].index()).rev().map(Moment::new) {
            let holding = Holding { player, moment };
            let index = self.index(holding);
            is_stale = match &mut self.cells[index] {
                Some(cell) => cell.date_back(self.model, since) || is_stale || moment < self.first,
                None => false,
            };
            is_settled = is_settled && self.cells[index].as_ref().is_none_or(|cell| cell.is_settled(self.model));
            if is_settled {
                self.settled[player] = moment;
            }
            if is_stale {
                self.link(holding, passing);
            }
        }
    }

    /// Works out one cell's best ways on from those of the next.
    #[inline]
    fn link(&mut self, holding: Holding, passing: &impl Fn(Holding, usize) -> f64) {
        let index = self.index(holding);
        let next = self.cell(Holding { moment: holding.moment + 1, ..holding });
        let next = next.map(|next| (next.risk, next.finish, next.to_best_pass));
        let Some(cell) = &mut self.cells[index] else { return };
        let never = Spell { cost: f64::INFINITY, until: holding.moment };
        let (next_risk, later_finish, later_pass) = next.unwrap_or((f64::INFINITY, never, never));
        cell.dribble_cost = dribble::cost(cell.risk, next_risk);

        // Rating a shot is slow, and most are seen to be worse than a later one without that.
        cell.finish = later_finish.after(cell.dribble_cost);
        if cell.least_end_cost.is_some_and(|least| least <= cell.finish.cost)
            && cell.end_cost(self.model) <= cell.finish.cost
        {
            cell.finish = Spell { cost: cell.end_cost(self.model), until: holding.moment };
        }

        cell.to_best_pass = later_pass.after(cell.dribble_cost);
        for passes_left in 0..self.lists {
            let place = index * self.lists + passes_left;
            let later = next.map_or(f64::INFINITY, |_| cell.dribble_cost + self.onward[place + self.lists]);
            let now = cell.hurry_cost + passing(holding, passes_left);
            self.onward[place] = later.min(now);
            if now <= later && now < f64::INFINITY {
                cell.to_best_pass = Spell { cost: 0.0, until: holding.moment };
            }
        }
    }
}
