//! The best routes through a clip: every attacker at every moment is a spot, and the model rates the moves.

use super::decisions::{Decision, steps};
use super::sweep::{self, Found, GOAL, Move, Sweep, Taken, Timeline};
use crate::attack::model::chances::{Choice, Height, Model, dribble, pass, shot};
use crate::attack::model::{Attacker, Holding, Route};
use crate::base::{Limits, Result};

/// The labels of moves. After these come two for each receiver: the ground pass, and then the lofted one.
const SHOT: u32 = 0;
const DRIBBLE: u32 = 1;
const FIRST_PASS: u32 = 2;

/// The best `top` routes, the likeliest first.
pub(super) fn routes(model: &Model<'_>, max_passes: usize, top: usize, limits: &Limits) -> Result<Vec<Route>> {
    let spots = Spots { model, players: model.clip.attackers.len() };
    // Each pass takes a moment or more, so a larger cap cannot bind, and passes need no counting.
    let cap = (max_passes < model.clip.span.count()).then_some(max_passes);
    let found = sweep::cheapest(&spots, cap, top, limits)?;
    Ok(found.iter().map(|found| spots.route(found)).collect())
}

/// Spots go moment by moment, with the players turned so that the first holder is spot 0.
struct Spots<'a> {
    model: &'a Model<'a>,
    players: usize,
}

impl Spots<'_> {
    #[inline]
    fn spot(&self, holding: Holding) -> u32 {
        let start = self.model.clip.start();
        let ticks = holding.moment.index() - start.moment.index();
        let turned = (holding.player.index() + self.players - start.player.index()) % self.players;
        (ticks * self.players + turned) as u32
    }

    #[inline]
    fn holding(&self, spot: u32) -> Holding {
        Holding {
            player: Attacker::new(self.carrier(spot) as usize),
            moment: self.model.clip.span.first + spot as usize / self.players,
        }
    }

    fn route(&self, found: &Found<f64>) -> Route {
        let decision = |taken: &Taken| Decision { holding: self.holding(taken.spot), choice: choice_of(taken.label) };
        Route::of(steps(self.model, found.moves.iter().map(decision)))
    }
}

impl Timeline for Spots<'_> {
    type Cost = f64;

    #[inline]
    fn spots(&self) -> usize {
        self.model.clip.span.count() * self.players
    }

    #[inline]
    fn carrier(&self, spot: u32) -> u32 {
        (spot + self.model.clip.holder.index() as u32) % self.players as u32
    }

    fn moves(&self, spot: u32, sweep: &mut Sweep<'_, Self>) {
        let model = self.model;
        let holding = self.holding(spot);
        let Some(ball) = model.place(holding) else { return };
        if let Some(success) = shot::chance(model, holding) {
            // Even a hopeless shot has a finite cost, so that every clip has a route.
            sweep.take(move_of(Choice::Shot, success.max(f64::MIN_POSITIVE), GOAL));
        }
        if let Some(success) = dribble::chance(model, holding) {
            let next = self.spot(Holding { moment: holding.moment + 1, ..holding });
            sweep.take(move_of(Choice::Dribble, success, next));
        }
        // Passes come last, when the finishes found so far let most of them be dropped half rated.
        for flight in &pass::flights(model, holding, ball) {
            let received = Holding { player: flight.to, moment: flight.ready };
            if model.place(received).is_none() {
                continue;
            }
            let next = self.spot(received);
            let success = pass::completion(model, ball, flight, holding.moment, sweep.allowance(next));
            if success > 0.0 {
                sweep.take(move_of(Choice::Pass { to: flight.to, height: flight.height }, success, next));
            }
        }
    }
}

#[inline]
fn move_of(choice: Choice, success: f64, to: u32) -> Move<f64> {
    Move { to, cost: -success.ln(), is_pass: matches!(choice, Choice::Pass { .. }), label: label_of(choice) }
}

#[inline]
fn label_of(choice: Choice) -> u32 {
    match choice {
        Choice::Shot => SHOT,
        Choice::Dribble => DRIBBLE,
        Choice::Pass { to, height } => FIRST_PASS + 2 * to.index() as u32 + u32::from(height == Height::Lofted),
    }
}

fn choice_of(label: u32) -> Choice {
    match label {
        SHOT => Choice::Shot,
        DRIBBLE => Choice::Dribble,
        _ => {
            let pass = (label - FIRST_PASS) as usize;
            Choice::Pass { to: Attacker::new(pass / 2), height: Height::BOTH[pass % 2] }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::attack::model::{Clip, Defenders, Moment, Params, Pitch, Point, Span, Track};
    use crate::base::Random;

    /// The best chance of a goal, by trying every choice at every moment.
    fn likeliest(model: &Model<'_>, holding: Holding, passes_left: usize) -> f64 {
        let mut choices = vec![Choice::Shot, Choice::Dribble];
        if passes_left > 0 {
            for to in model.clip.attackers.indices() {
                choices.extend(Height::BOTH.map(|height| Choice::Pass { to, height }));
            }
        }
        let mut best: f64 = 0.0;
        for outcome in choices.into_iter().filter_map(|choice| choice.outcome(model, holding)) {
            let rest = outcome.holder.map_or(1.0, |player| {
                let passes_left = passes_left - usize::from(player != holding.player);
                likeliest(model, Holding { player, moment: outcome.ready }, passes_left)
            });
            best = best.max(outcome.success * rest);
        }
        best
    }

    fn straight_run(number: usize, random: &mut Random) -> Track {
        let from = Point::new(20.0 + 16.0 * random.unit(), -12.0 + 24.0 * random.unit());
        let stride = Point::new(0.4 * random.unit(), -0.2 + 0.4 * random.unit());
        let place = |ticks: f64| Some(Point::new(from.x + stride.x * ticks, from.y + stride.y * ticks));
        Track {
            name: number.to_string(),
            full_name: None,
            shirt: None,
            at: (0..36).map(f64::from).map(place).collect(),
        }
    }

    fn three_on_three(holder: usize, random: &mut Random) -> Clip {
        let attackers: Vec<Track> = (0..3).map(|number| straight_run(number, random)).collect();
        let defenders = (0..3).map(|number| straight_run(number, random)).collect();
        Clip {
            begins: 0.0,
            pitch: Pitch::default(),
            leftward: false,
            ball: attackers[holder].clone(),
            attackers: attackers.into(),
            defenders,
            span: Span::new(Moment::new(1), Moment::new(35)),
            holder: Attacker::new(holder),
            params: Params::with(&[]).unwrap(),
            defending: Defenders::Recorded,
            high_ball: Vec::new(),
        }
    }

    #[test]
    fn the_best_route_matches_trying_every_one() {
        let mut random = Random::new(11);
        for round in 0..30 {
            let clip = three_on_three(round % 3, &mut random);
            let model = Model::new(&clip);
            let max_passes = round % 2 + 1;
            let found = routes(&model, max_passes, 1, &Limits::default()).unwrap()[0].goal_probability.unwrap();
            assert!((found - likeliest(&model, clip.start(), max_passes)).abs() < 1e-12);
        }
    }
}
