//! A dribble follows the player's recorded run, at a risk by the second that grows with each defender who is near.

use super::model::Model;
use super::press::Press;
use crate::attack::model::geometry::Point;
use crate::attack::model::moments::TICK;

/// The negative logarithm of the chance of keeping the ball for one moment, from the risks at its two ends.
#[inline]
pub(crate) fn cost(risk_now: f64, risk_next: f64) -> f64 {
    (risk_now + risk_next) / 2.0 * TICK
}

/// Losses a second.
pub(crate) fn risk(model: &Model<'_>, press: &Press) -> f64 {
    recorded_risk(model, press) + added_risk(model, press)
}

/// With every defender as recorded.
pub(crate) fn recorded_risk(model: &Model<'_>, press: &Press) -> f64 {
    let defenders = &model.defence(press.holding.moment).defenders;
    let pressure: f64 = defenders.iter().map(|defender| model.pressure(defender.at.distance(press.carrier))).sum();
    model.params.dribble_risk + model.params.tackle_risk * pressure
}

/// What the presser adds to that by coming nearer.
#[inline]
pub(crate) fn added_risk(model: &Model<'_>, press: &Press) -> f64 {
    let Some(presser) = &press.presser else { return 0.0 };
    let pressure = |at: Point| model.pressure(at.distance(press.carrier));
    model.params.tackle_risk * (pressure(presser.at) - presser.recorded.map_or(0.0, pressure))
}
