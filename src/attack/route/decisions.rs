//! Choices in a clip, rated by the model one after another and put as the steps of a route.

use crate::attack::model::chances::{Carry, Choice, Model, keep};
use crate::attack::model::{Action, GOAL, Holding, Moment, RealPass, Route, Step};

/// What a player did with the ball at one moment.
#[derive(Debug, Clone, Copy)]
pub(super) struct Decision {
    pub holding: Holding,
    pub choice: Choice,
}

/// A route as it is being made, with each spell of dribbling as one step.
pub(super) struct Walk<'a> {
    model: &'a Model<'a>,
    /// `None` after a shot.
    carry: Option<Carry>,
    steps: Vec<Step>,
    /// The chance of a goal if the steps so far all come off, and no more are taken.
    worth: f64,
}

impl<'a> Walk<'a> {
    pub(super) fn new(model: &'a Model<'a>) -> Self {
        let carry = Carry::first(model);
        let worth = model.place(carry.holding).map_or(0.0, |ball| keep::value(model, ball));
        Self { model, carry: Some(carry), steps: Vec::new(), worth }
    }

    /// `None` if the choice is not open.
    pub(super) fn take(&mut self, choice: Choice) -> Option<()> {
        let model = self.model;
        let clip = model.clip;
        let carry = self.carry?;
        let outcome = choice.outcome(model, carry)?;
        let holder = outcome.next.map(|next| next.holding);
        let arrives = clip.time(holder.unwrap_or(carry.holding).moment);
        match self.steps.last_mut() {
            Some(last) if last.action == Action::Dribble && choice == Choice::Dribble => {
                last.arrives = arrives;
                last.success = last.success.map(|so_far| so_far * outcome.success);
            }
            _ => self.steps.push(Step {
                action: choice.action(),
                from: clip.attackers[carry.holding.player].name.clone(),
                to: holder.map_or(GOAL, |holder| &clip.attackers[holder.player].name).to_owned(),
                time: clip.time(carry.holding.moment),
                arrives,
                difficulty: None,
                success: Some(outcome.success),
                header: choice == Choice::Shot && carry.is_header(model),
                lost: false,
            }),
        }
        self.carry = outcome.next;
        self.worth = outcome.worth(model);
        Some(())
    }

    pub(super) fn dribble_until(&mut self, moment: Moment) -> Option<()> {
        while self.carry?.holding.moment < moment {
            self.take(Choice::Dribble)?;
        }
        Some(())
    }

    /// The route with its value, whether or not it ends in a shot.
    pub(super) fn valued(self) -> Route {
        let comes_off: f64 = self.steps.iter().filter_map(|step| step.success).product();
        Route { value: Some(comes_off * self.worth), ..Route::of(self.steps) }
    }
}

/// What was really decided, up to the first choice that is not open. Each step arrives when the next was taken.
pub(super) fn replayed(model: &Model<'_>, decisions: &[Decision]) -> Route {
    let mut walk = Walk::new(model);
    for &Decision { holding, choice } in decisions {
        walk.carry = walk.carry.map(|carry| Carry { holding, ..carry });
        if walk.take(choice).is_none() {
            break;
        }
    }
    for next in 1..walk.steps.len() {
        walk.steps[next - 1].arrives = walk.steps[next].time;
    }
    walk.valued()
}

/// The passes among real decisions.
pub(super) fn real_passes(decisions: &[Decision]) -> Vec<RealPass> {
    let mut passes = Vec::new();
    for (place, &Decision { holding, choice }) in decisions.iter().enumerate() {
        if let Choice::Pass { to, .. } = choice {
            let played_on = decisions.get(place + 1).map(|next| next.holding.moment);
            passes.push(RealPass { from: holding.player, to, played: holding.moment, played_on });
        }
    }
    passes
}
