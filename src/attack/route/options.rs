//! What the holder could do at one moment, with no route after it.

use crate::attack::model::chances::{Carry, Choice, Model, pass};
use crate::attack::model::{Action, GOAL, Opening};

/// Each pass that the holder has at the clip's start, the likeliest first, and then the shot.
pub(super) fn openings(model: &Model<'_>) -> Vec<Opening> {
    let start = model.clip.start();
    let mut openings = Vec::new();
    for (to, receiver) in model.clip.attackers.iter_enumerated() {
        if to != start.player
            && let Some(pass) = pass::likelier(model, start, to)
        {
            let action = pass.height.action();
            openings.push(Opening { action, to: receiver.name.clone(), success: pass.success, offside: pass.offside });
        }
    }
    openings.sort_by(|a, b| b.success.total_cmp(&a.success));
    if let Some(shot) = Choice::Shot.outcome(model, Carry::first(model)) {
        openings.push(Opening { action: Action::Shot, to: GOAL.into(), success: shot.success, offside: false });
    }
    openings
}
