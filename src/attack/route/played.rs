//! What was played, until the ball is lost or out of play, at its own times and with the model's chances.

use super::decisions::{Decision, steps};
use crate::attack::model::chances::{Choice, Model, dribble, pass, shot};
use crate::attack::model::{Holding, Route, Span};
use crate::attack::tracking::possession;

/// `None` where the ball is not tracked after the start, or nothing was done with it.
pub(super) fn played(model: &Model<'_>) -> Option<Route> {
    let clip = model.clip;
    let after_start = Span::new(clip.span.first + 1, clip.span.last);
    if after_start.moments().all(|moment| clip.ball.get(moment).is_none()) {
        return None;
    }
    let mut steps = steps(model, decisions(model));
    // A real pass may be quicker than the model's, so each step arrives when the next was really taken.
    for next in 1..steps.len() {
        steps[next - 1].arrives = steps[next].time;
    }
    (!steps.is_empty()).then(|| Route::of(steps))
}

/// Each spell on the ball is a dribble and then a pass, which counts as the likelier of its two kinds.
fn decisions(model: &Model<'_>) -> Vec<Decision> {
    let spells = possession::spells(model.clip);
    let mut decisions = Vec::new();
    let mut holding = model.clip.start();
    for (number, spell) in spells.iter().enumerate() {
        while holding.moment < spell.last_touch && dribble::chance(model, holding).is_some() {
            decisions.push(Decision { holding, choice: Choice::Dribble });
            holding.moment += 1;
        }
        let Some(next) = spells.get(number + 1) else {
            if possession::is_shot(model.clip, spell.last_touch) && shot::chance(model, holding).is_some() {
                decisions.push(Decision { holding, choice: Choice::Shot });
            }
            break;
        };
        let Some(pass) = pass::likelier(model, holding, next.player) else { break };
        decisions.push(Decision { holding, choice: Choice::Pass { to: next.player, height: pass.height } });
        holding = Holding { player: next.player, moment: pass.ready.min(next.last_touch) };
    }
    decisions
}
