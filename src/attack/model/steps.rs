//! Steps and routes, which are alike whether they come from a table or from positions.

use super::ending::Ending;
use serde::{Deserialize, Serialize};

/// Where a table's routes begin.
pub(crate) const START: &str = "start";
/// Where a shot goes.
pub(crate) const GOAL: &str = "goal";

/// What is done with the ball.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// A table's opening action, or a lofted pass.
    LongPass,
    /// Keeping the ball.
    Dribble,
    /// A pass; from positions, one along the ground.
    Pass,
    /// The last step.
    Shot,
}

/// One step of a route.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// What is done.
    pub action: Action,
    /// Who has the ball, or `start`.
    pub from: String,
    /// Who has it afterwards, or `goal`.
    pub to: String,
    /// When it begins: a table's step, or seconds by the file's clock.
    pub time: f64,
    /// When the next step can begin.
    pub arrives: f64,
    /// What it adds, in a table of difficulties.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f64>,
    /// Otherwise, the chance that it comes off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub success: Option<f64>,
    /// Whether a shot is a header.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub header: bool,
    /// Whether a pass that was played did not arrive. `to` is then whom it seems to have been meant for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lost: bool,
}

/// Steps and their total.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Route {
    /// The steps in order.
    pub route: Vec<Step>,
    /// The sum of the difficulties.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f64>,
    /// The product of the chances, if the route ends in a shot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal_probability: Option<f64>,
    /// Of the played route and the one that keeps the ball: the chance of a goal from that possession.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    /// Of the played route: when and why it ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends: Option<Ending>,
    /// Of the played route: whether its last pass is not seen to arrive.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub receiver_guessed: bool,
    /// Of the played route: whether the ball is then kicked away to no teammate, which is not a step.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub given_away: bool,
}

/// What steps come to. Steps that don't end in a shot have neither total.
#[derive(Default)]
pub(crate) struct Totals {
    pub difficulty: Option<f64>,
    pub goal_probability: Option<f64>,
}

impl Totals {
    pub(crate) fn of(steps: &[Step]) -> Self {
        if steps.last().is_none_or(|last| last.action != Action::Shot) {
            return Self::default();
        }
        Self {
            difficulty: steps.iter().map(|step| step.difficulty).sum(),
            goal_probability: steps.iter().map(|step| step.success).product(),
        }
    }
}

impl Step {
    /// Whether it counts against the cap on passes. A table's opening action does not.
    fn is_pass(&self) -> bool {
        self.action == Action::Pass || self.action == Action::LongPass && self.from != START
    }
}

impl Route {
    pub(crate) fn of(steps: Vec<Step>) -> Self {
        let Totals { difficulty, goal_probability } = Totals::of(&steps);
        Self { route: steps, difficulty, goal_probability, ..Self::default() }
    }

    pub(crate) fn has_too_many_passes(&self, max_passes: Option<usize>) -> bool {
        max_passes.is_some_and(|most| self.route.iter().filter(|step| step.is_pass()).count() > most)
    }

    /// Who gets the ball, in order.
    pub(crate) fn carriers(&self) -> Vec<&str> {
        let mut carriers: Vec<&str> = self.route.iter().flat_map(|step| [step.from.as_str(), &step.to]).collect();
        carriers.dedup();
        carriers.retain(|name| ![START, GOAL].contains(name));
        carriers
    }
}
