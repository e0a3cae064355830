//! A pass goes to where the runner will be. It comes off if it is accurate and no defender wins it on the way.

use super::lane::Lane;
use super::model::Model;
use crate::attack::model::clip::{Attacker, Holding};
use crate::attack::model::geometry::{Pitch, Point};
use crate::attack::model::moments::{Moment, TICK};
use crate::attack::model::params::Params;
use crate::attack::model::steps::Action;

/// How often the aim is mended for the runner's move during the flight. The ball is much faster, so few will do.
const AIMING_ROUNDS: usize = 3;
/// A pass counts as at least this many metres, so that it has a direction.
const SHORTEST: f64 = 0.01;
/// The lengths in metres at which a pass has each of the four speeds in the parameters.
const SHORT: f64 = 7.5;
const MEDIUM: f64 = 15.0;
const LONG: f64 = 25.0;
const LONGEST: f64 = 38.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Height {
    Ground,
    /// To be brought down, which takes a while.
    Lofted,
    /// The same ball, headed at goal as it comes.
    Cross,
}

impl Height {
    pub(crate) fn action(self) -> Action {
        match self {
            Self::Ground => Action::Pass,
            Self::Lofted | Self::Cross => Action::LongPass,
        }
    }
}

/// A pass that has been aimed, but not rated.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Flight {
    pub to: Attacker,
    pub height: Height,
    /// The moment at which the receiver can act.
    pub ready: Moment,
    pub target: Point,
    /// Seconds until the ball is there.
    time: f64,
}

impl Flight {
    /// Straight at the receiver, as a first guess.
    #[inline]
    fn unaimed(to: Attacker, receiver: Point, height: Height) -> Self {
        Self { to, height, ready: Moment::ZERO, target: receiver, time: 0.0 }
    }

    /// A lofted pass as a cross.
    #[inline]
    pub(crate) fn crossed(mut self, model: &Model<'_>, from: Holding) -> Self {
        self.height = Height::Cross;
        self.set_ready(model, from);
        self
    }

    #[inline]
    fn set_ready(&mut self, model: &Model<'_>, from: Holding) {
        let settling =
            if self.height == Height::Lofted && model.reacts() { model.params.more.settle_time } else { 0.0 };
        // Rounded up, but not for a mere rounding error.
        let whole_ticks = ((self.time + model.params.control_time + settling) * (1.0 / TICK) - 1e-6) as u32;
        self.ready = Moment::new(from.moment.index().saturating_add(1 + whole_ticks as usize));
        if let Some(played_on) = model.real_pass(from, self.to).and_then(|real| real.played_on) {
            self.ready = played_on.max(from.moment + 1);
        }
    }
}

/// With part of the defence out of view the line is not known, so a pass that was really played is then onside.
#[inline]
fn is_offside(model: &Model<'_>, ball: Point, from: Holding, to: Attacker, receiver: Point) -> bool {
    let is_line_unknown = || model.clip.has_defender_out_of_view(from.moment);
    model.is_offside(ball, receiver, from.moment) && !(model.real_pass(from, to).is_some() && is_line_unknown())
}

/// Whether a route may have a pass from `ball`. A hand-over between two who stand together would shake off
/// a presser who is on them both, and in front of goal there is no time to bring a lofted ball down.
#[inline]
pub(crate) fn is_open(model: &Model<'_>, from: Holding, ball: Point, flight: &Flight) -> bool {
    let more = &model.params.more;
    let is_hand_over = flight.target.distance(ball) < more.shortest_pass;
    let must_be_headed =
        flight.height == Height::Lofted && flight.target.distance(model.clip.pitch.goal()) < more.header_range;
    !model.reacts() || !(is_hand_over || must_be_headed) || model.real_pass(from, flight.to).is_some()
}

/// A pass that has been rated.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pass {
    pub height: Height,
    pub success: f64,
    pub offside: bool,
    /// The moment at which the receiver can act.
    pub ready: Moment,
    pub target: Point,
    /// Whether a route may have it.
    pub is_open: bool,
}

/// One pass before any pressure on the passer, if both players are tracked. It has no chance if it is offside or would leave the pitch.
pub(crate) fn rate(model: &Model<'_>, from: Holding, to: Attacker, height: Height) -> Option<Pass> {
    let ball = model.place(from)?;
    let receiver = model.clip.attackers.get(to)?.get(from.moment)?;
    let mut flight = Flight::unaimed(to, receiver, height);
    aim(model, ball, from, std::slice::from_mut(&mut flight));
    let offside = is_offside(model, ball, from, to, receiver);
    let success = if offside { 0.0 } else { completion(model, ball, &flight, from.moment, f64::INFINITY) };
    let is_open = is_open(model, from, ball, &flight);
    Some(Pass { height, success, offside, ready: flight.ready, target: flight.target, is_open })
}

/// The pass along the ground, unless the lofted one is likelier.
pub(crate) fn likelier(model: &Model<'_>, from: Holding, to: Attacker) -> Option<Pass> {
    let ground = rate(model, from, to, Height::Ground)?;
    let lofted = rate(model, from, to, Height::Lofted)?;
    Some(if lofted.success > ground.success { lofted } else { ground })
}

/// The ground and the lofted pass to everyone who is onside.
pub(crate) fn flights(model: &Model<'_>, from: Holding, ball: Point) -> Vec<Flight> {
    let mut flights = Vec::with_capacity(2 * model.clip.attackers.len());
    for (to, runner) in model.clip.attackers.iter_enumerated() {
        if to != from.player
            && let Some(receiver) = runner.get(from.moment)
            && !is_offside(model, ball, from, to, receiver)
        {
            flights.extend([Height::Ground, Height::Lofted].map(|height| Flight::unaimed(to, receiver, height)));
        }
    }
    aim(model, ball, from, &mut flights);
    flights
}

/// Aims at each runner, then at where they will be by then, and so on a few times. The flights take turns, so that
/// the processor need not wait for each square root.
fn aim(model: &Model<'_>, ball: Point, from: Holding, flights: &mut [Flight]) {
    time_flights(model.params, ball, flights);
    for _ in 0..AIMING_ROUNDS {
        follow_runners(model, from.moment, flights);
        time_flights(model.params, ball, flights);
    }
    for flight in flights {
        flight.set_ready(model, from);
    }
}

#[inline]
fn time_flights(params: &Params, ball: Point, flights: &mut [Flight]) {
    for flight in flights {
        let length = flight.target.distance(ball);
        let least_time = match flight.height {
            Height::Ground => TICK,
            Height::Lofted | Height::Cross => params.lofted_least_time,
        };
        flight.time = (length / speed(params, length)).max(least_time);
    }
}

#[inline]
fn follow_runners(model: &Model<'_>, moment: Moment, flights: &mut [Flight]) {
    for flight in flights {
        let runner = &model.clip.attackers[flight.to];
        let end_of_clip = runner.at.len().saturating_sub(1) as f64;
        let arrival = moment.index() as f64 + flight.time * (1.0 / TICK);
        flight.target = runner.along(arrival.min(end_of_clip)).unwrap_or(flight.target);
    }
}

/// Metres a second, on straight lines between the four speeds.
#[inline]
fn speed(params: &Params, length: f64) -> f64 {
    let share = |from: f64, to: f64| ((length - from) * (1.0 / (to - from))).clamp(0.0, 1.0);
    params.speed_short
        + (params.speed_medium - params.speed_short) * share(SHORT, MEDIUM)
        + (params.speed_long - params.speed_medium) * share(MEDIUM, LONG)
        + (params.speed_longest - params.speed_long) * share(LONG, LONGEST)
}

/// The chance that a pass comes off, or 0 once its negative logarithm is clearly above `allowance`.
pub(crate) fn completion(model: &Model<'_>, ball: Point, flight: &Flight, moment: Moment, allowance: f64) -> f64 {
    let params = model.params;
    let allowance = allowance + 1e-9;
    let length = flight.target.distance(ball).max(SHORTEST);
    let (accuracy, range) = match flight.height {
        Height::Ground => (params.ground_accuracy, params.ground_range),
        Height::Lofted | Height::Cross => (params.lofted_accuracy, params.lofted_range),
    };
    let fading = (length / range).powi(2);
    // The logarithm of the accuracy is at most the accuracy less one, so many passes fail before any exponential.
    if fading + (1.0 - accuracy) > allowance || !model.clip.pitch.contains(flight.target, Pitch::CLEARLY_OFF) {
        return 0.0;
    }

    let mut success = accuracy * libm::exp(-fading);
    let least_of_use = libm::exp(-allowance);
    let lane = Lane::new(params, ball, flight.target, length, flight.time);
    for defender in &model.defence(moment).defenders {
        let reaches = match flight.height {
            Height::Ground => lane.reaches_ground_ball(defender),
            Height::Lofted | Height::Cross => lane.reaches_lofted_ball(defender),
        };
        success *= 1.0 - params.win_chance * reaches;
        if success < least_of_use {
            return 0.0;
        }
    }
    success
}
