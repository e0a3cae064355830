//! What was played, until the ball is lost or out of play, at its own times and with the model's chances.

use super::decisions::{Decision, replayed};
use crate::attack::model::chances::{Choice, Model, pass};
use crate::attack::model::{Holding, Route, Span};
use crate::attack::tracking::possession;

/// `None` where the ball is not tracked after the start.
pub(super) fn played(model: &Model<'_>, decisions: &[Decision]) -> Option<Route> {
    let clip = model.clip;
    let after_start = Span::new(clip.span.first + 1, clip.span.last);
    if after_start.moments().all(|moment| clip.ball.get(moment).is_none()) {
        return None;
    }
    Some(replayed(model, decisions))
}

/// Each spell on the ball is a dribble and then a pass, which counts as the likelier of its two kinds.
pub(super) fn decisions(model: &Model<'_>) -> Vec<Decision> {
    let spells = possession::spells(model.clip);
    let mut decisions = Vec::new();
    let mut holding = model.clip.start();
    for (number, spell) in spells.iter().enumerate() {
        while holding.moment < spell.last_touch
            && model.place(Holding { moment: holding.moment + 1, ..holding }).is_some()
        {
            decisions.push(Decision { holding, choice: Choice::Dribble });
            holding.moment += 1;
        }
        let Some(next) = spells.get(number + 1) else {
            if possession::is_shot(model.clip, spell.last_touch) {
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
