//! Choices in a clip, rated by the model and put as the steps of a route.

use crate::attack::model::chances::{Choice, Model};
use crate::attack::model::{Action, GOAL, Holding, Step};

/// What a player did with the ball at one moment.
#[derive(Debug, Clone, Copy)]
pub(super) struct Decision {
    pub holding: Holding,
    pub choice: Choice,
}

/// The steps up to the first decision that is not open, with each spell of dribbling as one.
pub(super) fn steps(model: &Model<'_>, decisions: impl IntoIterator<Item = Decision>) -> Vec<Step> {
    let clip = model.clip;
    let mut steps: Vec<Step> = Vec::new();
    for Decision { holding, choice } in decisions {
        let Some(outcome) = choice.outcome(model, holding) else { break };
        let arrives = clip.time(outcome.ready);
        match steps.last_mut() {
            Some(last) if last.action == Action::Dribble && choice == Choice::Dribble => {
                last.arrives = arrives;
                last.success = last.success.map(|so_far| so_far * outcome.success);
            }
            _ => steps.push(Step {
                action: choice.action(),
                from: clip.attackers[holding.player].name.clone(),
                to: outcome.holder.map_or(GOAL, |holder| &clip.attackers[holder].name).to_owned(),
                time: clip.time(holding.moment),
                arrives,
                difficulty: None,
                success: Some(outcome.success),
                header: false,
                lost: false,
            }),
        }
    }
    steps
}
