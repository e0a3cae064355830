//! The best routes through a clip.
//!
//! What a dribble meets depends on when the pass before it was played, so the two are one move of the sweep. A spot is
//! an attacker about to pass at some moment. A move from it is a pass, and then the receiver's dribble, up to their
//! own pass or to the end of the route. `carries` has what each such dribble costs.

#[cfg(test)]
mod brute_force;
mod carries;

pub(super) use carries::Aim;

use super::decisions::Walk;
use super::sweep::{self, Found, GOAL, Move, Sweep, Timeline};
use crate::attack::model::chances::pass::{self, Flight};
use crate::attack::model::chances::{Choice, Height, Model, keep};
use crate::attack::model::{Attacker, Holding, Moment, Point, Route};
use crate::base::{Limits, Result};
use carries::{Carries, cost_of};
use std::cell::RefCell;

/// Where routes start. After it come the passers, moment by moment, and last a spot for each player to end a route at.
const START: u32 = 0;
/// How the ball can come to a player. The first holder just has it.
const DELIVERIES: [Option<Height>; 4] = [None, Some(Height::Ground), Some(Height::Lofted), Some(Height::Cross)];

/// What a search is for.
#[derive(Debug, Clone, Copy)]
pub(super) struct Search {
    pub aim: Aim,
    pub max_passes: usize,
    pub top: usize,
    /// Routes that are worth no more than this are left out, which saves time.
    pub floor: Option<f64>,
}

/// The best routes, the likeliest first.
pub(super) fn routes(model: &Model<'_>, search: Search, limits: &Limits) -> Result<Vec<Route>> {
    let Search { aim, max_passes, top, floor } = search;
    let ceiling = floor.map(cost_of);
    let players = model.clip.attackers.len();
    let passers = model.clip.span.count() * players;
    // Each pass takes a moment or more, so a larger cap cannot bind, and passes need no counting.
    let cap = (max_passes < model.clip.span.count()).then_some(max_passes);
    let carries = RefCell::new(Carries::new(model, aim, ceiling, sweep::lists(passers, cap)?));
    let spots = Spots { model, aim, ceiling, players, passers, carries };
    let found = sweep::cheapest(&spots, cap, top, limits)?;
    Ok(found.iter().filter_map(|found| spots.route(found)).collect())
}

struct Spots<'a> {
    model: &'a Model<'a>,
    aim: Aim,
    ceiling: Option<f64>,
    players: usize,
    /// How many spots are of a player about to pass.
    passers: usize,
    carries: RefCell<Carries<'a>>,
}

/// The ball's coming to a player.
#[derive(Clone, Copy)]
struct Arrival {
    holding: Holding,
    delivery: Option<Height>,
    cost: f64,
}

impl Arrival {
    /// The move to a spot, at which the player's spell ends at `moment`.
    #[inline]
    fn then(self, further_cost: f64, moment: Moment, to: u32) -> Move<f64> {
        let delivery = DELIVERIES.iter().position(|&one| one == self.delivery).unwrap_or(0);
        let label = (moment.index() * DELIVERIES.len() + delivery) as u32;
        Move { to, cost: self.cost + further_cost, is_pass: self.delivery.is_some(), label }
    }
}

impl Spots<'_> {
    #[inline]
    fn passer_spot(&self, holding: Holding) -> u32 {
        (1 + holding.moment.since(self.model.clip.span.first) * self.players + holding.player.index()) as u32
    }

    #[inline]
    fn end_spot(&self, player: Attacker) -> u32 {
        (1 + self.passers + player.index()) as u32
    }

    fn date_back(&self, since: Moment, first: Moment, sweep: &Sweep<'_, Self>) {
        let passing = |holding, passes_left| sweep.least_cost(self.passer_spot(holding), passes_left);
        self.carries.borrow_mut().date_back(since, first, passing);
    }

    fn passes(&self, passer: Holding, sweep: &mut Sweep<'_, Self>) {
        let model = self.model;
        let Some(ball) = model.place(passer) else { return };
        self.date_back(passer.moment, passer.moment + 1, sweep);
        let carries = self.carries.borrow();
        for flight in &pass::flights(model, passer, ball) {
            if pass::is_open(model, passer, ball, flight) {
                self.pass_to_feet(passer, ball, flight, &carries, sweep);
            }
            if flight.height == Height::Lofted && self.aim == Aim::Shot && model.reacts() {
                self.cross(passer, ball, &flight.crossed(model, passer), &carries, sweep);
            }
        }
    }

    #[inline]
    fn pass_to_feet(
        &self,
        passer: Holding,
        ball: Point,
        flight: &Flight,
        carries: &Carries<'_>,
        sweep: &mut Sweep<'_, Self>,
    ) {
        let received = Holding { player: flight.to, moment: flight.ready };
        if let Some(cell) = carries.cell(received) {
            let onward = carries.onward(received);
            let allowance = sweep.allowance(true, |passes_left| cell.finish.cost.min(onward[passes_left]));
            if let Some(arrival) = self.arrival(passer, ball, flight, allowance) {
                self.spells(arrival, carries, sweep);
            }
        } else if self.aim == Aim::Keep && self.model.real_pass(passer, flight.to).is_some() {
            // The real pass may still be on its way when routes end, and what was played is among the routes.
            self.last_pass(passer, ball, flight, cost_of(keep::value(self.model, flight.target)), sweep);
        }
    }

    #[inline]
    fn cross(&self, passer: Holding, ball: Point, flight: &Flight, carries: &Carries<'_>, sweep: &mut Sweep<'_, Self>) {
        let header = carries.cell(Holding { player: flight.to, moment: flight.ready });
        if let Some(cost) = header.and_then(|cell| cell.header_cost(self.model, sweep.allowance(true, |_| 0.0)))
            && pass::is_open(self.model, passer, ball, flight)
        {
            self.last_pass(passer, ball, flight, cost, sweep);
        }
    }

    /// `None` once it is clear that the pass costs more than `allowance`. Most are dropped half rated.
    #[inline]
    fn arrival(&self, passer: Holding, ball: Point, flight: &Flight, allowance: f64) -> Option<Arrival> {
        let success = pass::completion(self.model, ball, flight, passer.moment, allowance);
        let holding = Holding { player: flight.to, moment: flight.ready };
        (success > 0.0).then(|| Arrival { holding, delivery: Some(flight.height), cost: -libm::log(success) })
    }

    /// A pass with which the route ends, at a further cost.
    fn last_pass(&self, passer: Holding, ball: Point, flight: &Flight, cost: f64, sweep: &mut Sweep<'_, Self>) {
        if let Some(arrival) = self.arrival(passer, ball, flight, sweep.allowance(true, |_| cost)) {
            sweep.take(arrival.then(cost, flight.ready, self.end_spot(flight.to)));
        }
    }

    /// Each spell on the ball that may be of use: the best that ends the route, and those that end in a pass.
    fn spells(&self, arrival: Arrival, carries: &Carries<'_>, sweep: &mut Sweep<'_, Self>) {
        let mut holding = arrival.holding;
        let Some(first) = carries.cell(holding) else { return };
        sweep.take(arrival.then(first.finish.cost, first.finish.until, self.end_spot(holding.player)));

        let mut dribble_cost = 0.0;
        while let Some(cell) = carries.cell(holding) {
            let onward = carries.onward(holding);
            if arrival.cost + dribble_cost >= sweep.allowance(arrival.delivery.is_some(), |left| onward[left]) {
                break;
            }
            // Other moments can only give other routes.
            if sweep.wants_only_the_best() && cell.to_best_pass.until > holding.moment {
                dribble_cost += cell.to_best_pass.cost;
                holding.moment = cell.to_best_pass.until;
                continue;
            }
            sweep.take(arrival.then(dribble_cost + cell.hurry_cost, holding.moment, self.passer_spot(holding)));
            dribble_cost += cell.dribble_cost;
            holding.moment += 1;
        }
    }

    fn route(&self, found: &Found<f64>) -> Option<Route> {
        let mut walk = Walk::new(self.model);
        for pair in found.moves.windows(2) {
            let label = pair[0].label as usize;
            if let Some(height) = DELIVERIES[label % DELIVERIES.len()] {
                walk.take(Choice::Pass { to: Attacker::new(self.carrier(pair[1].spot) as usize), height })?;
            }
            walk.dribble_until(Moment::new(label / DELIVERIES.len()))?;
        }
        if self.aim == Aim::Keep {
            return Some(walk.valued());
        }
        walk.take(Choice::Shot)?;
        Some(Route { value: None, ..walk.valued() })
    }
}

impl Timeline for Spots<'_> {
    type Cost = f64;

    #[inline]
    fn spots(&self) -> usize {
        1 + self.passers + self.players
    }

    #[inline]
    fn carrier(&self, spot: u32) -> u32 {
        if spot == START { self.model.clip.holder.index() as u32 } else { (spot - 1) % self.players as u32 }
    }

    #[inline]
    fn ceiling(&self) -> Option<f64> {
        self.ceiling
    }

    fn moves(&self, spot: u32, sweep: &mut Sweep<'_, Self>) {
        let start = self.model.clip.start();
        if spot == START {
            self.date_back(start.moment, start.moment, sweep);
            self.spells(Arrival { holding: start, delivery: None, cost: 0.0 }, &self.carries.borrow(), sweep);
        } else if spot as usize > self.passers {
            sweep.take(Move { to: GOAL, cost: 0.0, is_pass: false, label: 0 });
        } else {
            let player = Attacker::new(self.carrier(spot) as usize);
            self.passes(Holding { player, moment: start.moment + (spot - 1) as usize / self.players }, sweep);
        }
    }
}
