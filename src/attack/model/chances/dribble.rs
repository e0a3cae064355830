//! A dribble follows the player's recorded run, at a risk by the second that grows with each defender in contact.

use super::model::Model;
use crate::attack::model::clip::Holding;
use crate::attack::model::moments::TICK;

/// The chance of keeping the ball until the next moment.
pub(crate) fn chance(model: &Model<'_>, holding: Holding) -> Option<f64> {
    let risk_now = risk(model, holding)?;
    let risk_next = risk(model, Holding { moment: holding.moment + 1, ..holding })?;
    Some((-(risk_now + risk_next) / 2.0 * TICK).exp())
}

/// Losses a second.
#[inline]
fn risk(model: &Model<'_>, holding: Holding) -> Option<f64> {
    let at = model.place(holding)?;
    let defenders = &model.defence(holding.moment).defenders;
    let contact: f64 = defenders.iter().map(|defender| model.contact(defender.at.distance(at))).sum();
    Some(model.params.dribble_risk + model.params.tackle_risk * contact)
}
